// The neighbours of a cache line of a wave, reached with few registers.
//
// Left to itself, a compiler keeps a pointer for each neighbour, which are more than x86-64 has registers, and reloads
// them from the stack for every line. An address there can add 1, 2 or 4 times a stride for nothing, so one pointer to
// every fourth neighbour will do, if the compiler cannot see through it.
#pragma once

#include "../Point.h"
#include "Vectors.h"

#include <type_traits>

namespace seismic {

/// The same value, of which the compiler knows nothing. Two calls with one argument are still merged.
template <class T>
[[gnu::always_inline]] inline T opaque(T value)
{
    asm("" : "+r"(value));
    return value;
}

/// Distances are in bytes, so that none has to be scaled in a register of its own.
template <class Real>
Real* moved(Real* pointer, Index bytes)
{
    using Byte = std::conditional_t<std::is_const_v<Real>, const char, char>;
    return reinterpret_cast<Real*>(reinterpret_cast<Byte*>(pointer) + bytes);
}

/// The bytes between neighbours along one axis.
class Pitch
{
public:
    explicit Pitch(Index bytes)
        : m_one(bytes)
        , m_three(opaque(3 * bytes))
        , m_fourBack(opaque(-4 * bytes))
    {
    }

    /// Called for every point, this keeps multiples and addresses from being worked out beforehand, into a register
    /// each.
    [[gnu::always_inline]] void pin() { asm volatile("" : "+r"(m_one), "+r"(m_three)); }

    Index bytes() const { return m_one; }

    template <int M, class Real>
    const Real* from(const Real* centre) const
    {
        if constexpr (M < 0)
            return from<M + 4>(opaque(moved(centre, m_fourBack)));
        else if constexpr (M > 4)
            return from<M - 4>(opaque(moved(centre, 4 * m_one)));
        else
            return moved(centre, M == 3 ? m_three : M * m_one);
    }

private:
    Index m_one, m_three, m_fourBack;
};

struct Pitches
{
    Pitch x, y;

    [[gnu::always_inline]] void pin()
    {
        x.pin();
        y.pin();
    }
};

/// Around the line that lies `Plane` planes beyond `first`. Stars with the same `first` share their loads along x.
template <class Lanes, int Plane>
struct LineStar
{
    using Real = typename Lanes::Number;

    const Real* first;
    const Pitches& pitches;

    const Real* centre() const { return Plane == 0 ? first : opaque(pitches.x.from<Plane>(first)); }

    template <Axis Along, int M>
    auto operator()(Offset<Along, M> /*unused*/) const
    {
        if constexpr (M == 0 || Along == Axis::X)
            return Lanes::load(pitches.x.from<Plane + M>(first));
        else if constexpr (Along == Axis::Y)
            return Lanes::load(pitches.y.from<M>(centre()));
        else
            return Lanes::template load<M>(centre());
    }
};

} // namespace seismic
