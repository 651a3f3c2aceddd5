// Wilson's operator at one site, in DeGrand and Rossi's basis of the gamma matrices.
#pragma once

#include <breakeven/Sdk.h>

namespace lattice {

template <class Real>
struct Complex
{
    Real re;
    Real im;
};

/// a + i^quarters b
template <class Real>
KOKKOS_FORCEINLINE_FUNCTION Complex<Real> plusTurned(Complex<Real> a, int quarters, Complex<Real> b)
{
    const Complex<Real> turned = quarters % 2 == 0 ? b : Complex<Real>{-b.im, b.re};
    return quarters % 4 < 2 ? Complex<Real>{a.re + turned.re, a.im + turned.im}
                            : Complex<Real>{a.re - turned.re, a.im - turned.im};
}

/// Each row of a gamma matrix has one entry, a power of i, and in this column.
KOKKOS_FORCEINLINE_FUNCTION constexpr int partner(int axis, int spin)
{
    return axis < 2 ? 3 - spin : spin ^ 2;
}

KOKKOS_FORCEINLINE_FUNCTION constexpr int quartersOf(int axis, int spin)
{
    constexpr int powers[4][4] = {{1, 1, 3, 3}, {2, 0, 0, 2}, {1, 3, 3, 1}, {0, 0, 0, 0}};
    return powers[axis][spin];
}

/// Sites are numbered with x running fastest, then y, z and t.
template <class Real>
struct Wilson
{
    const Complex<Real>* links;   ///< site, axis, row, column
    const Complex<Real>* spinors; ///< site, spin, colour
    Complex<Real>* result;
    int extents[4];

    /// 1 -+ gamma has rank two, so only two spins are multiplied by the link, and the other two follow from them.
    template <int Axis, bool IsForward>
    KOKKOS_FORCEINLINE_FUNCTION void addHop(std::int64_t site, std::int64_t neighbour, Complex<Real> (&sum)[4][3]) const
    {
        constexpr int sign = IsForward ? 2 : 0;
        const Complex<Real>* const link = links + 36 * (IsForward ? site : neighbour) + 9 * Axis;
        const Complex<Real>* const spinor = spinors + 12 * neighbour;
        BREAKEVEN_UNROLL
        for (int spin = 0; spin < 2; ++spin) {
            const int other = partner(Axis, spin);
            Complex<Real> half[3];
            BREAKEVEN_UNROLL
            for (int colour = 0; colour < 3; ++colour)
                half[colour] =
                    plusTurned(spinor[3 * spin + colour], sign + quartersOf(Axis, spin), spinor[3 * other + colour]);
            BREAKEVEN_UNROLL
            for (int row = 0; row < 3; ++row) {
                Complex<Real> moved{};
                BREAKEVEN_UNROLL
                for (int colour = 0; colour < 3; ++colour) {
                    const Complex<Real> u = IsForward
                        ? link[3 * row + colour]
                        : Complex<Real>{link[3 * colour + row].re, -link[3 * colour + row].im};
                    moved.re = moved.re + u.re * half[colour].re - u.im * half[colour].im;
                    moved.im = moved.im + u.re * half[colour].im + u.im * half[colour].re;
                }
                sum[spin][row] = plusTurned(sum[spin][row], 0, moved);
                sum[other][row] = plusTurned(sum[other][row], sign + quartersOf(Axis, other), moved);
            }
        }
    }

    template <int Axis>
    KOKKOS_FORCEINLINE_FUNCTION void addAxis(int site, int at, int stride, Complex<Real> (&sum)[4][3]) const
    {
        const int last = extents[Axis] - 1;
        addHop<Axis, true>(site, site + (at == last ? -last : 1) * stride, sum);
        addHop<Axis, false>(site, site + (at == 0 ? last : -1) * stride, sum);
    }

    /// A plane is one z and t, and a spot one x and y. Every variant calls the one copy of this.
    __attribute__((noinline)) KOKKOS_FUNCTION void operator()(int plane, int spot) const
    {
        const int spots = extents[0] * extents[1];
        const int site = plane * spots + spot;
        Complex<Real> sum[4][3] = {};
        addAxis<0>(site, spot % extents[0], 1, sum);
        addAxis<1>(site, spot / extents[0], extents[0], sum);
        addAxis<2>(site, plane % extents[2], spots, sum);
        addAxis<3>(site, plane / extents[2], spots * extents[2], sum);
        BREAKEVEN_UNROLL
        for (int i = 0; i < 12; ++i)
            result[std::int64_t{12} * site + i] = sum[i / 3][i % 3];
    }
};

} // namespace lattice
