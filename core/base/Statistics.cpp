#include "core/base/Statistics.h"

#include <algorithm>
#include <cmath>

namespace breakeven {

double Interval::geometricMiddle() const
{
    return std::sqrt(low * high);
}

double quantile(std::vector<double> values, double share)
{
    const double rank = share * static_cast<double>(values.size() - 1);
    const auto below = values.begin() + static_cast<std::ptrdiff_t>(rank);
    std::nth_element(values.begin(), below, values.end());
    const double above = below + 1 == values.end() ? *below : *std::min_element(below + 1, values.end());
    return std::lerp(*below, above, rank - std::floor(rank));
}

double median(std::vector<double> values)
{
    return quantile(std::move(values), 0.5);
}

Interval medianInterval(std::vector<double> values)
{
    std::ranges::sort(values);
    const auto count = static_cast<double>(values.size());
    const auto outer = static_cast<std::size_t>(std::max(0.0, count / 2 - std::sqrt(count) - 0.5));
    return {values[outer], values[values.size() - 1 - outer]};
}

} // namespace breakeven
