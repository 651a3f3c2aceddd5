// The point that the equations see when a row is updated a cache line at a time.
#pragma once

#include "LineStar.h"

namespace seismic {

/// The line that lies `Plane` planes beyond `first`, or a part of it. Whatever a line reads of a field, it prefetches
/// for a later row.
template <class Equations, class Width = Line<typename Equations::Real>, int Plane = 0,
          bool Prefetches = beginsLine<Width>>
struct LinePoint
{
    using Real = typename Equations::Real;
    using Lanes = Width;
    using Value = typename Lanes::Value;
    static constexpr bool prefetches = Prefetches;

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

    /// For reading the same fields once more. A compiler merges the loads, but not their prefetches.
    LinePoint<Equations, Lanes, Plane, false> again() const { return {equations, pitches, first, toLater}; }
};

} // namespace seismic
