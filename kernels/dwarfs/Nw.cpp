// Needleman and Wunsch's alignment. The lesson: a wavefront, in which the tiles of one anti-diagonal are independent.
#include "Checks.h"

namespace dwarfs::alignment {

using namespace breakeven;

constexpr int gapCost = 2;

KOKKOS_FORCEINLINE_FUNCTION int similarity(int a, int b)
{
    return a == b ? 3 : -1;
}

/// A tile's cells are those below and to the right of its corner.
template <class Memory>
struct Table
{
    Array<const std::uint8_t, 1, Memory> a;
    Array<const std::uint8_t, 1, Memory> b;
    Array<std::int32_t, 2, Memory> scores;

    KOKKOS_FORCEINLINE_FUNCTION int fromAbove(int i, int j) const
    {
        return larger(scores(i - 1, j - 1) + similarity(a(i - 1), b(j - 1)), scores(i - 1, j) - gapCost);
    }

    /// What comes from above is vectorised, which leaves only one maximum in the chain along a row.
    void fillByRows(int top, int left, int rows, int columns) const
    {
        for (int i = top + 1; i <= top + rows; ++i) {
            for (int j = 0; i + 2 <= top + rows && j < columns; j += 16)
                __builtin_prefetch(&scores(i + 2, left + j), 1);
            BREAKEVEN_INDEPENDENT
            for (int j = left + 1; j <= left + columns; ++j)
                scores(i, j) = fromAbove(i, j);
            int score = scores(i, left);
            for (int j = left + 1; j <= left + columns; ++j)
                scores(i, j) = score = larger(scores(i, j), score - gapCost);
        }
    }

    /// The same wavefront again, of single cells.
    template <class Member>
    KOKKOS_FUNCTION void fillByDiagonals(const Member& team, int top, int left, int rows, int columns) const
    {
        for (int diagonal = 0; diagonal < rows + columns - 1; ++diagonal) {
            for (int row = larger(0, diagonal - columns + 1) + team.team_rank(); row <= smaller(diagonal, rows - 1);
                 row += team.team_size()) {
                const int i = top + 1 + row;
                const int j = left + 1 + diagonal - row;
                scores(i, j) = larger(fromAbove(i, j), scores(i, j - 1) - gapCost);
            }
            team.team_barrier();
        }
    }
};

template <class Space>
void fillWave(Table<typename Space::memory_space> table, Tile tile, int teamSize, int wave)
{
    const int rows = table.a.extent_int(0);
    const int columns = table.b.extent_int(0);
    const int first = larger(0, wave - piecesIn(columns, tile.columns) + 1);
    const int count = smaller(wave + 1, piecesIn(rows, tile.rows)) - first;
    if constexpr (isHost<Space>) {
        if (teamSize == 0) {
            return parallelForItems<Space>("nw::rows", count, [=](std::int64_t item) {
                const int top = (first + static_cast<int>(item)) * tile.rows;
                const int left = (wave - top / tile.rows) * tile.columns;
                table.fillByRows(top, left, smaller(tile.rows, rows - top), smaller(tile.columns, columns - left));
            });
        }
    }
    parallelForTeams<Space>(
        "nw::diagonals", count, {teamSize, 1}, KOKKOS_LAMBDA(const Team<Space>& team) {
            const int top = (first + team.league_rank()) * tile.rows;
            const int left = (wave - top / tile.rows) * tile.columns;
            table.fillByDiagonals(team, top, left, smaller(tile.rows, rows - top),
                                  smaller(tile.columns, columns - left));
        });
}

inline std::string faultInScores(Array<const std::uint8_t, 1> a, Array<const std::uint8_t, 1> b,
                                 Array<const std::int32_t, 2> found)
{
    std::vector<int> above(found.extent(1));
    std::vector<int> row(above);
    for (int i = 0; i < found.extent_int(0); ++i, row.swap(above)) {
        for (int j = 0; j < found.extent_int(1); ++j) {
            row[j] = i == 0 || j == 0
                ? -gapCost * (i + j)
                : std::max({above[j - 1] + similarity(a(i - 1), b(j - 1)), above[j] - gapCost, row[j - 1] - gapCost});
            if (found(i, j) != row[j])
                return mismatch("scores(" + std::to_string(i) + ", " + std::to_string(j) + ')', found(i, j), row[j]);
        }
    }
    return {};
}

template <class Space>
void nw(Kernel<Space>& k)
{
    const int n = k.size("n", Footprint(1, 1 << 16, [](double length) { return 4 * (length + 1) * (length + 1); }),
                         "Letters of the second sequence");
    const int rows = k.size("rows", SameAs{"n"}, "Letters of the first");
    const Tile tile{
        k.knob("tile_rows", powersOfTwo(16, isHost<Space> ? 512 : 256), isHost<Space> ? 64 : 32, "Rows of a tile"),
        k.knob("tile_columns", powersOfTwo(16, isHost<Space> ? 2048 : 256), isHost<Space> ? 256 : 32,
               "Columns of a tile")};
    const int team = k.knob("team", isHost<Space> ? integers({0}) : powersOfTwo(32, 256), isHost<Space> ? 0 : 32,
                            "Threads that share a tile; with 0, one walks its rows");
    k.work({0, 4.0 * (rows + 1) * (n + 1) + rows + n, 1.0 * rows * n, "cells"});

    const auto a = input<std::uint8_t>(k, "a", rows);
    const auto b = input<std::uint8_t>(k, "b", n);
    const auto scores = output<std::int32_t>(k, "scores", rows + 1, n + 1);
    k.fill(a, [](int i) { return noiseBelow(4, 1, i); });
    k.fill(b, [](int j) {
        return noiseBelow(4, noise(2, j) < 0.8 ? 1 : 3, j + j / 50);
    }); // a's letters, mutated and with gaps

    k.measure([=] {
        parallelForEach<Space>(
            "nw::borders", rows + n + 1, isHost<Space> ? 4096 : 1, KOKKOS_LAMBDA(int at) {
                const int i = at <= rows ? at : 0;
                const int j = at <= rows ? 0 : at - rows;
                scores(i, j) = -gapCost * (i + j);
            });
        for (int wave = 0; wave < piecesIn(rows, tile.rows) + piecesIn(n, tile.columns) - 1; ++wave)
            fillWave<Space>({a, b, scores}, tile, team, wave);
    });
    k.check(
        [a0 = k.original(a), b0 = k.original(b), found = k.result(scores)] { return faultInScores(a0, b0, found); });
}

BREAKEVEN_PLAIN_KERNEL(nw, "The table of Needleman and Wunsch's alignment of two sequences", "Dynamic programming");

} // namespace dwarfs::alignment
