// Stepping in time, with damping and a source: the same for both kernels.
#pragma once

#include "Layout.h"

namespace seismic {

/// Two time levels of a padded wavefield. A step overwrites the older one.
template <class Real>
struct Wave
{
    Real* now;
    Real* before;

    void swap() { std::swap(now, before); }
};

template <class Real>
struct Leapfrog
{
    Real* reach; ///< dt^2 v^2
    Real* loss;  ///< g dt / 2; null without damping

    static int fieldCount(const Problem& problem) { return problem.dampingCells > 0 ? 2 : 1; }

    /// w' = (2 w - (1 - g dt/2) w_previous + dt^2 v^2 R) / (1 + g dt/2)
    template <bool Damped>
    KOKKOS_FORCEINLINE_FUNCTION void advance(const Wave<Real>& wave, Index at, Real rightSide) const
    {
        const Real undamped = 2 * wave.now[at] - wave.before[at] + reach[at] * rightSide;
        if constexpr (Damped)
            wave.before[at] = (undamped + loss[at] * wave.before[at]) / (1 + loss[at]);
        else
            wave.before[at] = undamped;
    }
};

/// x^2 / thickness, where x runs from 0 inside the damping layer to 1 at the edge of the grid.
KOKKOS_INLINE_FUNCTION double layerProfile(int index, int count, int cells, double spacing)
{
    const int fromEdge = index < count - 1 - index ? index : count - 1 - index;
    const double x = fromEdge < cells ? static_cast<double>(cells - fromEdge) / cells : 0;
    return x * x / (cells * spacing);
}

/// Derives the coefficients from the velocity into the fields from `firstField` on.
template <class Space, class Real, class Velocity>
Leapfrog<Real> makeLeapfrog(const Problem& p, const Layout& layout, const Fields<Space, Real>& fields, int firstField,
                            const Velocity& velocity)
{
    const Leapfrog<Real> leapfrog{fields[firstField], p.dampingCells > 0 ? fields[firstField + 1] : nullptr};
    const double lossPerSpeed = 3 * std::log(1000.0) * p.dt / 2;
    forEachPoint<Space>(
        "seismic::leapfrog", layout, KOKKOS_LAMBDA(int i, int j, int k, Index at) {
            const double v = velocity(i, j, k);
            leapfrog.reach[at] = static_cast<Real>(p.dt * p.dt * v * v);
            if (leapfrog.loss) {
                const double profile = layerProfile(i, p.nx, p.dampingCells, p.hx)
                    + layerProfile(j, p.ny, p.dampingCells, p.hy) + layerProfile(k, p.nz, p.dampingCells, p.hz);
                leapfrog.loss[at] = static_cast<Real>(lossPerSpeed * v * profile);
            }
        });
    return leapfrog;
}

/// Adds the source's share of the right-hand side to the level that was just written, and makes that level current.
template <class Space, class Real>
void finishStep(const Problem& problem, const Layout& layout, const Leapfrog<Real>& leapfrog, int step,
                Wave<Real>& wave)
{
    wave.swap();
    if (!problem.hasSource)
        return;
    const Index at = layout.centre();
    const auto term = static_cast<Real>(problem.sourceTerm(step));
    Real* const newest = wave.now;
    Kokkos::parallel_for(
        "seismic::source", Kokkos::RangePolicy<Space>(0, 1), KOKKOS_LAMBDA(Index) {
            newest[at] += leapfrog.reach[at] * term / (leapfrog.loss ? 1 + leapfrog.loss[at] : 1);
        });
}

template <class Space, class Real, class Operand>
void packWave(const Layout& layout, const Operand& operand, const Wave<Real>& wave)
{
    forEachPoint<Space>(
        "seismic::pack", layout,
        KOKKOS_LAMBDA(int i, int j, int k, Index at) { wave.before[at] = wave.now[at] = operand(i, j, k); });
}

template <class Space, class Real, class Operand>
void unpackWave(const Layout& layout, const Wave<Real>& wave, const Operand& operand)
{
    forEachPoint<Space>(
        "seismic::unpack", layout, KOKKOS_LAMBDA(int i, int j, int k, Index at) { operand(i, j, k) = wave.now[at]; });
}

} // namespace seismic
