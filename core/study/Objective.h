// What the search looks for the least of.
#pragma once

#include "core/study/Trial.h"

namespace breakeven {

enum class Objective : std::uint8_t { Time, Energy, EnergyDelay };
inline constexpr std::array allObjectives{Objective::Time, Objective::Energy, Objective::EnergyDelay};

/// As in files and options: "energy-delay".
QString objectiveName(Objective objective);
/// Throws InputError for an unknown name.
Objective objectiveFromName(const QString& name);
QString objectiveLabel(Objective objective);

bool hasScore(const Trial& trial, Objective objective);
/// In seconds, joules or joule-seconds, for one call. 0 if it has none.
double scoreOf(const Trial& trial, Objective objective);
Samples scoreSamples(const Trial& trial, Objective objective);
QString formatScore(double score, Objective objective);

} // namespace breakeven
