// The points that the equations see when a row is updated a cache line at a time.
#pragma once

#include "FluxRows.h"
#include "LineStar.h"

namespace seismic {

/// Into the second level: the first is too small for the rows that a stencil has open, let alone for later ones.
/// Inlined at once, as is any function that only prefetches: GCC would take it for one without effect, and drop it.
[[gnu::always_inline]] inline void prefetch(const void* address)
{
    __builtin_prefetch(address, 0, 2);
}

/// The line that lies `Plane` planes beyond `first`, or a part of it. Whatever a line reads of a field, it prefetches
/// for a later row.
template <class Equations, class Lanes = Line<typename Equations::Real>, int Plane = 0>
struct LinePoint
{
    using Real = typename Equations::Real;
    using Value = typename Lanes::Value;
    static constexpr bool prefetches = beginsLine<Lanes>;

    const Equations& equations;
    const Pitches& pitches;
    Index first;   ///< in bytes, from the start of a field
    Index toLater; ///< in bytes

    Index at() const { return Plane == 0 ? first : opaque(first + Plane * pitches.x.bytes()); }

    Value operator[](const Real* field) const
    {
        if constexpr (prefetches)
            prefetch(moved(field, opaque(at() + toLater)));
        return Lanes::load(moved(field, at()));
    }

    void store(Real* field, const Value& value) const { Lanes::store(moved(field, at()), value); }
    LineStar<Lanes, Plane> wave(int which) const { return {opaque(moved(equations.waves[which].now, first)), pitches}; }

    template <int Planes>
    LinePoint<Equations, Lanes, Plane + Planes> ahead() const
    {
        return {equations, pitches, first, toLater};
    }
};

/// Its flux comes from a thread's rows.
template <class Equations>
struct QueuedPoint : LinePoint<Equations>
{
    using Values = Line<typename Equations::Real>;
    using Rows = typename FluxRows<Equations>::Around;

    struct Star
    {
        const Rows& rows;
        Index at;

        template <Axis Along, int M>
        Values operator()(Offset<Along, M> /*unused*/) const
        {
            if constexpr (Along == Axis::Z)
                return Values::template load<M>(moved(rows.z, at));
            else
                return Values::load(moved((Along == Axis::X ? rows.x : rows.y)[Equations::fluxBehind + M], at));
        }
    };

    const Rows& rows;
    Index inRow; ///< in bytes

    Star flux(int wave) const { return {rows, opaque(inRow + wave * this->pitches.y.bytes())}; }
};

} // namespace seismic
