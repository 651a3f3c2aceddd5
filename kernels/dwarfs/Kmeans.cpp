// A step of k-means. The lesson: a reduction as partial sums of each work item, which a second launch adds up.
#include "Checks.h"

namespace dwarfs::clustering {

using namespace breakeven;

constexpr int features = 30;
constexpr int clusters = 5;
/// For each cluster, the sum of each feature and then the count.
constexpr int sums = clusters * (features + 1);

/// |x - c|^2 takes a subtraction and a multiply-add for each feature; |c|^2 - 2 x.c orders them alike, with no
/// subtraction.
template <bool ByProducts, class Points, class Centroids, class Lengths>
KOKKOS_FORCEINLINE_FUNCTION int nearest(const Points& points, int i, const Centroids& centroids, const Lengths& lengths)
{
    using Real = typename Points::non_const_value_type;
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

template <class Space, class Real, class ValueAt, class Members, class Partial>
KOKKOS_FORCEINLINE_FUNCTION void addUp(Span<Space> span, int feature, const ValueAt& valueAt, const Members& members,
                                       const Partial& partial)
{
    Real a = 0, b = 0, c = 0, d = 0, e = 0; // GCC vectorises a reduction only over plain variables
#if defined(_OPENMP) && !defined(__CUDA_ARCH__)
#pragma omp simd reduction(+ : a, b, c, d, e)
#endif
    for (int i = span.first; i < span.end; i += span.step()) {
        const Real value = valueAt(i);
        // Products, because GCC 12 vectorises this reduction wrongly if it is written with five conditions.
        const int bit = 1 << members(i);
        a += value * Real(bit & 1);
        b += value * Real(bit >> 1 & 1);
        c += value * Real(bit >> 2 & 1);
        d += value * Real(bit >> 3 & 1);
        e += value * Real(bit >> 4 & 1);
    }
    const Real all[clusters] = {a, b, c, d, e};
    for (int cluster = 0; cluster < clusters; ++cluster)
        partial(span.item, cluster * (features + 1) + feature) = all[cluster];
}

template <class Real>
void stepPlainly(Array<const Real, 2> points, Array<const Real, 2> centroids, Array<double, 1> members,
                 Array<double, 2> means)
{
    onHost(piecesIn(members.extent_int(0), 1024), [&](int piece) {
        for (int i = 1024 * piece; i < std::min(1024 * (piece + 1), members.extent_int(0)); ++i) {
            std::array<double, clusters> distances{};
            for (int c = 0; c < clusters; ++c) {
                for (int f = 0; f < features; ++f)
                    distances[c] += std::pow(double{points(f, i)} - centroids(c, f), 2);
            }
            members(i) = static_cast<double>(std::min_element(distances.begin(), distances.end()) - distances.begin());
        }
    });
    onHost(features, [&](int f) {
        std::array<double, clusters> totals{};
        std::array<int, clusters> counts{};
        for (int i = 0; i < members.extent_int(0); ++i) {
            totals[static_cast<int>(members(i))] += points(f, i);
            ++counts[static_cast<int>(members(i))];
        }
        for (int c = 0; c < clusters; ++c)
            means(c, f) = counts[c] > 0 ? totals[c] / counts[c] : centroids(c, f);
    });
}

inline int plantedIn(int point)
{
    return noiseBelow(clusters, 1, point);
}

inline double centre(int cluster, int feature)
{
    return 4 * noise(2, cluster, feature);
}

template <class Space, class Real>
void kmeans(Kernel<Space>& k)
{
    const auto bytesAt = [](double n) { return (n + 2 * clusters) * features * sizeof(Real) + 4 * n; };
    const int n = k.size("n", Footprint(1, 1 << 28, bytesAt), "Points");
    const bool byProducts =
        k.knob("distance", Words{{"differences", "products"}}, "How a distance is summed") == "products";
    const int chunk = k.knob("chunk", isHost<Space> ? powersOfTwo(64, 1 << 16) : powersOfTwo(4, 256),
                             isHost<Space> ? 1024 : 32, "Points that one work item assigns and sums");
    k.work({n * (3.0 * clusters + 1) * features, bytesAt(n), 1.0 * n, "points"});

    const auto points = input<Real>(k, "points", features, n);
    const auto centroids = input<Real>(k, "centroids", clusters, features);
    const auto members = output<std::int32_t>(k, "members", n);
    const auto means = output<Real>(k, "means", clusters, features);
    k.fill(points, [](int f, int i) { return centre(plantedIn(i), f) + noise(3, f, i) - 0.5; });
    k.fill(centroids, [](int c, int f) { return centre(c, f) + noise(4, c, f) - 0.5; });

    const int items = piecesIn(n, chunk);
    const auto lengths = temporary<Real>(k, clusters);
    const auto partial = temporary<Real>(k, items, sums); // by item, so that threads share no cache line
    const auto totals = temporary<double>(k, sums);
    k.measure([=] {
        parallelSums<Space, Real>(
            "kmeans::lengths", clusters, features,
            KOKKOS_LAMBDA(int c, int f) { return centroids(c, f) * centroids(c, f); },
            KOKKOS_LAMBDA(int c, Real sum) { lengths(c) = sum; });
        parallelForSpans<Space>(
            "kmeans::map", n, chunk, KOKKOS_LAMBDA(Span<Space> span) {
                if (byProducts) {
                    BREAKEVEN_INDEPENDENT
                    for (int i = span.first; i < span.end; i += span.step())
                        members(i) = nearest<true>(points, i, centroids, lengths);
                } else {
                    BREAKEVEN_INDEPENDENT
                    for (int i = span.first; i < span.end; i += span.step())
                        members(i) = nearest<false>(points, i, centroids, lengths);
                }
                for (int f = 0; f < features; ++f) // while the span is still in the cache
                    addUp<Space, Real>(span, f, [&](int i) { return points(f, i); }, members, partial);
                addUp<Space, Real>(span, features, [](int) { return Real(1); }, members, partial);
            });
        parallelSums<Space, double>(
            "kmeans::reduce", sums, items, KOKKOS_LAMBDA(int row, int item) { return partial(item, row); },
            KOKKOS_LAMBDA(int row, double sum) { totals(row) = sum; });
        parallelForEach<Space>(
            "kmeans::means", clusters, clusters, KOKKOS_LAMBDA(int c) {
                const double count = totals(c * (features + 1) + features);
                for (int f = 0; f < features; ++f)
                    means(c, f) =
                        count > 0 ? static_cast<Real>(totals(c * (features + 1) + f) / count) : centroids(c, f);
            });
    });

    k.roundings(32 + 4 * std::sqrt(n)); // of a sum's n roundings, most cancel
    k.reference([points0 = k.original(points), centroids0 = k.original(centroids), rightMembers = k.expected(members),
                 rightMeans = k.expected(means)] { stepPlainly<Real>(points0, centroids0, rightMembers, rightMeans); });
    if (!k.isLoaded("points") && !k.isLoaded("centroids")) {
        k.check([n, found = k.result(members)] {
            for (int i = 0; i < n; ++i) {
                if (found(i) != plantedIn(i))
                    return mismatch("the cluster of point " + std::to_string(i), found(i), plantedIn(i));
            }
            return std::string();
        });
    }
}

BREAKEVEN_KERNEL(kmeans, "Assigns points of 30 features to the nearest of 5 centroids, and gives the new means",
                 "MapReduce");

} // namespace dwarfs::clustering
