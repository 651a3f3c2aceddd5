#pragma once

#include <breakeven/plugin.h>

#include <array>
#include <functional>
#include <limits>

namespace breakeven {

/// How a kernel's memory grows with its main size, from which `footprint` chooses that size.
class Footprint
{
public:
    using Sizes = std::array<int, BREAKEVEN_FOOTPRINTS>;

    /// Sizes from `least` to `most` are legal. `bytesAt` must not fall as the size grows.
    Footprint(int least, int most, std::function<double(double size)> bytesAt);

    /// No footprint goes above this size, at which one call takes a slow core about ten seconds.
    Footprint cappedAt(int size) const;
    Footprint inPowersOfTwo() const;

    int least() const { return m_least; }
    int most() const { return m_most; }
    /// For tiny, small, medium and large. Each is above the one before.
    Sizes sizes(const double* footprintBytes) const;
    /// Whether this size is a footprint's only because of the cap.
    bool isCapped(int size, const double* footprintBytes) const;

private:
    /// The largest size that takes no more, or else the least.
    int fitting(double bytes) const;
    int above(int size) const;

    int m_least;
    int m_most;
    int m_cap;
    bool m_doubles = false;
    std::function<double(double)> m_bytesAt;
};

} // namespace breakeven
