#include "app/common/TrialFacts.h"

#include "core/base/Statistics.h"
#include "core/base/Wording.h"
#include "core/study/TradeOffs.h"
#include "core/study/Variants.h"

#include <QDateTime>

namespace breakeven {
namespace {

QString rangeText(double low, double high)
{
    return Text::tr("%1 to %2").arg(formatSeconds(low), formatSeconds(high));
}

void addTimes(std::vector<Fact>& facts, const Study& study, const Trial& trial)
{
    const bool imported = study.basisOf(trial) == Basis::Imported;
    const Samples& samples = trial.samples[Cost::Kernel];
    facts.push_back({imported ? Text::tr("Imported") : Text::tr("Measured"), formatSeconds(trial.kernelSeconds())});
    if (const Interval half = samples.middle(0.5); samples.all().size() > 1)
        facts.push_back({Text::tr("Interquartile range"), rangeText(half.low, half.high)});
    if (const std::optional<Spread> spread = trial.provenance->spread)
        facts.push_back({Text::tr("Standard deviation"), formatSeconds(spread->deviationSeconds)});
    const bool hasTransfers = !trial.samples[Cost::Upload].isEmpty() || !trial.samples[Cost::Download].isEmpty();
    if (!study.device(trial.device).isHost && (hasTransfers || !imported)) {
        const auto both = [&](Cost cost) {
            const QString pageable = formatSeconds(trial.samples[cost].median());
            const Samples& pinned = trial.samplesOf(cost, HostMemory::Pinned);
            return pinned.isEmpty() ? pageable
                                    : Text::tr("%1 pageable, %2 pinned").arg(pageable, formatSeconds(pinned.median()));
        };
        facts.push_back({Text::tr("Upload"), both(Cost::Upload)});
        facts.push_back({Text::tr("Download"), both(Cost::Download)});
    }
    if (trial.work->items > 0)
        facts.push_back({Text::tr("Speed"), speedOf(trial).text()});
    if (trial.work->bytes > 0) {
        facts.push_back({Text::tr("Rate"),
                         Text::tr("%1 GB/s, %2 Gflop/s")
                             .arg(formatNumber(trial.work->bytes / trial.kernelSeconds() / 1e9),
                                  formatNumber(trial.work->flops / trial.kernelSeconds() / 1e9))});
    }
}

QString readingText(const Trial& trial, Metric metric)
{
    const std::optional<double> value = trial.perCall(metric);
    if (!value)
        return {};
    if (metric == Metric::Energy)
        return Text::tr("%1, at %2")
            .arg(formatScore(*value, Objective::Energy), formatAmount(*value / trial.kernelSeconds(), "W"));
    const QString count = formatAmount(*value, {}).trimmed();
    if (const double cycles = trial.perCall(Metric::Cycles).value_or(0); metric == Metric::Instructions && cycles > 0)
        return Text::tr("%1, %2 a cycle").arg(count, formatNumber(*value / cycles));
    return count;
}

} // namespace

QList<QStringList> factRows(const std::vector<Fact>& facts)
{
    QList<QStringList> rows;
    for (const Fact& fact : facts)
        rows.append({fact.label, fact.value});
    return rows;
}

std::vector<Fact> sensorFacts(const std::function<QString(Metric)>& reading,
                              const std::function<QString(Metric)>& whyNot)
{
    const auto textOf = [&](Metric metric) {
        const QString text = reading(metric);
        return !text.isEmpty() || whyNot(metric).isEmpty() ? text : Text::tr("unavailable: %1").arg(whyNot(metric));
    };
    std::vector<Fact> facts;
    for (const Metric metric : sensorMetrics)
        facts.push_back({metricLabel(metric), textOf(metric), false, reading(metric).isEmpty()});
    // Counters mostly come or fail together, and are then one fact.
    if (std::all_of(facts.begin() + 1, facts.end(), [&](const Fact& fact) { return fact.value == facts[1].value; }))
        facts = {facts[0], {Text::tr("Counters"), facts[1].value, false, facts[1].isUnavailable}};
    std::erase_if(facts, [](const Fact& fact) { return fact.value.isEmpty(); });
    return facts;
}

std::vector<Fact> resultFacts(const Study& study, const Trial& trial)
{
    const std::map<QString, QString> ways{{"no", Text::tr("ok, output not checked")},
                                          {"check", Text::tr("ok, the check step passed")},
                                          {"default", Text::tr("ok, the same output as the default")},
                                          {"array", Text::tr("ok, the same output as the saved array")}};
    const auto way = ways.find(trial.provenance->verified);
    const QString ok = way == ways.end() ? Text::tr("ok, output verified") : way->second;
    const bool verified = trial.isOk() && study.basisOf(trial) == Basis::Measured;
    std::vector<Fact> facts{{Text::tr("Device"), trial.device},
                            {Text::tr("Status"), verified ? ok : statusLabel(trial.status)}};
    if (!trial.message.isEmpty())
        facts.push_back({Text::tr("Cause"), trial.message});
    if (const QString matched = trial.provenance->matched; !matched.isEmpty())
        facts.push_back({Text::tr("Matched"), matched});
    if (!trial.work->remark.isEmpty())
        facts.push_back({Text::tr("Note"), trial.work->remark});
    if (trial.isExcluded)
        facts.push_back({Text::tr("Excluded"), Text::tr("it is neither ranked nor learned from")});
    if (study.isStale(trial))
        facts.push_back({Text::tr("Stale"), Text::tr("the kernel's source has changed since")});
    if (trial.isDisturbed())
        facts.push_back(
            {Text::tr("Disturbed"), Text::tr("%1, so it may be faster than this").arg(trial.disturbance().text())});
    if (trial.isOk())
        addTimes(facts, study, trial);
    for (const LaunchTime& launch : trial.provenance->launches)
        facts.push_back({Text::tr("Launch"),
                         Text::tr("%1: %2 (launches: %3)")
                             .arg(launch.label.left(80), formatSeconds(launch.seconds))
                             .arg(launch.count)});
    if (!trial.throttling().isEmpty()) {
        facts.push_back({Text::tr("Throttled"),
                         Text::tr("%1, in %2 of its samples")
                             .arg(trial.throttling())
                             .arg(trial.provenance->throttledSeconds.size())});
    }
    if (trial.predicted) {
        const Estimate& estimate = (*trial.predicted)[Cost::Kernel];
        facts.push_back({Text::tr("Predicted"), formatSeconds(estimate.seconds)});
        facts.push_back({Text::tr("90% interval"), rangeText(estimate.lowSeconds, estimate.highSeconds)});
    }
    if (trial.rooflineSeconds)
        facts.push_back(
            {Text::tr("Simple guess"),
             Text::tr("%1, at the usual rates of earlier trials").arg(formatSeconds(*trial.rooflineSeconds))});
    for (const Metric metric : {Metric::Memory, Metric::Error}) {
        if (const std::optional<double> value = trial.perCall(metric))
            facts.push_back({metricLabel(metric), formatReading(*value, metric)});
    }
    std::ranges::copy(sensorFacts([&](Metric metric) { return readingText(trial, metric); },
                                  [&](Metric metric) { return trial.whyUnavailable(metric); }),
                      std::back_inserter(facts));
    return facts;
}

std::vector<Fact> provenanceFacts(const Study& study, const Trial& trial)
{
    const Provenance& recorded = *trial.provenance;
    const QDateTime started = trial.startedAt.toLocalTime();
    const bool isHost = study.device(trial.device).isHost;
    std::vector<Fact> facts{
        {Text::tr("Hardware"), study.device(trial.device).name},
        {Text::tr("Command"), recorded.command},
        {Text::tr("Threads"), isHost && recorded.threads > 0 ? QString::number(recorded.threads) : QString()},
        {Text::tr("Binding"), isHost ? recorded.binding : QString()},
        {Text::tr("Environment"), recorded.settings},
        {Text::tr("Compiler"), recorded.compiler},
        {Text::tr("Flags"), recorded.flags},
        {Text::tr("Kokkos"), recorded.kokkos},
        {Text::tr("Source"), trial.sourceHash},
        {Text::tr("Build"), recorded.buildHash},
        {Text::tr("Started"), QLocale().toString(started, QLocale::ShortFormat)}};
    std::erase_if(facts, [](const Fact& fact) { return fact.value.isEmpty(); });
    return facts;
}

QString trialLine(const Study& study, std::size_t index)
{
    const Trial& trial = study.trials[index];
    QStringList parts{study.describe(study.groupOf(trial)), study.space.describeKnobs(trial.config)};
    parts.removeAll(QString());
    const QString what = Text::tr("Trial %1 (%2)").arg(QString::number(index + 1), parts.join("; "));
    if (trial.isOk())
        return what + ": " + formatSeconds(trial.kernelSeconds())
            + (trial.isDisturbed() ? " (" + study.stateLabelOf(trial) + ')' : QString())
            + (trial.work->remark.isEmpty() ? QString() : ". " + trial.work->remark);
    return Text::tr("%1: %2: %3\nTo run it again: %4")
        .arg(what, statusLabel(trial.status), trial.message, rerunCommand(study, trial));
}

} // namespace breakeven
