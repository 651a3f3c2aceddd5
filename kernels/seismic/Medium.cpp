#include "Medium.h"

#include <algorithm>
#include <cmath>

using breakeven::InvalidSize;

namespace seismic {
namespace {

/// `stretch(at)` is the square of the fastest wave's speed over v's.
template <class Stretch>
void requireStableSpeeds(const Problem& problem, Values v, const Stretch& stretch)
{
    double fastestSquared = 0;
    for (std::size_t at = 0; at < static_cast<std::size_t>(problem.points()); ++at) {
        if (!(v[at] > 0) || !std::isfinite(v[at]))
            throw InvalidSize("v must be positive and finite everywhere");
        fastestSquared = std::max(fastestSquared, v[at] * v[at] * stretch(at));
    }
    if (const std::string reason = instability(problem, std::sqrt(fastestSquared)); !reason.empty())
        throw InvalidSize(reason);
}

} // namespace

void requireStable(const Problem& problem, Values v)
{
    requireStableSpeeds(problem, v, [](std::size_t) { return 1.0; });
}

void requireStable(const Problem& problem, const TiltedMedium& medium)
{
    requireStableSpeeds(problem, medium.v, [&](std::size_t at) {
        if (!(medium.epsilon[at] >= medium.delta[at] && medium.delta[at] > -0.5))
            throw InvalidSize("the waves would grow without bound: keep epsilon >= delta > -0.5 everywhere");
        return std::max(1.0, 1 + 2 * medium.epsilon[at]);
    });
}

} // namespace seismic
