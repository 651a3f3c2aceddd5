// One step over one tile, for equations that need only the divergence of their flux. A single loop computes the flux
// of the next plane, adds it to the partial sums of the points that need it, and updates the plane at hand.
#pragma once

#include "LineLoops.h"

namespace seismic {

template <class Equations>
class SemiStencilSweep : public LineLoops<Equations>
{
public:
    using Real = typename Equations::Real;
    using Loops = LineLoops<Equations>;
    using Loops::Loops;

    static Index scratchLength(const Layout& layout, int height)
    {
        return (firstRowOfSums + sumsOfLine * (Index{height} + 2)) * layout.strideY;
    }

    /// The scratch memory begins as zeros, and serves one panel, so that its padding stays so.
    void run(Interval x, Real* scratch) const
    {
        for (int i = x.first - Equations::fluxBehind - Equations::fluxAhead; i < x.end; ++i) {
            const Interval rows = x.has(i + 1) ? this->fluxRows() : m_y;
            sweepRows<Part::Beside>(i, {rows.first, m_y.first}, rows, scratch);
            if (x.has(i))
                sweepRows<Part::Within>(i, m_y, rows, scratch);
            else
                sweepRows<Part::Before>(i, m_y, rows, scratch);
            sweepRows<Part::Beside>(i, {m_y.end, rows.end}, rows, scratch);
        }
    }

private:
    using Loops::bytes;
    using Loops::m_y;
    using Loops::waveCount;
    using D = typename Equations::D;

    /// Where a row lies, seen from the tile.
    enum class Part : std::uint8_t { Before, Beside, Within };

    static constexpr int sumsOfLine = 3 * waveCount;
    /// After a row of zeros, and two for each wave's flux along z.
    static constexpr int firstRowOfSums = 1 + 2 * waveCount;

    /// A line's partial sums lie together, so that one pointer reaches them all.
    struct Rows
    {
        Real* alongX;
        Real* alongXBefore; ///< of the row before, which this one completes along y
        Real* alongY;
        Real* fluxZ;
        const Real* fluxZBefore;
    };

    Rows rowsAt(int j, Real* scratch) const
    {
        const Index stride = this->m_equations.layout.strideY;
        const auto sums = [&](int nth) { return scratch + (firstRowOfSums + sumsOfLine * Index{nth}) * stride; };
        const auto flux = [&](int row) { return scratch + (1 + waveCount * (row & 1)) * stride; };
        const int nth = std::max(0, j - m_y.first); // the rows before the tile share one that is never read
        return {sums(nth + 2), sums(nth + 1), sums(0), flux(j), flux(j - 1)};
    }

    template <class Lanes>
    struct Sums
    {
        using Partial = typename D::template PartialSums<typename Lanes::Value>;
        static constexpr int line = Loops::Values::lanes;

        Real* first;

        Sums(Real* row, Index inRow, int wave)
            : first(opaque(moved(row, sumsOfLine * inRow)) + 3 * line * wave)
        {
        }

        Partial load() const { return {Lanes::load(first), Lanes::load(first + line), Lanes::load(first + 2 * line)}; }
        void storeHere(const typename Lanes::Value& here) const { Lanes::store(first, here); }

        void storeOthers(const Partial& sums) const
        {
            Lanes::store(first + line, sums.next);
            Lanes::store(first + 2 * line, sums.newest);
        }
    };

    /// Returns the divergence one plane behind the flux. The sum along x of the flux's own point goes on in the sums
    /// along y, and the next row stores it when that is complete.
    template <Part Of, class Lanes, class Value>
    static Value add(const PerAxis<Value>& flux, int wave, const Rows& rows, Index inRow, const Pitches& pitches)
    {
        const Index ofWave = inRow + wave * pitches.y.bytes();
        const Sums<Lanes> alongY(rows.alongY, inRow, wave);
        auto y = alongY.load();
        const LineStar<Lanes, 0> z{moved(rows.fluxZBefore, ofWave), pitches};
        Sums<Lanes>(rows.alongXBefore, inRow, wave).storeHere(y.completed(flux.y) + D::template backward<Axis::Z>(z));
        y = y.movedOn(flux.y);
        Value divergence{};
        if constexpr (Of != Part::Beside) {
            const Sums<Lanes> alongX(rows.alongX, inRow, wave);
            auto x = alongX.load();
            divergence = x.completed(flux.x);
            x = x.movedOn(flux.x);
            alongX.storeOthers(x);
            y.here = y.here + x.here;
            Lanes::store(moved(rows.fluxZ, ofWave), flux.z);
        }
        alongY.storeHere(y.here);
        alongY.storeOthers(y);
        return divergence;
    }

    template <Part Of>
    [[gnu::noinline, gnu::flatten]] void sweepRows(int i, Interval y, Interval fluxRows, Real* scratch) const
    {
        const SemiStencilSweep local = *this;
        for (int j = y.first; j < y.end; ++j)
            local.sweepRow<Of>(i, j, fluxRows, scratch);
    }

    template <Part Of>
    void sweepRow(int i, int j, Interval fluxRows, Real* scratch) const
    {
        const Equations& equations = this->m_equations;
        const auto ofFlux = this->rowAt(i, j, 1, fluxRows);
        const Rows rows = rowsAt(j, scratch);
        const auto divergencesAt = [&](const auto& point) {
            using Lanes = typename std::decay_t<decltype(point)>::Lanes;
            auto next = point.template ahead<1>();
            next.toLater = ofFlux.toLater;
            this->prefetchFurthest(ofFlux, point);
            static_assert(waveCount == 2, "both fluxes are computed before either is stored, to share their loads");
            const auto first = equations.flux(next, 0, Wanted<true, true, true>());
            const auto second = equations.flux(next.again(), 1, Wanted<true, true, true>());
            const Index inRow = point.first - ofFlux.first;
            return Few<typename Lanes::Value, 2>{{add<Of, Lanes>(first, 0, rows, inRow, point.pitches),
                                                  add<Of, Lanes>(second, 1, rows, inRow, point.pitches)}};
        };
        if constexpr (Of == Part::Within) {
            const auto row = this->rowAt(i, j, 1, m_y);
            this->updateLines(row, i, j, 1, [&](const auto& point, bool damped) {
                const auto divergences = divergencesAt(point);
                this->prefetchHalo(row, point);
                equations.advance(point, equations.rightSides(point, divergences), damped);
            });
        } else {
            this->forEachLine(ofFlux, {0, equations.layout.nz}, divergencesAt);
        }
    }
};

} // namespace seismic
