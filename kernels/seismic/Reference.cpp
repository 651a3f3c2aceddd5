#include "Reference.h"

#include <algorithm>
#include <cmath>

namespace seismic {
namespace {

using Field = std::vector<double>;
using Point = std::array<int, 3>;

/// The weight of the value at each offset along an axis, for a derivative of some degree.
struct Stencil
{
    std::map<int, double> weights;
    int degree;
};

/// Central differences of an even order: the first derivative weighs f[m] by
/// (-1)^(m+1) r!^2 / (m (r-m)! (r+m)!), with r half the order, and the second by 2/m times that.
Stencil central(int order, int degree)
{
    const int r = order / 2;
    Stencil stencil{{}, degree};
    for (int m = 1; m <= r; ++m) {
        const double first = std::pow(-1, m + 1) * std::pow(std::tgamma(r + 1), 2)
            / (m * std::tgamma(r - m + 1) * std::tgamma(r + m + 1));
        const double weight = degree == 1 ? first : 2 * first / m;
        stencil.weights[m] = weight;
        stencil.weights[-m] = degree == 1 ? -weight : weight;
        if (degree == 2)
            stencil.weights[0] -= 2 * weight;
    }
    return stencil;
}

/// F for a shift of 0, and B for -1.
Stencil staggered(int shift)
{
    return {{{shift - 1, 1.0 / 24}, {shift, -27.0 / 24}, {shift + 1, 27.0 / 24}, {shift + 2, -1.0 / 24}}, 1};
}

class Grid
{
public:
    explicit Grid(const Problem& problem)
        : m_problem(problem)
        , m_edge{problem.nx, problem.ny, problem.nz}
        , m_spacing{problem.hx, problem.hy, problem.hz}
    {
    }

    Field field() const { return Field(static_cast<std::size_t>(m_problem.points())); }

    template <class Action>
    void forEach(const Action& action) const
    {
        forEachRow([&](int i, int j) {
            for (int k = 0; k < m_edge[2]; ++k)
                action(index({i, j, k}));
        });
    }

    /// sum += stencil applied to f along an axis, with zeros outside the grid.
    void add(double* sum, const Stencil& stencil, int axis, const double* f) const
    {
        const double scale = std::pow(m_spacing.at(axis), -stencil.degree);
        forEachRow([&](int i, int j) {
            for (const auto& [offset, weight] : stencil.weights) {
                Point from{i, j, 0};
                from.at(axis) += offset;
                if (from[0] < 0 || from[0] >= m_edge[0] || from[1] < 0 || from[1] >= m_edge[1])
                    continue;
                const std::int64_t row = index({i, j, 0});
                const std::int64_t fromRow = index(from);
                const double scaled = scale * weight;
                for (int k = std::max(0, -from[2]); k < std::min(m_edge[2], m_edge[2] - from[2]); ++k)
                    sum[row + k] += scaled * f[fromRow + k];
            }
        });
    }

    void set(Field& result, const Stencil& stencil, int axis, const double* f) const
    {
        clear(result);
        add(result.data(), stencil, axis, f);
    }

    void clear(Field& field) const
    {
        forEach([&](std::int64_t at) { field[at] = 0; });
    }

    void addLaplacian(Field& sum, const double* f) const
    {
        for (int axis = 0; axis < 3; ++axis)
            add(sum.data(), central(m_problem.order, 2), axis, f);
    }

    template <class RightSide>
    void advance(int step, Values v, double* now, Field& before, const RightSide& rightSide) const
    {
        const double dt = m_problem.dt;
        const double source = m_problem.hasSource ? m_problem.sourceTerm(step) : 0;
        const std::int64_t centre = index({m_edge[0] / 2, m_edge[1] / 2, m_edge[2] / 2});
        forEachRow([&](int i, int j) {
            for (int k = 0; k < m_edge[2]; ++k) {
                const std::int64_t at = index({i, j, k});
                const double g = v[at] * dampingPerSpeed({i, j, k});
                const double r = rightSide(at) + (at == centre ? source : 0);
                const double next = 2 * now[at] - (1 - g * dt / 2) * before[at] + dt * dt * v[at] * v[at] * r;
                before[at] = std::exchange(now[at], next / (1 + g * dt / 2));
            }
        });
    }

    /// Sets both time levels, and returns the older one.
    Field start(Values values, double* now) const
    {
        Field before = field();
        forEach([&](std::int64_t at) { before[at] = now[at] = values[at]; });
        return before;
    }

private:
    std::int64_t index(const Point& point) const
    {
        return (std::int64_t{point[0]} * m_edge[1] + point[1]) * m_edge[2] + point[2];
    }

