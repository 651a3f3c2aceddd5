// A GPU's transform. A pass over the signal is a butterfly of up to 256 values, which a team makes of several small
// radix steps in shared memory. It takes neighbouring butterflies together, so that it reads and writes whole sectors.
#pragma once

#include "Butterfly.h"

namespace dwarfs::spectral {

/// All lengths are powers of two, and are given by their exponents.
template <class Space, class Real>
struct TeamPass
{
    /// Of the butterflies that a team takes: 64 bytes of each row.
    static constexpr int mostWidthBits = sizeof(Real) == 4 ? 3 : 2;

    const Complex<Real>* from;
    Complex<Real>* to;
    Roots<Real> roots;
    int signalBits;
    int pointBits;  ///< of one butterfly
    int radixBits;  ///< of a step within it
    int strideBits; ///< the product of the earlier passes' points

    KOKKOS_FUNCTION int widthBits() const { return breakeven::smaller(+mostWidthBits, signalBits - pointBits); }
    KOKKOS_FUNCTION int pitch() const { return (1 << widthBits()) + 1; }

    std::size_t scratchBytes() const
    {
        return breakeven::sharedBytes<Complex<Real>>(pitch() << pointBits)
            + breakeven::sharedBytes<Complex<Real>>(1 << pointBits);
    }

    /// Decimation in frequency, in place, of the transforms of this length within each column.
    template <int Bits>
    KOKKOS_FORCEINLINE_FUNCTION void step(const breakeven::Team<Space>& team, Complex<Real>* tile,
                                          const Complex<Real>* turns, int lengthBits) const
    {
        const int apart = 1 << (lengthBits - Bits);
        breakeven::forEachInTeam(team, 1 << (pointBits - Bits + widthBits()), [&](int at) {
            const int row = at >> widthBits();
            const int offset = row & (apart - 1);
            Complex<Real>* const first =
                tile + (((row - offset) << Bits) + offset) * pitch() + (at - (row << widthBits()));
            butterfly<1 << Bits, Real>([&](int j) { return first[j * apart * pitch()]; },
                                       [&](int j) { return turns[offset * j << (pointBits - lengthBits)]; },
                                       [&](int j, Complex<Real> z) { first[j * apart * pitch()] = z; });
        });
    }

    /// Where those steps leave a frequency: at its digits in reverse.
    KOKKOS_FORCEINLINE_FUNCTION int rowOf(int frequency) const
    {
        int row = 0;
        for (int left = pointBits; left > 0; left -= radixBits, frequency >>= radixBits) {
            const int bits = breakeven::smaller(radixBits, left);
            row = row << bits | (frequency & ((1 << bits) - 1));
        }
        return row;
    }

    KOKKOS_FUNCTION void operator()(const breakeven::Team<Space>& team) const
    {
        using namespace breakeven;
        auto* const tile = sharedArray<Complex<Real>>(team, pitch() << pointBits);
        auto* const turns = sharedArray<Complex<Real>>(team, 1 << pointBits);
        const int start = team.league_rank() << widthBits();
        const int count = 1 << (pointBits + widthBits());
        forEachInTeam(team, count, [&](int at) {
            const int row = at >> widthBits();
            const int column = at - (row << widthBits());
            tile[row * pitch() + column] = from[start + column + (row << (signalBits - pointBits))];
        });
        forEachInTeam(team, 1 << pointBits, [&](int j) { turns[j] = roots(j << (signalBits - pointBits)); });
        team.team_barrier();
        for (int lengthBits = pointBits; lengthBits > 0; lengthBits -= radixBits) {
            const int bits = smaller(radixBits, lengthBits);
            if (bits == 3)
                step<3>(team, tile, turns, lengthBits);
            else if (bits == 2)
                step<2>(team, tile, turns, lengthBits);
            else
                step<1>(team, tile, turns, lengthBits);
            team.team_barrier();
        }
        // In the order of the output, where a run of columns alternates with the frequencies.
        const int runBits = smaller(strideBits, widthBits());
        forEachInTeam(team, count, [&](int at) {
            const int column = (at & ((1 << runBits) - 1)) | (at >> (runBits + pointBits) << runBits);
            const int frequency = (at >> runBits) & ((1 << pointBits) - 1);
            const int first = (start + column) >> strideBits << strideBits;
            to[start + column - first + (first << pointBits) + (frequency << strideBits)] =
                tile[rowOf(frequency) * pitch() + column] * roots(first * frequency);
        });
    }
};

/// In the fewest passes of at most `points` values, of even lengths.
template <class Space, class Real>
void transformInTeams(const Complex<Real>* from, Complex<Real>* out, Complex<Real>* spare, Roots<Real> roots, int n,
                      int radix, int points, int team)
{
    const int bits = std::ilogb(n);
    for (int left = breakeven::piecesIn(bits, std::ilogb(points)), done = 0; left > 0; --left) {
        const TeamPass<Space, Real> pass{
            from, left % 2 == 1 ? out : spare, roots, bits, (bits - done) / left, std::ilogb(radix), done};
        breakeven::parallelForTeams<Space>("fft::teams", n >> (pass.pointBits + pass.widthBits()),
                                           {team, 1, pass.scratchBytes()}, pass);
        from = pass.to;
        done += pass.pointBits;
    }
}

} // namespace dwarfs::spectral
