#include "core/run/Runner.h"

#include <algorithm>
#include <cmath>

namespace breakeven {

void record(Trial& trial, Outcome outcome)
{
    const std::vector<double>& kernel = outcome.seconds[Cost::Kernel];
    const auto isTime = [](double seconds) { return seconds > 0 && std::isfinite(seconds); };
    if (outcome.status == Status::Ok && (kernel.empty() || !std::ranges::all_of(kernel, isTime))) {
        outcome.status = Status::Failed;
        outcome.message = Text::tr("its time is not a positive number");
    }
    trial.status = outcome.status;
    trial.message = outcome.message;
    trial.output = outcome.output;
    trial.wallSeconds += outcome.wallSeconds;
    if (!outcome.provenance.isEmpty())
        trial.provenance = outcome.provenance;
    if (!outcome.slice.isEmpty())
        trial.slice = outcome.slice;
    if (!trial.isOk())
        return;
    for (const Cost cost : allCosts)
        trial.samples[cost].addRound(std::move(outcome.seconds[cost]));
}

} // namespace breakeven
