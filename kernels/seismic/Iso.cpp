// The isotropic acoustic wave equation: u_tt = v^2 L u.
#include "Leapfrog.h"
#include "Reference.h"
#include "Stencils.h"
#include "Walk.h"

using namespace breakeven;

namespace seismic {

template <class Real, int Radius, bool Damped>
struct IsoUpdate
{
    SecondDerivative<Real, Radius> second;
    Leapfrog<Real> leapfrog;
    Wave<Real> u;

    KOKKOS_FORCEINLINE_FUNCTION void operator()(Index at) const
    {
        leapfrog.template advance<Damped>(u, at, second.laplacian(u.now + at));
    }
};

template <class Space, class Real>
struct IsoSolver
{
    Problem problem;
    Walk walk;
    Layout layout;
    std::optional<Fields<Space, Real>> fields = {};
    Leapfrog<Real> leapfrog = {};
    Wave<Real> u = {};

    int fieldCount() const { return 2 + Leapfrog<Real>::fieldCount(problem); }

    template <class Input>
    void prepare(const Input& v)
    {
        const auto& all = fields.emplace(layout, fieldCount());
        u = {all[0], all[1]};
        leapfrog = makeLeapfrog(problem, layout, all, 2, v);
    }

    template <int Radius>
    void propagate()
    {
        const SecondDerivative<Real, Radius> second(problem, layout);
        for (int step = 0; step < problem.steps; ++step) {
            if (leapfrog.loss)
                walkGrid<Space>(walk, layout, IsoUpdate<Real, Radius, true>{second, leapfrog, u});
            else
                walkGrid<Space>(walk, layout, IsoUpdate<Real, Radius, false>{second, leapfrog, u});
            finishStep<Space>(problem, layout, leapfrog, step, u);
        }
    }

    void call()
    {
        if (problem.order == 4)
            propagate<2>();
        else if (problem.order == 8)
            propagate<4>();
        else
            propagate<8>();
    }
};

template <class Space, class Real>
void iso(Kernel<Space>& k)
{
    const Problem problem = declareProblem(k, oneOf({4, 8, 16}));
    const std::string unstable = instability(problem, defaultVelocity.greatest());
    k.require(unstable.empty() || k.isLoaded("v"), unstable);
    using Solver = IsoSolver<Space, Real>;
    const auto solver =
        std::make_shared<Solver>(Solver{problem, declareWalk<Space>(k, problem), {problem, sizeof(Real)}});

    const auto v = input<Real>(k, "v", problem.nx, problem.ny, problem.nz);
    const auto u = inout<Real>(k, "u", problem.nx, problem.ny, problem.nz);
    k.fill(v, defaultVelocity.on(problem));
    k.fill(u, Shells{problem});
    k.show(u);

    // A point reads every field once and writes one. Each pair of neighbours costs three flops.
    const double updates = problem.points() * problem.steps;
    const double flops = 4.5 * problem.order + (problem.dampingCells > 0 ? 9 : 5);
    k.work({updates * flops, updates * (solver->fieldCount() + 1) * sizeof(Real)});
    k.scratch(Fields<Space, Real>::bytes(solver->layout, solver->fieldCount()));

    const Values v0 = k.original(v).data();
    k.prepare([=] {
        requireStable(problem, v0);
        solver->prepare(v);
    });
    k.layout([=] { packWave<Space>(solver->layout, u, solver->u); },
             [=] { unpackWave<Space>(solver->layout, solver->u, u); });
    k.measure([=] { solver->call(); });
    k.reference([=, u0 = k.original(u), right = k.expected(u)] { isoReference(problem, v0, u0.data(), right.data()); },
                isoReferenceFields * problem.points() * sizeof(double));
}

BREAKEVEN_KERNEL(iso, "Acoustic waves in an isotropic medium", "structured grids");

} // namespace seismic
