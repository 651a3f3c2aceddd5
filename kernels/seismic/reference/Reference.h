// The equations once more, in plain float64, a point at a time. Nothing here is shared with the kernels but the
// problem: no tiles, no rearranged coefficients, and weights from their formulas instead of from tables.
#pragma once

#include "Window.h"

#include <cmath>

namespace seismic::reference {

/// The weight of the value at each offset along an axis, and each axis's power of its spacing.
template <int First, int Last>
struct Stencil
{
    Few<double, Last - First + 1> weights = {};
    Few<double, 3> scales = {};

    template <class Field>
    SEISMIC_INLINE double operator()(int axis, const Field& f, Index at) const
    {
        double sum = 0;
        BREAKEVEN_UNROLL
        for (int m = First; m <= Last; ++m)
            sum += weights[m - First] * f(axis, m, at);
        return scales[axis] * sum;
    }

    template <class Field>
    SEISMIC_INLINE double overAllAxes(const Field& f, Index at) const
    {
        return (*this)(0, f, at) + (*this)(1, f, at) + (*this)(2, f, at);
    }
};

inline Few<double, 3> scalesOf(const Problem& p, int degree)
{
    return {{std::pow(p.hx, -degree), std::pow(p.hy, -degree), std::pow(p.hz, -degree)}};
}

/// Central differences of order 2r: the first derivative weighs f[m] by (-1)^(m+1) r!^2 / (m (r-m)! (r+m)!), and the
/// second by 2/m times that.
template <int R>
Stencil<-R, R> central(const Problem& problem, int degree)
{
    Stencil<-R, R> stencil{{}, scalesOf(problem, degree)};
    for (int m = 1; m <= R; ++m) {
        const double first = std::pow(-1, m + 1) * std::pow(std::tgamma(R + 1), 2)
            / (m * std::tgamma(R - m + 1) * std::tgamma(R + m + 1));
        const double weight = degree == 1 ? first : 2 * first / m;
        stencil.weights[R + m] = weight;
        stencil.weights[R - m] = degree == 1 ? -weight : weight;
        if (degree == 2)
            stencil.weights[R] -= 2 * weight;
    }
    return stencil;
}

/// One time step within one plane, with the damping and the source.
class TimeStep
{
public:
    TimeStep(const Problem& p, int step, Index i)
        : m_dt(p.dt)
        , m_source(p.hasSource && i == p.nx / 2 ? p.sourceTerm(step) : 0)
        , m_i(static_cast<int>(i))
        , m_edges{{p.nx, p.ny, p.nz}}
    {
        if (const double cells = p.dampingCells; cells > 0) {
            const double strength = 3 * std::log(1000.0) / cells;
            m_perCell = 1 / cells;
            m_strengths = {{strength / p.hx, strength / p.hy, strength / p.hz}};
        }
    }

    SEISMIC_INLINE double operator()(int j, int k, double v, double now, double before, double rightSide) const
    {
        const double g = v * (dampingPerSpeed(0, m_i) + dampingPerSpeed(1, j) + dampingPerSpeed(2, k));
        const double r = rightSide + m_source * static_cast<int>((j == m_edges[1] / 2) & (k == m_edges[2] / 2));
        return (2 * now - (1 - g * m_dt / 2) * before + m_dt * m_dt * v * v * r) / (1 + g * m_dt / 2);
    }

private:
    SEISMIC_INLINE double dampingPerSpeed(int axis, int index) const
    {
        const double x = 1 - breakeven::smaller(index, m_edges[axis] - 1 - index) * m_perCell;
        return m_strengths[axis] * (x + std::fabs(x)) * x / 2; // x^2 within the layer, and 0 beyond it
    }

    double m_dt;
    double m_source;
    int m_i;
    Few<int, 3> m_edges;
    double m_perCell = 0;
    Few<double, 3> m_strengths = {};
};

/// The window's field of a wave after so many steps. A step overwrites the level before the last.
constexpr int levelOf(int wave, int steps)
{
    return 2 * wave + steps % 2;
}

/// Copies a plane in C order into the window, once or twice.
template <class Real>
struct Widening
{
    const Real* from;
    Index nz;
    double* to;
    double* alsoTo;

