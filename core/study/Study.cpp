#include "core/study/Study.h"

#include "core/base/Wording.h"
#include "core/study/TradeOffs.h"

#include <algorithm>

namespace breakeven {

const Device& Study::device(const QString& deviceId) const
{
    const auto found = std::ranges::find(devices, deviceId, &Device::id);
    if (found != devices.end())
        return *found;
    QStringList ids;
    for (const Device& each : devices)
        ids << each.id;
    throw InputError(Text::tr("The study %1 has no device \"%2\". %3").arg(name, deviceId, suggestName(deviceId, ids)));
}

const Config* Study::defaultKnobsOn(const QString& deviceId) const
{
    const auto found = defaultKnobs.find(device(deviceId).fingerprint);
    return found == defaultKnobs.end() ? nullptr : &found->second;
}

bool Study::isForeign(const QString& deviceId) const
{
    // A cluster's device gets a second prefix when other hardware takes its id.
    return isElsewhere(deviceId) && (device(deviceId).kind != DeviceKind::Remote || deviceId.count('/') > 1);
}

QString Study::stateLabelOf(const Trial& trial) const
{
    if (trial.isExcluded)
        return Text::tr("excluded");
    return isStale(trial) ? Text::tr("stale") : trial.isDisturbed() ? Text::tr("disturbed") : statusLabel(trial.status);
}

Basis Study::basisOf(const Trial& trial) const
{
    return device(trial.device).kind == DeviceKind::Imported ? Basis::Imported : Basis::Measured;
}

QStringList Study::varyingParameters() const
{
    QStringList varying;
    for (const Parameter& parameter : space.parameters) {
        const auto valueIn = [&](const Trial& trial) {
            const auto entry = trial.config.find(parameter.name);
            return entry == trial.config.end() ? std::nullopt : std::optional(entry->second);
        };
        if (std::ranges::any_of(trials, [&](const Trial& trial) { return valueIn(trial) != valueIn(trials.front()); }))
            varying << parameter.name;
    }
    return varying;
}

QString Study::describeSizes(const Config& sizes) const
{
    constexpr std::size_t maxNamed = 6;
    Config telling;
    bool hasNumber = false;
    for (const Parameter& parameter : space.parameters) {
        const auto entry = sizes.find(parameter.name);
        if (entry == sizes.end())
            continue;
        // A kernel's first number is the one that people mean by its size, so it is named even at its default.
        const bool isFirstNumber = entry->second.isNumber() && !std::exchange(hasNumber, true);
        // An import's default is only its first value.
        const bool goesWithoutSaying = entry->second == parameter.defaultValue && parameter.follows.isEmpty()
            && !(is<ImportedFile>() && parameter.values.size() > 1);
        if (!isFirstNumber && goesWithoutSaying)
            continue;
        if (telling.size() == maxNamed) // as of a table of features
            return space.describe(telling) + ", …";
        telling[entry->first] = entry->second;
    }
    const QString footprint = space.footprints.nameOf(sizes);
    return space.describe(telling) + (footprint.isEmpty() ? QString() : " (" + footprint + ')');
}

QString Study::describe(const Group& group) const
{
    const QString sizes = describeSizes(group.sizes);
    return sizes.isEmpty() ? group.device : sizes + ", " + group.device;
}

std::optional<QString> olderCode(const Study& study)
{
    // A command has a hash for each device.
    std::map<QString, QString> byDevice;
    for (const Trial& trial : study.trials) {
        if (trial.isOk() && study.isStale(trial))
            byDevice[study.setup.spec.isCommand() ? trial.device : QString()] = trial.sourceHash;
    }
    QStringList hashes;
    for (const auto& entry : byDevice)
        hashes << entry.second;
    return hashes.isEmpty() ? std::nullopt : std::optional(hashes.join(' '));
}

void requireMeasurable(const Setup& setup)
{
    if (setup.spec.isCommand() && setup.caches == Caches::Cold)
        throw InputError(Text::tr("Caches can be emptied before a kernel's calls, but not inside a command"));
    const std::set<Metric> wanted = wantedMetrics(setup);
    if (wanted.contains(Metric::Error) && setup.spec.isCommand())
        throw InputError(Text::tr("The error is measured only for kernels, against their reference"));
    if (wanted.contains(Metric::Energy) && (setup.spec.isCommand() || setup.caches == Caches::Cold))
        throw InputError(Text::tr("Energy is measured only for kernels, with warm caches"));
}

void requireScores(const Study& study, const Setup& setup, const QString& sourceHash)
{
    for (const Metric metric : wantedMetrics(setup)) {
        for (const Trial& trial : study.trials) {
            if (trial.isOk() && isSameCode(trial.sourceHash, sourceHash) && setup.devices.contains(trial.device)
                && !trial.perCall(metric)) {
                throw InputError(Text::tr("The study %1 has trials on %2 that were measured without %3. Use another "
                                          "study for this objective.")
                                     .arg(study.name, trial.device, metricName(metric)));
            }
        }
    }
}

void requireSameCaches(const Study& study, Caches caches)
{
    if (study.isBegun() && study.setup.caches != caches) {
        throw InputError(Text::tr("The study %1 was measured with %2 caches, and the two kinds are never pooled. Use "
                                  "another study for %3 ones.")
                             .arg(study.name, cachesName(study.setup.caches), cachesName(caches)));
    }
}

QString rerunCommand(const Study& study, const Trial& trial)
{
    // A device of another machine, such as example/openmp, is rerun on its counterpart here.
    const QString device = study.setup.devices.contains(trial.device) ? trial.device : trial.device.section('/', -1);
    QStringList words{"breakeven", "run"};
    CommandSpec spec = study.setup.spec;
    for (QStringList* lists : {&spec.sizes, &spec.knobs}) {
        for (QString& list : *lists) {
            if (const QString name = list.section('=', 0, 0).trimmed(); trial.config.contains(name))
                list = name + '=' + listText({study.setup.spec.spelling(name, trial.config.at(name))});
        }
    }
    if (spec.isCommand())
        return shellLine(words + spec.options({device}));
    words << "--kernel" << study.kernel << spec.options({device});
    if (study.setup.caches == Caches::Cold)
        words << "--caches" << cachesName(Caches::Cold);
    for (const auto& [name, value] : trial.config)
        words << "--set" << name + '=' + listText({value});
    return shellLine(words);
}

bool measuresTheSame(const Study& a, const Study& b)
{
    const CommandSpec& ours = a.setup.spec;
    const CommandSpec& theirs = b.setup.spec;
    return a.kernel == b.kernel && ours.command == theirs.command && ours.source == theirs.source
        && ours.folder == theirs.folder;
}

} // namespace breakeven
