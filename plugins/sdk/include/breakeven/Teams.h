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

/// A parallel_for over teams that throws Invalid for a shape beyond the device's limits, where Kokkos would abort.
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
