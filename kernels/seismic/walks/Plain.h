// The walks that leave vectors and registers to the compiler. Each calls `pass(at)` once for every point.
#pragma once

#include "../Walk.h"
#include "Tiling.h"

#include <breakeven/Sdk.h>

namespace seismic {

/// What a port to Kokkos starts with: one MDRangePolicy.
template <class Space, class Pass>
void walkMdRange(const Layout& layout, const Pass& pass)
{
    breakeven::parallelForPoints<Space>(
        "seismic::mdrange", layout.nx, layout.ny, layout.nz,
        KOKKOS_LAMBDA(int i, int j, int k) { pass(layout.at(i, j, k)); });
}

/// For CPUs: blocks in x and y that stay in cache, whole and vectorised along z.
template <class Space, class Schedule, class Pass>
void walkBlocked(const Walk& walk, const Layout& layout, const Pass& pass)
{
    const Blocks blocks(layout, walk.tileX, walk.tileY, Space().concurrency());
    const Kokkos::RangePolicy<Space, Kokkos::Schedule<Schedule>> all(0, blocks.count(), Kokkos::ChunkSize(1));
    Kokkos::parallel_for("seismic::blocked", all, [&](Index block) { blocks.sweep(block, pass); });
}

template <class Pass>
struct TeamMarch
{
    Layout layout;
    Tiling tiling;
    Pass pass;

    template <class Team>
    KOKKOS_INLINE_FUNCTION void operator()(const Team& team) const
    {
        const Tile tile = tiling[team.league_rank()];
        for (int i = tile.firstX; i < tile.endX; ++i) {
            Kokkos::parallel_for(Kokkos::TeamThreadRange(team, tile.firstY, tile.endY), [&](int j) {
                Kokkos::parallel_for(Kokkos::ThreadVectorRange(team, tile.firstZ, tile.endZ),
                                     [&](int k) { pass(layout.at(i, j, k)); });
            });
        }
    }
};

/// For GPUs: a team marches through its tile along x, with its threads along y and their lanes along z.
template <class Space, class Pass>
void walkTeams(const Walk& walk, const Layout& layout, const Pass& pass)
{
    const Tiling tiling{layout.nx, layout.ny, layout.nz, walk.tileX, walk.tileY, walk.tileZ};
    breakeven::parallelForTeams<Space>("seismic::team", tiling.count(), {walk.teamSize, walk.vectorLength},
                                       TeamMarch<Pass>{layout, tiling, pass});
}

} // namespace seismic
