// Stepping in time, with damping and a source: the same for both kernels.
#pragma once

#include "Point.h"

namespace seismic {

/// Two time levels of a padded wavefield. A step overwrites the older one.
template <class Real>
struct Wave
{
    Real* now;
    Real* before;
};

/// The base of all equations. They add `radius`, which no value that a step needs lies beyond, and `rightSides(point)`.
/// Those with a flux add `flux(point, wave, wanted)`, and say how far behind and ahead they read it.
template <class Number, int WaveCount>
struct Leapfrog
{
    using Real = Number;
    static constexpr int waveCount = WaveCount;
    /// The first so many waves are read around a point, and the others only at it.
    static constexpr int stencilWaves = WaveCount;
    static constexpr bool hasFlux = false;
    /// Whether the flux's three components cost hardly more than one.
    static constexpr bool hasJointFlux = false;
    /// Whether all they need of the flux is its divergence, by `D::backward`. They then add `rightSides(point, those)`.
    static constexpr bool takesDivergence = false;
    static constexpr int fluxBehind = 0;
    static constexpr int fluxAhead = 0;

    Layout layout;
    Few<Wave<Real>, WaveCount> waves = {};
    Real* reach = nullptr; ///< dt^2 v^2
    Real* kept = nullptr;  ///< 1 / (1 + g dt/2); null without damping

    static int fieldCount(const Problem& problem) { return 2 * WaveCount + (problem.dampingCells > 0 ? 2 : 1); }

    /// w' = (2 w - (1 - g dt/2) w_previous + dt^2 v^2 R) / (1 + g dt/2), rearranged so that it needs no division.
    /// The waves recur and do not loop, which would keep a compiler from vectorising the loop around this.
    template <int W = 0, class Point, class Value>
    SEISMIC_INLINE void advance(const Point& point, const Few<Value, WaveCount>& rightSides, bool damped) const
    {
        if constexpr (W < WaveCount) {
            const Value before = point[waves[W].before];
            Value next = Real(2) * point.wave(W)(Here()) - before + point[reach] * rightSides[W];
            if (damped)
                next = before + point[kept] * (next - before);
            advance<W + 1>(point, rightSides, damped); // before the store, so that they share the coefficients
            point.store(waves[W].before, next);
        }
    }

    /// Adds a source's share of the right-hand side to the level that has just been written.
    SEISMIC_INLINE void inject(Index at, Real term) const
    {
        for (int w = 0; w < WaveCount; ++w)
            waves[w].before[at] += reach[at] * term * (kept ? kept[at] : 1);
    }

    /// Makes the level that has been written the current one.
    void swap()
    {
        for (int w = 0; w < WaveCount; ++w)
            std::swap(waves[w].now, waves[w].before);
    }
};

} // namespace seismic
