#pragma once

#include "core/loopanalysis/regions/DataRegions.h"

#include <span>

namespace breakeven::nests {

/// What some statements do, with their calls followed: the nests that they offload, and the host's code in between.
struct RegionContents
{
    struct HostCode
    {
        const Step* step;
        Path path;
        std::vector<Touch> touches;
        std::size_t launchesBefore;
        bool needsBraces;
        bool isPointwise;
        bool canBeSurrounded;     ///< by updates
        const Step* serialAround; ///< null outside a parallel region
    };

    const Outline* outline;
    const std::map<int, Moved>* moved;
    std::span<const Step> top;
    std::vector<DataRegion::Launch> launches = {};
    std::vector<DataRegion::Launch> hostLaunches = {};
    std::vector<HostCode> host = {};
    std::set<const Step*> steps = {}; ///< that were gone into
    std::set<int> called = {};        ///< routines
    int visits = 0;

    bool isComplete() const;
    /// Every call that leads to the step comes from here.
    bool aloneReaches(const Step& step) const;
    /// The variables that are declared between the region's start and that step, and may hide others there.
    std::vector<int> declaredAround(const Step& step) const;
};

class RegionCollector
{
public:
    RegionCollector(const Outline& outline, const std::map<int, Moved>& moved);

    /// Directly, or through its calls.
    bool offloads(const Step& step) const;
    RegionContents contentsOf(std::span<const Step> steps) const;

private:
    /// What can be written around host code at some place.
    enum class Updates : std::uint8_t {
        Any,      ///< in the region's own function, where its arrays have their names
        Elements, ///< in a function that it calls
        None      ///< in a parallel region
    };

    struct Place
    {
        Path path = {};
        Updates updates = Updates::Any;
        Updates inSerial = Updates::Any; ///< where one thread of the team works alone
        const Step* serialAround = nullptr;
        bool isInBlock = true;

        Place inside(const Step& step, const Path& way) const;
        Place inCallee() const;
    };

    void collect(const Step& step, const Place& place, std::set<int>& running, RegionContents& contents) const;
    void collectHostNests(const Step& step, Path path, std::set<int>& running, RegionContents& contents) const;

    const Outline* m_outline;
    const std::map<int, Moved>* m_moved;
    std::vector<bool> m_offloading; ///< by routine
};

} // namespace breakeven::nests
