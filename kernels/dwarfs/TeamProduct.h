// A GPU's matrix product: a team stages tiles of both factors in its scratch memory, and each thread sums 4 by 4
// results.
#pragma once

#include "Matrix.h"

namespace dwarfs::dense {

constexpr int teamWidth = 16;
constexpr int deepestTeamTile = 32;

template <class Space, class Real>
struct TeamTile
{
    static constexpr int each = 4;

    Product<Real> p;
    int threadRows;
    int threadColumns;
    int depth;

    KOKKOS_FUNCTION int height() const { return each * threadRows; }
    KOKKOS_FUNCTION int width() const { return each * threadColumns; }
    /// The left tile is padded, so that the threads that fill one of its rows write to different banks.
    KOKKOS_FUNCTION std::size_t scratchBytes() const { return sizeof(Real) * depth * (height() + 1 + width()); }

    KOKKOS_FUNCTION void operator()(const breakeven::Team<Space>& team) const
    {
        const int across = breakeven::piecesIn(p.columns, width());
        const int top = team.league_rank() / across * height();
        const int start = team.league_rank() % across * width();
        const int y = team.team_rank() / threadColumns;
        const int x = team.team_rank() % threadColumns;
        const Block<Real> left{static_cast<Real*>(team.team_shmem().get_shmem(scratchBytes())), height() + 1};
        const Block<Real> right{&left(depth, 0), width()};

        Real sums[each][each] = {};
        for (int first = 0; first < p.terms; first += depth) {
            for (int at = team.team_rank(); at < depth * height(); at += team.team_size()) {
                const int i = top + at / depth;
                const int term = first + at % depth;
                left(at % depth, at / depth) = i < p.rows && term < p.terms ? p.a(i, term) : 0;
            }
            for (int at = team.team_rank(); at < depth * width(); at += team.team_size()) {
                const int term = first + at / width();
                const int j = start + at % width();
                right(at / width(), at % width()) = j < p.columns && term < p.terms ? p.b(term, j) : 0;
            }
            team.team_barrier();
            for (int term = 0; term < depth; ++term) {
                BREAKEVEN_UNROLL
                for (int at = 0; at < each * each; ++at)
                    sums[at / each][at % each] +=
                        left(term, y + at / each * threadRows) * right(term, x + at % each * threadColumns);
            }
            team.team_barrier();
        }
        BREAKEVEN_UNROLL
        for (int at = 0; at < each * each; ++at) {
            const int i = top + y + at / each * threadRows;
            const int j = start + x + at % each * threadColumns;
            if (i < p.rows && j < p.columns)
                p.c(i, j) = p.subtracts ? p.c(i, j) - sums[at / each][at % each] : sums[at / each][at % each];
        }
    }
};

template <class Space, class Real>
void multiplyInTeams(const Product<Real>& product, int team, int depth)
{
    using namespace breakeven;
    const int threadColumns = smaller(team, teamWidth);
    const TeamTile<Space, Real> tile{product, team / threadColumns, threadColumns, depth};
    const std::int64_t tiles =
        std::int64_t{piecesIn(product.rows, tile.height())} * piecesIn(product.columns, tile.width());
    parallelForTeams<Space>("product::teams", tiles, {team, 1, tile.scratchBytes()}, tile);
}

} // namespace dwarfs::dense
