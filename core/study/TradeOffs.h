// What a faster config may cost: energy, memory or accuracy.
#pragma once

#include "core/study/Study.h"

#include <set>

namespace breakeven {

inline constexpr std::array tradedMetrics{Metric::Energy, Metric::Memory, Metric::Error};

/// Throws InputError for a name that is none of theirs.
Metric tradedMetricFromName(const QString& name);
QString formatReading(double value, Metric metric);

/// Those without which a trial is of no use to that setup.
std::set<Metric> wantedMetrics(const Setup& setup);
bool exceedsLimit(const Setup& setup, const Trial& trial);
/// Empty unless there are readings, and no trial keeps the limits.
QString whyLimitsAreMissed(const Study& study);

/// Where the error counts, `precision` is a knob and no size, with the most precise value as its default.
Space spaceToTune(Space space, const Setup& setup);

/// Those of these trials that no other beats in both the objective and that metric, from the best in the objective on.
std::vector<std::size_t> paretoFront(const Study& study, std::vector<std::size_t> trials, Objective objective,
                                     Metric metric);

} // namespace breakeven
