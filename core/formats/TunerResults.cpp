#include "core/formats/TunerResults.h"

#include "core/formats/Source.h"
#include "core/formats/T1.h"
#include "core/formats/TunerFile.h"
#include "core/run/Runner.h"

#include <QJsonDocument>

#include <cmath>
#include <set>

namespace breakeven {
namespace {

using tuner::Json;
using tuner::member;
using tuner::numberOf;
using tuner::textOf;

Value valueOf(const Json& json)
{
    return json.is_string() ? Value(textOf(json))
                            : Value(json.is_boolean() ? static_cast<double>(json.get<bool>()) : numberOf(json));
}

class SpaceBuilder
{
public:
    void add(const QString& name, const Json& json)
    {
        const auto [entry, isNew] = m_seen.try_emplace(name, space.parameters.size(), std::set<Value>());
        if (isNew && isResultColumn(name))
            throw InputError(
                Text::tr("a parameter cannot be named \"%1\"; leave it out with --ignore-columns").arg(name));
        if (isNew)
            space.parameters.push_back({.name = name,
                                        .summary = {},
                                        .role = Role::Knob,
                                        .values = {},
                                        .defaultValue = valueOf(json),
                                        .minimum = std::numeric_limits<double>::min(),
                                        .maximum = std::numeric_limits<double>::max(),
                                        .follows = {},
                                        .whenName = {},
                                        .whenValues = {},
                                        .isBoolean = true,
                                        .isFloat = true});
        Parameter& parameter = space.parameters[entry->second.first];
        parameter.type = std::max(parameter.type,
                                  json.is_string()             ? ValueType::Word
                                      : json.is_number_float() ? ValueType::Real
                                                               : ValueType::Integer);
        parameter.listedOnly = parameter.type == ValueType::Word;
        parameter.isBoolean = parameter.isBoolean && json.is_boolean();
        parameter.isFloat = parameter.isFloat && json.is_number_float();
        parameter.minimum = std::min(parameter.minimum, numberOf(json));
        if (entry->second.second.insert(valueOf(json)).second)
            parameter.values.push_back(valueOf(json));
    }

    /// Its own copy of the name, which all trials then share.
    const QString& shared(const QString& name) const { return m_seen.find(name)->first; }

