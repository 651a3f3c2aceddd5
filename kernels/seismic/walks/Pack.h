// The consecutive points along z that one of a GPU's lanes takes. One wide load keeps more bytes on their way from
// memory than a narrow one, and the points share their neighbours along z.
#pragma once

#include "../Point.h"

#include <type_traits>

namespace seismic {

constexpr std::size_t widestLoadBytes = 16;

template <class Real, int Width>
struct alignas(Width * sizeof(Real)) Pack
{
    using Number = Real;
    using Value = Pack;

    Few<Real, Width> numbers;

    /// `from` begins a pack. What lies between two is put together from both, which other shifts load too.
    template <int Shift = 0>
    static SEISMIC_INLINE Pack load(const Real* from)
    {
        constexpr int within = (Shift % Width + Width) % Width;
        const Pack low = *reinterpret_cast<const Pack*>(from + Shift - within);
        if constexpr (within == 0) {
            return low;
        } else {
            const Pack high = load<Shift - within + Width>(from);
            Pack between{};
            for (int m = 0; m < Width; ++m)
                between.numbers[m] = (m + within < Width ? low : high).numbers[(m + within) % Width];
            return between;
        }
    }

    static SEISMIC_INLINE void store(Real* to, const Pack& pack) { *reinterpret_cast<Pack*>(to) = pack; }

    friend SEISMIC_INLINE Pack operator+(Pack a, const Pack& b)
    {
        for (int m = 0; m < Width; ++m)
            a.numbers[m] += b.numbers[m];
        return a;
    }

    friend SEISMIC_INLINE Pack operator-(Pack a, const Pack& b)
    {
        for (int m = 0; m < Width; ++m)
            a.numbers[m] -= b.numbers[m];
        return a;
    }

    friend SEISMIC_INLINE Pack operator*(Pack a, const Pack& b)
    {
        for (int m = 0; m < Width; ++m)
            a.numbers[m] *= b.numbers[m];
        return a;
    }

    friend SEISMIC_INLINE Pack operator*(Real factor, Pack a)
    {
        for (int m = 0; m < Width; ++m)
            a.numbers[m] *= factor;
        return a;
    }
};

template <class Real, int Width>
using LanesOf = std::conditional_t<Width == 1, OneLane<Real>, Pack<Real, Width>>;

} // namespace seismic
