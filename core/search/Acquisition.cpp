#include "core/search/Acquisition.h"

#include "core/base/Statistics.h"

#include <cmath>
#include <ranges>

namespace breakeven {

Acquisition::Acquisition(const Study& study, const Ranking* ranking, double deviations, double utilityPower)
    : m_deviations(deviations)
    , m_utilityPower(utilityPower)
{
    constexpr std::size_t latest = 30;
    constexpr double fewestCalls = 2; // the one that is verified, and a sample
    if (!ranking || ranking->best.empty() || ranking->objective != Objective::Time)
        return;
    std::vector<double> walls;
    for (const std::size_t i : ranking->all | std::views::reverse | std::views::take(latest)) {
        const Trial& trial = study.trials[i];
        if (const auto rounds = trial.samples[Cost::Kernel].roundMedians().size(); rounds > 0 && trial.wallSeconds > 0)
            walls.push_back(trial.wallSeconds / static_cast<double>(rounds));
    }
    if (!walls.empty())
        m_shareInCalls =
            std::min(1.0, fewestCalls * study.trials[ranking->best.front()].kernelSeconds() / median(walls));
}

double Acquisition::operator()(const Posterior& posterior) const
{
    constexpr double slowest = 0.1; // a slower one is stopped early
    const double excess = posterior.mean + posterior.priorShift + m_deviations * posterior.deviation - 1;
    const double speed = std::clamp(std::pow(std::max(posterior.mean, 0.0), 1 / m_utilityPower), slowest, 1.0);
    const double cost = 1 + m_shareInCalls * (1 / speed - 1);
    return excess > 0 ? excess / cost : excess * cost;
}

} // namespace breakeven
