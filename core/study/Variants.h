#pragma once

#include "core/study/Ranking.h"

namespace breakeven {

/// In the kernel's own measure if it has one, else in flops, and else in calls.
struct Speed
{
    double perSecond;
    QString unit; ///< "points/s"

    QString text() const;
};

/// Of an ok trial.
Speed speedOf(const Trial& trial);

/// The best trial of each variant, best first. Empty if the study has no variants.
std::vector<std::size_t> bestOfEachVariant(const Study& study, const Ranking& ranking);

} // namespace breakeven
