#pragma once

#include "core/search/Guidance.h"
#include "core/search/Pool.h"
#include "core/search/Prior.h"

namespace breakeven {

struct Proposal
{
    QString device;
    Config config;
    bool isDefault = false;
};

/// Chooses what to measure. Sizes and devices take turns, each starting with its default; knobs are searched. The
/// model strategy gives more turns to the sizes at which it is in doubt which device wins.
class Search
{
public:
    Search(std::vector<Pool> pools, Strategy strategy, quint32 seed);

    /// For the model strategy. Throws InputError for a study that has nothing to say about the space.
    void usePriors(const std::vector<Study>& studies, const Space& space);
    /// Likewise. What it refers to must last until it is replaced.
    void useGuidance(Guidance guidance) { m_guidance = std::move(guidance); }
    /// No group gets more trials than this, with those that it has.
    void limitEach(int trials) { m_maxEach = trials; }
    /// Makes sure that a config is not proposed, because it has a trial. False if it is not in the space.
    bool exclude(const QString& device, const Config& config);
    /// Up to `count` configs. They count as pending and are not proposed again; fewer mean that the space is used up,
    /// or that the study stops early.
    std::vector<Proposal> propose(const Study& study, int count);
    /// One more, on any of these devices.
    std::optional<Proposal> proposeAmong(const Study& study, const QStringList& devices);
    /// Gives its group the turn back for a proposal that was not measured.
    void decline(const Proposal& proposal);

    /// A sentence for each group that was left early, as further gain is unlikely.
    QString whyStopped() const { return m_whyStopped.join(' '); }
    /// The default config of each group.
    std::vector<Proposal> defaults();
    bool covers(const Group& group) const { return m_index.contains(group); }
    /// Whether it seeks a break-even, and not only each group's best config.
    bool comparesDevices(const Study& study) const;
    bool hasPriors() const
    {
        return std::ranges::any_of(m_turns, [](const Turn& turn) { return !turn.priors.empty(); });
    }
    const std::vector<Pool>& pools() const { return m_pools; }

private:
    struct Turn
    {
        int taken = 0;
        bool usedUp = false;
        std::optional<Point> defaultPoint;
        std::vector<Prior> priors;
        std::optional<double> expectedGain;
    };

    std::optional<std::size_t> poolOf(const QString& device, const Config& config) const;
    const std::optional<Point>& defaultOf(std::size_t pool);
    std::optional<std::size_t> nextTurn(const Study& study, const QStringList& devices) const;
    bool hasConverged(const Study& study, std::size_t pool);
    std::optional<Point> choose(const Study& study, std::size_t pool);

    std::vector<Pool> m_pools;
    std::vector<Turn> m_turns;
    std::map<Group, std::size_t> m_index;
    QStringList m_devices;
    QStringList m_whyStopped;
    Guidance m_guidance;
    int m_maxEach = Setup::maxTrials;
    Strategy m_strategy;
    Random m_random;
};

} // namespace breakeven
