// The variants and their knobs. A variant is a way of walking the grid, and knows nothing of the equations.
#pragma once

#include "Problem.h"

namespace seismic {

enum class Variant : std::uint8_t { MdRange, Wavefront, Blocked, OpenMp, Team, Stream, Target };

constexpr int mostLanes = 64;
/// The largest team of a kernel that is compiled with launch bounds.
constexpr int boundedThreads = 512;
/// This many, and one more, are the bounds that lie around what the equations need: 128, 64 and 42 registers a lane.
template <bool HasFlux>
constexpr int fewestResidentTeams = HasFlux ? 1 : 2;

struct Walk
{
    Variant variant = Variant::MdRange;
    int tileX = 1;
    int tileY = 1;
    int tileZ = 1;
    bool dynamic = false;

    bool isFolded = false;
    int timeTile = 1;
    int prefetchRows = 0;
    int planes = 1;
    bool staggered = true;
    bool hugePages = true;
    bool flushesDenormals = false;

    int teamSize = 1;
    int vectorLength = 1;
    int lanePoints = 1;
    bool sharesPlane = false;
    bool fused = false;
    int residentTeams = 0; ///< that the compiler must leave registers for on a multiprocessor; 0 for no bounds

    /// Whether the flux goes through whole fields.
    bool hasFluxPass() const { return variant != Variant::Wavefront && !fused; }
};

struct Machine
{
    bool isHost;
    int threads; ///< of a host back end that has them, and otherwise 0
};

/// Declares only the knobs that have an effect on this back end and these equations.
Walk declareWalk(breakeven::Declaration& kernel, const Problem& problem, const Machine& machine, bool hasFlux);

} // namespace seismic
