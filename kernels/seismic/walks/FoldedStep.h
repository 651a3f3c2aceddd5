// One step of one tile of folded fields, for equations without a flux. Tiles are counted in squares of `foldEdge`
// points. Those that reach into the padding find zero coefficients there, which keep the waves zero.
#pragma once

#include "FoldedPoint.h"
#include "TimeBlock.h"

namespace seismic {

template <class Equations>
struct FoldedStep
{
    using Real = typename Equations::Real;

    const Problem& problem;
    int prefetchRows;

    void operator()(const Equations& equations, int step, Interval x, Interval y) const
    {
        const Layout& layout = equations.layout;
        const int cells = problem.dampingCells;
        const auto isCalm = [&](int first, int points, int all) {
            return first >= cells && first + points <= all - cells;
        };
        for (int i = x.first; i < x.end; ++i) {
            for (int j = y.first * foldEdge / foldY; j < y.end * foldEdge / foldY; ++j) {
                const bool isInside = isCalm(i * foldEdge, foldEdge, layout.nx) && isCalm(j * foldY, foldY, layout.ny)
                    && 2 * cells < layout.nz;
                const Interval calm = isInside || cells == 0 ? Interval{cells, layout.nz - cells} : Interval{0, 0};
                update<true>(equations, layout.at(i, j, 0), {0, calm.first});
                update<false>(equations, layout.at(i, j, 0), calm);
                update<true>(equations, layout.at(i, j, 0), {calm.end, layout.nz});
            }
        }
        if (problem.hasSource && x.has(layout.nx / 2 / foldEdge) && y.has(layout.ny / 2 / foldEdge))
            equations.inject(layout.find(layout.nx / 2, layout.ny / 2, layout.nz / 2),
                             static_cast<Real>(problem.sourceTerm(step)));
    }

private:
    static constexpr int line = Line<Real>::lanes;
    static constexpr int foldY = line / foldEdge;
    /// A row of patches is long, so `prefetch` counts stretches of so many lines.
    static constexpr int linesToPrefetch = 32;

    /// Not inlined, and on a copy, so that the loop has the registers to itself and no store can change a weight.
    template <bool Damped>
    [[gnu::noinline, gnu::flatten]] void update(const Equations& shared, Index row, Interval z) const
    {
        const Equations equations = shared;
        const Index toLater = Index{prefetchRows} * linesToPrefetch * line;
        const Index toFurthestX = roundedUp(Equations::radius, foldEdge) * equations.layout.strideX;
        const Index toFurthestY = roundedUp(Equations::radius, foldY) * equations.layout.strideY;
        for (Index at = row + Index{z.first} * line; at < row + Index{z.end} * line; at += line) {
            for (int w = 0; w < Equations::waveCount; ++w) {
                prefetch(equations.waves[w].now + at + toLater + toFurthestX);
                prefetch(equations.waves[w].now + at + toLater + toFurthestY);
            }
            updateFrom<0, Damped>(equations, at, toLater);
        }
    }

    template <int Part, bool Damped>
    static void updateFrom(const Equations& equations, Index at, Index toLater)
    {
        const FoldedPoint<Equations, Part> point{equations, at, toLater};
        equations.advance(point, equations.rightSides(point), Damped);
        if constexpr ((Part + 1) * vectorBytes < cacheLineBytes)
            updateFrom<Part + 1, Damped>(equations, at, toLater);
    }
};

} // namespace seismic
