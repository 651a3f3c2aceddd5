// A search of a recorded space: the code of a live sweep, which is shown a time only after it has chosen the config.
#pragma once

#include "core/base/Control.h"
#include "core/search/Guidance.h"

namespace breakeven {

struct Replay
{
    Study study; ///< with the trials that were chosen, in order
    /// After each trial: the optimum over the best time so far, averaged over the sizes and devices. 1 is perfect.
    std::vector<double> shareOfOptimum = {};
    QString whyStopped = {}; ///< if it stopped early
    double slowestProposalSeconds = 0;
    double lastProposalSeconds = 0;
};

/// Takes the strategy, the trials, the seed and `stopsEarly` from the setup. Throws InputError if nothing is recorded.
/// `guide` is shown the trials so far before each choice.
Replay replay(const Study& recorded, const Setup& setup, const std::vector<Study>& priors, const Control& control,
              const std::function<Guidance(const Study&)>& guide = {});

/// One strategy's `shareOfOptimum` for each seed.
struct ReplayCurves
{
    Strategy strategy;
    std::vector<std::vector<double>> bySeed;
};

constexpr int defaultReplaySeeds = 10;
constexpr int maxReplaySeeds = 1000;

/// For each strategy, so many seeds from the setup's on. `progressed` is told the share that is done.
std::vector<ReplayCurves> replayAll(const Study& recorded, const Setup& setup, int seeds,
                                    const std::vector<Study>& priors, const Control& control,
                                    const std::function<void(double)>& progressed);

} // namespace breakeven
