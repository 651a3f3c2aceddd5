// One step over one tile, for equations without a flux.
#pragma once

#include "LineLoops.h"

namespace seismic {

template <class Equations>
class PlaneSweep : public LineLoops<Equations>
{
public:
    using LineLoops<Equations>::LineLoops;

    static Index scratchLength(const Layout& /*layout*/, int /*height*/) { return 0; }

    void run(Interval x, typename Equations::Real* /*scratch*/) const
    {
        int i = x.first;
        for (; this->m_options.planes == 2 && i + 2 <= x.end; i += 2)
            updatePlanes<2>(i);
        for (; i < x.end; ++i)
            updatePlanes<1>(i);
    }

private:
    template <int Planes>
    [[gnu::noinline, gnu::flatten]] void updatePlanes(int i) const
    {
        const PlaneSweep local = *this;
        const Equations& equations = local.m_equations;
        for (int j = local.m_y.first; j < local.m_y.end; ++j) {
            const auto row = local.rowAt(i, j, Planes, local.m_y);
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
};

} // namespace seismic
