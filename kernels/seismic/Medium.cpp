#include "Medium.h"

#include <algorithm>
#include <atomic>
#include <cmath>

using breakeven::InvalidSize;

namespace seismic {
namespace {

/// `stretch(at)` is the square of the fastest wave's speed over v's, or NaN where the medium has no such wave.
template <class Stretch>
void requireStableSpeeds(const Problem& problem, Values v, ParallelLoop loop, const Stretch& stretch)
{
    const std::size_t area = std::size_t{1} * problem.ny * problem.nz;
    std::vector<double> fastestSquared(problem.nx);
    std::atomic<const char*> fault = nullptr; // an exception must not leave a parallel loop
    loop(problem.nx, [&](std::int64_t i) {
        double fastest = 0;
        for (std::size_t at = i * area; at < (i + 1) * area; ++at) {
            if (!(v[at] > 0) || !std::isfinite(v[at]))
                fault = "v must be positive and finite everywhere";
            else if (std::isnan(stretch(at)))
                fault = "the waves would grow without bound: keep epsilon >= delta > -0.5 everywhere";
            fastest = std::max(fastest, v[at] * v[at] * stretch(at));
        }
        fastestSquared[i] = fastest;
    });
    if (fault.load())
        throw InvalidSize(fault.load());
    const double fastest = std::sqrt(*std::max_element(fastestSquared.begin(), fastestSquared.end()));
    if (const std::string reason = instability(problem, fastest); !reason.empty())
        throw InvalidSize(reason);
}

} // namespace

void requireStable(const Problem& problem, Values v, ParallelLoop loop)
{
    requireStableSpeeds(problem, v, loop, [](std::size_t) { return 1.0; });
}

void requireStable(const Problem& problem, const TiltedMedium& medium, ParallelLoop loop)
{
    requireStableSpeeds(problem, medium.v, loop, [&](std::size_t at) {
        const bool isBounded = medium.epsilon[at] >= medium.delta[at] && medium.delta[at] > -0.5;
        return isBounded ? std::max(1.0, 1 + 2 * medium.epsilon[at]) : std::numeric_limits<double>::quiet_NaN();
    });
}

} // namespace seismic
