#include "core/sweep/Finalists.h"

#include <algorithm>

namespace breakeven {
namespace {

constexpr std::size_t finalistCount = 3;
constexpr double finalistFactor = 1.2;
constexpr std::size_t loserVisits = 3;

/// The leading variant with its author's defaults. It was tried early, perhaps while the machine was slower.
std::optional<std::size_t> plainLeader(const Study& study, const Ranking& ranking)
{
    const Parameter* variant = study.space.variantKnob();
    const Config* defaults = study.defaultKnobsOn(ranking.group.device);
    if (!variant || !defaults || ranking.best.empty())
        return std::nullopt;
    Config plain = *defaults;
    if (const Config& best = study.trials[ranking.best.front()].config; best.contains(variant->name))
        plain[variant->name] = best.at(variant->name);
    const auto found = std::ranges::find_if(
        ranking.best, [&](std::size_t i) { return changedKnobs(plain, study.trials[i].config) == 0; });
    return found == ranking.best.end() ? std::nullopt : std::optional(*found);
}

} // namespace

std::vector<std::size_t> finalists(const Study& study, const Ranking& ranking, bool contested)
{
    const TrialList& trials = study.trials;
    const auto visits = [&](std::size_t i) { return trials[i].samples[Cost::Kernel].rounds().size(); };
    const std::optional<std::size_t> plain = plainLeader(study, ranking);
    std::vector<std::size_t> chosen;
    for (const std::size_t i : ranking.best) {
        const double factor = ranking.score(trials[i]) / ranking.score(trials[ranking.best.front()]);
        // A default that has clearly lost is the dearest to measure, and needs the fewest visits.
        const bool isWantedDefault = i == ranking.baseline && (factor < loserFactor || visits(i) < loserVisits);
        const bool isClose = factor <= (chosen.size() < 2 ? loserFactor : finalistFactor);
        if (isWantedDefault || (i == plain && factor < loserFactor) || (isClose && chosen.size() < finalistCount))
            chosen.push_back(i);
    }
    const bool settled = std::ranges::all_of(chosen, [&](std::size_t i) { return visits(i) >= finalVisits; });
    // The user's own code is compared with its other builds too.
    return (chosen.size() < 2 && !contested && !study.setup.recipe.isOwn()) || settled ? std::vector<std::size_t>()
                                                                                       : chosen;
}

} // namespace breakeven
