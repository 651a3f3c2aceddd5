#pragma once

#include "core/study/Study.h"

namespace breakeven {

/// A model's prediction of a config's time, which the search takes where its own trials say little.
struct PriorMean
{
    std::function<double(const Config&)> secondsOf;
    double skill; ///< from 0 to 1: how far its predictions beforehand have proved right
};

/// What a sweep knows beside its study's trials. Each is asked for a device, and may be left unset.
struct Guidance
{
    std::function<std::optional<PriorMean>(const QString&)> priorMeanOn = {};
    /// Trials at a smaller size, which have ranked configs as the study's do. Null if there are none.
    std::function<const Study*(const QString&)> screensOn = {};
};

} // namespace breakeven
