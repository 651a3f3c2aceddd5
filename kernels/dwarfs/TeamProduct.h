// A GPU's matrix product: a team stages tiles of both factors in shared memory, and each thread sums a square of
// results in registers, reading four values of a tile at a time.
#pragma once

#include "Matrix.h"

namespace dwarfs::dense {

constexpr int teamWidth = 16;
constexpr int deepestTeamTile = 32;

template <class Space, class Real, int Each>
struct TeamTile
{
    struct alignas(16) Quad
    {
        Real at[4];
    };

    Product<Real> p;
    int threadRows;
    int threadColumns;
    int depth;

    KOKKOS_FUNCTION int height() const { return Each * threadRows; }
    KOKKOS_FUNCTION int width() const { return Each * threadColumns; }
    /// Each term is a row of Quads: a column of A, one of padding that spreads its writers over the banks, and a row of
    /// B.
    KOKKOS_FUNCTION int pitch() const { return (height() + width()) / 4 + 1; }
    std::size_t scratchBytes() const { return breakeven::sharedBytes<Quad>(depth * pitch()); }

    /// This thread's share of a tile, with zeros beyond the factor's `terms` and `count`. It issues all its loads
    /// before it waits for one.
    KOKKOS_FORCEINLINE_FUNCTION void stage(Quad* tile, Block<const Real> factor, int terms, int count, int firstTerm,
                                           int termStep, int firstPlace, int placeStep) const
    {
        for (int term = firstTerm; term < depth; term += termStep) {
            Real values[Each];
            BREAKEVEN_UNROLL
            for (int i = 0; i < Each; ++i)
                values[i] =
                    term < terms && firstPlace + i * placeStep < count ? factor(term, firstPlace + i * placeStep) : 0;
            BREAKEVEN_UNROLL
            for (int i = 0; i < Each; ++i) {
                const unsigned place = firstPlace + i * placeStep;
                tile[term * pitch() + place / 4].at[place % 4] = values[i];
            }
        }
    }

    KOKKOS_FUNCTION void operator()(const breakeven::Team<Space>& team) const
    {
        const int across = (p.columns - 1) / width() + 1;
        const int top = team.league_rank() / across * height();
        const int start = team.league_rank() % across * width();
        const int y = team.team_rank() / threadColumns;
        const int x = team.team_rank() % threadColumns;
        Quad* const left = breakeven::sharedArray<Quad>(team, depth * pitch());
        Quad* const right = left + height() / 4 + 1;

        Real sums[Each][Each] = {};
        for (int first = 0; first < p.terms; first += depth) {
            // Neighbouring threads read along a row of each factor.
            stage(left, p.a.from(top, first).transposed(), p.terms - first, p.rows - top, x, threadColumns, y,
                  threadRows);
            stage(right, p.b.from(first, start), p.terms - first, p.columns - start, y, threadRows, x, threadColumns);
            team.team_barrier();
            for (int term = 0; term < depth; ++term) {
                Quad a[Each / 4];
                Quad b[Each / 4];
                BREAKEVEN_UNROLL
                for (int i = 0; i < Each / 4; ++i) {
                    a[i] = left[term * pitch() + y + i * threadRows];
                    b[i] = right[term * pitch() + x + i * threadColumns];
                }
                BREAKEVEN_UNROLL
                for (int at = 0; at < Each * Each; ++at)
                    sums[at / Each][at % Each] += a[at / Each / 4].at[at / Each % 4] * b[at % Each / 4].at[at % 4];
            }
            team.team_barrier();
        }
        BREAKEVEN_UNROLL
        for (int at = 0; at < Each * Each; ++at) {
            const int i = top + 4 * (y + at / Each / 4 * threadRows) + at / Each % 4;
            const int j = start + 4 * (x + at % Each / 4 * threadColumns) + at % 4;
            if (i < p.rows && j < p.columns)
                p.c(i, j) = p.subtracts ? p.c(i, j) - sums[at / Each][at % Each] : sums[at / Each][at % Each];
        }
    }
};

/// It stages `depth` terms at a time, or as many as fit.
template <class Space, int Each, class Real>
void multiplyInTeams(const Product<Real>& product, int team, int depth)
{
    using namespace breakeven;
    const int threadColumns = smaller(team, teamWidth);
    TeamTile<Space, Real, Each> tile{product, team / threadColumns, threadColumns, smaller(depth, deepestTeamTile)};
    while (tile.scratchBytes() > portableSharedBytes)
        tile.depth /= 2;
    const std::int64_t tiles =
        std::int64_t{piecesIn(product.rows, tile.height())} * piecesIn(product.columns, tile.width());
    parallelForTeams<Space>("product::teams", tiles, {team, 1, tile.scratchBytes()}, tile);
}

} // namespace dwarfs::dense
