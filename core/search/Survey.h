#pragma once

#include "core/search/Pool.h"
#include "core/search/Surrogate.h"
#include "core/study/Ranking.h"

namespace breakeven {

/// A device's trials of every size, as the search of one pool sees them.
class Survey
{
public:
    /// Fewer trials than this have not found their size's best.
    static constexpr std::size_t fewTrials = 6;

    /// `screens` may be null. `weight` is that of the setup's second objective, from 0 to 1.
    Survey(const Study& study, const Study* screens, const Pool& pool, double weight);
    Q_DISABLE_COPY_MOVE(Survey)
    ~Survey() = default;

    std::size_t sizeCount() const { return m_sizeCount; }
    std::size_t trialCount() const { return m_seen.size(); }
    bool hasSuccess() const { return !m_seen.empty() && m_seen.front().speed > 0; }
    /// Best first. The cost of a posterior grows with their cube, so a long sweep keeps its best ones and a sample of
    /// the rest.
    std::vector<Observation> observations(Random& random);
    /// The pool's own; null before its first trial.
    const Ranking* ranking() const;

private:
    /// An observation whose point is not made yet, since of a long sweep's only a few are used.
    struct Seen
    {
        const Config* config;
        double speed;
        const Config* sizes;
    };

    void add(const Study& study, const Ranking& ranking, double greatestGain, double weight);

    const Pool* m_pool;
    std::vector<Ranking> m_rankings;
    std::vector<Ranking> m_ofScreens;
    std::set<Config> m_sizes;
    std::vector<Seen> m_seen;
    std::size_t m_sizeCount;
};

} // namespace breakeven
