// One step of one tile, whole along z, in explicit vectors.
#pragma once

#include "PlaneSweep.h"
#include "QueueSweep.h"
#include "SemiStencilSweep.h"

#include <cstring>

namespace seismic {

template <class Equations>
using Sweep = std::conditional_t<Equations::takesDivergence, SemiStencilSweep<Equations>,
                                 std::conditional_t<Equations::hasFlux, QueueSweep<Equations>, PlaneSweep<Equations>>>;

/// In numbers, for tiles of at most that many rows.
template <class Equations>
Index tileScratch(const Layout& layout, int height)
{
    return layout.panelCount * Sweep<Equations>::scratchLength(layout, height);
}

/// A panel's step is wrong in the halo at each cut edge. Its neighbour has those points right.
template <class Equations>
void stitch(const Equations& equations, const Layout& left, const Layout& right, Interval x, Interval y)
{
    constexpr int halo = Equations::radius;
    for (int w = 0; w < Equations::waveCount; ++w) {
        for (int i = x.first; i < x.end; ++i) {
            for (int j = y.first; j < y.end; ++j) {
                auto* const inLeft = equations.waves[w].before + left.at(i, j, left.nz - 2 * halo);
                auto* const inRight = equations.waves[w].before + right.at(i, j, 0);
                std::memcpy(inRight, inLeft, halo * sizeof(*inLeft));
                std::memcpy(inLeft + halo, inRight + halo, halo * sizeof(*inLeft));
            }
        }
    }
}

template <class Equations>
struct TileStep
{
    using Real = typename Equations::Real;

    const Problem& problem;
    SweepOptions options;
    Real* scratch; ///< of this thread
    int height;    ///< that the scratch memory is for

    void operator()(const Equations& equations, int step, Interval x, Interval y) const
    {
        const Layout& layout = equations.layout;
        Equations ofPanel = equations;
        for (int nth = 0; nth < layout.panelCount; ++nth) {
            const Layout& panel = ofPanel.layout = layout.panel(nth);
            Sweep<Equations>(ofPanel, options, y)
                .run(x, scratch + nth * Sweep<Equations>::scratchLength(layout, height));
            const int k = layout.nz / 2 - panel.firstZ;
            if (problem.hasSource && x.has(layout.nx / 2) && panel.has(0, k) && y.has(layout.ny / 2))
                ofPanel.inject(panel.at(layout.nx / 2, layout.ny / 2, k), static_cast<Real>(problem.sourceTerm(step)));
            if (nth > 0)
                stitch(equations, layout.panel(nth - 1), panel, x, y);
        }
    }
};

} // namespace seismic
