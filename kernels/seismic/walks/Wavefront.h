// For CPUs: explicit vectors, and tiles that take several time steps before the next tile has taken one.
#pragma once

#include "TeamPhase.h"

#include <breakeven/Sdk.h>

namespace seismic {

template <class Space, class Equations>
void walkWavefront(const Walk& walk, const Problem& problem, const Equations& equations,
                   typename Equations::Real* scratch)
{
    using Policy = Kokkos::TeamPolicy<Space>;
    const int teams = Space().concurrency() / walk.teamSize;
    const TimeBlock block = timeBlockOf<Equations>(walk, equations.layout, teams);
    block.forEachPhase(problem.steps, walk.timeTile, [&](Interval steps, int phase) {
        Kokkos::parallel_for("seismic::wavefront", Policy(teams, walk.teamSize).set_chunk_size(1),
                             [&](const typename Policy::member_type& member) {
// A GPU's compiler reads host code once more for the device, and has no such vectors there.
#ifndef __CUDA_ARCH__
                                 walkPhase(walk, problem, equations, block, phase, steps,
                                           {member.league_rank(), member.team_rank()}, scratch,
                                           [&] { member.team_barrier(); });
#endif
                             });
    });
}

} // namespace seismic
