// For GPUs: a team streams along x through a tile in which each lane has one column of points. A lane keeps its
// column's neighbours along x in registers. The team can keep the plane at hand in shared memory, and can compute that
// plane's flux into it, which fuses the two passes of a step.
#pragma once

#include "../Walk.h"
#include "StreamPoint.h"
#include "Tiling.h"

#include <breakeven/Sdk.h>

namespace seismic {

template <class Equations, bool Host, bool SharesWaves, bool Fused>
struct Stream
{
    using Real = typename Equations::Real;
    using Point = StreamPoint<Equations, SharesWaves, Fused>;
    using Planes = typename Point::Planes;
    static constexpr int radius = Equations::radius;
    static constexpr int behind = Equations::fluxBehind;
    static constexpr int ahead = Equations::fluxAhead;

    Equations equations;
    Tiling tiling;

    template <class Team>
    KOKKOS_INLINE_FUNCTION void operator()(const Team& team) const
    {
        const Tile tile = tiling[team.league_rank()];
        const int row = Host ? team.team_rank() : team.team_rank() / tiling.tileZ;
        const int j = tile.firstY + row;
        const Planes planes(team, tiling);
        // On a GPU each lane is a thread of the team, and runs this whole function. It is no vector lane of Kokkos's,
        // of which SYCL gives fewer than were asked for. On the host one thread runs a row's lanes in turn.
        Few<Column<Equations>, Host ? mostLanes : 1> columns{};
        const int ownLane = team.team_rank() % tiling.tileZ;
        for (int i = tile.firstX - 2 * radius; i < tile.endX; ++i) {
            forLanes(ownLane, [&](int lane) {
                Column<Equations>& column = columns[Host ? lane : 0];
                if (equations.layout.has(j, tile.firstZ + lane))
                    feed(column, equations.layout.at(i, j, tile.firstZ + lane), i + behind + ahead >= tile.firstX);
                if (Planes::count > 0 && i >= tile.firstX)
                    share(planes, column, tile, i, row, lane);
            });
            if (i < tile.firstX)
                continue;
            if constexpr (Planes::count > 0)
                team.team_barrier();
            forLanes(ownLane, [&](int lane) {
                if (!equations.layout.has(j, tile.firstZ + lane))
                    return;
                const Point point{{equations, equations.layout.at(i, j, tile.firstZ + lane)},
                                  columns[Host ? lane : 0],
                                  planes,
                                  planes.at(row, lane)};
                equations.advance(point, equations.rightSides(point), equations.kept != nullptr);
            });
            if constexpr (Planes::count > 0)
                team.team_barrier();
        }
    }

    template <class Action>
    SEISMIC_INLINE void forLanes([[maybe_unused]] int ownLane, const Action& action) const
    {
        if constexpr (Host) {
            for (int lane = 0; lane < tiling.tileZ; ++lane)
                action(lane);
        } else {
            action(ownLane);
        }
    }

    SEISMIC_INLINE void feed(Column<Equations>& column, Index at, [[maybe_unused]] bool needsFlux) const
    {
        const Index strideX = equations.layout.strideX;
        for (int w = 0; w < Equations::waveCount; ++w) {
            column.waves[w].push(equations.waves[w].now[at + radius * strideX]);
            if constexpr (Fused)
                column.fluxes[w].push(needsFlux ? equations
                                                      .flux(FieldPoint<Equations>{equations, at + ahead * strideX}, w,
                                                            Wanted<true, false, false>())
                                                      .x
                                                : 0);
        }
    }

    /// Calls `action(index)` for this thread's or lane's share of the indices around a tile of `count`.
    template <int Before, int After, class Action>
    static SEISMIC_INLINE void forHalo(int rank, int count, const Action& action)
    {
        for (int nth = rank; nth < Before + After; nth += count)
            action(nth < Before ? nth - Before : count + nth - Before);
    }

    /// Fills in a lane's own point, and its share of the halo. What lies outside the grid is zero.
    SEISMIC_INLINE void share(const Planes& planes, const Column<Equations>& column, const Tile& tile, int i, int row,
                              int lane) const
    {
        const Layout& layout = equations.layout;
        const auto isInside = [&](int y, int z) { return layout.has(tile.firstY + y, tile.firstZ + z); };
        const auto at = [&](int y, int z) { return layout.at(i, tile.firstY + y, tile.firstZ + z); };
        for (int w = 0; w < Equations::waveCount; ++w) {
            if (SharesWaves && w < Equations::stencilWaves) {
                const auto copy = [&](int y, int z) {
                    planes.wave(w)[planes.at(y, z)] = isInside(y, z) ? equations.waves[w].now[at(y, z)] : 0;
                };
                planes.wave(w)[planes.at(row, lane)] = column.waves[w].middle();
                forHalo<radius, radius>(row, tiling.tileY, [&](int y) { copy(y, lane); });
                forHalo<radius, radius>(lane, tiling.tileZ, [&](int z) { copy(row, z); });
            }
            if constexpr (Fused) {
                const auto flux = [&](int y, int z) {
                    return isInside(y, z)
                        ? equations.flux(FieldPoint<Equations>{equations, at(y, z)}, w, Wanted<false, true, true>())
                        : PerAxis<Real>{};
                };
                const PerAxis<Real> own = flux(row, lane);
                planes.fluxY(w)[planes.at(row, lane)] = own.y;
                planes.fluxZ(w)[planes.at(row, lane)] = own.z;
                forHalo<behind, ahead>(row, tiling.tileY,
                                       [&](int y) { planes.fluxY(w)[planes.at(y, lane)] = flux(y, lane).y; });
                forHalo<behind, ahead>(lane, tiling.tileZ,
                                       [&](int z) { planes.fluxZ(w)[planes.at(row, z)] = flux(row, z).z; });
            }
        }
    }
};

template <class Space, bool SharesWaves, bool Fused, class Equations>
void launchStream(const Walk& walk, const Equations& equations)
{
    using Functor = Stream<Equations, breakeven::isHost<Space>, SharesWaves, Fused>;
    const Layout& layout = equations.layout;
    const Tiling tiling{layout.nx, layout.ny, layout.nz, walk.tileX, walk.teamSize, walk.vectorLength};
    const breakeven::TeamShape shape{walk.teamSize * (breakeven::isHost<Space> ? 1 : walk.vectorLength), 1,
                                     Functor::Planes::bytes(tiling)};
    const auto launch = [&](auto bounds) {
        breakeven::parallelForTeams<Space, decltype(bounds)>("seismic::stream", tiling.count(), shape,
                                                             Functor{equations, tiling});
    };
    if constexpr (!breakeven::isHost<Space>) {
        constexpr int fewest = fewestResidentTeams<Equations::hasFlux>;
        if (walk.residentTeams == fewest)
            return launch(Kokkos::LaunchBounds<boundedThreads, fewest>());
        if (walk.residentTeams == fewest + 1)
            return launch(Kokkos::LaunchBounds<boundedThreads, fewest + 1>());
    }
    launch(Kokkos::LaunchBounds<>());
}

/// With two passes, the flux must be in its fields already.
template <class Space, class Equations>
void walkStream(const Walk& walk, const Equations& equations)
{
    if constexpr (Equations::hasFlux) {
        if (walk.fused)
            return walk.sharesPlane ? launchStream<Space, true, true>(walk, equations)
                                    : launchStream<Space, false, true>(walk, equations);
    }
    return walk.sharesPlane ? launchStream<Space, true, false>(walk, equations)
                            : launchStream<Space, false, false>(walk, equations);
}

} // namespace seismic
