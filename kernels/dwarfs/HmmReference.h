// Baum and Welch's iteration in plain float64.
#pragma once

#include "Checks.h"

namespace dwarfs::markov {

constexpr int steps = 16;
constexpr int symbols = 4;

template <class T, class Memory = Kokkos::HostSpace>
struct Model
{
    breakeven::Array<T, 1, Memory> start;       ///< by state
    breakeven::Array<T, 2, Memory> transitions; ///< from, to
    breakeven::Array<T, 2, Memory> emissions;   ///< symbol, state
};

using Observations = breakeven::Array<const std::uint8_t, 1>;
using Trellis = std::array<std::vector<double>, steps>;

/// The probability of each state and of the symbols up to each step. Sixteen steps need no scaling in float64.
template <class Real>
Trellis forward(const Model<const Real>& model, Observations seen)
{
    const int n = model.start.extent_int(0);
    Trellis alpha;
    alpha.fill(std::vector<double>(n));
    std::copy_n(model.start.data(), n, alpha[0].begin());
    for (int t = 0; t < steps; ++t) {
        for (int i = 0; t > 0 && i < n; ++i) {
            const double from = alpha[t - 1][i];
            for (int j = 0; j < n; ++j)
                alpha[t][j] += from * model.transitions(i, j);
        }
        for (int j = 0; j < n; ++j)
            alpha[t][j] *= model.emissions(seen(t) % symbols, j);
    }
    return alpha;
}

inline double likelihoodOf(const Trellis& alpha)
{
    return std::reduce(alpha.back().begin(), alpha.back().end());
}

template <class Real>
void iteratePlainly(const Model<const Real>& model, Observations seen, const Model<double>& next)
{
    const int n = model.start.extent_int(0);
    const Trellis alpha = forward(model, seen);
    Trellis beta;
    Trellis arriving; // beta times the step's own emission
    for (int t = steps - 1; t >= 0; --t) {
        arriving[t] = beta[t] = t == steps - 1 ? std::vector<double>(n, 1) : times(model.transitions, arriving[t + 1]);
        for (int j = 0; j < n; ++j)
            arriving[t][j] *= model.emissions(seen(t) % symbols, j);
    }
    const double likelihood = likelihoodOf(alpha);
    onHost(n, [&](int i) {
        double* const row = &next.transitions(i, 0);
        std::fill_n(row, n, 0);
        for (int t = 0; t + 1 < steps; ++t) {
            for (int j = 0; j < n; ++j)
                row[j] += alpha[t][i] * model.transitions(i, j) * arriving[t + 1][j];
        }
        const double departures = std::reduce(row, row + n);
        std::transform(row, row + n, row, [&](double count) { return count / departures; });
        std::array<double, symbols> visits{};
        for (int t = 0; t < steps; ++t)
            visits[seen(t) % symbols] += alpha[t][i] * beta[t][i];
        for (int symbol = 0; symbol < symbols; ++symbol)
            next.emissions(symbol, i) = visits[symbol] / std::reduce(visits.begin(), visits.end());
        next.start(i) = alpha[0][i] * beta[0][i] / likelihood;
    });
}

} // namespace dwarfs::markov
