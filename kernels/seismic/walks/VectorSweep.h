// One step over one tile, whole along z, in explicit vectors. A row's last line runs on into the padding, where the
// coefficients are zero and so keep the waves zero.
//
// The loops are not inlined into their callers, so that they have the registers to themselves. They work on copies of
// the equations, because the compiler can then see that no store changes a weight.
#pragma once

#include "LinePoints.h"
#include "TimeBlock.h"

namespace seismic {

struct SweepOptions
{
    int prefetchRows;
    int planes; ///< that are updated at once, and share their loads along x
    int dampingCells;
};

template <class Equations>
class VectorSweep
{
public:
    using Real = typename Equations::Real;

    VectorSweep(const Equations& equations, const SweepOptions& options, Interval y)
        : m_equations(equations)
        , m_options(options)
        , m_y(y)
    {
    }

    void run(Interval x, Real* scratch) const
    {
        if constexpr (Equations::hasFlux) {
            FluxRows<Equations> queues(scratch, m_equations.layout, m_y.length());
            for (int i = x.first - FluxRows<Equations>::span; i < x.end; ++i) {
                for (int j = fluxRows().first; j < fluxRows().end; ++j) {
                    pushFlux(i, j, x.has(i + 1), queues);
                    if (x.has(i) && m_y.has(j))
                        updateRow(i, j, queues);
                }
            }
        } else {
            int i = x.first;
            for (; m_options.planes == 2 && i + 2 <= x.end; i += 2)
                updatePlanes<2>(i);
            for (; i < x.end; ++i)
                updatePlanes<1>(i);
        }
    }

private:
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
    /// with a flux the pointers do not fit, so that a whole line at a time reloads them less often.
    template <int Lane = 0, class Visit>
    void visitLine(const Row& row, Index at, Pitches& pitches, const Visit& visit) const
    {
        using Lanes = std::conditional_t<Equations::hasFlux || radius <= 2, Values, LinePart<Real, Lane>>;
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
        Interval calm{0, layout.nz};
        if (const int cells = m_options.dampingCells; cells > 0) {
            constexpr int lanes = Values::lanes;
            calm = {(cells + lanes - 1) / lanes * lanes, (layout.nz - cells) / lanes * lanes};
            if (calm.length() <= 0 || i < cells || i + planes > layout.nx - cells || j < cells
                || j >= layout.ny - cells)
                calm = {0, 0};
        }
        const auto updateDamped = [&](const auto& point) { update(point, true); };
        forEachLine(row, {0, calm.first}, updateDamped);
        forEachLine(row, calm, [&](const auto& point) { update(point, false); });
        forEachLine(row, {calm.end, layout.nz}, updateDamped);
    }

    /// Only the furthest plane and the rows beside the tile are new to the cache.
    template <class Point>
    [[gnu::always_inline]] void prefetchWaves(const Row& row, const Point& point) const
    {
        for (int w = 0; Point::prefetches && w < waveCount; ++w) {
            const Real* const wave = point.wave(w).centre();
            prefetch(moved(wave, row.toFurthest[w]));
            prefetch(moved(wave, row.toHalo));
        }
    }

    template <int Planes>
    [[gnu::noinline, gnu::flatten]] void updatePlanes(int i) const
    {
        const VectorSweep local = *this;
        const Equations& equations = local.m_equations;
        for (int j = local.m_y.first; j < local.m_y.end; ++j) {
            const Row row = local.rowAt(i, j, Planes, local.m_y);
            local.updateLines(row, i, j, Planes, [&](const auto& point, bool damped) {
                local.prefetchWaves(row, point);
                const auto sides = equations.rightSides(point);
                if constexpr (Planes == 2) {
                    const auto next = point.template ahead<1>();
                    local.prefetchWaves(row, next);
                    equations.advance(next, equations.rightSides(next), damped);
                }
                equations.advance(point, sides, damped);
            });
        }
    }

    [[gnu::noinline, gnu::flatten]] void updateRow(int i, int j, const FluxRows<Equations>& queues) const
    {
        const VectorSweep local = *this;
        const Equations& equations = local.m_equations;
        const Row row = rowAt(i, j, 1, m_y);
        const auto around = queues.around();
        local.updateLines(row, i, j, 1, [&](const auto& line, bool damped) {
            const QueuedPoint<Equations> point{line, around, line.first - row.first};
            local.prefetchWaves(row, point);
            equations.advance(point, equations.rightSides(point), damped);
        });
    }

    /// Rows that no update will read are pushed all the same, which keeps the distances in the queues.
    void pushFlux(int i, int j, bool hasNextPlane, FluxRows<Equations>& queues) const
    {
        Real* const y = queues.y.push();
        if (!m_y.has(j)) {
            if (hasNextPlane)
                computeFlux<false, true, false>(i, j, {nullptr, y, nullptr});
        } else if (const PerAxis<Real*> rows{queues.x.push(), y, queues.z.push()}; hasNextPlane) {
            computeFlux<true, true, true>(i, j, rows);
        } else {
            computeFlux<true, false, false>(i, j, rows);
        }
    }

    template <bool X, bool Y, bool Z>
    [[gnu::noinline, gnu::flatten]] void computeFlux(int i, int j, const PerAxis<Real*> rows) const
    {
        const VectorSweep local = *this;
        const Equations& equations = local.m_equations;
        Row row = rowAt(i, j, 1, fluxRows());
        row.first += equations.layout.strideX * bytes;
        local.forEachLine(row, {0, equations.layout.nz}, [&](const auto& next) {
            const auto furthest = next.template ahead<Equations::fluxAhead - 1>();
            constexpr bool coincide = Equations::fluxAhead == 1;
            const auto fluxOf = [&](int wave) {
                PerAxis<Values> flux = equations.flux(next, wave, Wanted<X && coincide, Y, Z>());
                if constexpr (!coincide)
                    flux.x = equations.flux(furthest, wave, Wanted<X, false, false>()).x;
                return flux;
            };
            const auto store = [&](Index to, const PerAxis<Values>& flux) {
                if constexpr (X)
                    Values::store(moved(rows.x, to), flux.x);
                if constexpr (Y)
                    Values::store(moved(rows.y, to), flux.y);
                if constexpr (Z)
                    Values::store(moved(rows.z, to), flux.z);
            };
            static_assert(waveCount == 2, "both fluxes are computed before either is stored, to share their loads");
            const PerAxis<Values> first = fluxOf(0);
            const PerAxis<Values> second = fluxOf(1);
            store(next.first - row.first, first);
            store(opaque(next.first - row.first + next.pitches.y.bytes()), second);
        });
    }

    Equations m_equations;
    SweepOptions m_options;
    Interval m_y;
};

} // namespace seismic
