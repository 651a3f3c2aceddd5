// For GPUs: a team streams along x through a tile in which each lane has one column of points, or of packs of them. A
// lane keeps its column's neighbours along x in registers. The team can keep the plane at hand in shared memory, and
// can compute that plane's flux into it, which fuses the two passes of a step.
#pragma once

#include "../Walk.h"
#include "StreamPoint.h"

namespace seismic {

/// A pack may run on into a row's padding, where the coefficients are zero and so the wave stays zero.
template <class Equations, bool Host, int Width, bool SharesWaves, bool Fused>
struct Stream
{
    using Point = StreamPoint<Equations, Width, SharesWaves, Fused>;
    using Lanes = typename Point::Lanes;
    using Value = typename Lanes::Value;
    using Lane = Column<Equations, Value>;
    using Planes = typename Point::Planes;
    static constexpr int radius = Equations::radius;
    static constexpr int behind = Equations::fluxBehind;
    static constexpr int ahead = Equations::fluxAhead;

    Equations equations;
    Tiling tiling;

    /// A lane's place in its tile. Those of the halo lie before the first row or lane, or after the last.
    struct Place
    {
        int row, lane;
    };

    template <class Team>
    KOKKOS_INLINE_FUNCTION void operator()(const Team& team) const
    {
        const Tile tile = tiling[team.league_rank()];
        const Planes planes(team, tiling);
        // On a GPU each lane is a thread of the team, and runs this whole function. It is no vector lane of Kokkos's,
        // of which SYCL gives fewer than were asked for. On the host one thread runs a row's lanes in turn.
        Few<Lane, Host ? mostLanes : 1> columns{};
        const Place own =
            Host ? Place{team.team_rank(), 0} : Place{team.team_rank() / lanes(), team.team_rank() % lanes()};
        for (int i = tile.firstX - 2 * radius; i < tile.endX; ++i) {
            forLanes(own, [&](Place place) {
                Lane& column = columns[Host ? place.lane : 0];
                if (isInside(tile, place))
                    feed(column, at(tile, i, place), i + behind + ahead >= tile.firstX);
                if (Planes::count > 0 && i >= tile.firstX)
                    share(planes, column, tile, i, place);
            });
            if (i < tile.firstX)
                continue;
            if constexpr (Planes::count > 0)
                team.team_barrier();
            forLanes(own, [&](Place place) {
                if (!isInside(tile, place))
                    return;
                const Point point{{{equations, at(tile, i, place)}, columns[Host ? place.lane : 0]},
                                  planes,
                                  planes.at(place.row, place.lane)};
                equations.advance(point, equations.rightSides(point), equations.kept != nullptr);
            });
            if constexpr (Planes::count > 0)
                team.team_barrier();
        }
    }

    SEISMIC_INLINE int lanes() const { return tiling.tileZ / Width; }

    SEISMIC_INLINE bool isInside(const Tile& tile, Place place) const
    {
        return equations.layout.has(tile.firstY + place.row, tile.firstZ + place.lane * Width);
    }

    SEISMIC_INLINE Index at(const Tile& tile, int i, Place place) const
    {
        return equations.layout.at(i, tile.firstY + place.row, tile.firstZ + place.lane * Width);
    }

    template <class Action>
    SEISMIC_INLINE void forLanes(Place own, const Action& action) const
    {
        if constexpr (Host) {
            for (int lane = 0; lane < lanes(); ++lane)
                action(Place{own.row, lane});
        } else {
            action(own);
        }
    }

    SEISMIC_INLINE void feed(Lane& column, Index here, [[maybe_unused]] bool needsFlux) const
    {
        const Index strideX = equations.layout.strideX;
        for (int w = 0; w < Equations::waveCount; ++w)
            column.waves[w].push(Lanes::load(equations.waves[w].now + here + radius * strideX));
        if constexpr (Fused) {
            const FieldPoint<Equations, Lanes> front{equations, here + ahead * strideX};
            for (int w = 0; w < Equations::waveCount && needsFlux; ++w) {
                if constexpr (Equations::hasJointFlux)
                    column.fluxes[w].push(equations.flux(ColumnPoint<Equations, Lanes, ahead>{front, column}, w,
                                                         Wanted<true, true, true>()));
                else
                    column.fluxes[w].push(equations.flux(front, w, Wanted<true, false, false>()));
            }
        }
    }

    /// Calls `action(place)` for a lane's share of the rows before and after the tile.
    template <int Before, int After, class Action>
    SEISMIC_INLINE void forHaloRows(Place own, const Action& action) const
    {
        for (int nth = own.row; nth < Before + After; nth += tiling.tileY)
            action(Place{nth < Before ? nth - Before : tiling.tileY + nth - Before, own.lane});
    }

    /// Likewise for so many points before and after each row. They go to neighbouring threads, so that few warps
    /// branch for them, and to the team's last, since its first have the rows.
    template <int PointsBefore, int PointsAfter, class Action>
    SEISMIC_INLINE void forHaloLanes(Place own, const Action& action) const
    {
        constexpr int before = (PointsBefore + Width - 1) / Width;
        constexpr int both = before + (PointsAfter + Width - 1) / Width;
        const int threads = tiling.tileY * lanes();
        for (int nth = threads - 1 - own.row * lanes() - own.lane; nth < both * tiling.tileY; nth += threads)
            action(Place{nth / both, nth % both - before + (nth % both < before ? 0 : lanes())});
    }

