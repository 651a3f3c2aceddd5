// Where a streaming team keeps values, and the points through which the equations read them.
#pragma once

#include "Pack.h"
#include "Tiling.h"

#include <breakeven/Sdk.h>

namespace seismic {

/// Every index is known to the compiler, so on a GPU the values stay in registers.
template <class Value, int Length>
struct RegisterQueue
{
    Few<Value, Length> values;

    SEISMIC_INLINE Value middle() const { return values[Length / 2]; }

    SEISMIC_INLINE void push(const Value& newest)
    {
        for (int m = 0; m + 1 < Length; ++m)
            values[m] = values[m + 1];
        values[Length - 1] = newest;
    }
};

/// What one lane knows along x.
template <class Equations, class Value>
struct Column
{
    static constexpr int waveLength = 2 * Equations::radius + 1;
    static constexpr int fluxLength = Equations::fluxBehind + Equations::fluxAhead + 1;

    Few<RegisterQueue<Value, waveLength>, Equations::waveCount> waves;
    Few<RegisterQueue<PerAxis<Value>, fluxLength>, Equations::waveCount> fluxes;
};

/// In a team's scratch memory: planes of its tile with their halos. A lane counts `Width` points.
template <class Real, int Width, int Radius, int Waves, int Fluxes>
class SharedPlanes
{
public:
    static constexpr int count = Waves + 2 * Fluxes;

    static std::size_t bytes(const Tiling& tiling)
    {
        return count > 0 ? breakeven::sharedBytes<Real>(count * area(tiling)) : 0;
    }

    template <class Team>
    SEISMIC_INLINE SharedPlanes(const Team& team, const Tiling& tiling)
        : m_first(count > 0 ? breakeven::sharedArray<Real>(team, count * area(tiling)) : nullptr)
        , m_width(tiling.tileZ + 2 * haloZ)
        , m_area(area(tiling))
    {
    }

    SEISMIC_INLINE int width() const { return m_width; }
    SEISMIC_INLINE int at(int row, int lane) const { return (row + Radius) * m_width + lane * Width + haloZ; }
    SEISMIC_INLINE Real* wave(int which) const { return m_first + which * m_area; }
    SEISMIC_INLINE Real* fluxY(int which) const { return wave(Waves + 2 * which); }
    SEISMIC_INLINE Real* fluxZ(int which) const { return wave(Waves + 2 * which + 1); }

private:
    static constexpr int haloZ = (Radius + Width - 1) / Width * Width;

    static SEISMIC_INLINE int area(const Tiling& tiling)
    {
        return (tiling.tileY + 2 * Radius) * (tiling.tileZ + 2 * haloZ);
    }

    Real* m_first;
    int m_width;
    int m_area;
};

template <class Value>
SEISMIC_INLINE const Value& alongX(const Value& value)
{
    return value;
}

template <class Value>
SEISMIC_INLINE const Value& alongX(const PerAxis<Value>& flux)
{
    return flux.x;
}

/// Along x from a lane's queue, and across it from planes, shared or in the fields.
template <class Lanes, int Behind, class Queue, class Stride>
struct QueueStar
{
    const Queue& x;
    const typename Lanes::Number* y;
    const typename Lanes::Number* z;
    Stride strideY;

    template <Axis Along, int M>
    SEISMIC_INLINE typename Lanes::Value operator()(Offset<Along, M> /*unused*/) const
    {
        if constexpr (Along == Axis::X)
            return alongX(x.values[Behind + M]);
        else if constexpr (Along == Axis::Y)
            return Lanes::load(y + M * strideY);
        else
            return Lanes::template load<M>(z);
    }
};

/// A point of a lane's column, `Ahead` of the plane at hand, with its neighbours across x from the fields.
template <class Equations, class Lanes, int Ahead = 0>
struct ColumnPoint : FieldPoint<Equations, Lanes>
{
    using Lane = Column<Equations, typename Lanes::Value>;
    using Queue = RegisterQueue<typename Lanes::Value, Lane::waveLength>;

    const Lane& column;

    SEISMIC_INLINE QueueStar<Lanes, Equations::radius + Ahead, Queue, Index> wave(int which) const
    {
        const auto* const centre = this->equations.waves[which].now + this->at;
        return {column.waves[which], centre, centre, this->equations.layout.strideY};
    }
};

/// The point that is updated, with what its team has shared.
template <class Equations, int Width, bool SharesWaves, bool Fused>
struct StreamPoint : ColumnPoint<Equations, LanesOf<typename Equations::Real, Width>>
{
    using Real = typename Equations::Real;
    using Lanes = LanesOf<Real, Width>;
    using Base = ColumnPoint<Equations, Lanes>;
    using Planes = SharedPlanes<Real, Width, Equations::radius, SharesWaves ? Equations::stencilWaves : 0,
                                Fused ? Equations::waveCount : 0>;

    const Planes& planes;
    int inPlane;

    SEISMIC_INLINE auto wave(int which) const
    {
        if constexpr (SharesWaves) {
            const Real* const centre = which < Equations::stencilWaves ? planes.wave(which) + inPlane : nullptr;
            return QueueStar<Lanes, Equations::radius, typename Base::Queue, int>{this->column.waves[which], centre,
                                                                                  centre, planes.width()};
        } else {
            return Base::wave(which);
        }
    }

    SEISMIC_INLINE auto flux(int which) const
    {
        if constexpr (Fused) {
            using Queue = RegisterQueue<PerAxis<typename Lanes::Value>, Base::Lane::fluxLength>;
            return QueueStar<Lanes, Equations::fluxBehind, Queue, int>{this->column.fluxes[which],
                                                                       planes.fluxY(which) + inPlane,
                                                                       planes.fluxZ(which) + inPlane, planes.width()};
        } else {
            return Base::flux(which);
        }
    }
};

} // namespace seismic
