#pragma once

#include "core/search/Guidance.h"
#include "core/search/Pool.h"
#include "core/search/Prior.h"

namespace breakeven {

struct Choice
{
    std::optional<Point> point;              ///< empty if the pool is used up
    std::optional<double> expectedGain = {}; ///< the most of any candidate, once there are trials enough to tell
};

/// The untried config of the pool that maximises the acquisition function, an upper confidence bound, judging by the
/// study's trials on that device, of every size, by the priors and by the guidance. It begins with the priors' best
/// configs and a few at random.
Choice chooseByUpperConfidenceBound(const Study& study, Pool& pool, const std::vector<Prior>& priors,
                                    const Guidance& guidance, Random& random);

} // namespace breakeven
