// The order in which several time steps visit the grid, so that a tile takes them all while it is in cache.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace seismic {

struct Interval
{
    int first, end;

    int length() const { return end - first; }
    bool has(int index) const { return index >= first && index < end; }
};

/// A point needs the step before at all points within `radius`. So each thread first takes a part of the grid that
/// shrinks by that much in every step, and then the wedges that this leaves, which grow. Parts and wedges along x and
/// along y combine into three phases. Within a phase, no thread touches what another writes.
class TimeBlock
{
public:
    TimeBlock(int nx, int ny, int radius, int threads, int tileX, int tileY)
        : m_x{nx, threads, tileX, radius}
        , m_y{ny, 1, tileY, radius}
    {
        for (int alongY = 2; alongY <= threads; ++alongY) {
            const Cut x{nx, threads / alongY, tileX, radius};
            const Cut y{ny, alongY, tileY, radius};
            if (threads % alongY == 0 && std::min(x.width(), y.width()) > std::min(m_x.width(), m_y.width())) {
                m_x = x;
                m_y = y;
            }
        }
    }

    /// With more, the wedges on both sides of a part would meet.
    int mostSteps() const { return std::min(m_x.mostSteps(), m_y.mostSteps()); }

    bool hasWork(int phase, int steps) const
    {
        return phase == 0 || (steps > 1 && phase <= (m_x.parts > 1) + (m_y.parts > 1));
    }

    /// Calls `take(steps, phase)` for all that has work, in blocks of at most `timeTile` steps.
    template <class Take>
    void forEachPhase(int stepCount, int timeTile, const Take& take) const
    {
        for (Interval steps{0, 0}; steps.end < stepCount;) {
            steps = {steps.end, steps.end + std::min({timeTile, mostSteps(), stepCount - steps.end})};
            for (int phase = 0; hasWork(phase, steps.length()); ++phase)
                take(steps, phase);
        }
    }

    /// Calls `visit(step, x, y)` for one thread's tiles, in the order that they must keep.
    template <class Visit>
    void walk(int phase, int thread, int steps, const Visit& visit) const
    {
        for (int wedgeX = 0; wedgeX < 2; ++wedgeX) {
            for (const Region& x : m_x.regions(thread / m_y.parts, wedgeX)) {
                for (const Region& y : m_y.regions(thread % m_y.parts, phase - wedgeX))
                    walk(x, y, steps, visit);
            }
        }
    }

private:
    /// An interval whose ends move by so much in every step.
    struct Region
    {
        Interval start;
        int firstMoves, endMoves;
    };

    /// How one axis is shared and tiled.
    struct Cut
    {
        int points, parts, tile, radius;

        int width() const { return points / parts; }
        int mostSteps() const { return parts > 1 ? 1 + width() / (2 * radius) : 1 << 20; }
        int edge(int part) const { return static_cast<int>(std::int64_t{points} * part / parts); }

        /// Parts shrink at the faces of the grid too, which gives every thread as much wedge to fill.
        std::vector<Region> regions(int part, int wedges) const
        {
            const int slope = parts > 1 ? radius : 0;
            if (wedges == 0)
                return {{{edge(part), edge(part + 1)}, slope, -slope}};
            if (wedges != 1 || parts == 1)
                return {};
            if (part == 0)
                return {{{0, 0}, 0, slope}, {{points, points}, -slope, 0}};
            return {{{edge(part), edge(part)}, -slope, slope}};
        }

        int reach(const Region& region, int steps) const
        {
            return region.start.end + (region.endMoves + radius) * (steps - 1);
        }

        /// A tile leans back, over what the tiles before it have done.
        Interval tileAt(const Region& region, int from, int step) const
        {
            return {std::max(from - radius * step, region.start.first + region.firstMoves * step),
                    std::min(from + tile - radius * step, region.start.end + region.endMoves * step)};
        }
    };

    template <class Visit>
    void walk(const Region& alongX, const Region& alongY, int steps, const Visit& visit) const
    {
        for (int j = alongY.start.first; j < m_y.reach(alongY, steps); j += m_y.tile) {
            for (int i = alongX.start.first; i < m_x.reach(alongX, steps); i += m_x.tile) {
                for (int step = 0; step < steps; ++step) {
                    const Interval x = m_x.tileAt(alongX, i, step);
                    const Interval y = m_y.tileAt(alongY, j, step);
                    if (x.length() > 0 && y.length() > 0)
                        visit(step, x, y);
                }
            }
        }
    }

    Cut m_x, m_y;
};

} // namespace seismic
