// A thread's scratch memory for the flux. Each row of it is computed once, just before its first use, and overwritten
// just after its last, so that it never leaves the cache.
#pragma once

#include "../Point.h"

namespace seismic {

template <class Real>
class RowQueue
{
public:
    RowQueue(Real* first, int capacity, Index rowLength)
        : m_first(first)
        , m_capacity(capacity)
        , m_rowLength(rowLength)
    {
    }

    Real* end() const { return m_first + m_capacity * m_rowLength; }

    Real* push()
    {
        m_newest = m_newest + 1 < m_capacity ? m_newest + 1 : 0;
        return back(0);
    }

    /// The row that was pushed so many before the newest.
    Real* back(int rows) const
    {
        return m_first + (m_newest - rows + (m_newest < rows ? m_capacity : 0)) * m_rowLength;
    }

private:
    Real* m_first;
    int m_capacity;
    Index m_rowLength;
    int m_newest = 0;
};

/// Before a row is updated, its flux along x is pushed for the furthest plane that it needs, and its flux along y and z
/// for the next plane. A queue's row holds a padded row for each wave.
template <class Equations>
class FluxRows
{
public:
    using Real = typename Equations::Real;
    static constexpr int behind = Equations::fluxBehind;
    static constexpr int span = behind + Equations::fluxAhead;

    /// The rows around the one that is being updated.
    struct Around
    {
        std::array<const Real*, span + 1> x, y;
        const Real* z;
    };

    /// `scratch` begins as zeros, and its padding stays so.
    FluxRows(Real* scratch, const Layout& layout, int height)
        : x(scratch + layout.strideY, span * height + 1, rowLength(layout))
        , y(x.end(), height + span + behind + 1, rowLength(layout))
        , z(y.end(), height + 1, rowLength(layout))
        , m_height(height)
    {
    }

    static Index length(const Layout& layout, int height)
    {
        return layout.strideY + Index{(span + 2) * height + span + behind + 3} * rowLength(layout);
    }

    Around around() const
    {
        Around rows{{}, {}, z.back(m_height)};
        for (int m = 0; m <= span; ++m) {
            rows.x[m] = x.back((span - m) * m_height);
            rows.y[m] = y.back(m_height + span + behind - m);
        }
        return rows;
    }

    RowQueue<Real> x, y, z;

private:
    /// It ends in a line that stays zero, as the flux along y is not zero in a row's own padding.
    static Index rowLength(const Layout& layout)
    {
        return Equations::waveCount * layout.strideY + cacheLineBytes / sizeof(Real);
    }

    int m_height;
};

} // namespace seismic
