// Polynomials over GF(2), modulo that of CRC-32.
#pragma once

#include <breakeven/Sdk.h>

namespace dwarfs::checksum {

/// A polynomial, with the coefficient of x^0 in its highest bit.
using Bits = std::uint32_t;

KOKKOS_FORCEINLINE_FUNCTION constexpr Bits timesX(Bits a)
{
    return (a >> 1) ^ ((0 - (a & 1)) & 0xedb88320);
}

KOKKOS_INLINE_FUNCTION constexpr Bits product(Bits a, Bits b)
{
    Bits sum = 0;
    for (int power = 0; power < 32; ++power, b = timesX(b))
        sum ^= (0 - ((a >> (31 - power)) & 1)) & b;
    return sum;
}

KOKKOS_INLINE_FUNCTION constexpr Bits powerOfX(std::int64_t exponent)
{
    constexpr std::int64_t period = 0xffffffff; // the modulus is primitive, so the exponent may be negative
    exponent = (exponent % period + period) % period;
    Bits result = 1U << 31;
    for (Bits square = 1U << 30; exponent > 0; exponent /= 2, square = product(square, square))
        result = exponent % 2 == 1 ? product(result, square) : result;
    return result;
}

/// Entry i of the tables, of which number k holds each byte followed by k + `gap` zeros.
KOKKOS_INLINE_FUNCTION Bits tableEntry(int i, std::int64_t gap)
{
    return product(i % 256, powerOfX(8 * (1 + i / 256 + gap)));
}

} // namespace dwarfs::checksum
