#pragma once

#include "core/model/Trainer.h"

namespace breakeven {

/// Trains a study's model: from nothing, and then a little more with each new trial.
class Learner
{
public:
    Learner(const Study& study, quint32 seed, const Control& control);

    /// Needs at least one trial; all must be ok.
    const Model& learnAfresh(const std::vector<const Trial*>& trials, int steps);
    /// After learnAfresh. It takes a few hundredths of a second.
    const Model& learnOneMore(const Trial& trial);

    /// Enough for so many trials to be fitted.
    static int stepsFor(std::size_t trialCount);

private:
    /// The networks learn what the work law leaves: (log seconds - slopes x features - intercept) / scale.
    struct Target
    {
        std::vector<double> slopes;
        std::optional<double> intercept;
        double scale = 1;
    };

    double residual(const Trial& trial, const std::vector<double>& features, Cost cost) const;
    void standardise(const std::vector<const Trial*>& trials);
    const Model& train(const std::vector<const Trial*>& more, int steps, bool brief);

    Trainer m_trainer;
    quint32 m_seed;
    Model m_model;
    PerCost<Target> m_targets;
};

std::vector<const Trial*> usableTrials(const Study& study);

/// Trains on all usable trials, after cross-validating for the held-out error and the intervals.
/// Throws if the study has no usable trial.
Model trainModel(const Study& study, quint32 seed, const Control& control);

} // namespace breakeven
