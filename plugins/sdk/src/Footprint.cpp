#include <breakeven/Footprint.h>

#include <algorithm>
#include <cmath>

namespace breakeven {

Footprint::Footprint(int least, int most, std::function<double(double)> bytesAt)
    : m_least(least)
    , m_most(most)
    , m_cap(most)
    , m_bytesAt(std::move(bytesAt))
{
}

Footprint Footprint::cappedAt(int size) const
{
    Footprint capped = *this;
    capped.m_cap = size;
    return capped;
}

Footprint Footprint::inPowersOfTwo() const
{
    Footprint doubling = *this;
    doubling.m_doubles = true;
    return doubling;
}

int Footprint::fitting(double bytes) const
{
    int size = m_least;
    for (int step = 1 << 30; step > 0; step /= 2) {
        if (step <= m_most - size && m_bytesAt(size + step) <= bytes)
            size += step;
    }
    return m_doubles ? 1 << std::ilogb(size) : size;
}

int Footprint::above(int size) const
{
    return size >= m_most ? size : m_doubles ? 2 * size : size + 1;
}

Footprint::Sizes Footprint::sizes(const double* footprintBytes) const
{
    Sizes sizes{};
    for (std::size_t i = 0; i < sizes.size(); ++i) {
        sizes[i] = fitting(footprintBytes[i]);
        if (i + 1 == sizes.size() && m_bytesAt(sizes[i]) < footprintBytes[i])
            sizes[i] = above(sizes[i]);
        if (i > 0)
            sizes[i] = std::max(sizes[i], above(sizes[i - 1]));
    }
    // A capped footprint pushes down those below it, to half its memory.
    int cap = m_cap;
    for (std::size_t i = sizes.size(); i-- > 0 && sizes[i] >= cap; cap = fitting(m_bytesAt(cap) / 2))
        sizes[i] = cap;
    return sizes;
}

bool Footprint::isCapped(int size, const double* footprintBytes) const
{
    const Sizes capped = sizes(footprintBytes);
    const Sizes wanted = cappedAt(m_most).sizes(footprintBytes);
    for (std::size_t i = 0; i < capped.size(); ++i) {
        if (capped[i] == size)
            return wanted[i] != size;
    }
    return false;
}

} // namespace breakeven
