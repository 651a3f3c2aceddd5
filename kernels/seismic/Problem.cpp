#include "Problem.h"

#include "Differences.h"

#include <algorithm>
#include <cmath>
#include <sstream>

using namespace breakeven;

namespace seismic {

double Problem::sourceTerm(int step) const
{
    const double r = M_PI * (sourceHertz * step * dt - 1);
    // Dividing by the volume of a cell makes it a point source.
    return (1 - 2 * r * r) * std::exp(-r * r) / (hx * hy * hz);
}

Problem declareProblem(Declaration& kernel, const Integers& orders)
{
    constexpr int longestEdge = 1 << 20; // its cube is still a 64-bit index
    Problem problem{};
    kernel.size("n", integers({32, 64, 128, 256, 512}).atMost(longestEdge), 128, "Grid points along each axis");
    problem.nx = kernel.size("nx", SameAs{"n"}, "Grid points along x, in place of n");
    problem.ny = kernel.size("ny", SameAs{"n"}, "Grid points along y, in place of n");
    problem.nz = kernel.size("nz", SameAs{"n"}, "Grid points along z, in place of n");
    problem.order = kernel.size("order", orders, 8, "Order of accuracy in space");
    problem.steps = kernel.size("steps", integers({1, 8, 64}), 8, "Time steps in one call");
    problem.hx = kernel.size("hx", Positive{10}, "Grid spacing along x, in metres");
    problem.hy = kernel.size("hy", Positive{10}, "Grid spacing along y, in metres");
    problem.hz = kernel.size("hz", Positive{10}, "Grid spacing along z, in metres");
    problem.dt = kernel.size("dt", Positive{5e-4}, "Time step, in seconds");
    problem.dampingCells = kernel.size("damping", integers({0, 20}), 0, "Cells of absorbing layer on each face");
    problem.hasSource = kernel.size("source", Words{{"none", "ricker"}}, "A point source at the centre") == "ricker";
    problem.sourceHertz = kernel.size("f0", Positive{15}, "Peak frequency of the source, in hertz");

    // Leapfrog sums an error twice over time, so in the longest waves it grows with the square of the steps.
    const double steps = problem.steps;
    kernel.roundings(32 * steps + 4 * steps * steps);
    return problem;
}

std::string instability(const Problem& problem, double fastestSpeed)
{
    // Leapfrog needs dt^2 v^2 |L| <= 4, and |L| is greatest for the wave that alternates from point to point.
    double response = std::abs(secondDifference(problem.order, 0));
    for (int m = 1; m <= problem.order / 2; ++m)
        response += 2 * std::abs(secondDifference(problem.order, m));
    const double longestDt =
        2 / (fastestSpeed * std::sqrt(response) * std::hypot(1 / problem.hx, 1 / problem.hy, 1 / problem.hz));
    if (problem.dt <= longestDt * (1 + 1e-12))
        return {};
    std::ostringstream text;
    text.precision(4);
    text << "dt = " << problem.dt << " s is unstable: at order " << problem.order << ", with waves of up to "
         << fastestSpeed << " m/s on this grid, it must be below " << longestDt << " s";
    return text.str();
}

double Shells::operator()(int i, int j, int k) const
{
    const auto fromCentre = [](int index, int count) { return static_cast<float>(2 * index - count) / 2; };
    const float x = fromCentre(i, problem.nx);
    const float y = fromCentre(j, problem.ny);
    const float z = fromCentre(k, problem.nz);
    const float wave = std::cos(0.6F * std::sqrt(x * x + y * y + z * z));
    return std::copysign(std::max(std::abs(wave), 1e-3F), wave);
}

} // namespace seismic
