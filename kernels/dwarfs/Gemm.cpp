// C = A B. The lesson: a check that costs n^2 where a reference would cost n^3.
#include "Checks.h"
#include "Product.h"

namespace dwarfs::dense {

using namespace breakeven;

/// Freivalds's: C v against A (B v). An element of C is at most the length of A's row times that of B's column.
template <class Real>
std::string faultInProduct(Array<const Real, 2> a, Array<const Real, 2> b, Array<const Real, 2> c)
{
    const auto squares = [](const Real* first, std::size_t count) {
        return std::transform_reduce(first, first + count, 0.0, std::plus<>(), [](double x) { return x * x; });
    };
    const std::vector<double> v = probe(b.extent_int(1));
    const std::vector<double> found = times(c, v);
    const std::vector<double> right = times(a, times(b, v));
    const double rounding =
        (epsilon<Real> + 2 * epsilon<double>)*(4 + std::sqrt(a.extent(1)) / 8) * std::sqrt(squares(b.data(), b.size()));
    for (int i = 0; i < a.extent_int(0); ++i) {
        const double allowed = rounding * std::sqrt(squares(&a(i, 0), a.extent(1)));
        if (std::string fault =
                mismatch("row " + std::to_string(i) + " of c times a vector", found[i], right[i], allowed);
            !fault.empty())
            return fault;
    }
    return {};
}

/// In a sample of the elements, since all would take as long as the product does.
template <class Real>
double errorInProduct(Array<const Real, 2> a, Array<const Real, 2> b, Array<const Real, 2> c)
{
    constexpr int samples = 256;
    long double error = 0;
    long double peak = 0;
    for (int sample = 0; sample < samples; ++sample) {
        const int row = noiseBelow(c.extent_int(0), 1, sample);
        const int column = noiseBelow(c.extent_int(1), 2, sample);
        long double right = 0;
        for (int term = 0; term < a.extent_int(1); ++term)
            right += static_cast<long double>(a(row, term)) * b(term, column);
        error = std::max(error, std::abs(c(row, column) - right));
        peak = std::max(peak, std::abs(right));
    }
    return static_cast<double>(peak > 0 ? error / peak : error);
}

template <class Space, class Real>
void gemm(Kernel<Space>& k)
{
    const int n = k.size("n",
                         Footprint(1, 1 << 16, [](double edge) { return 3 * edge * edge * sizeof(Real); })
                             .cappedAt(sizeof(Real) == 4 ? 5000 : 4000),
                         "Columns of C");
    const int rows = k.size("rows", SameAs{"n"}, "Rows of C");
    const int terms = k.size("terms", SameAs{"n"}, "Columns of A, and rows of B");
    const int depth = k.knob("depth",
                             isHost<Space> ? integers({64, 128, 192, 256, 384, 512}).atMost(4096)
                                           : powersOfTwo(4, deepestTeamTile).atMost(deepestTeamTile),
                             isHost<Space> ? 256 : 16, "Terms that are summed before C is updated");
    const Multiplier<Space, Real> multiply(k, rows, n, depth);
    k.work({2.0 * rows * n * terms, (1.0 * rows * terms + 1.0 * terms * n + 1.0 * rows * n) * sizeof(Real)});

    const auto a = input<Real>(k, "a", rows, terms);
    const auto b = input<Real>(k, "b", terms, n);
    const auto c = output<Real>(k, "c", rows, n);
    k.fill(a, [](int i, int j) { return 2 * noise(1, i, j) - 1; });
    k.fill(b, [](int i, int j) { return 2 * noise(2, i, j) - 1; });

    k.measure([=] { multiply({{c.data(), n}, {a.data(), terms}, {b.data(), n}, rows, n, terms, false}); });
    k.check(
        [a0 = k.original(a), b0 = k.original(b), found = k.result(c)] { return faultInProduct<Real>(a0, b0, found); });
    k.error(
        [a0 = k.original(a), b0 = k.original(b), found = k.result(c)] { return errorInProduct<Real>(a0, b0, found); });
}

BREAKEVEN_KERNEL(gemm, "The product of two dense matrices", "Dense linear algebra");

} // namespace dwarfs::dense
