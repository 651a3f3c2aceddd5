#pragma once

#include "core/loopanalysis/Analysis.h"
#include "core/loopanalysis/regions/Owners.h"

namespace breakeven::nests {

/// The loops and conditions between a region's start and something in it.
struct Path
{
    struct Turn
    {
        const Step* step;
        bool isElse;
    };

    std::vector<Turn> turns;

    qsizetype count(Step::Kind kind) const
    {
        return std::ranges::count(turns, kind, [](const Turn& turn) { return turn.step->kind; });
    }
};

/// Why an array cannot stay on the device over some statements.
struct Obstacle
{
    enum class Kind : std::uint8_t {
        Member,
        LostPointer,
        OutOfScope,
        UnknownLength,
        HostUse,    ///< where no update can stand
        HiddenName, ///< an update would name an inner variable
        Released,   ///< freed, replaced or kept by a call
        Exit,
        Fallback, ///< a nest may run on the host at some values
        Jump      ///< out of the statements, which bars every array
    };

    Kind kind;
    int variable;     ///< -1 for all
    const Step* step; ///< the cause, or else the first of the statements
};

/// Statements of one block, over which arrays stay on the device.
struct DataRegion
{
    struct Resident
    {
        Owner owner;
        bool isWritten; ///< on the device
    };

    /// One way in which a nest is reached.
    struct Launch
    {
        int nest;
        Path path;
        std::set<int> reads = {}; ///< these two are of the residents' variables
        std::set<int> writes = {};
    };

    /// Host code, around which arrays are copied.
    struct Update
    {
        const Step* step;
        Path path;
        bool needsBraces;
        std::size_t launchesBefore;
        bool isPointwise;
        std::vector<Owner> fetched = {};
        std::vector<Owner> sent = {};
    };

    const Routine* routine;
    const Step* first;
    const Step* last;
    std::vector<Resident> residents = {};
    std::vector<Launch> launches = {};
    std::vector<Update> updates = {};
    /// By nest, its arrays that are always among the residents.
    std::map<int, std::set<int>> served = {};
    /// The nests that run nowhere else, and so need no map clause for those.
    std::set<int> ownNests = {};
    /// In C. Where it does not hold, a nest may fall back to the host, so nothing stays on the device.
    QString condition = {};
    std::vector<Launch> hostLaunches = {}; ///< of the nests in it that are not offloaded
    std::vector<Obstacle> obstacles = {};  ///< of the arrays that do not stay
};

struct DataRegions
{
    std::vector<DataRegion> found;
    /// By their place, the loops around offloaded nests that no region could be put around.
    std::map<qsizetype, std::pair<const Step*, std::vector<Obstacle>>> barred;
};

/// A nest that is offloaded.
struct Moved
{
    const Analysis* analysis;
    Variant variant;
};

/// `moved` is by the index of the nest. The regions point into the source.
DataRegions findDataRegions(const Outline& outline, const std::map<int, Moved>& moved);

/// With ten trips for each loop.
double copiesSparedBy(const DataRegion& region);

/// The same analysis, with nothing to copy of these arrays.
Analysis withoutSections(Analysis analysis, const std::set<int>& arrays);

} // namespace breakeven::nests
