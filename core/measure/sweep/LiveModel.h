#pragma once

#include "core/costmodel/CorrectedModel.h"
#include "core/costmodel/Learner.h"
#include "core/search/Guidance.h"

namespace breakeven {

/// The model during a sweep: it predicts each trial before it runs, and learns from it afterwards.
class LiveModel
{
public:
    /// `stored` gives the intervals and the history to go on from.
    LiveModel(const Study& study, const std::optional<Model>& stored, const Control& control);

    const std::optional<Model>& model() const { return m_model; }

    /// Sets the trial's prediction and its roofline estimate, where its device has been measured before.
    void predict(Trial& trial) const;
    /// For the search on that device, until the next `catchUp`. Empty while the network has shown no skill there.
    std::optional<PriorMean> priorMeanOn(const QString& device) const;
    /// Learns the study's usable trials that it has not seen; false if there are none. After an Error it predicts
    /// nothing until a later call succeeds, and after three it no longer tries.
    bool catchUp(const Study& study);

private:
    void learn(const Study& study, const std::vector<std::size_t>& unseen);

    const Control* m_control;
    std::unique_ptr<Learner> m_learner;
    std::optional<Model> m_model;
    std::map<QString, CorrectedModel> m_corrected; ///< by device
    Model::Scores m_scores;
    std::vector<Model::Checkpoint> m_history;
    Roofline m_roofline;
    std::size_t m_seen = 0;
    std::set<std::size_t> m_disturbed; ///< passed over, until they are measured again
    int m_failures = 0;
};

} // namespace breakeven
