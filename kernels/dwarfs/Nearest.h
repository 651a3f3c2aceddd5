// What both forms of k-means share.
#pragma once

#include <breakeven/Sdk.h>

namespace dwarfs::clustering {

constexpr int features = 30;
constexpr int clusters = 5;
/// For each cluster, the sum of each feature and then the count.
constexpr int sums = clusters * (features + 1);

/// |x - c|^2 takes a subtraction and a multiply-add for each feature; |c|^2 - 2 x.c orders them alike, with no
/// subtraction.
template <bool ByProducts, class Points, class Centroids, class Lengths>
KOKKOS_FORCEINLINE_FUNCTION int nearest(const Points& points, int i, const Centroids& centroids, const Lengths& lengths)
{
    using Real = std::decay_t<decltype(points(0, 0))>;
    Real distances[clusters] = {};
    BREAKEVEN_UNROLL
    for (int f = 0; f < features; ++f) {
        BREAKEVEN_UNROLL
        for (int c = 0; c < clusters; ++c) {
            const Real difference = points(f, i) - centroids(c, f);
            distances[c] += ByProducts ? points(f, i) * centroids(c, f) : difference * difference;
        }
    }
    int best = 0;
    Real least = 0;
    BREAKEVEN_UNROLL
    for (int c = 0; c < clusters; ++c) {
        const Real distance = ByProducts ? lengths(c) - 2 * distances[c] : distances[c];
        best = c == 0 || distance < least ? c : best;
        least = c == 0 || distance < least ? distance : least;
    }
    return best;
}

} // namespace dwarfs::clustering
