// The electrostatic potential of a molecule at points around it. The lesson: a knob that must be a constant in the
// code, and a size that is capped by time.
#include "Checks.h"

namespace dwarfs::potential {

using namespace breakeven;

/// Newton's steps from a guess that halves the exponent. They use the multipliers, which the divider leaves idle.
template <class Real>
KOKKOS_FORCEINLINE_FUNCTION Real inverseRoot(Real square)
{
    using Bits = std::conditional_t<sizeof(Real) == 4, std::uint32_t, std::uint64_t>;
    Bits bits = 0;
    memcpy(&bits, &square, sizeof bits);
    bits = static_cast<Bits>(sizeof(Real) == 4 ? 0x5f375a86 : 0x5fe6eb50c7b537a9) - (bits >> 1);
    Real root = 0;
    memcpy(&root, &bits, sizeof bits);
    BREAKEVEN_UNROLL
    for (int step = 0; step < (sizeof(Real) == 4 ? 3 : 4); ++step)
        root *= Real(1.5) - square / 2 * root * root;
    return root;
}

/// Each atom is read once for so many points: a processor's vector lanes, or a GPU thread's registers.
template <int Together, bool ByNewton, class Space, class Real>
void sumOverAtoms(Array<const Real, 2, typename Space::memory_space> atoms,
                  Array<const Real, 2, typename Space::memory_space> points,
                  Array<Real, 1, typename Space::memory_space> result)
{
    const int n = result.extent_int(0);
    parallelForSpans<Space>(
        "gem", n, Together, KOKKOS_LAMBDA(Span<Space> span) {
            Real x[Together], y[Together], z[Together];
            Real sums[Together] = {};
            for (int lane = 0; lane < Together; ++lane) {
                const int i = smaller(span.first + lane * span.step(), n - 1);
                x[lane] = points(0, i);
                y[lane] = points(1, i);
                z[lane] = points(2, i);
            }
            for (int atom = 0; atom < atoms.extent_int(0); ++atom) {
                for (int lane = 0; lane < Together; ++lane) {
                    const Real dx = x[lane] - atoms(atom, 0), dy = y[lane] - atoms(atom, 1),
                               dz = z[lane] - atoms(atom, 2);
                    const Real square = dx * dx + dy * dy + dz * dz;
                    sums[lane] += ByNewton ? atoms(atom, 3) * inverseRoot(square) : atoms(atom, 3) / std::sqrt(square);
                }
            }
            for (int lane = 0; lane < Together; ++lane) {
                if (const int i = span.first + lane * span.step(); i < span.end)
                    result(i) = sums[lane];
            }
        });
}

template <class Real>
void sumPlainly(Array<const Real, 2> atoms, Array<const Real, 2> points, Array<double, 1> right)
{
    const int n = right.extent_int(0);
    onHost(piecesIn(n, 256), [&](int piece) {
        const int end = std::min(n, 256 * (piece + 1));
        std::fill(&right(256 * piece), right.data() + end, 0);
        for (int atom = 0; atom < atoms.extent_int(0); ++atom) {
            const auto square = [&](int axis, int i) {
                return std::pow(double{points(axis, i)} - atoms(atom, axis), 2);
            };
            BREAKEVEN_INDEPENDENT
            for (int i = 256 * piece; i < end; ++i)
                right(i) += atoms(atom, 3) / std::sqrt(square(0, i) + square(1, i) + square(2, i));
        }
    });
}

template <class Space, class Real>
void gem(Kernel<Space>& k)
{
    const int n = k.size("n",
                         Footprint(1, 1 << 30, [](double count) { return 4 * (count + 1000) * sizeof(Real); })
                             .cappedAt(sizeof(Real) == 4 ? 4'000'000 : 1'500'000),
                         "Points of the surface");
    const int atomCount = k.size("atoms", integers({1000}).atMost(1 << 24), 1000);
    constexpr int few = isHost<Space> ? 32 : 1;
    const bool byNewton = k.knob("root", Words{{"newton", "divider"}}, "How 1 / distance is found") == "newton";
    const int together =
        k.knob("points", oneOf({few, 2 * few, 4 * few}), 2 * few, "Points that share each reading of an atom");
    k.work({11.0 * n * atomCount, 4.0 * (n + atomCount) * sizeof(Real), 1.0 * n * atomCount, "pairs"});

    const auto atoms = input<Real>(k, "atoms", atomCount, 4);
    const auto points = input<Real>(k, "points", 3, n);
    const auto result = output<Real>(k, "potential", n);
    k.fill(atoms, [](int atom, int part) { return part < 3 ? 20 * noise(atom, part) - 10 : noise(atom, part) - 0.4; });
    k.fill(points, [n](int axis, int i) { // a golden spiral over a sphere around the atoms' cube
        const double height = 1 - (2.0 * i + 1) / n;
        const double angle = 2.399963229728653 * i;
        return 18
            * (axis == 2 ? height : std::sqrt(1 - height * height) * (axis == 0 ? std::cos(angle) : std::sin(angle)));
    });

    const auto sum = together == few
        ? (byNewton ? sumOverAtoms<few, true, Space, Real> : sumOverAtoms<few, false, Space, Real>)
        : together == 2 * few
        ? (byNewton ? sumOverAtoms<2 * few, true, Space, Real> : sumOverAtoms<2 * few, false, Space, Real>)
        : (byNewton ? sumOverAtoms<4 * few, true, Space, Real> : sumOverAtoms<4 * few, false, Space, Real>);
    k.measure([=] { sum(atoms, points, result); });
    k.roundings(100 + atomCount); // charges of both signs cancel, and their errors do not
    k.reference([atoms0 = k.original(atoms), points0 = k.original(points), right = k.expected(result)] {
        sumPlainly<Real>(atoms0, points0, right);
    });
}

BREAKEVEN_KERNEL(gem, "The Coulomb potential of all atoms at all points of a surface", "N-body");

} // namespace dwarfs::potential