    /// Fills in a lane's own point, and its share of the halo. What lies outside the grid is zero.
    SEISMIC_INLINE void share(const Planes& planes, const Lane& column, const Tile& tile, int i, Place own) const
    {
        if constexpr (SharesWaves) {
            const auto copy = [&](Place place) {
                for (int w = 0; w < Equations::stencilWaves; ++w)
                    Lanes::store(planes.wave(w) + planes.at(place.row, place.lane),
                                 isInside(tile, place) ? Lanes::load(equations.waves[w].now + at(tile, i, place))
                                                       : Value{});
            };
            for (int w = 0; w < Equations::stencilWaves; ++w)
                Lanes::store(planes.wave(w) + planes.at(own.row, own.lane), column.waves[w].middle());
            forHaloRows<radius, radius>(own, copy);
            forHaloLanes<radius, radius>(own, copy);
        }
        if constexpr (Fused)
            shareFlux(planes, column, tile, i, own);
    }

    SEISMIC_INLINE void shareFlux(const Planes& planes, const Lane& column, const Tile& tile, int i, Place own) const
    {
        for (int w = 0; w < Equations::waveCount; ++w) {
            PerAxis<Value> flux = column.fluxes[w].values[behind];
            if constexpr (!Equations::hasJointFlux) {
                const ColumnPoint<Equations, Lanes> point{{equations, at(tile, i, own)}, column};
                flux = isInside(tile, own) ? equations.flux(point, w, Wanted<false, true, true>()) : PerAxis<Value>{};
            }
            Lanes::store(planes.fluxY(w) + planes.at(own.row, own.lane), flux.y);
            Lanes::store(planes.fluxZ(w) + planes.at(own.row, own.lane), flux.z);
        }
        forHaloRows<behind, ahead>(own, [&](Place place) { shareHaloFlux<Axis::Y>(planes, tile, i, place); });
        forHaloLanes<behind, ahead>(own, [&](Place place) { shareHaloFlux<Axis::Z>(planes, tile, i, place); });
    }

    template <Axis Along>
    SEISMIC_INLINE void shareHaloFlux(const Planes& planes, const Tile& tile, int i, Place place) const
    {
        constexpr bool isY = Along == Axis::Y;
        const FieldPoint<Equations, Lanes> point{equations, at(tile, i, place)};
        Few<PerAxis<Value>, Equations::waveCount> fluxes{}; // all before the first store, so that they share the tilt
        for (int w = 0; w < Equations::waveCount && isInside(tile, place); ++w)
            fluxes[w] = equations.flux(point, w, Wanted<false, isY, !isY>());
        for (int w = 0; w < Equations::waveCount; ++w)
            Lanes::store((isY ? planes.fluxY(w) : planes.fluxZ(w)) + planes.at(place.row, place.lane),
                         isY ? fluxes[w].y : fluxes[w].z);
    }
};

template <class Space, int Width, bool SharesWaves, bool Fused, class Equations>
void launchStream(const Walk& walk, const Equations& equations)
{
    using Functor = Stream<Equations, breakeven::isHost<Space>, Width, SharesWaves, Fused>;
    const Layout& layout = equations.layout;
    const Tiling tiling{layout.nx, layout.ny, layout.nz, walk.tileX, walk.teamSize, walk.vectorLength * Width};
    const breakeven::TeamShape shape{walk.teamSize * (breakeven::isHost<Space> ? 1 : walk.vectorLength), 1,
                                     Functor::Planes::bytes(tiling)};
    const auto launch = [&](auto bounds) {
        breakeven::parallelForTeams<Space, decltype(bounds)>("seismic::stream", tiling.count(), shape,
                                                             Functor{equations, tiling});
    };
    if constexpr (!breakeven::isHost<Space> && Width == 1) {
        constexpr int fewest = fewestResidentTeams<Equations::hasFlux>;
        if (walk.residentTeams == fewest)
            return launch(Kokkos::LaunchBounds<boundedThreads, fewest>());
        if (walk.residentTeams == fewest + 1)
            return launch(Kokkos::LaunchBounds<boundedThreads, fewest + 1>());
    }
    launch(Kokkos::LaunchBounds<>());
}

/// With two passes, the flux must be in its fields already.
template <class Space, int Width = 1, class Equations>
void walkStream(const Walk& walk, const Equations& equations)
{
    if constexpr (2 * Width * sizeof(typename Equations::Real) <= widestLoadBytes) {
        if (walk.lanePoints > Width)
            return walkStream<Space, 2 * Width>(walk, equations);
    }
    if constexpr (Equations::hasFlux) {
        if (walk.fused)
            return walk.sharesPlane ? launchStream<Space, Width, true, true>(walk, equations)
                                    : launchStream<Space, Width, false, true>(walk, equations);
    }
    return walk.sharesPlane ? launchStream<Space, Width, true, false>(walk, equations)
                            : launchStream<Space, Width, false, false>(walk, equations);
}

} // namespace seismic
