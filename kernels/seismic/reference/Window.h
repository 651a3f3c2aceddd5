// The grid as the reference sees it: plain float64, and only the planes along x that its time steps are working on.
//
// Step s is always `radius` planes behind step s - 1, which is all that it needs of it. So one sweep along x makes all
// the steps, and holds some tens of planes where whole fields would be several times the size of the operands.
#pragma once

#include "../Layout.h"

#include <breakeven/Sdk.h>

#include <algorithm>

namespace seismic::reference {

/// A field around one plane. What lies outside the grid is zero.
template <int Radius>
struct Star
{
    Few<const double*, 2 * Radius + 1> planes;
    Index strideY;

    SEISMIC_INLINE double operator()(int axis, int offset, Index at) const
    {
        return axis == 0 ? planes[Radius + offset][at] : planes[Radius][at + offset * (axis == 1 ? strideY : 1)];
    }
};

/// Calls `body(j, k, at)`, with the point's place in a plane of the window.
template <class Body>
struct InPlane
{
    Body body;
    Index origin;
    Index strideY;

    SEISMIC_INLINE void operator()(int j, int k, bool = false) const { body(j, k, origin + j * strideY + k); }
};

template <class Space>
class Window
{
public:
    using Memory = typename Space::memory_space;
    static constexpr int sparePlanes = 2;

    static Index planesFor(const Problem& p) { return std::min<Index>(p.nx, p.order / 2 * (Index{p.steps} + 1) + 1); }

    /// With a plane of zeros for each field, the spare ones, and two through which values pass to and from the host.
    static double bytesFor(const Problem& p, int fields)
    {
        return sizeof(double) * (fields * (static_cast<double>(planesFor(p)) + 1) + sparePlanes + 2) * (p.ny + p.order)
            * (p.nz + p.order);
    }

    Window(const Problem& problem, int fields)
        : m_problem(problem)
        , m_radius(problem.order / 2)
        , m_planes(planesFor(problem))
        , m_strideY(problem.nz + problem.order)
        , m_planeLength(m_strideY * (problem.ny + problem.order))
        , m_values("seismic::window", (fields * (m_planes + 1) + sparePlanes) * m_planeLength)
    {
    }

    const Problem& problem() const { return m_problem; }
    bool has(Index i) const { return i >= 0 && i < m_problem.nx; }

    /// Outside the grid it is the plane of zeros, which must not be written.
    double* plane(int field, Index i) const
    {
        return m_values.data() + (field * (m_planes + 1) + (has(i) ? i % m_planes : m_planes)) * m_planeLength;
    }

    double* spare(int which) const { return m_values.data() + m_values.size() - (which + 1) * m_planeLength; }
    Index strideY() const { return m_strideY; }

    template <int Radius>
    Star<Radius> star(int field, Index i) const
    {
        Star<Radius> around{{}, m_strideY};
        for (int m = -Radius; m <= Radius; ++m)
            around.planes[Radius + m] = plane(field, i + m);
        return around;
    }

    /// Calls `body(j, k, at)` for each point of a plane.
    template <class Body>
    void forEachPoint(const Body& body) const
    {
        const InPlane<Body> visit{body, m_radius * (m_strideY + 1), m_strideY};
        const int ny = m_problem.ny;
        const int nz = m_problem.nz;
        if constexpr (breakeven::isHost<Space>) {
            // Whatever Kokkos the worker has, and in pieces large enough to be worth a thread.
            const int rows = 1 + (1 << 12) / nz;
            breakeven::parallelOnHost(breakeven::piecesIn(ny, rows), [&](Index piece) {
                const InPlane<Body> own =
                    visit; // NOLINT(performance-unnecessary-copy-initialization): or a store might alias it
                const int first = static_cast<int>(piece) * rows;
                for (int j = first; j < std::min(ny, first + rows); ++j) {
                    BREAKEVEN_INDEPENDENT
                    for (int k = 0; k < nz; ++k)
                        own(j, k);
                }
            });
        } else {
            breakeven::parallelForTiles<Space>("seismic::reference", ny, nz, breakeven::Tile{8, 32}, visit);
        }
    }

    /// Calls `load(i)`, then `advance(step, i)` for each step in its turn, and then `finish(i)`, for every plane.
    /// `advance` is also called for the plane before the first.
    template <class Load, class Advance, class Finish>
    void sweep(const Load& load, const Advance& advance, const Finish& finish) const
    {
        const Index steps = m_problem.steps;
        for (Index front = 0; front < m_problem.nx + m_radius * steps; ++front) {
            if (has(front))
                load(front);
            for (Index step = std::max<Index>(0, front - m_problem.nx) / m_radius;
                 step < steps && m_radius * (step + 1) <= front + 1; ++step)
                advance(static_cast<int>(step), front - m_radius * (step + 1));
            if (has(front - m_radius * steps))
                finish(front - m_radius * steps);
        }
    }

private:
    Problem m_problem;
    Index m_radius;
    Index m_planes;
    Index m_strideY;
    Index m_planeLength;
    Kokkos::View<double*, Memory> m_values;
};

} // namespace seismic::reference
