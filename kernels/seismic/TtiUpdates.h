// Waves in a tilted transversely isotropic medium. H1 is the second derivative along the symmetry axis and
// H2 = L - H1. Each form takes two passes: inner first derivatives into scratch fields, then the update.
#pragma once

#include "Leapfrog.h"
#include "Stencils.h"

namespace seismic {

template <class Real>
struct TtiState
{
    Wave<Real> p, q;
    Leapfrog<Real> leapfrog;
    Real* horizontal; ///< 1 + 2 epsilon
    Real* coupling;   ///< sqrt(1 + 2 delta) for zhang, and 1 + 2 delta for fletcher
    Real *nx, *ny, *nz;
    Real* scratch;
    Index fieldLength;

    KOKKOS_FORCEINLINE_FUNCTION Real* scratchField(int which) const { return scratch + which * fieldLength; }
};

/// H1 f = div(n g) with g = n . grad f, on staggered points. It is self-adjoint, so stable under any tilt.
template <class Real>
struct Zhang
{
    static constexpr int scratchFields = 2;
    static constexpr int flops = 149;

    TtiState<Real> s;
    SecondDerivative<Real, 4> second;
    StaggeredDerivative<Real> first;

    KOKKOS_FORCEINLINE_FUNCTION Real g(const Real* f, Index at) const
    {
        return s.nx[at] * first.template forward<Axis::X>(f + at) + s.ny[at] * first.template forward<Axis::Y>(f + at)
            + s.nz[at] * first.template forward<Axis::Z>(f + at);
    }

    KOKKOS_FORCEINLINE_FUNCTION Real h1(const Real* inner, Index at) const
    {
        return first.template backward<Axis::X>(s.nx + at, inner + at)
            + first.template backward<Axis::Y>(s.ny + at, inner + at)
            + first.template backward<Axis::Z>(s.nz + at, inner + at);
    }

    KOKKOS_FORCEINLINE_FUNCTION void differentiate(Index at) const
    {
        s.scratchField(0)[at] = g(s.p.now, at);
        s.scratchField(1)[at] = g(s.q.now, at);
    }

    template <bool Damped>
    KOKKOS_FORCEINLINE_FUNCTION void update(Index at) const
    {
        const Real h2p = second.laplacian(s.p.now + at) - h1(s.scratchField(0), at);
        const Real h1q = h1(s.scratchField(1), at);
        s.leapfrog.template advance<Damped>(s.p, at, s.horizontal[at] * h2p + s.coupling[at] * h1q);
        s.leapfrog.template advance<Damped>(s.q, at, s.coupling[at] * h2p + h1q);
    }
};

/// H1 f = sum of n_a n_b d_a d_b f. It is of eighth order, but grows slowly where the tilt varies.
template <class Real>
struct Fletcher
{
    static constexpr int scratchFields = 4;
    static constexpr int flops = 235;

    TtiState<Real> s;
    SecondDerivative<Real, 4> second;
    CentralDerivative<Real> first;

    struct Terms
    {
        Real laplacian;
        Real h1;
    };

    /// The scratch fields from `inner` on hold Cy f and Cz f.
    KOKKOS_FORCEINLINE_FUNCTION Terms terms(const Real* f, int inner, Index at) const
    {
        const Real xx = second.template of<Axis::X>(f + at);
        const Real yy = second.template of<Axis::Y>(f + at);
        const Real zz = second.template of<Axis::Z>(f + at);
        const Real xy = first.template of<Axis::X>(s.scratchField(inner) + at);
        const Real xz = first.template of<Axis::X>(s.scratchField(inner + 1) + at);
        const Real yz = first.template of<Axis::Y>(s.scratchField(inner + 1) + at);
        const Real x = s.nx[at];
        const Real y = s.ny[at];
        const Real z = s.nz[at];
        return {xx + yy + zz, x * (x * xx + 2 * (y * xy + z * xz)) + y * (y * yy + 2 * z * yz) + z * z * zz};
    }

    KOKKOS_FORCEINLINE_FUNCTION void differentiate(Index at) const
    {
        s.scratchField(0)[at] = first.template of<Axis::Y>(s.p.now + at);
        s.scratchField(1)[at] = first.template of<Axis::Z>(s.p.now + at);
        s.scratchField(2)[at] = first.template of<Axis::Y>(s.q.now + at);
        s.scratchField(3)[at] = first.template of<Axis::Z>(s.q.now + at);
    }

    template <bool Damped>
    KOKKOS_FORCEINLINE_FUNCTION void update(Index at) const
    {
        const Terms ofP = terms(s.p.now, 0, at);
        const Real h2p = ofP.laplacian - ofP.h1;
        const Real h1q = terms(s.q.now, 2, at).h1;
        s.leapfrog.template advance<Damped>(s.p, at, s.horizontal[at] * h2p + h1q);
        s.leapfrog.template advance<Damped>(s.q, at, s.coupling[at] * h2p + h1q);
    }
};

template <class Equations>
struct InnerPass
{
    Equations equations;

    KOKKOS_FORCEINLINE_FUNCTION void operator()(Index at) const { equations.differentiate(at); }
};

template <class Equations, bool Damped>
struct OuterPass
{
    Equations equations;

    KOKKOS_FORCEINLINE_FUNCTION void operator()(Index at) const { equations.template update<Damped>(at); }
};

} // namespace seismic
