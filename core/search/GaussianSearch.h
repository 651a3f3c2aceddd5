#pragma once

#include "core/search/Pool.h"

namespace breakeven {

/// The `model` strategy: the pool's point with the highest upper bound under a Gaussian process. The process learns
/// from all trials on the pool's device, so what one size shows guides the others. Empty if the pool is used up.
std::optional<Point> chooseByGaussianProcess(const Study& study, Pool& pool, Random& random);

} // namespace breakeven
