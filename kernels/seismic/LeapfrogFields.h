// The untimed steps that fill and read the padded fields.
#pragma once

#include "Fields.h"
#include "Leapfrog.h"

namespace seismic {

/// x^2 / thickness, where x runs from 0 inside the damping layer to 1 at the edge of the grid.
template <class Number>
KOKKOS_INLINE_FUNCTION Number layerProfile(int index, int count, int cells, Number spacing)
{
    const int fromEdge = index < count - 1 - index ? index : count - 1 - index;
    const Number x = fromEdge < cells ? static_cast<Number>(cells - fromEdge) / cells : 0;
    return x * x / (cells * spacing);
}

/// Takes the first of the fields, and derives the coefficients from the velocity.
template <int WaveCount, class Space, class Real, class Velocity>
Leapfrog<Real, WaveCount> makeLeapfrog(const Problem& p, const Layout& layout, const Fields<Space, Real>& fields,
                                       const Velocity& velocity)
{
    Real* const reach = fields[2 * WaveCount];
    Real* const kept = p.dampingCells > 0 ? fields[2 * WaveCount + 1] : nullptr;
    using Number = breakeven::Precise<Space, Real>;
    const auto lossPerSpeed = static_cast<Number>(3 * std::log(1000.0) * p.dt / 2);
    const auto dtSquared = static_cast<Number>(p.dt * p.dt);
    const PerAxis<Number> h{static_cast<Number>(p.hx), static_cast<Number>(p.hy), static_cast<Number>(p.hz)};
    const int cells = p.dampingCells;
    forEachPoint<Space>(
        "seismic::leapfrog", layout, KOKKOS_LAMBDA(int i, int j, int k, Index at) {
            const Number v = velocity(i, j, k);
            reach[at] = static_cast<Real>(dtSquared * v * v);
            if (kept) {
                const Number profile = layerProfile(i, layout.nx, cells, h.x) + layerProfile(j, layout.ny, cells, h.y)
                    + layerProfile(k, layout.nz, cells, h.z);
                kept[at] = static_cast<Real>(1 / (1 + lossPerSpeed * v * profile));
            }
        });
    Leapfrog<Real, WaveCount> leapfrog{layout, {}, reach, kept};
    for (int w = 0; w < WaveCount; ++w)
        leapfrog.waves[w] = {fields[2 * w], fields[2 * w + 1]};
    return leapfrog;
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
