// The difference operators, on padded fields. Each takes a pointer to the point that it is evaluated at.
#pragma once

#include "Differences.h"
#include "Layout.h"

namespace seismic {

enum class Axis : std::uint8_t { X, Y, Z };

/// Weights along each axis, already divided by a power of its spacing.
template <class Real, int Count>
struct Weights
{
    Real along[3][Count]; // NOLINT(modernize-avoid-c-arrays): std::array is not for device code
    Index strideX, strideY;

    template <class WeightOf>
    Weights(const Problem& problem, const Layout& layout, int power, const WeightOf& weightOf)
        : strideX(layout.strideX)
        , strideY(layout.strideY)
    {
        const std::array<double, 3> spacing{problem.hx, problem.hy, problem.hz};
        for (int axis = 0; axis < 3; ++axis) {
            for (int m = 0; m < Count; ++m)
                along[axis][m] = static_cast<Real>(weightOf(m) / std::pow(spacing.at(axis), power));
        }
    }

    template <Axis Along>
    KOKKOS_FORCEINLINE_FUNCTION Index stride() const
    {
        if constexpr (Along == Axis::Z)
            return 1;
        else
            return Along == Axis::X ? strideX : strideY;
    }

    template <Axis Along>
    KOKKOS_FORCEINLINE_FUNCTION Real weight(int m) const
    {
        return along[static_cast<int>(Along)][m];
    }
};

/// S along one axis, and the Laplacian L.
template <class Real, int Radius>
struct SecondDerivative
{
    Weights<Real, Radius + 1> weights;
    Real centre;

    SecondDerivative(const Problem& problem, const Layout& layout)
        : weights(problem, layout, 2, [](int m) { return secondDifference(2 * Radius, m); })
        , centre(weights.along[0][0] + weights.along[1][0] + weights.along[2][0])
    {
    }

    template <Axis Along>
    KOKKOS_FORCEINLINE_FUNCTION Real neighbours(const Real* f, Real sum) const
    {
        const Index stride = weights.template stride<Along>();
        for (int m = 1; m <= Radius; ++m)
            sum += weights.template weight<Along>(m) * (f[m * stride] + f[-m * stride]);
        return sum;
    }

    template <Axis Along>
    KOKKOS_FORCEINLINE_FUNCTION Real of(const Real* f) const
    {
        return neighbours<Along>(f, weights.template weight<Along>(0) * *f);
    }

    KOKKOS_FORCEINLINE_FUNCTION Real laplacian(const Real* f) const
    {
        return neighbours<Axis::X>(f, neighbours<Axis::Y>(f, neighbours<Axis::Z>(f, centre * *f)));
    }
};

/// C: the central first derivative.
template <class Real>
struct CentralDerivative
{
    static constexpr int radius = 4;
    Weights<Real, radius> weights;

    CentralDerivative(const Problem& problem, const Layout& layout)
        : weights(problem, layout, 1, [](int m) { return centralDifference.at(m); })
    {
    }

    template <Axis Along>
    KOKKOS_FORCEINLINE_FUNCTION Real of(const Real* f) const
    {
        const Index stride = weights.template stride<Along>();
        Real sum = weights.template weight<Along>(0) * (f[stride] - f[-stride]);
        for (int m = 2; m <= radius; ++m)
            sum += weights.template weight<Along>(m - 1) * (f[m * stride] - f[-m * stride]);
        return sum;
    }
};

/// F and B: first derivatives half a point ahead and behind. B is minus the adjoint of F.
template <class Real>
struct StaggeredDerivative
{
    Weights<Real, 2> weights;

    StaggeredDerivative(const Problem& problem, const Layout& layout)
        : weights(problem, layout, 1, [](int m) { return staggeredDifference.at(m); })
    {
    }

    template <Axis Along>
    KOKKOS_FORCEINLINE_FUNCTION Real forward(const Real* f) const
    {
        const Index s = weights.template stride<Along>();
        return weights.template weight<Along>(0) * (f[s] - f[0])
            + weights.template weight<Along>(1) * (f[2 * s] - f[-s]);
    }

    /// Of the product of two fields.
    template <Axis Along>
    KOKKOS_FORCEINLINE_FUNCTION Real backward(const Real* a, const Real* g) const
    {
        const Index s = weights.template stride<Along>();
        return weights.template weight<Along>(0) * (a[0] * g[0] - a[-s] * g[-s])
            + weights.template weight<Along>(1) * (a[s] * g[s] - a[-2 * s] * g[-2 * s]);
    }
};

} // namespace seismic
