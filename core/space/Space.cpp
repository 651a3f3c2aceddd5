#include "core/space/Space.h"

#include "core/base/Error.h"

#include <QRegularExpression>

#include <algorithm>

namespace breakeven {

const Parameter* Space::find(const QString& name) const
{
    const auto found = std::ranges::find(parameters, name, &Parameter::name);
    return found == parameters.end() ? nullptr : &*found;
}

const Parameter& Space::require(const QString& name) const
{
    if (const Parameter* parameter = find(name))
        return *parameter;
    throw InputError(Text::tr("There is no parameter \"%1\". %2").arg(name, suggestName(name, names())));
}

const Parameter* Space::variantKnob() const
{
    const Parameter* named = nullptr;
    for (const Parameter& parameter : parameters) {
        if (parameter.isKnob() && std::ranges::count(parameters, parameter.name, &Parameter::whenName) > 0)
            return &parameter;
        if (parameter.isKnob() && parameter.name.compare("variant", Qt::CaseInsensitive) == 0)
            named = &parameter;
    }
    return named;
}

QStringList Space::names() const
{
    QStringList all;
    for (const Parameter& parameter : parameters)
        all << parameter.name;
    return all;
}

QString Space::faultIn(const Config& config) const
{
    for (const Parameter& parameter : parameters) {
        if (!config.contains(parameter.name) || !parameter.isLegal(config.at(parameter.name)))
            return Text::tr("%1 must be %2").arg(parameter.name, parameter.legalValues());
    }
    return {};
}

Config Space::sizesOf(const Config& config) const
{
    Config sizes;
    for (const Parameter& parameter : parameters) {
        if (!parameter.isKnob())
            sizes.fillFrom(config, parameter.name);
    }
    return sizes;
}

Config Space::defaultKnobs() const
{
    Config knobs;
    for (const Parameter& parameter : parameters) {
        if (parameter.isKnob())
            knobs[parameter.name] = parameter.defaultValue;
    }
    return knobs;
}

Config Space::asTyped(Config config) const
{
    for (const Parameter& parameter : parameters) {
        if (!parameter.spellings.empty() && config.contains(parameter.name))
            config[parameter.name] = parameter.asTyped(config.at(parameter.name));
    }
    return config;
}

QString Space::describe(const Config& config) const
{
    QStringList parts;
    for (const Parameter& parameter : parameters) {
        if (config.contains(parameter.name))
            parts << parameter.name + '=' + parameter.asTyped(config.at(parameter.name)).text();
    }
    return parts.join(", ");
}

QString Space::describeKnobs(const Config& config) const
{
    Config knobs;
    for (const Parameter& parameter : parameters) {
        if (parameter.isKnob() && config.contains(parameter.name) && parameter.appliesTo(config))
            knobs[parameter.name] = config.at(parameter.name);
    }
    return describe(knobs);
}

Space Space::withFootprint() const
{
    Space settable = *this;
    const auto size = std::ranges::find(settable.parameters, footprints.size, &Parameter::name);
    if (footprints.isEmpty() || size == settable.parameters.end())
        return settable;
    size->follows = Footprints::setting;
    Parameter footprint;
    footprint.name = Footprints::setting;
    footprint.summary =
        Text::tr("Sets %1 so that the operands fit in L1, L2 or L3, or are four times L3").arg(size->name);
    footprint.type = ValueType::Word;
    footprint.values.assign(Footprints::names().begin(), Footprints::names().end());
    footprint.defaultValue = footprints.usual;
    footprint.listedOnly = true;
    settable.parameters.insert(settable.parameters.begin(), footprint);
    return settable;
}

void Space::merge(const Space& other)
{
    if (footprints.isEmpty())
        footprints = other.footprints;
    for (const Parameter& theirs : other.parameters) {
        const auto ours = std::ranges::find(parameters, theirs.name, &Parameter::name);
        if (ours == parameters.end()) {
            parameters.push_back(theirs);
            continue;
        }
        ours->spellings.insert(theirs.spellings.begin(), theirs.spellings.end());
        for (const Value& value : theirs.values) {
            // A command's parameter may have held words when the other space was made, and numbers now.
            if (std::ranges::count(ours->values, value) == 0
                && (ours->type == ValueType::Word) == (theirs.type == ValueType::Word))
                ours->values.push_back(value);
        }
    }
}

void Space::suit(const Space& other)
{
    footprints.suit(other.footprints);
    for (Parameter& size : parameters) {
        const Parameter* theirs = other.find(size.name);
        if (theirs && !size.isKnob() && size.type == ValueType::Integer && theirs->type == size.type)
            size.defaultValue = std::max(size.defaultValue, theirs->defaultValue);
    }
}

void Space::validate() const
{
    static const QRegularExpression identifier(R"(\A[\p{L}_][\p{L}\d_]*\z)");
    QStringList seen;
    for (const Parameter& parameter : parameters) {
        if (!identifier.match(parameter.name).hasMatch())
            throw InputError(Text::tr("The parameter name \"%1\" is no identifier").arg(parameter.name));
        if (isResultColumn(parameter.name))
            throw InputError(
                Text::tr("A parameter cannot be named \"%1\", as a column of results is").arg(parameter.name));
        if (seen.contains(parameter.name, Qt::CaseInsensitive))
            throw InputError(Text::tr("The parameter \"%1\" is declared twice").arg(parameter.name));
        if (!parameter.whenName.isEmpty() && !seen.contains(parameter.whenName))
            throw InputError(
                Text::tr("%1 depends on %2, which is not declared before it").arg(parameter.name, parameter.whenName));
        if (!parameter.isLegal(parameter.defaultValue))
            throw InputError(Text::tr("The default of %1 is not a legal value").arg(parameter.name));
        seen << parameter.name;
    }
}

bool isResultColumn(const QString& name)
{
    static const QStringList names{"time",
                                   "status",
                                   "device",
                                   "trial",
                                   "basis",
                                   "stale",
                                   "disturbed",
                                   "excluded",
                                   "message",
                                   "kernel_s",
                                   "upload_s",
                                   "download_s",
                                   "pinned_upload_s",
                                   "pinned_download_s",
                                   "predicted_s",
                                   "low_s",
                                   "high_s",
                                   "roofline_s",
                                   "far_outside",
                                   "predicted_upload_s",
                                   "predicted_download_s",
                                   "energy_j",
                                   "peak_memory_bytes",
                                   "relative_error",
                                   "instructions_per_call",
                                   "cycles_per_call",
                                   "cache_misses_per_call",
                                   "branch_misses_per_call"};
    return names.contains(name, Qt::CaseInsensitive);
}

} // namespace breakeven
