// A GPU's map of k-means. A team brings a tile of points into shared memory, where a thread first assigns each point
// and then sums each feature. So the points are read once, and a team writes one set of sums.
#pragma once

#include "Matrix.h"
#include "Nearest.h"

namespace dwarfs::clustering {

template <class Space, class Real>
struct MapTeam
{
    using Memory = typename Space::memory_space;
    /// Threads that add up one point, a feature each, into sums that are theirs alone.
    static constexpr int lanes = 32;
    static_assert(features + 1 <= lanes);

    breakeven::Array<const Real, 2, Memory> points;
    breakeven::Array<const Real, 2, Memory> centroids;
    breakeven::Array<Real, 1, Memory> lengths;
    breakeven::Array<std::int32_t, 1, Memory> members;
    breakeven::Array<Real, 2, Memory> partial;
    int span; ///< points of a team
    bool byProducts;

    static KOKKOS_FUNCTION int groupsOf(int threads) { return breakeven::larger(threads / lanes, 1); }
    /// A row for each feature and one of ones, an odd length apart so that a point's features lie in all the banks.
    static KOKKOS_FUNCTION int tileLength(int threads) { return (features + 1) * (threads | 1); }

    static std::size_t scratchBytes(int threads)
    {
        using breakeven::sharedBytes;
        return sharedBytes<Real>(tileLength(threads)) + sharedBytes<Real>(clusters * features)
            + sharedBytes<Real>(groupsOf(threads) * sums) + sharedBytes<int>(threads);
    }

    KOKKOS_FUNCTION void operator()(const breakeven::Team<Space>& team) const
    {
        using namespace breakeven;
        const int threads = team.team_size();
        const int groups = groupsOf(threads);
        const dense::Block<Real> tile{sharedArray<Real>(team, tileLength(threads)), threads | 1};
        const dense::Block<Real> near{sharedArray<Real>(team, clusters * features), features};
        const dense::Block<Real> totals{sharedArray<Real>(team, groups * sums), sums};
        int* const chosen = sharedArray<int>(team, threads);
        forEachInTeam(team, clusters * features, [&](int i) { near.first[i] = centroids.data()[i]; });
        forEachInTeam(team, groups * sums, [&](int i) { totals.first[i] = 0; });
        team.team_barrier();

        const int start = team.league_rank() * span;
        const int end = start + smaller(span, members.extent_int(0) - start);
        for (int first = start; first < end; first += threads) {
            const int count = smaller(threads, end - first);
            forEachInTeam(team, count, [&](int i) {
                Real own[features];
                BREAKEVEN_UNROLL
                for (int f = 0; f < features; ++f)
                    own[f] = points(f, first + i);
                BREAKEVEN_UNROLL
                for (int f = 0; f < features; ++f)
                    tile(f, i) = own[f];
                tile(features, i) = 1;
                const auto point = [&](int f, int) { return own[f]; };
                members(first + i) = chosen[i] =
                    byProducts ? nearest<true>(point, i, near, lengths) : nearest<false>(point, i, near, lengths);
            });
            team.team_barrier();
            forEachInTeam(team, groups * lanes, [&](int thread) {
                const int group = thread / lanes;
                const int f = thread % lanes;
                for (int i = group; i < count && f <= features; i += groups)
                    totals(group, chosen[i] * (features + 1) + f) += tile(f, i);
            });
            team.team_barrier();
        }
        forEachInTeam(team, sums, [&](int which) {
            Real sum = 0;
            for (int group = 0; group < groups; ++group)
                sum += totals(group, which);
            partial(team.league_rank(), which) = sum;
        });
    }
};

} // namespace dwarfs::clustering
