// Parallel loops over grids, whose last index is the one along which memory runs. Iterations must be independent.
#pragma once

#include <breakeven/Loops.h>

namespace breakeven {
namespace detail {

template <class Space, class Body>
struct TileThread
{
    Body body;
    int rows;
    int columns;
    int across;
    int tileRows;
    int tileColumns;

    KOKKOS_FUNCTION void operator()(const Team<Space>& team) const
    {
        const int row = team.league_rank() / across * tileRows + team.team_rank() / tileColumns;
        const int column = team.league_rank() % across * tileColumns + team.team_rank() % tileColumns;
        if (row < rows && column < columns)
            body(row, column, column == 0 || column == columns - 1);
    }
};

template <class Body>
struct Reversed2
{
    Body body;

    KOKKOS_FORCEINLINE_FUNCTION void operator()(int j, int i) const { body(i, j); }
};

template <class Body>
struct Reversed3
{
    Body body;

    KOKKOS_FORCEINLINE_FUNCTION void operator()(int k, int j, int i) const { body(i, j, k); }
};

template <class Space, int Rank, Kokkos::Iterate Order>
using Points = Kokkos::MDRangePolicy<Space, Kokkos::Rank<Rank, Order, Order>>;

} // namespace detail

/// A work item on a processor, and a team on a GPU.
struct Tile
{
    int rows;
    int columns;
};

/// Declares the knobs tile_rows and tile_columns, with values that suit the device.
template <class Space>
Tile tileKnobs(Declaration& k)
{
    const int rows =
        k.knob("tile_rows", powersOfTwo(1, isHost<Space> ? 128 : 32), isHost<Space> ? 16 : 8, "Rows of a tile");
    const int columns = k.knob("tile_columns", isHost<Space> ? powersOfTwo(64, 8192) : powersOfTwo(8, 512),
                               isHost<Space> ? 1024 : 32, "Columns of a tile");
    if (!isHost<Space>)
        k.constrain("tile_rows * tile_columns <= 1024", "a GPU's team has at most 1024 threads");
    return {rows, columns};
}

/// Calls `body(row, column, isEdge)` over a grid. `isEdge` is true in the first and the last column; a processor's
/// loop over the others knows that it is false, and so is vectorised.
template <class Space, class Body>
void parallelForTiles(const char* label, int rows, int columns, Tile tile, const Body& body)
{
    const int across = piecesIn(columns, tile.columns);
    const std::int64_t tiles = std::int64_t{across} * piecesIn(rows, tile.rows);
    if constexpr (isHost<Space>) {
        parallelForItems<Space>(label, tiles, [=](std::int64_t item) {
            const int top = static_cast<int>(item / across) * tile.rows;
            const int left = static_cast<int>(item % across) * tile.columns;
            const int right = left + smaller(tile.columns, columns - left);
            const int innerEnd = smaller(right, columns - 1);
            for (int row = top; row < top + smaller(tile.rows, rows - top); ++row) {
                if (left == 0)
                    body(row, 0, true);
                BREAKEVEN_INDEPENDENT
                for (int column = larger(left, 1); column < innerEnd; ++column)
                    body(row, column, false);
                if (right == columns && columns > 1)
                    body(row, columns - 1, true);
            }
        });
    } else {
        parallelForTeams<Space>(label, tiles, {tile.rows * tile.columns, 1},
                                detail::TileThread<Space, Body>{body, rows, columns, across, tile.rows, tile.columns});
    }
}

/// In place of a tile: a CPU's work item. A GPU's team is then 8 rows of 32 columns.
struct CpuTile
{
    int rows;
    int columns;
};

template <class Space, class Body>
void parallelForTiles(const char* label, int rows, int columns, CpuTile tile, const Body& body)
{
    parallelForTiles<Space>(label, rows, columns, isHost<Space> ? Tile{tile.rows, tile.columns} : Tile{8, 32}, body);
}

// Before Kokkos 5.1 a GPU's neighbouring threads get neighbouring first indices of an MDRangePolicy, even under
// Iterate::Right. So on a GPU these two reverse the indices and iterate left, which is coalesced in every version.

/// Calls `body(i, j)` under one MDRangePolicy with this tile.
template <class Space, class Body>
void parallelForPoints(const char* label, int rows, int columns, Tile tile, const Body& body)
{
    if constexpr (isHost<Space>)
        Kokkos::parallel_for(
            label, detail::Points<Space, 2, Kokkos::Iterate::Right>({0, 0}, {rows, columns}, {tile.rows, tile.columns}),
            body);
    else
        Kokkos::parallel_for(
            label, detail::Points<Space, 2, Kokkos::Iterate::Left>({0, 0}, {columns, rows}, {tile.columns, tile.rows}),
            detail::Reversed2<Body>{body});
}

/// Calls `body(i, j, k)` under one MDRangePolicy: with Kokkos's tiles on a CPU, and a whole warp along k on a GPU.
template <class Space, class Body>
void parallelForPoints(const char* label, int nx, int ny, int nz, const Body& body)
{
    if constexpr (isHost<Space>)
        Kokkos::parallel_for(label, detail::Points<Space, 3, Kokkos::Iterate::Right>({0, 0, 0}, {nx, ny, nz}), body);
    else
        Kokkos::parallel_for(label,
                             detail::Points<Space, 3, Kokkos::Iterate::Left>({0, 0, 0}, {nz, ny, nx}, {32, 4, 2}),
                             detail::Reversed3<Body>{body});
}

} // namespace breakeven
