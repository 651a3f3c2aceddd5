// The point that the equations see in a folded field: a patch of x and y, in one cache line. Its neighbours along z are
// the next lines. Those along x and y are shuffled together from the patches around it, each of which is loaded once.
#pragma once

#include "../Point.h"
#include "Vectors.h"

namespace seismic {

/// One vector of a patch, `Part` vectors into its line. A patch's rows along y have 16 bytes each.
template <class Real, int Part>
struct FoldedStar
{
    using Value = Line<Real, 1>;
    using Vector = typename Value::Vector;
    static constexpr int alongY = 16 / sizeof(Real);
    static constexpr int alongX = vectorBytes / 16; ///< in one vector
    static constexpr int line = foldEdge * alongY;

    const Real* patch;
    Index strideX, strideY;

    template <Axis Along, int M>
    Value operator()(Offset<Along, M> /*unused*/) const
    {
        if constexpr (Along == Axis::Z) {
            return {vectorAt<0, 0>(M * line)};
        } else if constexpr (Along == Axis::X) {
            constexpr int whole = flooredQuotient(M, alongX);
            if constexpr (M % alongX == 0)
                return {vectorAt<whole, 0>()};
            else
                return {shifted<(M - whole * alongX) * alongY, Value::lanes>(vectorAt<whole, 0>(),
                                                                             vectorAt<whole + 1, 0>())};
        } else {
            constexpr int whole = flooredQuotient(M, alongY);
            if constexpr (M % alongY == 0)
                return {vectorAt<0, whole>()};
            else
                return {shifted<M - whole * alongY, alongY>(vectorAt<0, whole>(), vectorAt<0, whole + 1>())};
        }
    }

private:
    static constexpr int flooredQuotient(int dividend, int divisor)
    {
        return dividend / divisor - (dividend % divisor < 0 ? 1 : 0);
    }

    template <int Shift, int Group>
    static Vector shifted(Vector low, Vector high)
    {
        return Vectors<Real>::template between<Shift, Group>(low, high,
                                                             std::make_integer_sequence<int, Value::lanes>());
    }

    /// So many vectors along x, and patches along y.
    template <int X, int Y>
    Vector vectorAt(int further = 0) const
    {
        constexpr int parts = foldEdge / alongX;
        constexpr int patches = flooredQuotient(Part + X, parts);
        return Value::load(patch + patches * strideX + Y * strideY + (Part + X - patches * parts) * Value::lanes
                           + further)
            .vector;
    }
};

template <class Equations, int Part>
struct FoldedPoint
{
    using Real = typename Equations::Real;
    using Value = Line<Real, 1>;

    const Equations& equations;
    Index at; ///< of the patch
    Index toLater;

    Value operator[](const Real* field) const
    {
        if constexpr (Part == 0)
            prefetch(field + at + toLater);
        return Value::load(field + at + Part * Value::lanes);
    }

    void store(Real* field, const Value& value) const { Value::store(field + at + Part * Value::lanes, value); }

    FoldedStar<Real, Part> wave(int which) const
    {
        return {equations.waves[which].now + at, equations.layout.strideX, equations.layout.strideY};
    }
};

} // namespace seismic
