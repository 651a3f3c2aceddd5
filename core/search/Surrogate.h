#pragma once

#include "core/search/Prior.h"

namespace breakeven {

struct Observation
{
    Point point;
    double speed; ///< the best time of its size over its own time; 0 for a failure
    const Config* sizes;
};

/// Of a config's utility, which is a power of its speed.
struct Posterior
{
    double mean;
    double deviation;
    double priorShift;   ///< transfer learning: what the priors add to the mean, as far as they have proved right
    double expectedGain; ///< the share by which it is expected to shorten the best time
};

/// The prior mean. Empty for a constant one.
struct PriorUtilities
{
    std::vector<float> ofSeen;
    std::vector<float> ofPoints;
};

/// A Gaussian process's posterior at some configs of the space. docs/methods.md gives the method.
std::vector<Posterior> posteriorOf(const KnobSpace& space, const std::vector<Observation>& seen,
                                   const std::vector<Prior>& priors, const std::vector<Point>& points,
                                   double utilityPower, const PriorUtilities& expected = {});

} // namespace breakeven
