// Wilson's Dslash, in the six ways in which COMPOFF (Mishra and others, 2022) offloads a nest of two loops. The lesson:
// the same body under each of Kokkos's three policies.
#include "Reference.h"
#include "Site.h"

namespace lattice {

using namespace breakeven;

/// The nest: over planes and then over their spots, or the other way round.
template <class Real>
struct Nest
{
    Wilson<Real> wilson;
    bool isSwapped;
    int outerCount;
    int innerCount;

    KOKKOS_FUNCTION void operator()(int outer, int inner) const
    {
        wilson(isSwapped ? inner : outer, isSwapped ? outer : inner);
    }
};

template <class Space, class Real>
void runCombined(Nest<Real> nest)
{
    Kokkos::parallel_for(
        "dslash::combined", Kokkos::RangePolicy<Space>(0, nest.outerCount), KOKKOS_LAMBDA(int outer) {
            for (int inner = 0; inner < nest.innerCount; ++inner)
                nest(outer, inner);
        });
}

template <class Space, class Real>
void runSplit(Nest<Real> nest, int teamSize)
{
    parallelForTeams<Space>(
        "dslash::split", nest.outerCount, {teamSize, 1}, KOKKOS_LAMBDA(const Team<Space>& team) {
            Kokkos::parallel_for(Kokkos::TeamThreadRange(team, nest.innerCount),
                                 [&](int inner) { nest(team.league_rank(), inner); });
        });
}

template <class Space, class Real>
void dslash(Kernel<Space>& k)
{
    constexpr double siteBytes = (72 + 24 + 24) * sizeof(Real);
    const int n =
        k.size("n", Footprint(1, 128, [](double edge) { return std::pow(edge, 4) * siteBytes; }), "Sites along x");
    const std::array extents{n, k.size("ny", SameAs{"n"}), k.size("nz", SameAs{"n"}), k.size("nt", SameAs{"n"})};
    const std::string variant =
        k.knob("variant", Words{{"collapse", "combined", "split", "collapse_swap", "combined_swap", "split_swap"}},
               "Which of the loops over (t, z) and (y, x) is outside, and how they are shared out");
    const When collapsed{"variant", {"collapse", "collapse_swap"}};
    const int tileOuter =
        k.knob("tile_outer", powersOfTwo(1, 8).atMost(256), 1, "Outer iterations of a tile", collapsed);
    const int tileInner =
        k.knob("tile_inner", powersOfTwo(16, 256).atMost(1 << 14), 64, "Inner iterations of a tile", collapsed);
    const int team = k.knob("team", isHost<Space> ? integers({1}) : powersOfTwo(32, 256), isHost<Space> ? 1 : 128,
                            "Threads of a team", {"variant", {"split", "split_swap"}});
    if (!isHost<Space>)
        k.constrain("tile_outer * tile_inner <= 256", "a larger team lacks the registers");
    const int spots = extents[0] * extents[1];
    const int planes = extents[2] * extents[3];
    const int sites = spots * planes;
    k.work({1320.0 * sites, siteBytes * sites, 1.0 * sites, "sites"});

    const auto links = input<Real>(k, "links", sites, 4, 9, 2);
    const auto psi = input<Real>(k, "psi", sites, 4, 3, 2);
    const auto result = output<Real>(k, "result", sites, 4, 3, 2);
    k.fillWhole(links, [sites](Array<Real, 4> all) {
        parallelOnHost(sites, [=](std::int64_t site) {
            for (int axis = 0; axis < 4; ++axis)
                drawLink(4 * site + axis, &all(site, axis, 0, 0));
        });
    });
    k.fill(psi, [](int site, int spin, int colour, int part) {
        return noise(-1, site, 6 * spin + 2 * colour + part) - 0.5;
    });

    const bool isSwapped = variant.find("_swap") != std::string::npos;
    const Wilson<Real> wilson{reinterpret_cast<const Complex<Real>*>(links.data()),
                              reinterpret_cast<const Complex<Real>*>(psi.data()),
                              reinterpret_cast<Complex<Real>*>(result.data()),
                              {extents[0], extents[1], extents[2], extents[3]}};
    const Nest<Real> nest{wilson, isSwapped, isSwapped ? spots : planes, isSwapped ? planes : spots};
    k.measure([=, shape = variant.substr(0, variant.find('_'))] {
        if (shape == "combined")
            runCombined<Space>(nest);
        else if (shape == "collapse")
            parallelForPoints<Space>("dslash::collapse", nest.outerCount, nest.innerCount, {tileOuter, tileInner},
                                     nest);
        else
            runSplit<Space>(nest, team);
    });
    k.reference([=, links0 = k.original(links), psi0 = k.original(psi), right = k.expected(result)] {
        parallelOnHost(sites, [=](std::int64_t site) {
            applyPlainly<Real>(links0, psi0, extents, static_cast<int>(site), right);
        });
    });
}

BREAKEVEN_KERNEL(dslash, "Wilson's Dslash on a periodic lattice of four dimensions", "Structured grid");

} // namespace lattice
