#pragma once

#include <breakeven/Backends.h>
#include <breakeven/Declaration.h>

namespace breakeven {

template <class Space>
using Team = typename Kokkos::TeamPolicy<Space>::member_type;

struct TeamShape
{
    int teamSize;
    int vectorLength;
    std::size_t scratchBytes = 0; ///< of each team, at level 0: a GPU's shared memory
};

/// What every back end gives a team of scratch memory at level 0.
constexpr std::size_t portableSharedBytes = 32 << 10;

/// What `sharedArray` takes of `TeamShape::scratchBytes`.
template <class T>
KOKKOS_INLINE_FUNCTION constexpr std::size_t sharedBytes(std::size_t count)
{
    return (count * sizeof(T) + 15) / 16 * 16 + 16;
}

/// The next array of a team's scratch memory, aligned for the widest loads. All its threads must ask in the same order.
template <class T, class Member>
KOKKOS_INLINE_FUNCTION T* sharedArray(const Member& team, std::size_t count)
{
    return static_cast<T*>(team.team_shmem().get_shmem_aligned(sharedBytes<T>(count) - 16, 16));
}

/// Calls `body(i)` for each i below `count`, neighbouring threads of a team for neighbouring ones, with no barrier.
template <class Member, class Body>
KOKKOS_FORCEINLINE_FUNCTION void forEachInTeam(const Member& team, int count, const Body& body)
{
    for (int i = team.team_rank(); i < count; i += team.team_size())
        body(i);
}

/// Declares the knob `team`, for a kernel that has a form for teams and one for a CPU's cores. A GPU gets these values.
/// A CPU gets 0, for its own form; any other can be set there, which runs the GPU's form without a GPU.
template <class Space>
int teamKnob(Declaration& k, const Integers& onGpu, int defaultOnGpu, const std::string& summary, const When& when = {})
{
    return k.knob("team", (isHost<Space> ? integers({0}) : onGpu).atMost(1024), isHost<Space> ? 0 : defaultOnGpu,
                  summary, when);
}

/// A parallel_for over teams that throws Invalid for a shape beyond the device's limits, where Kokkos would abort.
/// SYCL may give a thread fewer lanes than the vector length, so a lane must not keep values from one loop to the next.
template <class Space, class Bounds = Kokkos::LaunchBounds<>, class Functor>
void parallelForTeams(const char* label, std::int64_t teams, TeamShape shape, const Functor& functor)
{
    using Policy = Kokkos::TeamPolicy<Space, Bounds>;
    const int vector = shape.vectorLength;
    if (teams > std::numeric_limits<int>::max())
        throw Invalid(std::to_string(teams) + " teams are more than Kokkos can launch");
    if constexpr (!isHost<Space>) {
        const int longest = Policy::vector_length_max();
        if (vector > longest || (vector & (vector - 1)) != 0)
            throw Invalid("the vector length must be a power of two, at most " + std::to_string(longest));
    }
    if (shape.scratchBytes > static_cast<std::size_t>(Policy::scratch_size_max(0)))
        throw Invalid(std::to_string(shape.scratchBytes) + " bytes are more scratch memory than a team can have");
    const auto scratch = Kokkos::PerTeam(static_cast<int>(shape.scratchBytes));
    const int most = Policy(1, 1, vector).set_scratch_size(0, scratch).team_size_max(functor, Kokkos::ParallelForTag());
    if (shape.teamSize > most) {
        throw Invalid("a team of " + std::to_string(shape.teamSize) + " with vector length " + std::to_string(vector)
                      + " is above this device's limit of " + std::to_string(most));
    }
    Kokkos::parallel_for(label, Policy(static_cast<int>(teams), shape.teamSize, vector).set_scratch_size(0, scratch),
                         functor);
}

} // namespace breakeven
