// Simple ways to predict a kernel's seconds, against which the model is judged.
#pragma once

#include "core/costmodel/Trainer.h"
#include "core/numerics/Regression.h"

namespace breakeven {

using Trials = std::vector<const Trial*>;

/// With a little shrinkage, so that a feature that never varies gets no slope.
LinearModel linearBaseline(const FeatureRows& rows, const std::vector<double>& y);

/// Each gives the seconds of `unseen`, having learned from `seen`.
std::vector<double> nearestNeighbourSeconds(const Encoding& encoding, const Trials& seen, const Trials& unseen);
std::vector<double> logLinearSeconds(const Encoding& encoding, const Trials& seen, const Trials& unseen);
std::vector<double> compoffSeconds(Trainer& trainer, const Encoding& encoding, const Trials& seen,
                                   const Trials& unseen);
std::vector<double> rooflineSeconds(const Trials& seen, const Trials& unseen);

/// The median relative error that no model could avoid, by the delta test: neighbours share a model's bias, so the
/// difference of their residuals is noise. It is high where they are far apart, and empty for few trials.
std::optional<double> noiseFloor(const Encoding& encoding, const Trials& trials, const std::vector<double>& predicted);

} // namespace breakeven
