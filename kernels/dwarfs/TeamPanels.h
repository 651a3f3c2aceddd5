// A GPU's steps of a blocked LU beside the product. A team copies its block to shared memory, neighbouring threads
// reading neighbouring elements, and there each thread takes a row or a column, in whichever direction the step needs.
#pragma once

#include "Matrix.h"

namespace dwarfs::dense {

/// The diagonal block and a strip of a panel then fit a team's shared memory, even in float64.
constexpr int widestTeamPanel = 32;
constexpr int teamStrip = 64;

/// Subtracts the pivot's row from row i, and leaves the factor where the zero would be.
template <class Real>
KOKKOS_FORCEINLINE_FUNCTION void eliminate(Block<Real> block, int edge, int pivot, int i)
{
    Real* const row = &block(i, 0);
    const Real* const above = &block(pivot, 0);
    const Real factor = row[pivot] /= above[pivot];
    BREAKEVEN_INDEPENDENT
    for (int j = pivot + 1; j < edge; ++j)
        row[j] -= factor * above[j];
}

/// A copy of a block in a team's shared memory. Its rows are an odd length apart, so a column lies in all the banks.
template <class Real>
class SharedBlock
{
public:
    static std::size_t bytes(int rows, int columns) { return breakeven::sharedBytes<Real>(rows * (columns | 1)); }

    template <class Member>
    KOKKOS_FUNCTION SharedBlock(const Member& team, Block<Real> original, int rows, int columns)
        : copy{breakeven::sharedArray<Real>(team, rows * (columns | 1)), columns | 1}
        , m_original(original)
        , m_rows(rows)
        , m_columns(columns)
    {
        forEachElement(team, [&](int i, int j) { copy(i, j) = original(i, j); });
    }

    template <class Member>
    KOKKOS_FUNCTION void writeBack(const Member& team) const
    {
        forEachElement(team, [&](int i, int j) { m_original(i, j) = copy(i, j); });
    }

    Block<Real> copy;

private:
    template <class Member, class Action>
    KOKKOS_FORCEINLINE_FUNCTION void forEachElement(const Member& team, const Action& action) const
    {
        const bool isTransposed = m_original.columnStride != 1;
        const int run = isTransposed ? m_rows : m_columns;
        breakeven::forEachInTeam(team, m_rows * m_columns, [&](int at) {
            isTransposed ? action(at % run, at / run) : action(at / run, at % run);
        });
    }

    Block<Real> m_original;
    int m_rows;
    int m_columns;
};

template <class Space, class Real>
void factorDiagonalInTeam(Block<Real> block, int edge, int threads)
{
    using namespace breakeven;
    parallelForTeams<Space>(
        "lud::diagonal", 1, {smaller(threads, teamStrip), 1, SharedBlock<Real>::bytes(edge, edge)},
        KOKKOS_LAMBDA(const Team<Space>& team) {
            const SharedBlock<Real> shared(team, block, edge, edge);
            for (int pivot = 0; pivot < edge; ++pivot) {
                team.team_barrier();
                forEachInTeam(team, edge - pivot - 1,
                              [&](int below) { eliminate(shared.copy, edge, pivot, pivot + 1 + below); });
            }
            shared.writeBack(team); // the last pivot changes nothing, so its barrier serves for this too
        });
}

/// The panel beside the diagonal block solves L X = A. The one below it solves X U = A, which is the same transposed.
template <class Space, class Real>
void solvePanelsInTeams(Block<Real> block, int edge, int rest, int threads)
{
    using namespace breakeven;
    const int strips = piecesIn(rest, teamStrip);
    const std::size_t bytes = SharedBlock<Real>::bytes(edge, edge) + SharedBlock<Real>::bytes(edge, teamStrip);
    parallelForTeams<Space>(
        "lud::panels", 2 * strips, {smaller(threads, teamStrip), 1, bytes}, KOKKOS_LAMBDA(const Team<Space>& team) {
            const bool isBeside = team.league_rank() < strips;
            const Block<Real> seen = isBeside ? block : block.transposed();
            const int first = team.league_rank() % strips * teamStrip;
            const int count = smaller(+teamStrip, rest - first);
            const Block<Real> lower = SharedBlock<Real>(team, seen, edge, edge).copy;
            const SharedBlock<Real> strip(team, seen.from(0, edge + first), edge, count);
            team.team_barrier();
            forEachInTeam(team, count, [&](int column) {
                for (int i = 0; i < edge; ++i) {
                    Real sum = strip.copy(i, column);
                    for (int earlier = 0; earlier < i; ++earlier)
                        sum -= lower(i, earlier) * strip.copy(earlier, column);
                    strip.copy(i, column) = isBeside ? sum : sum / lower(i, i);
                }
            });
            team.team_barrier();
            strip.writeBack(team);
        });
}

} // namespace dwarfs::dense
