#pragma once

#include <vector>

namespace breakeven {

struct Interval
{
    double low;
    double high;

    /// As many times above the one as below the other.
    double geometricMiddle() const;
};

/// Interpolated between the two nearest values. Like the two functions below, it needs at least one.
double quantile(std::vector<double> values, double share);
double median(std::vector<double> values);

/// Holds the true median in about 95% of cases, whatever the distribution. Below nine values it is their range.
Interval medianInterval(std::vector<double> values);

} // namespace breakeven
