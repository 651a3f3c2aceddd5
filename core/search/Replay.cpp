#include "core/search/Replay.h"

#include "core/search/Search.h"
#include "core/study/Ranking.h"

#include <QElapsedTimer>

namespace breakeven {
namespace {

/// A group's recorded configs as a pool, and the way back from a point to its trial.
struct Recording
{
    KnobSpace space;
    std::map<Point, std::size_t> trials;
    double optimum = 0;
    double best = std::numeric_limits<double>::infinity();
};

/// A knob that a trial lacks has the empty word for its value.
Config filledIn(Config config, const KnobSpace& space)
{
    for (const KnobSpace::Axis& axis : space.axes())
        config.fillFrom({{axis.knob.name, QString()}});
    return config;
}

Space spaceOf(const Study& study, const Ranking& ranking)
{
    Space space;
    for (Parameter knob : study.space.parameters) {
        if (!knob.isKnob() || !std::ranges::any_of(ranking.all, [&](std::size_t i) {
                return study.trials[i].config.contains(knob.name);
            }))
            continue;
        std::set<Value> values;
        for (const std::size_t i : ranking.all) {
            const Config& config = study.trials[i].config;
            values.insert(config.contains(knob.name) ? config.at(knob.name) : QString());
        }
        knob.values.assign(values.begin(), values.end());
        knob.defaultValue = knob.values.front();
        knob.listedOnly = true;
        knob.whenName.clear();
        space.parameters.push_back(std::move(knob));
    }
    return space;
}

Recording recordingOf(const Study& study, const Ranking& ranking)
{
    Recording recording{KnobSpace(spaceOf(study, ranking), ranking.group.sizes, {}, {}), {}};
    std::vector<Point> points;
    for (const std::size_t i : ranking.all) {
        const Trial& trial = study.trials[i];
        if (const std::optional<Point> point = recording.space.point(filledIn(trial.config, recording.space));
            point && recording.trials.emplace(*point, i).second) {
            points.push_back(*point);
            if (trial.isOk() && (recording.optimum == 0 || trial.kernelSeconds() < recording.optimum))
                recording.optimum = trial.kernelSeconds();
        }
    }
    recording.space.restrictTo(std::move(points));
    return recording;
}

/// All that a search may know beforehand.
Study withoutTrials(const Study& recorded, const Setup& setup)
{
    Study study;
    study.name = recorded.name;
    study.sourceHash = recorded.sourceHash;
    study.space = recorded.space;
    study.devices = recorded.devices;
    study.setup = setup;
    for (const Device& device : study.devices)
        study.setup.devices << device.id;
    return study;
}

} // namespace

Replay replay(const Study& recorded, const Setup& setup, const std::vector<Study>& priors, const Control& control,
              const std::function<Guidance(const Study&)>& guide)
{
    std::map<Group, Recording> recordings;
    std::vector<Pool> pools;
    for (const Ranking& ranking : rankAll(recorded))
        pools.emplace_back(ranking.group.device,
                           recordings.emplace(ranking.group, recordingOf(recorded, ranking)).first->second.space);
    const auto solvable = static_cast<double>(
        std::ranges::count_if(recordings, [](const auto& entry) { return entry.second.optimum > 0; }));
    if (solvable == 0)
        throw InputError(Text::tr("%1 has no ok trial to replay").arg(recorded.name));
    Search search(std::move(pools), setup.strategy, setup.seed);
    search.usePriors(priors, recorded.space);

    Replay result{withoutTrials(recorded, setup)};
    Study& study = result.study;
    double share = 0;
    TrialList asRecorded;
    while (std::ssize(study.trials) < setup.trialBudget().value_or(Setup::maxTrials)) {
        control.throwIfStopped();
        if (guide)
            search.useGuidance(guide(study));
        QElapsedTimer timer;
        timer.start();
        const std::vector<Proposal> next = search.propose(study, 1);
        if (next.empty()) {
            result.whyStopped = search.whyStopped();
            break;
        }
        result.lastProposalSeconds = static_cast<double>(timer.nsecsElapsed()) / 1e9;
        result.slowestProposalSeconds = std::max(result.slowestProposalSeconds, result.lastProposalSeconds);
        Recording& recording = recordings.at({next[0].device, study.space.sizesOf(next[0].config)});
        Trial trial = recorded.trials[recording.trials.at(recording.space.point(next[0].config).value_or(Point()))];
        trial.predicted.reset();
        asRecorded.add(trial);
        trial.config = next[0].config;
        study.trials.add(trial);
        if (trial.isOk() && trial.kernelSeconds() < recording.best)
            share += recording.optimum
                * (1 / trial.kernelSeconds() - 1 / std::exchange(recording.best, trial.kernelSeconds())) / solvable;
        result.shareOfOptimum.push_back(std::min(share, 1.0));
    }
    study.trials = std::move(asRecorded);
    return result;
}

std::vector<ReplayCurves> replayAll(const Study& recorded, const Setup& setup, int seeds,
                                    const std::vector<Study>& priors, const Control& control,
                                    const std::function<void(double)>& progressed)
{
    std::vector<ReplayCurves> all{{Strategy::Model, {}}, {Strategy::Random, {}}, {Strategy::Grid, {}}};
    Setup each = setup;
    each.trials = setup.trials.value_or(Setup::defaultTrials);
    for (int seed = 0; seed < seeds; ++seed) {
        each.seed = setup.seed + seed;
        for (ReplayCurves& curves : all) {
            each.strategy = curves.strategy;
            if (curves.strategy != Strategy::Grid || seed == 0)
                curves.bySeed.push_back(replay(recorded, each, priors, control).shareOfOptimum);
        }
        progressed((seed + 1.0) / seeds);
    }
    return all;
}

} // namespace breakeven
