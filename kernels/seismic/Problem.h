// What iso and tti are asked to compute: their sizes, their default inputs and their limits.
#pragma once

#include <breakeven/Declaration.h>

#include <array>

namespace seismic {

struct Problem
{
    int nx, ny, nz;
    int order;
    int steps;
    double hx, hy, hz;
    double dt;
    int dampingCells;
    bool hasSource;
    double sourceHertz;

    double points() const { return static_cast<double>(nx) * ny * nz; }
    /// What the source adds to the right-hand side, at the centre of the grid, in a step counted from 0.
    double sourceTerm(int step) const;
};

/// Declares the sizes that both kernels have.
Problem declareProblem(breakeven::Declaration& kernel, const breakeven::Integers& orders);

/// Why the scheme would blow up in a medium whose fastest wave has this speed, or an empty string.
std::string instability(const Problem& problem, double fastestSpeed);

/// One parameter of the default medium: smooth, varying along every axis, within `swing` of `centre`.
struct SmoothField
{
    double centre;
    double swing;
    std::array<double, 3> weights; ///< of the axes; their magnitudes add up to 1

    double greatest() const { return centre + swing; }

    auto on(const Problem& problem) const
    {
        return
            [field = *this, sx = 2.0 / problem.nx, sy = 2.0 / problem.ny, sz = 2.0 / problem.nz](int i, int j, int k) {
                const auto bend = [](double x) { return x * (1.5 - 0.5 * x * x); }; // maps [-1, 1] onto itself
                const auto& w = field.weights;
                return field.centre
                    + field.swing * (w[0] * bend(i * sx - 1) + w[1] * bend(j * sy - 1) + w[2] * bend(k * sz - 1));
            };
    }
};

constexpr SmoothField defaultVelocity{2500, 500, {0.2, -0.2, 0.6}};

/// The default wavefield: shells around the centre. They are short, so that one step changes every point by far
/// more than the tolerance, and nowhere zero, so that no denormal numbers slow a step.
struct Shells
{
    Problem problem;

    double operator()(int i, int j, int k) const;
};

} // namespace seismic
