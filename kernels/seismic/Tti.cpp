#include "Reference.h"
#include "TtiUpdates.h"
#include "Walk.h"

using namespace breakeven;

namespace seismic {

constexpr SmoothField defaultEpsilon{0.2, 0.05, {0.5, 0.2, -0.3}};
constexpr SmoothField defaultDelta{0.08, 0.04, {-0.2, 0.5, 0.3}};
constexpr SmoothField defaultTheta{0.6, 0.3, {0.4, 0.3, 0.3}};
constexpr SmoothField defaultPhi{0.5, 0.4, {0.3, -0.4, 0.3}};

template <class Input>
struct TtiInputs
{
    Input v, epsilon, delta, theta, phi;
};

template <class Space, class Real, class Input>
void deriveAnisotropy(const Layout& layout, Form form, const TtiInputs<Input>& in, const TtiState<Real>& state)
{
    forEachPoint<Space>(
        "seismic::anisotropy", layout, KOKKOS_LAMBDA(int i, int j, int k, Index at) {
            const Real stretch = 1 + 2 * in.delta(i, j, k);
            const Real theta = in.theta(i, j, k);
            const Real phi = in.phi(i, j, k);
            state.horizontal[at] = 1 + 2 * in.epsilon(i, j, k);
            state.coupling[at] = form == Form::Zhang ? std::sqrt(stretch) : stretch;
            state.nx[at] = std::sin(theta) * std::cos(phi);
            state.ny[at] = std::sin(theta) * std::sin(phi);
            state.nz[at] = std::cos(theta);
        });
}

template <class Space, class Real>
struct TtiSolver
{
    Problem problem;
    Form form;
    Walk walk;
    Layout layout;
    std::optional<Fields<Space, Real>> fields = {};
    TtiState<Real> state = {};

    /// Two levels of two waves, five fields of the medium, and the time step's own.
    int stateFields() const { return 9 + Leapfrog<Real>::fieldCount(problem); }

    int fieldCount() const
    {
        return stateFields() + (form == Form::Zhang ? Zhang<Real>::scratchFields : Fletcher<Real>::scratchFields);
    }

    template <class Input>
    void prepare(const TtiInputs<Input>& inputs)
    {
        const auto& f = fields.emplace(layout, fieldCount());
        const Leapfrog<Real> leapfrog = makeLeapfrog(problem, layout, f, 9, inputs.v);
        state = {{f[0], f[1]}, {f[2], f[3]}, leapfrog, f[4], f[5], f[6], f[7], f[8], f[stateFields()], layout.length};
        deriveAnisotropy<Space>(layout, form, inputs, state);
    }

    template <class Equations>
    void propagate()
    {
        Equations equations{state, {problem, layout}, {problem, layout}};
        for (int step = 0; step < problem.steps; ++step) {
            equations.s = state;
            walkGrid<Space>(walk, layout, InnerPass<Equations>{equations});
            if (state.leapfrog.loss)
                walkGrid<Space>(walk, layout, OuterPass<Equations, true>{equations});
            else
                walkGrid<Space>(walk, layout, OuterPass<Equations, false>{equations});
            finishStep<Space>(problem, layout, state.leapfrog, step, state.p);
            finishStep<Space>(problem, layout, state.leapfrog, step, state.q);
        }
    }

    void call()
    {
        if (form == Form::Zhang)
            propagate<Zhang<Real>>();
        else
            propagate<Fletcher<Real>>();
    }

    /// The least that a step must move: the state read once, and two waves written. Scratch fields could stay in cache.
    Work work() const
    {
        const double updates = problem.points() * problem.steps;
        const int flops = form == Form::Zhang ? Zhang<Real>::flops : Fletcher<Real>::flops;
        return {updates * (flops + (problem.dampingCells > 0 ? 8 : 0)), updates * (stateFields() + 2) * sizeof(Real)};
    }
};

template <class Space, class Real>
void tti(Kernel<Space>& k)
{
    const Problem problem = declareProblem(k, oneOf({8}));
    const bool zhang = k.size("form", Words{{"zhang", "fletcher"}}, "The form of the equations") == "zhang";
    const Form form = zhang ? Form::Zhang : Form::Fletcher;
    const std::string unstable =
        instability(problem, defaultVelocity.greatest() * std::sqrt(1 + 2 * defaultEpsilon.greatest()));
    k.require(unstable.empty() || k.isLoaded("v") || k.isLoaded("epsilon"), unstable);
    using Solver = TtiSolver<Space, Real>;
    const auto solver =
        std::make_shared<Solver>(Solver{problem, form, declareWalk<Space>(k, problem), {problem, sizeof(Real)}});
    k.work(solver->work());
    k.scratch(Fields<Space, Real>::bytes(solver->layout, solver->fieldCount()));

    const auto medium = [&](const char* name, const SmoothField& field) {
        auto operand = input<Real>(k, name, problem.nx, problem.ny, problem.nz);
        k.fill(operand, field.on(problem));
        return operand;
    };
    const TtiInputs<Operand<const Real, 3, typename Space::memory_space>> in{
        medium("v", defaultVelocity), medium("epsilon", defaultEpsilon), medium("delta", defaultDelta),
        medium("theta", defaultTheta), medium("phi", defaultPhi)};
    const auto p = inout<Real>(k, "p", problem.nx, problem.ny, problem.nz);
    const auto q = inout<Real>(k, "q", problem.nx, problem.ny, problem.nz);
    k.fill(p, Shells{problem});
    k.fill(q, Shells{problem});
    k.show(p);

    const TiltedMedium onHost{k.original(in.v).data(), k.original(in.epsilon).data(), k.original(in.delta).data(),
                              k.original(in.theta).data(), k.original(in.phi).data()};
    k.prepare([=] {
        requireStable(problem, onHost);
        solver->prepare(in);
    });
    k.layout(
        [=] {
            packWave<Space>(solver->layout, p, solver->state.p);
            packWave<Space>(solver->layout, q, solver->state.q);
        },
        [=] {
            unpackWave<Space>(solver->layout, solver->state.p, p);
            unpackWave<Space>(solver->layout, solver->state.q, q);
        });
    k.measure([=] { solver->call(); });

    const Values p0 = k.original(p).data();
    const Values q0 = k.original(q).data();
    double* const rightP = k.expected(p).data();
    double* const rightQ = k.expected(q).data();
    k.reference([=] { ttiReference(problem, form, onHost, p0, q0, rightP, rightQ); },
                ttiReferenceFields * problem.points() * sizeof(double));
}

BREAKEVEN_KERNEL(tti, "Acoustic waves in a tilted transversely isotropic medium", "structured grids");

} // namespace seismic
