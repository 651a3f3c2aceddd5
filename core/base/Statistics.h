#pragma once

#include <vector>

namespace breakeven {

struct Interval
{
    double low;
    double high;
};

/// Interpolated. These need at least one value.
double quantile(std::vector<double> values, double share);
double median(std::vector<double> values);

/// Holds the true median in about 95% of cases, whatever the distribution. Below nine values it is their range.
Interval medianInterval(std::vector<double> values);

} // namespace breakeven
