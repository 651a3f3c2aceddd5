#include "Slice.h"

#include <breakeven/Elements.h>

#include <algorithm>
#include <cmath>

namespace breakeven::worker {

Slice takeSlice(const Operand& operand)
{
    constexpr std::int64_t longestEdge = 128;
    const std::int64_t nx = operand.layout.extents[0];
    const std::int64_t ny = operand.layout.extents[1];
    const std::int64_t nz = operand.layout.extents[2];
    const std::int64_t middle = ny / 2;
    const std::int64_t step = (std::max(nx, nz) + longestEdge - 1) / longestEdge;

    std::vector<double> values;
    detail::visitElements(operand.layout.element, operand.memory.result, [&](const auto* data) {
        for (std::int64_t k = 0; k < nz; k += step) {
            for (std::int64_t i = 0; i < nx; i += step)
                values.push_back(data[(i * ny + middle) * nz + k]);
        }
    });

    Slice slice;
    slice.operand = operand.name;
    slice.width = static_cast<int>((nx + step - 1) / step);
    slice.height = static_cast<int>((nz + step - 1) / step);
    for (const double value : values)
        slice.peak = std::isfinite(value) ? std::max(slice.peak, std::abs(value)) : slice.peak;
    for (const double value : values) {
        const double share = slice.peak > 0 ? value / slice.peak : 0;
        slice.levels.push_back(std::isfinite(value) ? static_cast<int>(std::lround(127 * share)) : -128);
    }
    return slice;
}

} // namespace breakeven::worker
