// A GPU's CRC. Neighbouring threads must read neighbouring words, so a thread's part of the message is every T-th word
// of its team's, with zeros between. Tables that skip those zeros make that cost nothing, and lie in shared memory.
#pragma once

#include "Polynomials.h"

namespace dwarfs::checksum {

template <class Space, int Slices>
struct Braids
{
    struct alignas(Slices) Word
    {
        Bits parts[Slices / 4];
    };

    const std::uint8_t* data;
    std::int64_t length;
    int rounds; ///< words of a thread
    const Bits* tables;
    const Bits* threadShifts; ///< from where a thread ends back to where its team does
    const Bits* teamShifts;   ///< from there to the end of the message
    std::int32_t* result;

    /// The message goes on with zeros, which the shifts take back.
    KOKKOS_FORCEINLINE_FUNCTION Word wordAt(std::int64_t at) const
    {
        if (at + Slices <= length)
            return *reinterpret_cast<const Word*>(data + at);
        Word word{};
        BREAKEVEN_UNROLL
        for (int i = 0; i < Slices; ++i)
            word.parts[i / 4] |= at + i < length ? Bits{data[at + i]} << 8 * (i % 4) : 0;
        return word;
    }

    KOKKOS_FUNCTION void operator()(const breakeven::Team<Space>& team) const
    {
        using namespace breakeven;
        const int threads = team.team_size();
        Bits* const shared = sharedArray<Bits>(team, 256 * Slices);
        Bits* const remainders = sharedArray<Bits>(team, threads);
        forEachInTeam(team, 256 * Slices, [&](int i) { shared[i] = tables[i]; });
        team.team_barrier();

        std::int64_t at = (std::int64_t{team.league_rank()} * rounds * threads + team.team_rank()) * Slices;
        Bits state = at == 0 ? ~0U : 0;
        for (int round = 0; round < rounds; ++round, at += std::int64_t{threads} * Slices) {
            Word word = wordAt(at);
            word.parts[0] ^= state;
            state = 0;
            BREAKEVEN_UNROLL
            for (int i = 0; i < Slices; ++i)
                state ^= shared[256 * (Slices - 1 - i) + (word.parts[i / 4] >> 8 * (i % 4) & 0xff)];
        }
        remainders[team.team_rank()] = product(state, threadShifts[team.team_rank()]);
        team.team_barrier();
        if (team.team_rank() != 0)
            return;
        Bits sum = 0;
        for (int thread = 0; thread < threads; ++thread)
            sum ^= remainders[thread];
        Kokkos::atomic_fetch_xor(result, static_cast<std::int32_t>(product(sum, teamShifts[team.league_rank()])));
    }
};

/// Declares the tables and the timed step. Each thread takes `piece` bytes.
template <int Slices, class Space>
void declareBraids(breakeven::Kernel<Space>& k, const std::uint8_t* data, int n, int piece, int threads,
                   std::int32_t* result)
{
    using namespace breakeven;
    const int rounds = smaller(piecesIn(piece, Slices), piecesIn(n, threads * Slices));
    const std::int64_t teamBytes = std::int64_t{rounds} * threads * Slices;
    const auto teams = static_cast<int>((n + teamBytes - 1) / teamBytes);
    Bits* const tables = temporary<Bits>(k, 256 * Slices).data();
    Bits* const threadShifts = temporary<Bits>(k, threads).data();
    Bits* const teamShifts = temporary<Bits>(k, teams).data();
    k.prepare([=] {
        parallelForEach<Space>(
            "crc::tables", 256 * Slices, CpuChunk{256},
            KOKKOS_LAMBDA(int i) { tables[i] = tableEntry(i, (threads - 1) * Slices); });
        parallelForEach<Space>(
            "crc::shifts", larger(threads, teams), CpuChunk{16}, KOKKOS_LAMBDA(int i) {
                if (i < threads)
                    threadShifts[i] = powerOfX(-8 * Slices * i);
                if (i < teams)
                    teamShifts[i] = powerOfX(8 * (n - (i + 1) * teamBytes));
            });
    });
    k.measure([=] {
        parallelForItems<Space>("crc::start", 1, KOKKOS_LAMBDA(std::int64_t) { *result = ~0; });
        parallelForTeams<Space>("crc::braids", teams,
                                {threads, 1, sharedBytes<Bits>(256 * Slices) + sharedBytes<Bits>(threads)},
                                Braids<Space, Slices>{data, n, rounds, tables, threadShifts, teamShifts, result});
    });
}

} // namespace dwarfs::checksum
