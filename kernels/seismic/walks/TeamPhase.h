// A thread's part in a time block. The threads of a team share their tiles, and so the last cache.
#pragma once

#include "../Walk.h"
#include "Denormals.h"
#include "FoldedStep.h"
#include "TileStep.h"

namespace seismic {

struct Teammate
{
    int team, rank;
};

inline Layout layoutOf(const Walk& walk, const Problem& problem, std::size_t elementBytes)
{
    if (walk.isFolded)
        return Layout::folded(problem, elementBytes, walk.staggered);
    return {problem, elementBytes, walk.staggered, walk.variant == Variant::Wavefront ? walk.tileZ : 0};
}

template <class Equations>
TimeBlock timeBlockOf(const Walk& walk, const Layout& layout, int teams)
{
    const auto units = [&](int points) { return roundedUp(points, layout.foldX); };
    return {units(layout.nx),         units(layout.ny),
            units(Equations::radius), teams,
            units(walk.tileX),        units(walk.tileY) * walk.teamSize};
}

/// One phase of the block of these steps. Each teammate takes some of a tile's rows, and then calls `barrier`.
template <class Equations, class Barrier>
void walkPhase(const Walk& walk, const Problem& problem, const Equations& equations, const TimeBlock& block, int phase,
               Interval steps, Teammate self, typename Equations::Real* scratch, const Barrier& barrier)
{
    const DenormalsFlushed flushed(walk.flushesDenormals);
    const Index share = tileScratch<Equations>(equations.layout, walk.tileY);
    const TileStep<Equations> inRows{problem,
                                     {walk.prefetchRows, walk.planes, problem.dampingCells, problem.nz},
                                     scratch + (self.team * walk.teamSize + self.rank) * share,
                                     walk.tileY};
    const auto takeStep = [&](const Equations& level, int step, Interval x, Interval y) {
        if constexpr (!Equations::hasFlux) {
            if (walk.isFolded)
                return FoldedStep<Equations>{problem, walk.prefetchRows}(level, step, x, y);
        }
        inRows(level, step, x, y);
    };
    std::array levels{equations, equations};
    levels[1].swap();
    block.walk(phase, self.team, steps.length(), [&](int stepInBlock, Interval x, Interval y) {
        const int step = steps.first + stepInBlock;
        const auto edge = [&](int rank) {
            return y.first + static_cast<int>(Index{y.length()} * rank / walk.teamSize);
        };
        const Interval rows{edge(self.rank), edge(self.rank + 1)};
        if (rows.length() > 0)
            takeStep(levels.at(step % 2), step, x, rows);
        barrier();
    });
}

} // namespace seismic
