#include "core/search/Survey.h"

#include "core/study/TradeOffs.h"

#include <algorithm>

namespace breakeven {
namespace {

constexpr std::size_t maxObservations = 250;

std::vector<Ranking> rankingsOn(const QString& device, const Study& study)
{
    std::vector<Ranking> rankings = rank(study);
    std::erase_if(rankings, [&](const Ranking& ranking) { return ranking.group.device != device; });
    return rankings;
}

double gainOf(const Study& study, const Ranking& ranking)
{
    const Trial& baseline = study.trials[ranking.baseline];
    return study.isUsable(baseline) ? ranking.score(baseline) / ranking.score(study.trials[ranking.best.front()]) : 1;
}

/// One score of two objectives, as in ParEGO (Knowles, 2006). Unlike a weighted sum, Chebyshev's distance also has its
/// least in the hollows of the front.
std::function<double(const Trial&)> scalarisation(const Study& study, const Ranking& ranking, double weight)
{
    if (weight == 0 || ranking.best.empty())
        return std::bind_front(&Ranking::score, &ranking);
    const auto logReading = [metric = study.setup.against.value_or(Metric::Energy)](const Trial& trial) {
        constexpr double exact = 1e-18;
        return std::log(std::max(trial.perCall(metric).value_or(0), exact));
    };
    std::vector<double> readings;
    std::ranges::transform(ranking.best, std::back_inserter(readings),
                           [&](std::size_t i) { return logReading(study.trials[i]); });
    const auto [least, most] = std::ranges::minmax(readings);
    // Errors span many decades, and memory perhaps a third. Either counts as much as a factor of four in time.
    const double scale = std::log(4) / std::max(most - least, 0.05);
    return [=, &ranking, least = least, best = ranking.score(study.trials[ranking.best.front()])](const Trial& trial) {
        const double first = (1 - weight) * std::log(ranking.score(trial) / best);
        const double second = weight * scale * (logReading(trial) - least);
        return std::exp(2 * std::max(first, second) + 0.1 * (first + second));
    };
}

} // namespace

Survey::Survey(const Study& study, const Study* screens, const Pool& pool, double weight)
    : m_pool(&pool)
    , m_rankings(rankingsOn(pool.group().device, study))
    , m_ofScreens(screens ? rankingsOn(pool.group().device, *screens) : std::vector<Ranking>())
    , m_sizeCount(m_rankings.size() + m_ofScreens.size())
{
    const std::array sources{std::pair(&study, &m_rankings), std::pair(screens, &m_ofScreens)};
    double greatestGain = 1;
    for (const auto& [source, rankings] : sources) {
        for (const Ranking& ranking : *rankings)
            greatestGain = std::max(greatestGain, gainOf(*source, ranking));
    }
    for (const auto& [source, rankings] : sources) {
        for (const Ranking& ranking : *rankings)
            add(*source, ranking, greatestGain, weight);
        // No ranking has these, and the search must learn to avoid their like.
        for (std::size_t i = 0; source && !source->setup.limits.empty() && i < source->trials.size(); ++i) {
            const Trial& trial = source->trials[i];
            if (trial.device == pool.group().device && source->counts(trial) && exceedsLimit(source->setup, trial)
                && pool.space().point(trial.config))
                m_seen.push_back({&trial.config, 0, &*m_sizes.insert(source->space.sizesOf(trial.config)).first});
        }
    }
    std::ranges::stable_sort(m_seen, std::greater(), &Seen::speed);
}

/// A size with few trials has not found its best yet, so the gains of the other sizes stand in for it.
void Survey::add(const Study& study, const Ranking& ranking, double greatestGain, double weight)
{
    const auto scoreOf = scalarisation(study, ranking, weight);
    double best = std::numeric_limits<double>::infinity();
    for (const std::size_t i : ranking.best)
        best = std::min(best, scoreOf(study.trials[i]));
    best *= ranking.all.size() < fewTrials ? gainOf(study, ranking) / greatestGain : 1;
    for (const std::size_t i : ranking.all) {
        if (const Trial& trial = study.trials[i]; !trial.isDisturbed() && m_pool->space().point(trial.config))
            m_seen.push_back({&trial.config, trial.isOk() ? best / scoreOf(trial) : 0, &ranking.group.sizes});
    }
}

std::vector<Observation> Survey::observations(Random& random)
{
    if (m_seen.size() > maxObservations) {
        std::shuffle(m_seen.begin() + maxObservations / 2, m_seen.end(), random);
        m_seen.resize(maxObservations);
    }
    std::vector<Observation> observations;
    for (const Seen& each : m_seen) {
        if (auto point = m_pool->space().point(*each.config))
            observations.push_back({std::move(*point), each.speed, each.sizes});
    }
    return observations;
}

const Ranking* Survey::ranking() const
{
    const auto found = std::ranges::find(m_rankings, m_pool->group(), &Ranking::group);
    return found == m_rankings.end() ? nullptr : &*found;
}

} // namespace breakeven
