// A cache line of numbers in the processor's widest vectors, through the vector extensions of GCC and Clang.
#pragma once

#include "../Layout.h"

#include <utility>
#ifdef __AVX512F__
#include <immintrin.h>
#endif

namespace seismic {

#if defined(__AVX512F__)
constexpr int vectorBytes = 64;
#elif defined(__AVX__)
constexpr int vectorBytes = 32;
#else
constexpr int vectorBytes = 16;
#endif

/// Into the first level on AMD's cores, where that is a little faster, and elsewhere into the second.
/// Inlined at once, as is any function that only prefetches: GCC would take it for one without effect, and drop it.
[[gnu::always_inline]] inline void prefetch(const void* address)
{
#ifdef __SSE4A__
    __builtin_prefetch(address, 0, 3);
#else
    __builtin_prefetch(address, 0, 2);
#endif
}

template <class Real>
struct Vectors
{
    // NOLINTBEGIN(modernize-use-using): GCC drops these attributes from an alias of a dependent type
    typedef Real Vector __attribute__((vector_size(vectorBytes)));
    typedef Real Unaligned __attribute__((vector_size(vectorBytes), aligned(sizeof(Real))));
    // NOLINTEND(modernize-use-using)
    static constexpr int lanes = vectorBytes / sizeof(Real);
    /// The lanes within which one instruction shifts across two vectors.
    static constexpr int group = (vectorBytes == 64 ? 64 : 16) / sizeof(Real);

    /// A stencil runs out of loads, and one that straddles two cache lines counts twice. So loads begin only at
    /// whole groups, and what lies between is shuffled together.
    template <int Shift>
    static Vector load(const Real* from)
    {
        constexpr int within = (Shift % group + group) % group;
        if constexpr (within == 0) {
            Vector vector = *reinterpret_cast<const Unaligned*>(from + Shift);
#ifdef __x86_64__
            if constexpr (Shift % lanes != 0)
                asm("" : "+v"(vector)); // or GCC loads it again for every shuffle
#endif
            return vector;
        } else {
            return between<within, group>(load<Shift - within>(from), load<Shift - within + group>(from),
                                          std::make_integer_sequence<int, lanes>());
        }
    }

    /// Each group of so many lanes is shifted down, and filled up from the same group of `high`.
    template <int Shift, int Group, int... Lane>
    static Vector between(Vector low, Vector high, std::integer_sequence<int, Lane...> /*unused*/)
    {
#ifdef __AVX512BW__ // where GCC would take a general permutation, which needs a register and a copy
        constexpr int bytes = Shift * sizeof(Real);
        if constexpr (Group == lanes)
            return Vector(_mm512_maskz_alignr_epi32(0xffff, __m512i(high), __m512i(low), bytes / 4));
        else
            return Vector(_mm512_maskz_alignr_epi8(~0ULL, __m512i(high), __m512i(low), bytes));
#else
        return Vector{(Lane % Group + Shift < Group ? low : high)[Lane - Lane % Group + (Lane + Shift) % Group]...};
#endif
    }
};

/// A whole line at a time, so that each is prefetched once and each address is worked out once.
template <class Real, int Count = cacheLineBytes / vectorBytes>
struct Line
{
    using Number = Real;
    using Value = Line;
    using Half = Line<Real, Count / 2>;
    static constexpr int lanes = Count * Vectors<Real>::lanes;

    Half low, high;

    template <int Shift = 0>
    static Line load(const Real* from)
    {
        return {Half::template load<Shift>(from), Half::template load<Shift + lanes / 2>(from)};
    }

    static void store(Real* to, const Line& line)
    {
        Half::store(to, line.low);
        Half::store(to + lanes / 2, line.high);
    }

    template <class Operation>
    static Line zip(const Line& a, const Line& b, Operation operation)
    {
        return {Half::zip(a.low, b.low, operation), Half::zip(a.high, b.high, operation)};
    }

    static Line all(Real number) { return {Half::all(number), Half::all(number)}; }
};

template <class Real>
struct Line<Real, 1>
{
    using Number = Real;
    using Value = Line;
    using Vector = typename Vectors<Real>::Vector;
    static constexpr int lanes = Vectors<Real>::lanes;

    Vector vector;

    template <int Shift = 0>
    static Line load(const Real* from)
    {
        return {Vectors<Real>::template load<Shift>(from)};
    }

    static void store(Real* to, const Line& line)
    {
        *reinterpret_cast<typename Vectors<Real>::Unaligned*>(to) = line.vector;
    }

    template <class Operation>
    static Line zip(const Line& a, const Line& b, Operation operation)
    {
        return {operation(a.vector, b.vector)};
    }

    static Line all(Real number) { return {number - Vector{}}; }
};

/// The one vector of a line that begins at `Lane`. It is given the line's address, so that all its parts share that.
template <class Real, int Lane>
struct LinePart
{
    using Number = Real;
    using Value = Line<Real, 1>;

    template <int Shift = 0>
    static Value load(const Real* line)
    {
        return Value::template load<Shift>(line + Lane);
    }

    static void store(Real* line, const Value& value) { Value::store(line + Lane, value); }
};

template <class Lanes>
constexpr bool beginsLine = true;
template <class Real, int Lane>
constexpr bool beginsLine<LinePart<Real, Lane>> = Lane == 0;

// NOLINTBEGIN(bugprone-macro-parentheses): `sign` is an operator
#define SEISMIC_LINE_OPERATOR(sign)                                                                                    \
    template <class Real, int Count>                                                                                   \
    Line<Real, Count> operator sign(const Line<Real, Count>& a, const Line<Real, Count>& b)                            \
    {                                                                                                                  \
        return Line<Real, Count>::zip(a, b, [](const auto& x, const auto& y) { return x sign y; });                    \
    }                                                                                                                  \
    template <class Real, int Count>                                                                                   \
    Line<Real, Count> operator sign(Real a, const Line<Real, Count>& b)                                                \
    {                                                                                                                  \
        return Line<Real, Count>::all(a) sign b;                                                                       \
    }
// NOLINTEND(bugprone-macro-parentheses)
SEISMIC_LINE_OPERATOR(+)
SEISMIC_LINE_OPERATOR(-)
SEISMIC_LINE_OPERATOR(*)
SEISMIC_LINE_OPERATOR(/)
#undef SEISMIC_LINE_OPERATOR

} // namespace seismic
