// One step over one tile, for equations that read their flux around each point.
#pragma once

#include "FluxRows.h"
#include "LineLoops.h"

namespace seismic {

/// Its flux comes from a thread's rows.
template <class Equations>
struct QueuedPoint : LinePoint<Equations>
{
    using Values = Line<typename Equations::Real>;
    using Rows = typename FluxRows<Equations>::Around;

    struct Star
    {
        const Rows& rows;
        Index at;

        template <Axis Along, int M>
        Values operator()(Offset<Along, M> /*unused*/) const
        {
            if constexpr (Along == Axis::Z)
                return Values::template load<M>(moved(rows.z, at));
            else
                return Values::load(moved((Along == Axis::X ? rows.x : rows.y)[Equations::fluxBehind + M], at));
        }
    };

    const Rows& rows;
    Index inRow; ///< in bytes

    Star flux(int wave) const { return {rows, opaque(inRow + wave * this->pitches.y.bytes())}; }
};

template <class Equations>
class QueueSweep : public LineLoops<Equations>
{
public:
    using Real = typename Equations::Real;
    using Loops = LineLoops<Equations>;
    using Loops::Loops;

    static Index scratchLength(const Layout& layout, int height) { return FluxRows<Equations>::length(layout, height); }

    void run(Interval x, Real* scratch) const
    {
        FluxRows<Equations> queues(scratch, this->m_equations.layout, m_y.length());
        for (int i = x.first - FluxRows<Equations>::span; i < x.end; ++i) {
            for (int j = this->fluxRows().first; j < this->fluxRows().end; ++j) {
                pushFlux(i, j, x.has(i + 1), queues);
                if (x.has(i) && m_y.has(j))
                    updateRow(i, j, queues);
            }
        }
    }

private:
    using Loops::bytes;
    using Loops::m_y;
    using Loops::waveCount;
    using typename Loops::Row;
    using typename Loops::Values;

    [[gnu::noinline, gnu::flatten]] void updateRow(int i, int j, const FluxRows<Equations>& queues) const
    {
        const QueueSweep local = *this;
        const Equations& equations = local.m_equations;
        const Row row = local.rowAt(i, j, 1, m_y);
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
        const QueueSweep local = *this;
        const Equations& equations = local.m_equations;
        Row row = local.rowAt(i, j, 1, local.fluxRows());
        row.first += equations.layout.strideX * bytes;
        local.forEachLine(row, {0, equations.layout.nz}, [&](const auto& next) {
            const auto furthest = next.template ahead<Equations::fluxAhead - 1>();
            const auto fluxOf = [&](int wave) {
                PerAxis<Values> flux = equations.flux(next, wave, Wanted<false, Y, Z>());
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
};

} // namespace seismic
