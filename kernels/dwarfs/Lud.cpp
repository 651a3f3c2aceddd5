// Blocked LU with no pivoting. The lesson: many dependent launches in one call, which need no fence between them.
#include "Checks.h"
#include "Product.h"
#include "TeamPanels.h"

namespace dwarfs::dense {

using namespace breakeven;

constexpr int widestPanel = 256;

/// Solves `lower` X = `panel` in place, for `count` columns of at most Lanes, which are a CPU's vectors.
template <int Lanes, class Real>
void substitute(Block<Real> lower, bool hasUnitDiagonal, int edge, Block<Real> panel, int count)
{
    alignas(64) Real x[widestPanel][Lanes];
    for (int i = 0; i < edge; ++i) {
        for (int lane = 0; lane < Lanes; ++lane)
            x[i][lane] = panel(i, smaller(lane, count - 1));
    }
    for (int i = 0; i < edge; ++i) {
        const Real scale = hasUnitDiagonal ? 1 : 1 / lower(i, i);
        Real sums[Lanes];
        for (int lane = 0; lane < Lanes; ++lane)
            sums[lane] = x[i][lane];
        for (int earlier = 0; earlier < i; ++earlier) {
            for (int lane = 0; lane < Lanes; ++lane)
                sums[lane] -= lower(i, earlier) * x[earlier][lane];
        }
        for (int lane = 0; lane < Lanes; ++lane)
            x[i][lane] = sums[lane] * scale;
        for (int lane = 0; lane < count; ++lane)
            panel(i, lane) = x[i][lane];
    }
}

/// Factors the diagonal block, and solves the panels beside and below it; see TeamPanels.h.
template <class Space, class Real>
void factorPanels(Block<Real> block, int edge, int rest, int team)
{
    if constexpr (isHost<Space>) {
        if (team == 0) {
            for (int pivot = 0; pivot < edge; ++pivot) {
                for (int i = pivot + 1; i < edge; ++i)
                    eliminate(block, edge, pivot, i);
            }
            constexpr int lanes = 256 / sizeof(Real);
            const int strips = piecesIn(rest, lanes);
            return parallelForItems<Space>("lud::panels", 2 * strips, [=](std::int64_t item) {
                const int first = static_cast<int>(item % strips) * lanes;
                const Block<Real> seen = item < strips ? block : block.transposed();
                substitute<lanes>(seen, item < strips, edge, seen.from(0, edge + first), smaller(+lanes, rest - first));
            });
        }
    }
    factorDiagonalInTeam<Space>(block, edge, team);
    if (rest > 0)
        solvePanelsInTeams<Space>(block, edge, rest, team);
}

template <class Real>
std::vector<double> factorsTimes(Array<const Real, 2> lu, const std::vector<double>& v)
{
    const std::vector<double> uv = times(lu, v, [n = lu.extent_int(0)](int row) { return std::pair(row, n); });
    std::vector<double> product = times(lu, uv, [](int row) { return std::pair(0, row); });
    std::transform(uv.begin(), uv.end(), product.begin(), product.begin(), std::plus<>());
    return product;
}

template <class Real>
std::string faultInFactors(Array<const Real, 2> a, Array<const Real, 2> lu)
{
    const int n = a.extent_int(0);
    const std::vector<double> v = probe(n);
    const std::vector<double> right = times(a, v);
    const std::vector<double> found = factorsTimes<Real>(lu, v);
    for (int i = 0; i < n; ++i) {
        // The diagonal dominates its row, and so the errors.
        const double allowed = (epsilon<Real> + 2 * epsilon<double>)*(8 + std::sqrt(n)) * std::abs(a(i, i));
        if (std::string fault =
                mismatch("row " + std::to_string(i) + " of L U times a vector", found[i], right[i], allowed);
            !fault.empty())
            return fault;
    }
    return {};
}

/// The backward error: of L U times a vector, against A times it.
template <class Real>
double errorInFactors(Array<const Real, 2> a, Array<const Real, 2> lu)
{
    const std::vector<double> v = probe(a.extent_int(0));
    const std::vector<double> right = times(a, v);
    const std::vector<double> found = factorsTimes<Real>(lu, v);
    double error = 0;
    double peak = 0;
    for (std::size_t i = 0; i < v.size(); ++i) {
        error = std::max(error, std::abs(found[i] - right[i]));
        peak = std::max(peak, std::abs(right[i]));
    }
    return peak > 0 ? error / peak : error;
}

template <class Space, class Real>
void lud(Kernel<Space>& k)
{
    const auto bytesAt = [](double edge) { return 2 * edge * edge * sizeof(Real); };
    const int n =
        k.size("n", Footprint(1, 1 << 16, bytesAt).cappedAt(sizeof(Real) == 4 ? 7000 : 5500), "Rows and columns");
    const Integers panels = isHost<Space> ? integers({16, 32, 48, 64, 96, 128, 192, 256}).atMost(widestPanel)
                                          : powersOfTwo(8, widestTeamPanel).atMost(widestTeamPanel);
    const int wanted = k.knob("panel", panels, isHost<Space> ? 128 : 32, "Columns that are eliminated at a time");
    const Multiplier<Space, Real> multiply(k, n, n, wanted);
    const int panel = multiply.team() > 0 ? smaller(wanted, widestTeamPanel) : wanted;
    k.work({2.0 * n * n * n / 3, bytesAt(n)});
    k.launches(1 + 3 * piecesIn(n, smaller(panel, widestTeamPanel)));

    const auto a = input<Real>(k, "a", n, n);
    const auto lu = output<Real>(k, "lu", n, n);
    k.fill(a, [n](int i, int j) { return noise(i, j) + (i == j ? n : 0); });

    k.measure([=] {
        parallelForTiles<Space>(
            "lud::copy", n, n, CpuTile{1 + 8192 / n, n}, KOKKOS_LAMBDA(int i, int j, bool) { lu(i, j) = a(i, j); });
        for (int done = 0; done < n; done += panel) {
            const Block<Real> block = Block<Real>{lu.data(), n}.from(done, done);
            const int edge = smaller(panel, n - done);
            const int rest = n - done - edge;
            factorPanels<Space>(block, edge, rest, multiply.team());
            if (rest == 0)
                break;
            multiply({block.from(edge, edge), block.from(edge, 0).readOnly(), block.from(0, edge).readOnly(), rest,
                      rest, edge, true});
        }
    });
    k.check([a0 = k.original(a), found = k.result(lu)] { return faultInFactors<Real>(a0, found); });
    k.error([a0 = k.original(a), found = k.result(lu)] { return errorInFactors<Real>(a0, found); });
}

BREAKEVEN_KERNEL(lud, "Blocked LU factors of a diagonally dominant matrix", "Dense linear algebra");

} // namespace dwarfs::dense
