// One pass of Stockham's transform, which sorts as it goes and so needs no bit reversal.
#pragma once

#include <breakeven/Sdk.h>

namespace dwarfs::spectral {

template <class Real>
struct Complex
{
    Real re;
    Real im;

    KOKKOS_FORCEINLINE_FUNCTION Complex operator+(Complex z) const { return {re + z.re, im + z.im}; }
    KOKKOS_FORCEINLINE_FUNCTION Complex operator-(Complex z) const { return {re - z.re, im - z.im}; }
    KOKKOS_FORCEINLINE_FUNCTION Complex operator*(Complex z) const
    {
        return {re * z.re - im * z.im, re * z.im + im * z.re};
    }
};

/// z exp(-2 pi i eighths / 8), with no multiplication by 0 or 1.
template <class Real>
KOKKOS_FORCEINLINE_FUNCTION Complex<Real> turned(Complex<Real> z, int eighths)
{
    const Real half = static_cast<Real>(0.70710678118654752440);
    if (eighths % 2 == 1)
        z = {half * (z.re + z.im), half * (z.im - z.re)};
    return eighths >= 2 ? Complex<Real>{z.im, -z.re} : z;
}

/// The transform of Radix values, by that of its even and its odd ones.
template <int Radix, class Real>
KOKKOS_FORCEINLINE_FUNCTION void transform(const Complex<Real>* in, int stride, Complex<Real>* out)
{
    if constexpr (Radix == 1) {
        out[0] = in[0];
    } else {
        transform<Radix / 2>(in, 2 * stride, out);
        transform<Radix / 2>(in + stride, 2 * stride, out + Radix / 2);
        BREAKEVEN_UNROLL
        for (int i = 0; i < Radix / 2; ++i) {
            const Complex<Real> even = out[i];
            const Complex<Real> odd = turned(out[i + Radix / 2], 8 * i / Radix);
            out[i] = even + odd;
            out[i + Radix / 2] = even - odd;
        }
    }
}

/// Takes `load(j)` to `store(j, value)` for each j below Radix, turning all but the first by `twiddle(j)`.
#ifdef __NVCC__
#pragma nv_exec_check_disable // the CPU's form gives it the host's lambdas
#endif
template <int Radix, class Real, class Load, class Twiddle, class Store>
KOKKOS_FORCEINLINE_FUNCTION void butterfly(const Load& load, const Twiddle& twiddle, const Store& store)
{
    Complex<Real> in[Radix];
    Complex<Real> out[Radix];
    BREAKEVEN_UNROLL
    for (int j = 0; j < Radix; ++j)
        in[j] = load(j);
    transform<Radix>(in, 1, out);
    BREAKEVEN_UNROLL
    for (int j = 0; j < Radix; ++j)
        store(j, j == 0 ? out[j] : out[j] * twiddle(j));
}

/// The powers of exp(-2 pi i / n), each the product of two from tables of about sqrt(n).
template <class Real>
struct Roots
{
    Complex<Real>* coarse;
    Complex<Real>* fine;
    int fineBits;

    KOKKOS_FORCEINLINE_FUNCTION Complex<Real> operator()(int power) const
    {
        return coarse[power >> fineBits] * fine[power & ((1 << fineBits) - 1)];
    }
};

template <class Real>
Complex<Real> rootOfUnity(double share)
{
    constexpr double turn = -6.28318530717958647692;
    return {static_cast<Real>(std::cos(turn * share)), static_cast<Real>(std::sin(turn * share))};
}

} // namespace dwarfs::spectral