    template <class Action>
    void forEachRow(const Action& action) const
    {
#ifdef _OPENMP
#pragma omp parallel for
#endif
        for (int i = 0; i < m_edge[0]; ++i) {
            for (int j = 0; j < m_edge[1]; ++j)
                action(i, j);
        }
    }

    double dampingPerSpeed(const Point& point) const
    {
        const double cells = m_problem.dampingCells;
        double sum = 0;
        for (int axis = 0; axis < 3 && cells > 0; ++axis) {
            const int inside = std::min(point[axis], m_edge[axis] - 1 - point[axis]);
            sum += 3 * std::log(1000.0) * std::pow(std::max(0.0, 1 - inside / cells), 2) / (cells * m_spacing[axis]);
        }
        return sum;
    }

    Problem m_problem;
    Point m_edge;
    std::array<double, 3> m_spacing;
};

/// H1: the second derivative along the symmetry axis.
class AlongAxis
{
public:
    AlongAxis(const Grid& grid, const TiltedMedium& medium)
        : m_grid(grid)
        , m_axis{grid.field(), grid.field(), grid.field()}
        , m_first(grid.field())
        , m_second(grid.field())
    {
        grid.forEach([&](std::int64_t at) {
            m_axis[0][at] = std::sin(medium.theta[at]) * std::cos(medium.phi[at]);
            m_axis[1][at] = std::sin(medium.theta[at]) * std::sin(medium.phi[at]);
            m_axis[2][at] = std::cos(medium.theta[at]);
        });
    }

    void apply(Form form, const double* f, Field& result)
    {
        m_grid.clear(result);
        if (form == Form::Zhang)
            addZhang(f, result);
        else
            addFletcher(f, result);
    }

private:
    void addZhang(const double* f, Field& sum)
    {
        Field& g = m_first;
        m_grid.clear(g);
        for (int a = 0; a < 3; ++a) {
            m_grid.set(m_second, staggered(0), a, f);
            m_grid.forEach([&](std::int64_t at) { g[at] += m_axis[a][at] * m_second[at]; });
        }
        for (int a = 0; a < 3; ++a) {
            m_grid.forEach([&](std::int64_t at) { m_second[at] = m_axis[a][at] * g[at]; });
            m_grid.add(sum.data(), staggered(-1), a, m_second.data());
        }
    }

    void addFletcher(const double* f, Field& sum)
    {
        for (int a = 0; a < 3; ++a) {
            m_grid.set(m_first, central(8, 1), a, f);
            for (int b = a; b < 3; ++b) {
                m_grid.set(m_second, central(8, a == b ? 2 : 1), b, a == b ? f : m_first.data());
                const int times = a == b ? 1 : 2;
                m_grid.forEach(
                    [&](std::int64_t at) { sum[at] += times * m_axis[a][at] * m_axis[b][at] * m_second[at]; });
            }
        }
    }

    Grid m_grid;
    std::array<Field, 3> m_axis;
    Field m_first;
    Field m_second;
};

} // namespace

void isoReference(const Problem& problem, Values v, Values startU, double* u)
{
    const Grid grid(problem);
    Field before = grid.start(startU, u);
    Field laplacian = grid.field();
    for (int step = 0; step < problem.steps; ++step) {
        grid.clear(laplacian);
        grid.addLaplacian(laplacian, u);
        grid.advance(step, v, u, before, [&](std::int64_t at) { return laplacian[at]; });
    }
}

void ttiReference(const Problem& problem, Form form, const TiltedMedium& medium, Values startP, Values startQ,
                  double* p, double* q)
{
    const Grid grid(problem);
    AlongAxis h1(grid, medium);
    Field beforeP = grid.start(startP, p);
    Field beforeQ = grid.start(startQ, q);
    Field h2p = grid.field();
    Field h1q = grid.field();
    const bool zhang = form == Form::Zhang;
    for (int step = 0; step < problem.steps; ++step) {
        h1.apply(form, q, h1q);
        h1.apply(form, p, h2p);
        grid.forEach([&](std::int64_t at) { h2p[at] = -h2p[at]; });
        grid.addLaplacian(h2p, p);
        grid.advance(step, medium.v, p, beforeP, [&](std::int64_t at) {
            return (1 + 2 * medium.epsilon[at]) * h2p[at] + (zhang ? std::sqrt(1 + 2 * medium.delta[at]) : 1) * h1q[at];
        });
        grid.advance(step, medium.v, q, beforeQ, [&](std::int64_t at) {
            const double stretch = 1 + 2 * medium.delta[at];
            return (zhang ? std::sqrt(stretch) : stretch) * h2p[at] + h1q[at];
        });
    }
}

} // namespace seismic