    Space space;

private:
    std::map<QString, std::pair<std::size_t, std::set<Value>>> m_seen;
};

double unitsPerSecond(const QString& unit)
{
    const qsizetype power = timeUnits().indexOf(unitInName("in " + unit));
    if (power < 0)
        throw InputError(Text::tr("\"%1\" is no unit of time; give one with --unit").arg(unit));
    return std::pow(1e3, power);
}

QJsonValue toQt(const Json& json)
{
    return QJsonDocument::fromJson(QByteArray::fromStdString(Json::array({json}).dump()))[0];
}

QString formatLabel(tuner::Format format)
{
    if (format == tuner::Format::KernelTunerCache)
        return Text::tr("A Kernel Tuner cache");
    return format == tuner::Format::T4 ? Text::tr("T4 results") : Text::tr("KTT results");
}

Import studyOf(const QString& path, const tuner::File& file, const ImportOptions& options)
{
    const Json& header = file.header;
    const Json& metadata = member(header, file.format == tuner::Format::Ktt ? "Metadata" : "metadata");
    const QString fileUnit = textOf(member(metadata, "timeunit")) + textOf(member(metadata, "TimeUnit"));
    const QString hardware =
        textOf(member(header, "device_name")) + textOf(member(metadata, "Device")) + textOf(member(metadata, "device"));
    Import import{{}, formatLabel(file.format)};
    if (!file.note.isEmpty())
        import.notes << file.note;
    Study& study = import.study;
    study.name = sourceName(path);
    study.origin = {{"device_name", hardware},
                    {"kernel_name", textOf(member(header, "kernel_name")) + textOf(member(metadata, "kernel"))},
                    {"problem_size", toQt(member(header, "problem_size"))}};

    SpaceBuilder builder;
    for (const Json& name : member(header, "tune_params_keys")) {
        for (const Json& value : options.ignoredColumns.contains(textOf(name))
                 ? Json()
                 : member(member(header, "tune_params"), textOf(name).toStdString()))
            builder.add(textOf(name), value);
    }
    std::map<QString, double> rates;
    const auto trials = std::make_shared<std::vector<Trial>>();
    for (const tuner::Entry& result : file.entries) {
        Trial& trial = trials->emplace_back();
        QString device = hardware.isEmpty() ? "device" : hardware;
        for (const auto& [key, value] : result.config.items()) {
            if (const QString name = QString::fromStdString(key); name == "device") {
                device = valueOf(value).text();
            } else if (!value.is_null() && !options.ignoredColumns.contains(name)) {
                builder.add(name, value);
                trial.config[builder.shared(name)] = valueOf(value);
            }
        }
        Outcome outcome;
        outcome.status = result.status;
        outcome.message = result.status == Status::Ok ? QString() : result.message;
        for (const Cost cost : allCosts) {
            QString unit = "ms";
            for (const QString& firmer : {fileUnit, result.units[cost], options.unit})
                unit = firmer.isEmpty() ? unit : firmer;
            if (result.times[cost] > 0)
                outcome.seconds[cost] = {result.times[cost]
                                         / (rates.contains(unit) ? rates[unit] : rates[unit] = unitsPerSecond(unit))};
        }
        trial.device = study.name + '/' + device;
        record(trial, std::move(outcome));
        auto known = std::ranges::find(study.devices, trial.device, &Device::id);
        if (known == study.devices.end())
            known = study.devices.insert(known, importedDevice(trial.device, path, true));
        known->isHost &= trial.samples[Cost::Upload].isEmpty() && trial.samples[Cost::Download].isEmpty();
        import.failed += trial.isOk() ? 0 : 1;
    }
    study.space = builder.space;
    const QStringList sizes = options.sizeColumns.isEmpty() ? toQt(member(metadata, "sizes")).toVariant().toStringList()
                                                            : options.sizeColumns;
    for (const QString& name : sizes)
        study.space.parameters[&study.space.require(name) - study.space.parameters.data()].role = Role::Size;
    import.rows = std::ssize(*trials);
    import.trials = [trials](const TrialSink& take) {
        for (const Trial& trial : *trials)
            take(Trial(trial));
    };
    return import;
}

/// Python writes NaN and Infinity, though JSON has no such numbers. In a string they are words, and stay.
QByteArray withNullForNonNumbers(QByteArray text)
{
    if (!text.contains("NaN") && !text.contains("Infinity"))
        return text;
    QByteArray mended;
    mended.reserve(text.size());
    bool isInString = false;
    for (QByteArrayView rest = text; !rest.isEmpty();) {
        constexpr std::array words{"NaN", "Infinity", "-Infinity"};
        const auto* word = isInString
            ? words.end()
            : std::ranges::find_if(words, [&](const char* each) { return rest.startsWith(each); });
        const QByteArrayView taken = word != words.end()
            ? QByteArrayView(*word)
            : rest.first(rest.front() == '\\' ? std::min<qsizetype>(2, rest.size()) : 1);
        mended.append(word != words.end() ? QByteArrayView("null") : taken);
        isInString ^= rest.front() == '"';
        rest = rest.sliced(taken.size());
    }
    return mended;
}

} // namespace

Import readTunerResults(const QString& path, QByteArray text, const ImportOptions& options, const Control& control)
{
    text = withNullForNonNumbers(std::move(text));
    try {
        const tuner::File file = tuner::parse(text, control);
        if (!file.header.contains("ConfigurationSpace")) {
            if (file.format == tuner::Format::Unknown)
                throw InputError(
                    Text::tr("it has no results, and is none of T1, T4, a Kernel Tuner cache and KTT's output"));
            return studyOf(path, file, options);
        }
    } catch (const InputError& error) {
        throw InputError(path + ": " + error.message());
    }
    return readT1(path, text);
}

} // namespace breakeven
