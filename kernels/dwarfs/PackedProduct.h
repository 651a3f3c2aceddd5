// A processor's matrix product, after Goto and van de Geijn (2008): panels of both factors are copied into the order in
// which they are read, and a small tile of the result stays in registers.
#pragma once

#include "Matrix.h"

namespace dwarfs::dense {

#if defined(__AVX512F__)
constexpr int vectorBytes = 64;
#elif defined(__AVX__)
constexpr int vectorBytes = 32;
#else
constexpr int vectorBytes = 16;
#endif

template <class Real>
struct Micro
{
    // GCC drops these attributes from an alias of a dependent type.
    typedef Real Vector __attribute__((vector_size(vectorBytes), aligned(sizeof(Real))));
    static constexpr int lanes = vectorBytes / sizeof(Real);
    /// Two vectors for each row fill three quarters of the registers, of which AVX-512 has 32 and the others 16.
    static constexpr int rows = vectorBytes == 64 ? 12 : 6;
    static constexpr int columns = 2 * lanes;

    /// Sets or adds to a whole tile.
    __attribute__((noinline)) static void multiply(const Real* left, const Real* right, int terms, Real* tile,
                                                   std::int64_t stride, bool adds)
    {
        Vector sums[rows][2] = {};
        BREAKEVEN_UNROLL
        for (int i = 0; i < rows; ++i) {
            __builtin_prefetch(tile + i * stride, 1);
            __builtin_prefetch(tile + i * stride + lanes, 1);
            __builtin_prefetch(tile + i * stride + columns - 1, 1);
        }
        for (int term = 0; term < terms; ++term, left += rows, right += columns) {
            const Vector low = *reinterpret_cast<const Vector*>(right);
            const Vector high = *reinterpret_cast<const Vector*>(right + lanes);
            __builtin_prefetch(right + 8 * columns);
            __builtin_prefetch(right + 8 * columns + lanes);
            BREAKEVEN_UNROLL
            for (int i = 0; i < rows; ++i) {
                sums[i][0] += left[i] * low;
                sums[i][1] += left[i] * high;
            }
        }
        BREAKEVEN_UNROLL
        for (int i = 0; i < 2 * rows; ++i) {
            Vector* const to = reinterpret_cast<Vector*>(tile + i / 2 * stride + i % 2 * lanes);
            *to = adds ? *to + sums[i / 2][i % 2] : sums[i / 2][i % 2];
        }
    }

    /// For a tile that the matrix's edge cuts short.
    static void multiplyPart(const Real* left, const Real* right, int terms, Block<Real> c, int height, int width,
                             bool adds)
    {
        Real whole[rows * columns];
        multiply(left, right, terms, whole, columns, false);
        for (int i = 0; i < height; ++i) {
            for (int j = 0; j < width; ++j)
                c(i, j) = whole[i * columns + j] + (adds ? c(i, j) : 0);
        }
    }
};

/// Strips of the left factor's rows, term by term and with its sign; and strips of the right one's columns.
template <class Space, class Real>
void pack(const Product<Real>& p, int firstTerm, int terms, Real* left, Real* right)
{
    using namespace breakeven;
    constexpr int height = Micro<Real>::rows;
    constexpr int width = Micro<Real>::columns;
    const int stripsInItem = 1 + 512 / terms;
    parallelForEach<Space>("product::packLeft", piecesIn(p.rows, height), 4 * stripsInItem, [=](int strip) {
        const Real sign = p.subtracts ? -1 : 1;
        const Real* from[height];
        for (int i = 0; i < height; ++i) // rows beyond the edge give sums that nobody reads
            from[i] = &p.a(smaller(strip * height + i, p.rows - 1), firstTerm);
        Real* const to = left + std::int64_t{strip} * height * terms;
        for (int term = 0; term < terms; ++term) {
            BREAKEVEN_UNROLL
            for (int i = 0; i < height; ++i)
                to[term * height + i] = sign * from[i][term];
        }
    });
    parallelForSpans<Space>("product::packRight", piecesIn(p.columns, width), 4 * stripsInItem,
                            [=](Span<Space> strips) {
                                for (int term = 0; term < terms; ++term) {
                                    for (int strip = strips.first; strip < strips.end; ++strip) {
                                        const Real* const from = &p.b(firstTerm + term, strip * width);
                                        Real* const to = right + (std::int64_t{strip} * terms + term) * width;
                                        if (const int inside = p.columns - strip * width; inside >= width)
                                            std::memcpy(to, from, sizeof(Real) * width);
                                        else
                                            std::fill(std::copy_n(from, inside, to), to + width, 0);
                                    }
                                }
                            });
}

template <class Space, class Real>
void multiplyPacked(const Product<Real>& p, int depth, breakeven::Tile block, Real* left, Real* right)
{
    using namespace breakeven;
    using Tiny = Micro<Real>;
    const int height = piecesIn(block.rows, Tiny::rows) * Tiny::rows;
    const int width = piecesIn(block.columns, Tiny::columns) * Tiny::columns;
    const int down = piecesIn(p.rows, height);
    for (int firstTerm = 0; firstTerm < p.terms; firstTerm += depth) {
        const int terms = smaller(depth, p.terms - firstTerm);
        const bool adds = p.subtracts || firstTerm > 0;
        pack<Space>(p, firstTerm, terms, left, right);
        // A thread's items lie below each other, and so share a panel of the right factor.
        parallelForItems<Space>(
            "product::multiply", std::int64_t{down} * piecesIn(p.columns, width), [=](std::int64_t item) {
                const int top = static_cast<int>(item % down) * height;
                const int start = static_cast<int>(item / down) * width;
                for (int i = top; i < smaller(top + height, p.rows); i += Tiny::rows) {
                    for (int j = start; j < smaller(start + width, p.columns); j += Tiny::columns) {
                        const Real* const a = left + std::int64_t{i} * terms;
                        const Real* const b = right + std::int64_t{j} * terms;
                        if (i + Tiny::rows <= p.rows && j + Tiny::columns <= p.columns)
                            Tiny::multiply(a, b, terms, &p.c(i, j), p.c.rowStride, adds);
                        else
                            Tiny::multiplyPart(a, b, terms, p.c.from(i, j), smaller(Tiny::rows, p.rows - i),
                                               smaller(Tiny::columns, p.columns - j), adds);
                    }
                }
            });
    }
}

} // namespace dwarfs::dense
