// Compares the stencils' vector loops with the plain passes on random grids. It needs neither Kokkos nor Qt, so that
// scripts/check-vectors can build it for any instruction set.
#include "kernels/seismic/IsoEquations.h"
#include "kernels/seismic/TtiEquations.h"
#include "kernels/seismic/walks/Passes.h"
#include "kernels/seismic/walks/TeamPhase.h"

#include <barrier>
#include <iostream>
#include <random>
#include <thread>

using namespace seismic;

double Problem::sourceTerm(int step) const
{
    return step + 1;
}

namespace {

template <class Visit>
void forEachPointOf(const Layout& layout, const Visit& visit)
{
    for (Index patch = 0; patch < layout.patchCount(); ++patch)
        layout.forEachPointOf(patch, visit);
}

/// Each field has an allocation of its own, so that a sanitizer sees a step beyond it.
template <class Equations>
class Grid
{
public:
    using Real = typename Equations::Real;

    Grid(const Problem& problem, const Layout& layout)
        : m_layout(layout)
        , equations(make(problem))
    {
    }

    Real* zeros(Index length) { return m_fields.emplace_back(length).data(); }

private:
    /// Rough, so that a wrong neighbour shows, and the same in every layout.
    Real* noise(double least, double most)
    {
        Real* const field = zeros(m_layout.length);
        const auto nth = static_cast<int>(m_fields.size());
        forEachPointOf(m_layout, [&](int i, int j, int k, Index at) {
            field[at] =
                static_cast<Real>(std::lerp(least, most, (i * 7919 + j * 613 + k * k * 37 + nth * 59) % 101 / 100.0));
        });
        return field;
    }

    Equations make(const Problem& problem)
    {
        Leapfrog<Real, Equations::waveCount> leapfrog{m_layout};
        for (int w = 0; w < Equations::waveCount; ++w)
            leapfrog.waves[w] = {noise(-1, 1), noise(-1, 1)};
        leapfrog.reach = noise(1, 4);
        if (const int cells = problem.dampingCells; cells > 0) {
            leapfrog.kept = noise(0.5, 0.9);
            forEachPointOf(m_layout, [&](int i, int j, int k, Index at) {
                if (std::min({i, j, k, problem.nx - 1 - i, problem.ny - 1 - j, problem.nz - 1 - k}) >= cells)
                    leapfrog.kept[at] = 1;
            });
        }
        const Laplacian<Real, Equations::radius> laplacian(problem);
        if constexpr (Equations::hasFlux) {
            const auto tilt = [&] { return noise(-0.06, 0.06); };
            return {{leapfrog,
                     laplacian,
                     noise(1.2, 1.5),
                     noise(1, 1.1),
                     {tilt(), tilt(), tilt()},
                     zeros(6 * m_layout.length)}};
        } else {
            return {leapfrog, laplacian};
        }
    }

    Layout m_layout;
    std::vector<std::vector<Real>> m_fields;

public:
    Equations equations;
};

template <class Equations>
void takePlainSteps(const Problem& problem, Equations equations)
{
    const auto walk = [&](const auto& pass) {
        forEachPointOf(equations.layout, [&](int, int, int, Index at) { pass(at); });
    };
    for (int step = 0; step < problem.steps; ++step) {
        if constexpr (Equations::hasFlux)
            walk(FluxPass<Equations>{equations});
        walk(UpdatePass<Equations>{equations});
        equations.inject(equations.layout.centre(), static_cast<typename Equations::Real>(problem.sourceTerm(step)));
        equations.swap();
    }
}

template <class Equations>
void takeVectorSteps(const Problem& problem, const Walk& walk, int teams, Grid<Equations>& grid)
{
    const Equations& equations = grid.equations;
    auto* const scratch = grid.zeros(tileScratch<Equations>(equations.layout, walk.tileY) * teams * walk.teamSize);
    const TimeBlock block = timeBlockOf<Equations>(walk, equations.layout, teams);
    block.forEachPhase(problem.steps, walk.timeTile, [&](Interval steps, int phase) {
        for (int team = 0; team < teams; ++team) {
            std::barrier barrier(walk.teamSize);
            std::vector<std::jthread> teammates(walk.teamSize);
            for (int rank = 0; rank < walk.teamSize; ++rank) {
                teammates[rank] = std::jthread([&, rank] {
                    walkPhase(walk, problem, equations, block, phase, steps, {team, rank}, scratch,
                              [&] { barrier.arrive_and_wait(); });
                });
            }
        }
    });
}

template <class Equations>
bool agrees(unsigned seed)
{
    using Real = typename Equations::Real;
    std::mt19937 random(seed);
    const auto upTo = [&](unsigned most) { return 1 + static_cast<int>(random() % most); };
    const Problem problem{upTo(seed % 5 == 0 ? 60 : 20),
                          upTo(20),
                          upTo(seed % 4 == 0 ? 20 : 200),
                          2 * Equations::radius,
                          upTo(4),
                          9,
                          10,
                          11,
                          5e-4,
                          upTo(2) == 1 ? 0 : upTo(5),
                          true,
                          15};
    const Walk walk{.variant = Variant::Wavefront,
                    .tileX = upTo(12),
                    .tileY = upTo(12),
                    .tileZ = upTo(130),
                    .isFolded = !Equations::hasFlux && seed % 3 == 1,
                    .timeTile = upTo(4),
                    .prefetchRows = upTo(3) - 1,
                    .planes = upTo(2),
                    .staggered = upTo(2) == 1,
                    .teamSize = upTo(3)};
    const Grid<Equations> plain(problem, Layout(problem, sizeof(Real), true));
    Grid<Equations> vectors(problem, layoutOf(walk, problem, sizeof(Real)));
    takePlainSteps(problem, plain.equations);
    takeVectorSteps(problem, walk, upTo(4), vectors);

    const Real tolerance = 400 * std::numeric_limits<Real>::epsilon();
    int wrong = 0;
    forEachPointOf(vectors.equations.layout, [&](int i, int j, int k, Index at) {
        const Index inPlain = plain.equations.layout.at(i, j, k);
        for (int w = 0; w < Equations::waveCount; ++w) {
            const Wave<Real> wanted = plain.equations.waves[w];
            const Wave<Real> found = vectors.equations.waves[w];
            wrong += std::abs(found.now[at] - wanted.now[inPlain]) < tolerance ? 0 : 1;
            wrong += std::abs(found.before[at] - wanted.before[inPlain]) < tolerance ? 0 : 1;
        }
    });
    if (wrong > 0)
        std::cerr << __PRETTY_FUNCTION__ << ", seed " << seed << ": " << wrong << " values are wrong\n";
    return wrong == 0;
}

template <class Real>
bool allAgree(unsigned seed)
{
    return agrees<Isotropic<Real, 2>>(seed) && agrees<Isotropic<Real, 4>>(seed) && agrees<Isotropic<Real, 8>>(seed)
        && agrees<Zhang<Real>>(seed) && agrees<Fletcher<Real>>(seed);
}

} // namespace

int main()
{
    constexpr unsigned seeds = 60;
    for (unsigned seed = 0; seed < seeds; ++seed) {
        if (!allAgree<float>(seed) || !allAgree<double>(seed))
            return 1;
    }
    std::cout << "Vectors of " << vectorBytes << " bytes agree with the plain passes.\n";
}
