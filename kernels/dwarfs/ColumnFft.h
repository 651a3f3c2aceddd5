// A processor's transform, after Bailey (1990). The signal is a matrix; its columns are transformed, turned and written
// as rows, and the columns of that are transformed. A strip of columns stays in the cache, with a column in each vector
// lane.
#pragma once

#include "Butterfly.h"

namespace dwarfs::spectral {

template <class Real>
class ColumnFft
{
public:
    /// The longer side of the matrix.
    static int heightFor(int n) { return n >> (std::ilogb(n) / 2); }
    /// Real and imaginary parts, twice over, each a cache line further along so that they do not share sets.
    static std::int64_t bufferLength(int n, int strip) { return 4 * (std::int64_t{heightFor(n)} * strip + 64); }

    ColumnFft(Roots<Real> roots, int n, int radix, int strip, Real* buffer)
        : m_roots(roots)
        , m_n(n)
        , m_radix(radix)
        , m_strip(strip)
        , m_plane(bufferLength(n, strip) / 4)
        , m_now(buffer)
        , m_other(buffer + 2 * m_plane)
    {
    }

    /// `turns` holds the root to the power of row times lane: the real parts of a row, then its imaginary parts.
    void intoRows(const Complex<Real>* in, int firstColumn, const Real* turns, Complex<Real>* out)
    {
        const int width = heightFor(m_n);
        const int height = m_n / width;
        transformStrip(in + firstColumn, height, width);
        const int strip = m_strip;
        Real* const re = m_now;
        Real* const im = m_now + m_plane;
        const int band = std::min(height, 32);
        for (int top = 0; top < height; top += band) {
            for (int row = top; row < top + band; ++row) {
                const Complex<Real> common = m_roots(row * firstColumn);
                const Real* const turn = turns + 2 * row * strip;
                BREAKEVEN_INDEPENDENT
                for (int lane = 0; lane < strip; ++lane) {
                    const int at = row * strip + lane;
                    const Complex<Real> z =
                        Complex<Real>{re[at], im[at]} * (common * Complex<Real>{turn[lane], turn[strip + lane]});
                    re[at] = z.re;
                    im[at] = z.im;
                }
            }
            for (int lane = 0; lane < strip; ++lane) {
                Complex<Real>* const to = out + std::int64_t{firstColumn + lane} * height;
                for (int row = top; row < top + band; row += 64 / sizeof(*to))
                    __builtin_prefetch(to + row + band, 1);
                for (int row = top; row < top + band; ++row)
                    to[row] = {re[row * strip + lane], im[row * strip + lane]};
            }
        }
    }

    void inPlace(Complex<Real>* matrix, int firstColumn)
    {
        const int height = heightFor(m_n);
        const int width = m_n / height;
        transformStrip(matrix + firstColumn, height, width);
        for (int row = 0; row < height; ++row) {
            Complex<Real>* const to = matrix + std::int64_t{row} * width + firstColumn;
            fetch(to, std::min(rowsAhead, height - 1 - row) * width);
            const Real* const re = m_now + row * m_strip;
            BREAKEVEN_INDEPENDENT
            for (int lane = 0; lane < m_strip; ++lane) {
                to[lane].re = re[lane];
                to[lane].im = re[m_plane + lane];
            }
        }
    }

private:
    /// Each row of a strip lies on another page, where no hardware would prefetch it.
    static constexpr int rowsAhead = 8;

    void fetch(const Complex<Real>* row, int offset) const
    {
        for (int lane = 0; lane < m_strip; lane += 64 / sizeof(*row))
            __builtin_prefetch(row + offset + lane);
    }

    void transformStrip(const Complex<Real>* first, int height, int width)
    {
        for (int row = 0; row < height; ++row) {
            const Complex<Real>* const from = first + std::int64_t{row} * width;
            fetch(from, std::min(rowsAhead, height - 1 - row) * width);
            Real* const re = m_now + row * m_strip;
            BREAKEVEN_INDEPENDENT
            for (int lane = 0; lane < m_strip; ++lane) {
                re[lane] = from[lane].re;
                re[m_plane + lane] = from[lane].im;
            }
        }
        for (int length = height; length > 1; length /= std::min(m_radix, length)) {
            const int radix = std::min(m_radix, length);
            const int stride = height / length * m_strip;
            (this
                 ->*(radix == 8       ? &ColumnFft::pass<8>
                         : radix == 4 ? &ColumnFft::pass<4>
                                      : &ColumnFft::pass<2>))(length, stride);
            std::swap(m_now, m_other);
        }
    }

    template <int Radix>
    __attribute__((noinline, flatten)) void pass(int length, std::int64_t stride) const
    {
        const int groups = length / Radix;
        const int rootStep = (m_n >> m_roots.fineBits) / length;
        const std::int64_t plane = m_plane;
        for (int group = 0; group < groups; ++group) {
            Complex<Real> twiddles[Radix];
            BREAKEVEN_UNROLL
            for (int j = 0; j < Radix; ++j)
                twiddles[j] = m_roots.coarse[group * j * rootStep];
            const Real* const from = m_now + stride * group;
            Real* const to = m_other + stride * Radix * group;
            BREAKEVEN_INDEPENDENT
            for (std::int64_t i = 0; i < stride; ++i) {
                butterfly<Radix, Real>(
                    [&](int j) {
                        return Complex<Real>{from[i + j * stride * groups], from[plane + i + j * stride * groups]};
                    },
                    [&](int j) { return twiddles[j]; },
                    [&](int j, Complex<Real> z) {
                        to[i + j * stride] = z.re;
                        to[plane + i + j * stride] = z.im;
                    });
            }
        }
    }

    Roots<Real> m_roots;
    int m_n;
    int m_radix;
    int m_strip;
    std::int64_t m_plane;
    Real* m_now;
    Real* m_other;
};

} // namespace dwarfs::spectral
