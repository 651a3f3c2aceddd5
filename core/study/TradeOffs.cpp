#include "core/study/TradeOffs.h"

#include "core/base/Wording.h"

#include <ranges>

namespace breakeven {

Metric tradedMetricFromName(const QString& name)
{
    const auto* found = std::ranges::find(tradedMetrics, name, metricName);
    if (found == tradedMetrics.end())
        throw InputError(Text::tr("A second objective is energy, memory or error, not \"%1\"").arg(name));
    return *found;
}

QString formatReading(double value, Metric metric)
{
    if (metric == Metric::Energy)
        return formatScore(value, Objective::Energy);
    return metric == Metric::Memory ? formatAmount(value, "B") : QString::number(value, 'g', 2);
}

std::set<Metric> wantedMetrics(const Setup& setup)
{
    std::set<Metric> wanted;
    std::ranges::copy(setup.limits | std::views::keys, std::inserter(wanted, wanted.end()));
    if (setup.against)
        wanted.insert(*setup.against);
    if (setup.objective != Objective::Time)
        wanted.insert(Metric::Energy);
    return wanted;
}

bool exceedsLimit(const Setup& setup, const Trial& trial)
{
    return trial.isOk() && std::ranges::any_of(setup.limits, [&](const auto& limit) {
               // In every round, and one that has no reading is not known to keep it.
               const auto readings = trial.metrics->find(limit.first);
               return readings == trial.metrics->end() || std::ranges::max(readings->second.all()) > limit.second;
           });
}

QString whyLimitsAreMissed(const Study& study)
{
    QStringList missed;
    for (const auto& [metric, most] : study.setup.limits) {
        double least = INFINITY;
        for (const Trial& trial : study.trials)
            least = std::min(least, study.counts(trial) ? trial.perCall(metric).value_or(least) : least);
        if (std::isfinite(least))
            missed << Text::tr("%1: the limit is %2, and the least is %3.")
                          .arg(metricLabel(metric), formatReading(most, metric), formatReading(least, metric));
    }
    const auto keeps = [&](const Trial& trial) {
        return study.counts(trial) && trial.isOk() && !exceedsLimit(study.setup, trial);
    };
    if (missed.isEmpty() || std::ranges::any_of(study.trials, keeps))
        return {};
    return Text::tr("No trial keeps the limits.") + ' ' + missed.join(' ');
}

Space spaceToTune(Space space, const Setup& setup)
{
    const auto precision = std::ranges::find(space.parameters, "precision", &Parameter::name);
    if (precision != space.parameters.end() && !precision->isKnob() && wantedMetrics(setup).contains(Metric::Error)) {
        precision->role = Role::Knob;
        precision->defaultValue = precision->values.back();
    }
    return space;
}

std::vector<std::size_t> paretoFront(const Study& study, std::vector<std::size_t> trials, Objective objective,
                                     Metric metric)
{
    std::erase_if(trials,
                  [&](std::size_t i) { return !study.isUsable(study.trials[i]) || !study.trials[i].perCall(metric); });
    const auto readingOf = [&](std::size_t i) { return study.trials[i].perCall(metric).value_or(0); };
    std::ranges::sort(trials, {},
                      [&](std::size_t i) { return std::pair(scoreOf(study.trials[i], objective), readingOf(i)); });
    std::vector<std::size_t> front;
    for (const std::size_t i : trials) {
        if (front.empty() || readingOf(i) < readingOf(front.back()))
            front.push_back(i);
    }
    return front;
}

} // namespace breakeven
