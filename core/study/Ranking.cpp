#include "core/study/Ranking.h"

#include "core/base/Statistics.h"
#include "core/base/Wording.h"
#include "core/study/Exclusion.h"

#include <algorithm>
#include <cmath>

namespace breakeven {
namespace {

/// Where the true score may lie; empty without repeats. Samples of one round agree better than rounds do, so with
/// several the rounds decide.
std::optional<Interval> plausibleScore(const Trial& trial, Objective objective)
{
    constexpr std::size_t minRepeats = 3;
    const Samples samples = scoreSamples(trial, objective);
    const std::vector<double> values = samples.rounds().size() < minRepeats ? samples.all() : samples.roundMedians();
    const Interval range = medianInterval(values);
    if (values.size() >= minRepeats)
        return range;
    const std::optional<Spread> spread = trial.provenance->spread;
    if (!spread)
        return std::nullopt;
    const double margin = 2 * spread->deviationSeconds / std::sqrt(spread->repeats);
    return Interval{range.low - margin, range.high + margin};
}

std::vector<Ranking> rankOf(const Study& study, std::optional<std::size_t> pinned, const Exclusion* exclusion)
{
    std::map<Group, std::vector<std::size_t>> members;
    for (std::size_t i = 0; i < study.trials.size(); ++i) {
        if (study.counts(study.trials[i]) && !(exclusion && exclusion->excludes(study.trials[i])))
            members[study.groupOf(study.trials[i])].push_back(i);
    }
    std::vector<Ranking> rankings;
    for (auto& [group, all] : members) {
        Ranking ranking{group, std::move(all), {}};
        ranking.best.reserve(ranking.all.size());
        std::ranges::copy_if(ranking.all, std::back_inserter(ranking.best),
                             [&](std::size_t i) { return study.trials[i].isOk(); });
        if (std::ranges::all_of(ranking.best,
                                [&](std::size_t i) { return hasScore(study.trials[i], study.setup.objective); }))
            ranking.objective = study.setup.objective;
        std::ranges::stable_sort(ranking.best, {}, [&](std::size_t i) { return ranking.score(study.trials[i]); });

        const Config* defaults = study.defaultKnobsOn(group.device);
        const auto changes = [&](std::size_t i) {
            return defaults ? changedKnobs(*defaults, study.trials[i].config) : 1;
        };
        const auto usual = std::ranges::find(ranking.all, 0, changes); // mostly the first
        ranking.baseline = usual != ranking.all.end() ? *usual : std::ranges::min(ranking.all, {}, changes);
        ranking.baselineKind = changes(ranking.baseline) == 0 ? Baseline::Default : Baseline::StandIn;
        if (pinned && study.groupOf(study.trials.at(*pinned)).sizes == group.sizes) {
            ranking.baseline = *pinned;
            ranking.baselineKind = Baseline::Pinned;
        }
        rankings.push_back(std::move(ranking));
    }
    return rankings;
}

} // namespace

int changedKnobs(const Config& defaultKnobs, const Config& config)
{
    return static_cast<int>(std::ranges::count_if(defaultKnobs, [&](const auto& knob) {
        const auto entry = config.find(knob.first);
        return entry != config.end() && entry->second != knob.second;
    }));
}

std::vector<Ranking> rank(const Study& study, std::optional<std::size_t> pinned)
{
    const Exclusion exclusion(study);
    return rankOf(study, pinned, &exclusion);
}

std::vector<Ranking> rankAll(const Study& study)
{
    return rankOf(study, {}, nullptr);
}

std::vector<std::size_t> disturbedContenders(const Study& study, const Ranking& ranking)
{
    std::vector<std::size_t> contenders;
    std::ranges::copy_if(ranking.best, std::back_inserter(contenders), [&](std::size_t i) {
        const Trial& trial = study.trials[i];
        return trial.isDisturbed()
            && trial.disturbance().minShare * ranking.score(trial) <= ranking.score(study.trials[ranking.best.front()]);
    });
    return contenders;
}

const Ranking* foremost(const Study& study, const std::vector<Ranking>& rankings, std::optional<std::size_t> chosen)
{
    const auto found = std::ranges::max_element(rankings, {}, [&](const Ranking& ranking) {
        const bool hasBest = !ranking.best.empty();
        const Trial& best = study.trials[hasBest ? ranking.best.front() : ranking.all.front()];
        return std::tuple(chosen && std::ranges::binary_search(ranking.all, *chosen),
                          !study.isForeign(ranking.group.device), hasBest, best.work->bytes, ranking.group.sizes,
                          -best.kernelSeconds());
    });
    return found == rankings.end() ? nullptr : &*found;
}

Verdict verdictOf(const Study& study, const Ranking& ranking)
{
    const Trial& baseline = study.trials[ranking.baseline];
    const Trial& best = study.trials[ranking.best.front()];
    if (baseline.isDisturbed() || !disturbedContenders(study, ranking).empty())
        return Verdict::Undecided;
    if (!baseline.isOk() || !hasScore(baseline, ranking.objective))
        return Verdict::DefaultFailed;
    if (ranking.score(best) >= ranking.score(baseline))
        return Verdict::KeepDefault;
    constexpr double smallestGain = 1.02; // below this, memory layout alone can decide
    if (ranking.score(best) * smallestGain >= ranking.score(baseline))
        return Verdict::Tie;
    const std::optional<Interval> ofBest = plausibleScore(best, ranking.objective);
    const std::optional<Interval> ofBaseline = plausibleScore(baseline, ranking.objective);
    // Our own samples follow a warm-up and are watched for other work, so even one is not off by this much.
    constexpr double plainGain = 2;
    if (!ofBest || !ofBaseline) {
        const bool isOurs = study.basisOf(best) == Basis::Measured && study.basisOf(baseline) == Basis::Measured
            && !study.setup.spec.isCommand();
        return isOurs && ranking.score(best) * plainGain < ranking.score(baseline) ? Verdict::Faster
                                                                                   : Verdict::Unrepeated;
    }
    return ofBest->high < ofBaseline->low ? Verdict::Faster : Verdict::Tie;
}

QString verdictName(Verdict verdict)
{
    constexpr std::array names{"faster", "tie", "keep_default", "default_failed", "undecided", "undecided"};
    return names.at(static_cast<std::size_t>(verdict));
}

QString verdictText(const Study& study, const Ranking& ranking)
{
    const Trial& baseline = study.trials[ranking.baseline];
    const double speedUp = ranking.score(baseline) / ranking.score(study.trials[ranking.best.front()]);
    const QStringList gains{Text::tr("%1× faster than %2"), Text::tr("%1× less energy than %2"),
                            Text::tr("%1× less energy-delay than %2")};
    QString name = Text::tr("the default");
    if (ranking.baselineKind != Baseline::Default)
        name = Text::tr("trial %1").arg(ranking.baseline + 1);
    switch (verdictOf(study, ranking)) {
    case Verdict::Faster:
        return gains[static_cast<int>(ranking.objective)].arg(formatNumber(speedUp, speedUp < 1.2 ? 3 : 2), name);
    case Verdict::Tie:
        return Text::tr("a tie with %1").arg(name);
    case Verdict::KeepDefault:
        if (ranking.all == std::vector{ranking.baseline})
            return Text::tr("only %1 has been measured").arg(name);
        return (ranking.objective == Objective::Time ? Text::tr("keep %1: nothing was faster")
                                                     : Text::tr("keep %1: nothing used less"))
            .arg(name);
    case Verdict::Undecided:
        return Text::tr("undecided, because other work disturbed %1 of its trials")
            .arg(std::ranges::count_if(ranking.best, [&](std::size_t i) { return study.trials[i].isDisturbed(); })
                 + (baseline.isDisturbed() && baseline.device != ranking.group.device ? 1 : 0));
    case Verdict::Unrepeated:
        return Text::tr("undecided without repeats: %1 of the time of %2").arg(formatPercent(1 / speedUp), name);
    case Verdict::DefaultFailed:
        break;
    }
    return Text::tr("no comparison, because %1 has the status \"%2\"").arg(name, statusLabel(baseline.status));
}

} // namespace breakeven
