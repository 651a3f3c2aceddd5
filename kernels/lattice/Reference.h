// Random SU(3) links, and Wilson's operator as its formula reads, with whole matrices in float64.
#pragma once

#include <breakeven/Sdk.h>

#include <complex>

namespace lattice {

using Number = std::complex<double>;

/// Two random rows made orthonormal, and the conjugate of their cross product.
template <class Real>
void drawLink(std::int64_t link, Real* parts)
{
    std::array<std::array<Number, 3>, 3> rows;
    for (int row = 0; row < 2; ++row) {
        Number overlap = 0;
        for (int i = 0; i < 3; ++i) {
            rows[row][i] = {breakeven::noise(link, 6 * row + i) - 0.5, breakeven::noise(link, 6 * row + 3 + i) - 0.5};
            overlap += row == 0 ? 0 : std::conj(rows[0][i]) * rows[1][i];
        }
        double square = 0;
        for (int i = 0; i < 3; ++i)
            square += std::norm(rows[row][i] -= overlap * rows[0][i]);
        for (Number& entry : rows[row])
            entry /= std::sqrt(square);
    }
    for (int i = 0; i < 3; ++i)
        rows[2][i] =
            std::conj(rows[0][(i + 1) % 3] * rows[1][(i + 2) % 3] - rows[0][(i + 2) % 3] * rows[1][(i + 1) % 3]);
    for (int i = 0; i < 18; ++i)
        parts[i] = static_cast<Real>(i % 2 == 0 ? rows[i / 6][i / 2 % 3].real() : rows[i / 6][i / 2 % 3].imag());
}

inline Number gammaAt(int axis, int row, int column)
{
    constexpr Number i(0, 1), minusI(0, -1);
    static constexpr Number matrices[4][16] = {{0, 0, 0, i, 0, 0, i, 0, 0, minusI, 0, 0, minusI, 0, 0, 0},
                                               {0, 0, 0, -1, 0, 0, 1, 0, 0, 1, 0, 0, -1, 0, 0, 0},
                                               {0, 0, i, 0, 0, 0, 0, minusI, minusI, 0, 0, 0, 0, i, 0, 0},
                                               {0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0}};
    return matrices[axis][4 * row + column];
}

template <class Real>
void applyPlainly(breakeven::Array<const Real, 4> links, breakeven::Array<const Real, 4> psi,
                  std::array<int, 4> extents, int site, breakeven::Array<double, 4> right)
{
    Number sum[4][3] = {};
    for (int axis = 0, stride = 1; axis < 4; stride *= extents[axis++]) {
        for (const int step : {1, -1}) {
            const int at = site / stride % extents[axis];
            const int neighbour = site + ((at + step + extents[axis]) % extents[axis] - at) * stride;
            const auto link = [&](int from, int entry) {
                return Number(links(from, axis, entry, 0), links(from, axis, entry, 1));
            };
            for (int spin = 0; spin < 4; ++spin) {
                for (int row = 0; row < 3; ++row) {
                    Number moved = 0;
                    for (int colour = 0; colour < 3; ++colour) {
                        const Number u =
                            step > 0 ? link(site, 3 * row + colour) : std::conj(link(neighbour, 3 * colour + row));
                        moved += u * Number(psi(neighbour, spin, colour, 0), psi(neighbour, spin, colour, 1));
                    }
                    for (int to = 0; to < 4; ++to)
                        sum[to][row] += ((to == spin ? 1.0 : 0.0) - 1.0 * step * gammaAt(axis, to, spin)) * moved;
                }
            }
        }
    }
    for (int i = 0; i < 12; ++i) {
        right(site, i / 3, i % 3, 0) = sum[i / 3][i % 3].real();
        right(site, i / 3, i % 3, 1) = sum[i / 3][i % 3].imag();
    }
}

} // namespace lattice