    SEISMIC_INLINE void operator()(int j, int k, Index at) const { to[at] = alsoTo[at] = from[j * nz + k]; }
};

struct Compacting
{
    const double* from;
    Index nz;
    double* to;

    SEISMIC_INLINE void operator()(int j, int k, Index at) const { to[j * nz + k] = from[at]; }
};

/// Takes waves that start on the host through a medium that lies in this space's memory, and passes on each plane of
/// the results. `Equations` has `waves` and `fields`, and can `load` a plane of the medium and `advance` a plane.
template <class Space, class Equations, class Real>
void solve(const Problem& problem, const Equations& equations, const std::vector<const Real*>& medium,
           const std::vector<const Real*>& starts, const breakeven::ComparePart& pass)
{
    using Memory = typename Space::memory_space;
    using Pinned = std::conditional_t<breakeven::isHost<Space>, Kokkos::HostSpace, breakeven::detail::PinnedSpace>;
    const Window<Space> window(problem, Equations::fields);
    const Index area = Index{problem.ny} * problem.nz;
    const Kokkos::View<Real*, Memory> arriving("seismic::arriving", area);
    const Kokkos::View<double*, Memory> leaving("seismic::leaving", area);
    const Kokkos::View<double*, Pinned> onHost("seismic::plane", area);
    const auto load = [&](Index i) {
        std::vector<const Real*> planes = medium;
        for (const Real*& each : planes)
            each += i * area;
        equations.load(window, planes, i);
        for (int wave = 0; wave < Equations::waves; ++wave) {
            Kokkos::deep_copy(arriving, breakeven::Array<const Real, 1>(starts[wave] + i * area, area));
            window.forEachPoint(Widening<Real>{arriving.data(), problem.nz, window.plane(levelOf(wave, 0), i),
                                               window.plane(levelOf(wave, 1), i)});
        }
    };
    const auto finish = [&](Index i) {
        for (int wave = 0; wave < Equations::waves; ++wave) {
            window.forEachPoint(Compacting{window.plane(levelOf(wave, problem.steps), i), problem.nz, leaving.data()});
            Kokkos::deep_copy(onHost, leaving);
            pass(wave, i * area, area, onHost.data());
        }
    };
    window.sweep(load, [&](int step, Index i) { equations.advance(window, step, i); }, finish);
}

/// Declares the check of every point of the waves against the reference.
///
/// It is computed once on the host and kept. But at a GPU's sizes that would take minutes, and twice the waves' memory,
/// so there the GPU computes it afresh in each trial, and each plane is compared as it comes.
template <class Real, class Space, class Equations, class Input, class... Waves>
void declareReference(breakeven::Kernel<Space>& k, const Problem& problem, const Equations& equations,
                      const std::vector<Input>& medium, const Waves&... waves)
{
    constexpr double mostKeptBytes = 0x1p28;
    std::vector<const Real*> onDevice;
    std::vector<const Real*> onHost;
    for (const Input& input : medium) {
        onDevice.push_back(input.data());
        onHost.push_back(k.original(input).data());
    }
    const std::vector<const Real*> starts{k.original(waves).data()...};
    const double windowBytes = Window<Space>::bytesFor(problem, Equations::fields);
    if constexpr (!breakeven::isHost<Space>) {
        const bool isLarge = sizeof...(Waves) * problem.points() * sizeof(double) > mostKeptBytes;
        // With many steps the window is most of the grid, which the GPU may not have room for beside the kernel's
        // fields.
        if (isLarge && 4 * Window<Space>::planesFor(problem) <= problem.nx && breakeven::hasFloat64<Space>()) {
            k.scratch(windowBytes);
            return k.verifyInParts(
                [=](const breakeven::ComparePart& compare) {
                    solve<Space>(problem, equations, onDevice, starts, compare);
                },
                waves...);
        }
    }
    const std::vector<double*> right{k.expected(waves).data()...};
    const auto keep = [right](std::size_t wave, std::size_t first, std::size_t count, const double* values) {
        std::copy_n(values, count, right[wave] + first);
    };
    k.reference([=] { solve<Kokkos::DefaultHostExecutionSpace>(problem, equations, onHost, starts, keep); },
                windowBytes);
}

} // namespace seismic::reference
