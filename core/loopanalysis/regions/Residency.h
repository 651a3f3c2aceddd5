#pragma once

#include "core/loopanalysis/regions/RegionContents.h"

namespace breakeven::nests {

/// Judges which arrays can stay on the device over some statements. A loop's own map clauses remain right for the rest.
/// Empty if no nest is launched twice, and without residents if none can stay. `locals` are those declared before the
/// statements.
std::optional<DataRegion> regionOver(const RegionContents& contents, const Routine& routine,
                                     const std::set<int>& locals);

} // namespace breakeven::nests
