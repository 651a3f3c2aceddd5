// Waves in a tilted transversely isotropic medium. H1 is the second derivative along the symmetry axis, and
// H2 = L - H1. Both forms get H1 from a flux: three first derivatives, each differentiated again along one axis.
#pragma once

#include "Leapfrog.h"
#include "Stencils.h"

namespace seismic {

template <class Real>
struct Tilted : Leapfrog<Real, 2>
{
    static constexpr int radius = 4;
    static constexpr bool hasFlux = true;
    static constexpr int p = 0;
    static constexpr int q = 1;
    using D = Differences<Real, radius>;

    Laplacian<Real, radius> laplacian;
    Real* horizontal = nullptr; ///< 1 + 2 epsilon
    Real* coupling = nullptr;   ///< sqrt(1 + 2 delta) for zhang, and 1 + 2 delta for fletcher
    PerAxis<Real*> tilt = {};   ///< the symmetry axis n, over each spacing and times the form's `tiltScale`
    Real* fluxes = nullptr;     ///< for the walks that keep the flux in whole fields

    SEISMIC_INLINE PerAxis<Real*> fluxFields(int wave) const
    {
        const Index length = this->layout.length;
        Real* const first = fluxes + length * 3 * wave;
        return {first, first + length, first + 2 * length};
    }

    template <class Point>
    SEISMIC_INLINE PerAxis<typename Point::Value> tiltAt(const Point& point) const
    {
        return {point[tilt.x], point[tilt.y], point[tilt.z]};
    }
};

/// H1 f = div(n g) with g = n . grad f, on staggered points. It is self-adjoint, so stable under any tilt.
template <class Real>
struct Zhang : Tilted<Real>
{
    using typename Tilted<Real>::D;
    using Tilted<Real>::p;
    using Tilted<Real>::q;
    static constexpr int flops = 122;
    static constexpr double tiltScale = staggeredNear;
    static constexpr bool hasJointFlux = true;
    static constexpr bool takesDivergence = true;
    static constexpr int fluxBehind = 2;
    static constexpr int fluxAhead = 1;
    static constexpr int stencilWaves = 1;

    template <class Point, class Any, class Value = typename Point::Value>
    SEISMIC_INLINE PerAxis<Value> flux(const Point& point, int wave, Any /*wanted*/) const
    {
        const auto f = point.wave(wave);
        const PerAxis<Value> n = this->tiltAt(point);
        const Value g = n.x * D::template forward<Axis::X>(f) + n.y * D::template forward<Axis::Y>(f)
            + n.z * D::template forward<Axis::Z>(f);
        return {n.x * g, n.y * g, n.z * g};
    }

    template <class Star>
    static SEISMIC_INLINE auto h1(const Star& flux)
    {
        return D::template backward<Axis::X>(flux) + D::template backward<Axis::Y>(flux)
            + D::template backward<Axis::Z>(flux);
    }

    template <class Point, class Value = typename Point::Value>
    SEISMIC_INLINE Few<Value, 2> rightSides(const Point& point) const
    {
        return rightSides(point, Few<Value, 2>{{h1(point.flux(p)), h1(point.flux(q))}});
    }

    template <class Point, class Value>
    SEISMIC_INLINE Few<Value, 2> rightSides(const Point& point, const Few<Value, 2>& h1s) const
    {
        const Value h2p = this->laplacian(point.wave(p)) - h1s[p];
        const Value s = point[this->coupling];
        return {{point[this->horizontal] * h2p + s * h1s[q], s * h2p + h1s[q]}};
    }
};

/// H1 f = sum of n_a n_b d_a d_b f. It is of eighth order, but grows slowly where the tilt varies.
template <class Real>
struct Fletcher : Tilted<Real>
{
    using typename Tilted<Real>::D;
    using Tilted<Real>::p;
    using Tilted<Real>::q;
    static constexpr int flops = 235;
    static constexpr double tiltScale = 1;
    static constexpr int fluxBehind = 4;
    static constexpr int fluxAhead = 4;

    template <class Point, bool X, bool Y, bool Z, class Value = typename Point::Value>
    SEISMIC_INLINE PerAxis<Value> flux(const Point& point, int wave, Wanted<X, Y, Z> /*wanted*/) const
    {
        const auto f = point.wave(wave);
        return {X ? D::template central<Axis::Y>(f) : Value{}, Y ? D::template central<Axis::Z>(f) : Value{},
                Z ? D::template central<Axis::X>(f) : Value{}};
    }

    template <class Point, class Value>
    static SEISMIC_INLINE Value h1(const Point& point, int wave, const PerAxis<Value>& n)
    {
        const auto f = point.wave(wave);
        const auto flux = point.flux(wave);
        const Value xy = D::template central<Axis::X>(flux);
        const Value yz = D::template central<Axis::Y>(flux);
        const Value zx = D::template central<Axis::Z>(flux);
        return n.x * (n.x * D::template second<Axis::X>(f) + Real(2) * n.y * xy)
            + n.y * (n.y * D::template second<Axis::Y>(f) + Real(2) * n.z * yz)
            + n.z * (n.z * D::template second<Axis::Z>(f) + Real(2) * n.x * zx);
    }

    template <class Point, class Value = typename Point::Value>
    SEISMIC_INLINE Few<Value, 2> rightSides(const Point& point) const
    {
        const PerAxis<Value> n = this->tiltAt(point);
        const Value h2p = this->laplacian(point.wave(p)) - h1(point, p, n);
        const Value h1q = h1(point, q, n);
        return {{point[this->horizontal] * h2p + h1q, point[this->coupling] * h2p + h1q}};
    }
};

} // namespace seismic
