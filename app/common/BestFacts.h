#pragma once

#include "core/study/Ranking.h"

namespace breakeven {

/// A header, and for each ranking a row with its best config.
QList<QStringList> bestRows(const Study& study, const std::vector<Ranking>& rankings);

} // namespace breakeven
