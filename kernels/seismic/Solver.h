// Holds a problem's fields, and takes them through its steps in the variant's way.
#pragma once

#include "LeapfrogFields.h"
#include "walks/Directives.h"
#include "walks/Plain.h"
#include "walks/Stream.h"
#include "walks/Wavefront.h"

namespace seismic {

template <class Space, class Real>
class Solver
{
public:
    Problem problem;
    Walk walk;
    Layout layout;

    Solver(breakeven::Kernel<Space>& kernel, const Problem& toSolve, bool hasFlux)
        : problem(toSolve)
        , walk(declareWalk(kernel, toSolve, machine(kernel), hasFlux))
        , layout(layoutOf(walk, toSolve, sizeof(Real)))
        , m_threads(kernel.concurrency())
    {
    }

    /// Declares what `allocate` will take, and what a call touches and launches.
    template <class Equations>
    void plan(breakeven::Declaration& kernel, int fieldCount)
    {
        m_fieldCount = fieldCount + (Equations::hasFlux && walk.hasFluxPass() ? 3 * Equations::waveCount : 0);
        if (walk.variant == Variant::Wavefront)
            m_scratchLength = tileScratch<Equations>(layout, walk.tileY) * m_threads;
        const double fieldBytes = static_cast<double>(layout.length) * sizeof(Real);
        kernel.scratch(fieldBytes * m_fieldCount + static_cast<double>(m_scratchLength) * sizeof(Real));
        // As the best variants have them, which keep the flux out of memory.
        kernel.footprint(fieldBytes * fieldCount);
        kernel.launches(problem.steps * (problem.hasSource ? 2.0 : 1.0));
    }

    /// Fields for the flux follow those that were planned, if the walk needs them.
    const Fields<Space, Real>& allocate()
    {
        // On its own the threads' scratch memory would be too small for huge pages.
        return m_fields.emplace(layout.length, m_fieldCount, m_scratchLength, walk.hugePages);
    }

    /// Afterwards the newest level of each of the state's waves is `now`.
    template <class Equations, class State>
    void propagate(Equations equations, State& state) const
    {
        if (walk.variant != Variant::Wavefront) {
            for (int step = 0; step < problem.steps; ++step) {
                takeStep(equations);
                if (problem.hasSource)
                    inject(equations, static_cast<Real>(problem.sourceTerm(step)));
                equations.swap();
            }
        } else if constexpr (breakeven::isHost<Space>) {
            walkWavefront<Space>(walk, problem, equations, (*m_fields)[m_fieldCount]);
        }
        if (problem.steps % 2 == 1)
            state.swap();
    }

    /// Public, as CUDA demands of a function that holds a device lambda.
    template <int WaveCount>
    static void inject(const Leapfrog<Real, WaveCount>& state, Real term)
    {
        const Index at = state.layout.centre();
        Kokkos::parallel_for(
            "seismic::source", Kokkos::RangePolicy<Space>(0, 1), KOKKOS_LAMBDA(Index) { state.inject(at, term); });
    }

private:
    static Machine machine(const breakeven::Kernel<Space>& kernel)
    {
        return {breakeven::isHost<Space>, std::string(Space::name()) == "OpenMP" ? kernel.concurrency() : 0};
    }

    template <class Equations>
    void takeStep(const Equations& equations) const
    {
        if constexpr (Equations::hasFlux) {
            if (walk.hasFluxPass())
                walkPass(FluxPass<Equations>{equations});
        }
        if (walk.variant == Variant::Stream)
            walkStream<Space>(walk, equations);
        else
            walkPass(UpdatePass<Equations>{equations});
    }

    template <class Pass>
    void walkPass(const Pass& pass) const
    {
        if (walk.variant == Variant::MdRange)
            return walkMdRange<Space>(layout, pass);
        if (walk.variant == Variant::Team || walk.variant == Variant::Stream)
            return walkTeams<Space>(walk, layout, pass);
#ifdef _OPENMP
        if (walk.variant == Variant::OpenMp)
            return Directives<Pass>::parallel(walk, m_threads, pass);
        if (walk.variant == Variant::Target) {
            Kokkos::fence(); // OpenMP has a queue of its own
            if (!Directives<Pass>::target(breakeven::isHost<Space> ? m_threads : 0, pass))
                throw breakeven::Invalid("the target region fell back to the host, as OpenMP cannot reach this GPU");
            return;
        }
#endif
        if constexpr (breakeven::isHost<Space>)
            walk.dynamic ? walkBlocked<Space, Kokkos::Dynamic>(walk, layout, pass)
                         : walkBlocked<Space, Kokkos::Static>(walk, layout, pass);
    }

    int m_threads;
    int m_fieldCount = 0;
    Index m_scratchLength = 0;
    std::optional<Fields<Space, Real>> m_fields;
};

} // namespace seismic
