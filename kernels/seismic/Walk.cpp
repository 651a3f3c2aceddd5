#include "Walk.h"

#include <algorithm>

using namespace breakeven;

namespace seismic {
namespace {

/// The default, and then the most promising first, since a search tries them in this order.
std::string declareVariant(Declaration& kernel, const Machine& machine, bool hasFlux)
{
    Words variants = machine.isHost
        ? Words{{"mdrange", "wavefront", "vector", "blocked", "omp", "omp_target", "team", "stream"}}
        : Words{{"mdrange", "stream", "team"}};
    if (machine.isHost && !hasFlux)
        variants.listed.insert(variants.listed.begin() + 1, "folded");
#ifdef SEISMIC_OFFLOADS
    if (!machine.isHost)
        variants.listed.emplace_back("omp_target");
#endif
#ifndef _OPENMP
    auto& names = variants.listed;
    names.erase(std::remove_if(names.begin(), names.end(), [](const auto& name) { return name.rfind("omp", 0) == 0; }),
                names.end());
#endif
    return kernel.knob("variant", variants, "How the grid is walked");
}

/// These variants, and `folded` where there is one.
When withFolded(When when, const Machine& machine, bool hasFlux)
{
    if (machine.isHost && !hasFlux)
        when.values.insert(when.values.begin(), "folded");
    return when;
}

void declareTiles(Declaration& kernel, const Problem& problem, const Machine& machine, bool hasFlux, Walk& walk)
{
    const auto tile = [&](const char* name, const Integers& values, int usual, const When& when, int edge) {
        return std::min(edge, kernel.knob(name, values, usual, "Points of a tile along that axis", when));
    };
    When tiled = withFolded({"variant", {"wavefront", "vector", "blocked", "omp", "team", "stream"}}, machine, hasFlux);
    walk.tileX = tile("tile_x", machine.isHost ? powersOfTwo(4, 128) : powersOfTwo(8, 256), machine.isHost ? 32 : 64,
                      tiled, problem.nx);
    tiled.values.pop_back(); // a stream's tile has the shape of its team
    walk.tileY = tile("tile_y", powersOfTwo(4, 128), machine.isHost ? 32 : 8, tiled, problem.ny);
    walk.tileZ = tile("tile_z", powersOfTwo(32, 256), machine.isHost ? 128 : 32,
                      {"variant", {"wavefront", "vector", "team"}}, problem.nz);
    if (machine.threads > 0)
        walk.dynamic = kernel.knob("schedule", Words{{"static", "dynamic"}}, "How tiles are shared among threads",
                                   {"variant", {"blocked"}})
            == "dynamic";
}

void declareVectors(Declaration& kernel, const std::string& variant, const Machine& machine, bool hasFlux, Walk& walk)
{
    const When inRows{"variant", {"wavefront", "vector"}};
    const When vectors = withFolded(inRows, machine, hasFlux);
    const int timeTile =
        kernel.knob("time_tile", powersOfTwo(2, 8).atMost(64), 8, "Time steps that a tile takes at once",
                    withFolded({"variant", {"wavefront"}}, machine, hasFlux));
    walk.timeTile = variant == "vector" ? 1 : timeTile;
    walk.prefetchRows = kernel.knob("prefetch", integers({0, 1, 2}).atLeast(0), 1, "Rows ahead to prefetch", vectors);
    if (!hasFlux)
        walk.planes = kernel.knob("planes", oneOf({1, 2}), 1, "Planes that are updated at once", inRows);
    walk.staggered =
        kernel.knob("padding", Words{{"odd", "least"}}, "Cache lines between rows, planes and fields", vectors)
        == "odd";
    walk.hugePages =
        kernel.knob("pages", Words{{"huge", "small"}}, "The size of the fields' memory pages", vectors) == "huge";
    // Not searched unless asked for: a wavefield with no such numbers would leave the choice to chance.
    walk.flushesDenormals = kernel.knob("flush_denormals", integers({1}).atLeast(0).atMost(1), 1,
                                        "1 to take denormal numbers for zero", vectors)
        == 1;
}

void declareTeams(Declaration& kernel, const Machine& machine, bool hasFlux, Walk& walk)
{
    const When teams{"variant", {"team", "stream"}};
    const When allTeams = withFolded({"variant", {"wavefront", "team", "stream"}}, machine, hasFlux);
    const When stream{"variant", {"stream"}};
    if (!machine.isHost || machine.threads > 0) {
        walk.teamSize =
            kernel.knob("team_size", powersOfTwo(1, machine.isHost ? std::min(machine.threads, 8) : 32).atMost(1024),
                        machine.isHost ? 1 : 8, "Threads of a team, along y", machine.isHost ? allTeams : teams);
    }
    if (machine.threads > 0)
        kernel.constrain("team_size <= threads", "a team needs more threads than there are");
    walk.vectorLength =
        kernel.knob("vector_length", (machine.isHost ? integers({mostLanes}) : powersOfTwo(8, 32)).atMost(mostLanes),
                    machine.isHost ? mostLanes : 32, "Lanes along z", machine.isHost ? stream : teams);
    walk.lanePoints = kernel.knob("lane_points", oneOf({1, 2, 4}), 1, "Points of a lane along z", stream);
    kernel.constrain("lane_points < 4 or precision == 'float32'", "a lane loads at most 16 bytes at once");
    walk.sharesPlane =
        kernel.knob("plane", Words{{"cached", "shared"}}, "Where a team reads the plane at hand", stream) == "shared";
    if (hasFlux)
        walk.fused = kernel.knob("passes", oneOf({1, 2}), 1, "Passes of a step over the grid", stream) == 1
            && walk.variant == Variant::Stream;
    if (!machine.isHost) {
        const int fewest = hasFlux ? fewestResidentTeams<true> : fewestResidentTeams<false>;
        walk.residentTeams =
            kernel.knob("launch_bounds", oneOf({0, fewest, fewest + 1}), 0,
                        "Teams of 512 threads that must fit a multiprocessor; 0 for no bounds", stream);
        kernel.constrain("launch_bounds == 0 or team_size * vector_length <= " + std::to_string(boundedThreads),
                         "the team is above its launch bounds");
        kernel.constrain("launch_bounds == 0 or lane_points == 1", "launch bounds leave too few registers for packs");
    }
}

} // namespace

Walk declareWalk(Declaration& kernel, const Problem& problem, const Machine& machine, bool hasFlux)
{
    const std::map<std::string, Variant> variants{
        {"mdrange", Variant::MdRange},   {"wavefront", Variant::Wavefront}, {"vector", Variant::Wavefront},
        {"folded", Variant::Wavefront},  {"blocked", Variant::Blocked},     {"omp", Variant::OpenMp},
        {"omp_target", Variant::Target}, {"team", Variant::Team},           {"stream", Variant::Stream}};
    const std::string variant = declareVariant(kernel, machine, hasFlux);
    Walk walk{variants.at(variant)};
    walk.isFolded = variant == "folded";
    declareTiles(kernel, problem, machine, hasFlux, walk);
    if (machine.isHost)
        declareVectors(kernel, variant, machine, hasFlux, walk);
    declareTeams(kernel, machine, hasFlux, walk);
    if (walk.variant == Variant::Stream) { // for a flux in a pass of its own
        walk.tileY = walk.teamSize;
        walk.tileZ = walk.vectorLength;
    }
    if (walk.variant == Variant::Target && machine.isHost)
        kernel.remark("The target region ran on the host, not on a GPU.");
    return walk;
}

} // namespace seismic
