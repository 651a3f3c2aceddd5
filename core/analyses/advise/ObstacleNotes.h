#pragma once

#include "core/loopanalysis/regions/DataRegions.h"

namespace breakeven {

/// One sentence for each cause, with the arrays that it keeps off the device and the change that would free them.
QStringList obstacleNotes(const nests::Source& source, const std::vector<nests::Obstacle>& obstacles);

} // namespace breakeven
