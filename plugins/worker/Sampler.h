#pragma once

#include "Disturbance.h"

#include <functional>
#include <limits>
#include <vector>

namespace breakeven::worker {

struct SamplingPlan
{
    /// Sampling ends here even if the median is not yet precise; for the first three samples, at three times this.
    double budgetSeconds = 0.4;
    /// No sample is begun that would end after this, except the first.
    double limitSeconds = std::numeric_limits<double>::infinity();
    /// A config whose every call is slower than this has lost, and gets one or two samples.
    double cutoffSeconds = std::numeric_limits<double>::infinity();
    /// Each sample is one call, however short.
    bool singleCalls = false;
};

using Clock = std::function<double()>;

struct Timing
{
    double seconds = 0;
    Disturbance disturbance = {};
};

/// Resets the operands, makes so many calls, and times those.
using Batch = std::function<Timing(int calls)>;

struct Sampled
{
    std::vector<double> seconds;  ///< of one call
    Disturbance disturbance = {}; ///< set if the machine never came to rest; the disturbed samples are then kept
};

/// Times one call again and again, and repeats the samples that were disturbed. `warmUp` is a call that was already
/// made.
Sampled sample(const SamplingPlan& plan, const Timing& warmUp, const Batch& batch, const Clock& now);

} // namespace breakeven::worker
