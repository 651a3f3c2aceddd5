#pragma once

#include "Portable.h"
#include "Problem.h"

#include <algorithm>

namespace seismic {

using Index = std::int64_t;

constexpr int cacheLineBytes = 64;
/// A folded line has this many points along x, and this many or half as many along y.
constexpr int foldEdge = 4;

constexpr int roundedUp(int dividend, int divisor)
{
    return (dividend + divisor - 1) / divisor;
}

/// Where a point lies in a padded field. The padding holds zeros, so a stencil needs no test at the edges.
///
/// A stencil has dozens of rows open, and those of a large grid overflow a CPU's first cache. So a field may be cut
/// along z into panels of short rows. Each is a grid of its own, which overlaps its neighbours by twice the halo.
/// Points are addressed through their `panel`. Or a field is folded, so that a cache line holds a small patch of x and
/// y, whose neighbours lie in only a few other lines. Its strides are then those between patches.
struct Layout
{
    int nx, ny, nz;
    int halo;
    int line; ///< the numbers in a cache line
    Index strideX, strideY, stridePanel;
    Index origin;
    Index length;
    int panelCount = 1;
    int panelWidth; ///< of all but the last
    int firstZ = 0; ///< of a panel, in the whole grid
    int foldX = 1;
    int foldY = 1;

    /// With a `tileZ`, rows have the least padding, and are cut into panels of about that many points.
    Layout(const Problem& problem, std::size_t elementBytes, bool staggered, int tileZ = 0)
        : nx(problem.nx)
        , ny(problem.ny)
        , nz(problem.nz)
        , halo(problem.order / 2)
        , line(static_cast<int>(cacheLineBytes / elementBytes))
        , panelWidth(nz)
    {
        // Rows start on a cache line, and a vector may run on to the end of one. A row's trailing zeros are also the
        // next row's leading ones.
        if (tileZ > 0)
            cut(std::max(tileZ, 8 * halo));
        const Index lines = roundedUp(panelWidth + (tileZ > 0 ? halo : line), line);
        // Rows, planes and fields that are an odd number of lines apart do not share cache sets.
        const Index odd = staggered ? 1 : 0;
        const Index rows = ny + 2 * halo;
        strideY = (lines | odd) * line;
        stridePanel = rows * strideY;
        strideX = ((panelCount * rows) | odd) * strideY;
        origin = halo * (strideX + strideY);
        length = (((nx + 2 * halo) * strideX / line) | odd) * line;
    }

    static Layout folded(const Problem& problem, std::size_t elementBytes, bool staggered)
    {
        Layout layout(problem, elementBytes, staggered);
        const int line = layout.line;
        layout.foldX = foldEdge;
        layout.foldY = line / foldEdge;
        const Index odd = staggered ? 1 : 0;
        const Index around = roundedUp(layout.halo, foldEdge);
        const Index rows = (roundedUp(layout.ny, foldEdge) + 2 * around) * (foldEdge / layout.foldY);
        layout.strideY = ((layout.nz + layout.halo) | odd) * line;
        layout.strideX = (rows | odd) * layout.strideY;
        layout.origin = around * (layout.strideX + foldEdge / layout.foldY * layout.strideY);
        layout.length = (((roundedUp(layout.nx, foldEdge) + 2 * around) * layout.strideX / line) | odd) * line;
        return layout;
    }

    /// Unlike `at`, this holds for a folded field too.
    Index find(int i, int j, int k) const
    {
        return at(i / foldX, j / foldY, 0) + (Index{k} * foldX + i % foldX) * foldY + j % foldY;
    }

    /// Calls `visit(i, j, k, at)` for the points of one patch along all of z, twice where panels overlap.
    template <class Visit>
    void forEachPointOf(Index patch, const Visit& visit) const
    {
        const int firstX = static_cast<int>(patch / roundedUp(ny, foldY)) * foldX;
        const int firstY = static_cast<int>(patch % roundedUp(ny, foldY)) * foldY;
        for (int nth = 0; nth < panelCount; ++nth) {
            const Layout one = panel(nth);
            for (int i = firstX; i < std::min(nx, firstX + foldX); ++i) {
                for (int j = firstY; j < std::min(ny, firstY + foldY); ++j) {
                    const Index first = one.find(i, j, 0);
                    for (int k = 0; k < one.nz; ++k)
                        visit(i, j, one.firstZ + k, first + Index{k} * foldX * foldY);
                }
            }
        }
    }

    Index patchCount() const { return Index{roundedUp(nx, foldX)} * roundedUp(ny, foldY); }

    Layout panel(int nth) const
    {
        Layout one = *this;
        one.firstZ = nth * (panelWidth - 2 * halo);
        one.nz = std::min(panelWidth, nz - one.firstZ);
        one.origin += nth * stridePanel;
        one.panelCount = 1;
        if (panelCount > 1) // the hardware would prefetch a gap between short rows too
            one.strideY = Index{roundedUp(one.nz + halo, line)} * line;
        return one;
    }

    SEISMIC_INLINE Index at(int i, int j, int k) const { return origin + i * strideX + j * strideY + k; }
    SEISMIC_INLINE bool has(int j, int k) const { return j >= 0 && j < ny && k >= 0 && k < nz; }
    Index centre() const { return at(nx / 2, ny / 2, nz / 2); }

private:
    /// Panels fill their cache lines, but for the zeros at their end.
    void cut(int tileZ)
    {
        const int wanted = roundedUp(nz - tileZ / 4, tileZ);
        if (wanted <= 1)
            return;
        panelWidth = roundedUp(roundedUp(nz - 2 * halo, wanted) + 3 * halo, line) * line - halo;
        panelCount = roundedUp(nz - 2 * halo, panelWidth - 2 * halo);
    }
};

} // namespace seismic
