// The loops over a row's cache lines, which all sweeps in explicit vectors share. A row's last line runs on into the
// padding, where the coefficients are zero and so keep the waves zero.
//
// A sweep's loops are not inlined into their callers, so that they have the registers to themselves. They work on
// copies of the equations, because the compiler can then see that no store changes a weight.
#pragma once

#include "LinePoint.h"
#include "TimeBlock.h"

namespace seismic {

struct SweepOptions
{
    int prefetchRows;
    int planes; ///< that are updated at once, and share their loads along x
    int dampingCells;
    int wholeZ; ///< the points along z of all panels together
};

template <class Equations>
class LineLoops
{
public:
    using Real = typename Equations::Real;

    /// For these rows of the panel that the equations have as their layout.
    LineLoops(const Equations& equations, const SweepOptions& options, Interval y)
        : m_equations(equations)
        , m_options(options)
        , m_y(y)
        , m_calm{0, equations.layout.nz}
    {
        constexpr int lanes = Values::lanes;
        const int firstZ = equations.layout.firstZ;
        if (options.dampingCells > firstZ)
            m_calm.first = (options.dampingCells - firstZ + lanes - 1) / lanes * lanes;
        if (const int end = options.wholeZ - options.dampingCells - firstZ; end < m_calm.end)
            m_calm.end = end / lanes * lanes;
    }

protected:
    using Values = Line<Real>;
    static constexpr int radius = Equations::radius;
    static constexpr int waveCount = Equations::waveCount;
    static constexpr Index bytes = sizeof(Real);

    /// What a row's loop needs to know, in bytes. The distances to prefetch are from the point at hand.
    struct Row
    {
        Index first;
        Index toLater = 0;                     ///< the row that the coefficients are needed for soon
        Index toHalo = 0;                      ///< a row beside the tile, which the next plane needs of the waves
        Few<Index, waveCount> toFurthest = {}; ///< the later row, in the furthest plane that is read of each wave
    };

    Interval fluxRows() const { return {m_y.first - Equations::fluxBehind, m_y.end + Equations::fluxAhead}; }

    Row rowAt(int i, int j, int planes, Interval y) const
    {
        const auto start = [&](int plane, int row) { return m_equations.layout.at(plane, row, 0) * bytes; };
        Row row{start(i, j)};
        if (const int rows = std::min(m_options.prefetchRows, y.length()); rows > 0) {
            const int nth = j - y.first;
            const int halo = nth < radius ? j - radius : std::min(nth, 2 * radius - 1) - radius + y.end;
            row.toLater =
                (j + rows < y.end ? start(i, j + rows) : start(i + planes, j + rows - y.length())) - row.first;
            row.toHalo = start(i + planes + Equations::hasFlux, halo) - row.first;
            for (int w = 0; w < waveCount; ++w) {
                const int ahead = w < Equations::stencilWaves ? std::max(radius, Equations::fluxAhead + 1) : radius - 1;
                row.toFurthest[w] = row.toLater + ahead * m_equations.layout.strideX * bytes;
            }
        }
        return row;
    }

    /// Calls `visit(point)` for the lines, or their parts, that begin in `z`, whose first is the start of one.
    template <class Visit>
    void forEachLine(const Row& row, Interval z, const Visit& visit) const
    {
        Pitches pitches{Pitch(m_equations.layout.strideX * bytes), Pitch(m_equations.layout.strideY * bytes)};
        const Index end = opaque(row.first + z.end * bytes);
        for (Index at = row.first + z.first * bytes; at < end; at += cacheLineBytes) {
            at = opaque(at);
            visitLine(row, at, pitches, visit);
        }
    }

    /// A vector at a time leaves a wide stencil's weights in registers. A narrow one has room for a whole line, and
    /// with queues of a flux the pointers do not fit, so that a whole line at a time reloads them less often.
    template <int Lane = 0, class Visit>
    void visitLine(const Row& row, Index at, Pitches& pitches, const Visit& visit) const
    {
        using Lanes = std::conditional_t<(Equations::hasFlux && !Equations::takesDivergence) || radius <= 2, Values,
                                         LinePart<Real, Lane>>;
        pitches.pin();
        visit(LinePoint<Equations, Lanes>{m_equations, pitches, at, row.toLater});
        if constexpr (constexpr int next = Lane + Lanes::Value::lanes; next < Values::lanes)
            visitLine<next>(row, at, pitches, visit);
    }

    /// Calls `update(point, damped)`. The damping layer has loops of its own: a branch in the loop would keep the
    /// products before it from being fused with the sums after it.
    template <class Update>
    void updateLines(const Row& row, int i, int j, int planes, const Update& update) const
    {
        const Layout& layout = m_equations.layout;
        const int cells = m_options.dampingCells;
        const bool isInside = i >= cells && i + planes <= layout.nx - cells && j >= cells && j < layout.ny - cells;
        const Interval calm = isInside && m_calm.length() > 0 ? m_calm : Interval{0, 0};
        const auto updateDamped = [&](const auto& point) { update(point, true); };
        forEachLine(row, {0, calm.first}, updateDamped);
        forEachLine(row, calm, [&](const auto& point) { update(point, false); });
        forEachLine(row, {calm.end, layout.nz}, updateDamped);
    }

    /// Only the furthest plane and the rows beside the tile are new to the cache.
    template <class Point>
    [[gnu::always_inline]] void prefetchWaves(const Row& row, const Point& point) const
    {
        prefetchFurthest(row, point);
        prefetchHalo(row, point);
    }

    template <class Point>
    [[gnu::always_inline]] void prefetchFurthest(const Row& row, const Point& point) const
    {
        for (int w = 0; Point::prefetches && w < waveCount; ++w)
            prefetch(moved(point.wave(w).centre(), row.toFurthest[w]));
    }

    template <class Point>
    [[gnu::always_inline]] void prefetchHalo(const Row& row, const Point& point) const
    {
        for (int w = 0; Point::prefetches && w < waveCount; ++w)
            prefetch(moved(point.wave(w).centre(), row.toHalo));
    }

    Equations m_equations;
    SweepOptions m_options;
    Interval m_y;
    Interval m_calm; ///< the lines that the damping layers of the z faces do not touch
};

} // namespace seismic
