// The difference operators, for a spacing of 1. Each takes the star around the point that it is evaluated at.
#pragma once

#include "Differences.h"
#include "Point.h"

#include <cmath>

namespace seismic {

template <class Real, int Radius>
struct Differences
{
    /// The sum of the two values M points away.
    template <Axis Along, int M, class Star>
    static SEISMIC_INLINE auto pair(const Star& f)
    {
        return f(Offset<Along, M>()) + f(Offset<Along, -M>());
    }

    /// S: the second derivative.
    template <Axis Along, int M = Radius, class Star>
    static SEISMIC_INLINE auto second(const Star& f)
    {
        if constexpr (M == 0)
            return Real(secondWeight<2 * Radius, 0>) * f(Here());
        else
            return second<Along, M - 1>(f) + Real(secondWeight<2 * Radius, M>) * pair<Along, M>(f);
    }

    /// C: the central first derivative.
    template <Axis Along, int M = 4, class Star>
    static SEISMIC_INLINE auto central(const Star& f)
    {
        const auto term = Real(centralWeight<M>) * (f(Offset<Along, M>()) - f(Offset<Along, -M>()));
        if constexpr (M > 1)
            return term + central<Along, M - 1>(f);
        else
            return term;
    }

    /// F, half a point ahead, over staggeredNear.
    template <Axis Along, int From = 0, class Star>
    static SEISMIC_INLINE auto forward(const Star& f)
    {
        return (f(Offset<Along, From + 1>()) - f(Offset<Along, From>()))
            + Real(staggeredFar / staggeredNear) * (f(Offset<Along, From + 2>()) - f(Offset<Along, From - 1>()));
    }

    /// B, half a point behind, likewise. It is minus the adjoint of F.
    template <Axis Along, class Star>
    static SEISMIC_INLINE auto backward(const Star& f)
    {
        return forward<Along, -1>(f);
    }

    /// B as a semi-stencil, for values that arrive one at a time: what is known of it so far at the newest point and
    /// at the next, and the newest value.
    template <class Value>
    struct PartialSums
    {
        Value here, next, newest;

        /// B at the newest point, given the value that follows.
        Value completed(const Value& following) const { return here + Real(staggeredFar / staggeredNear) * following; }

        PartialSums movedOn(const Value& following) const
        {
            return {next + following, Real(-staggeredFar / staggeredNear) * newest - following, following};
        }
    };
};

/// L, on the problem's spacings. The axes share their weights, which leaves a vector loop registers to spare.
template <class Real, int Radius>
class Laplacian
{
public:
    explicit Laplacian(const Problem& p)
        : m_yOverX(static_cast<Real>(std::pow(p.hx / p.hy, 2)))
        , m_zOverX(static_cast<Real>(std::pow(p.hx / p.hz, 2)))
    {
        for (int m = 0; m <= Radius; ++m) {
            const double axes = m == 0 ? 1.0 + m_yOverX + m_zOverX : 1;
            m_weights[m] = static_cast<Real>(axes * secondDifference(2 * Radius, m) / (p.hx * p.hx));
        }
    }

    template <int M = 1, class Star>
    SEISMIC_INLINE auto operator()(const Star& f) const
    {
        using D = Differences<Real, Radius>;
        if constexpr (M > Radius) {
            return m_weights[0] * f(Here());
        } else {
            // Before this shell, which would otherwise wait in a register for all the others.
            const auto outer = operator()<M + 1>(f);
            const auto shell = D::template pair<Axis::X, M>(f) + m_yOverX * D::template pair<Axis::Y, M>(f)
                + m_zOverX * D::template pair<Axis::Z, M>(f);
            return outer + m_weights[M] * shell;
        }
    }

private:
    Real m_yOverX;
    Real m_zOverX;
    Few<Real, Radius + 1> m_weights = {};
};

} // namespace seismic
