#include "core/space/Space.h"

#include "core/base/Error.h"
#include "core/base/Json.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace breakeven {
namespace {

const QStringList& typeNames()
{
    static const QStringList names{"integer", "real", "text"};
    return names;
}

const QStringList& stageNames()
{
    static const QStringList names{"run", "start", "build"};
    return names;
}

QJsonObject parameterJson(const Parameter& parameter)
{
    return {{"name", parameter.name},
            {"summary", parameter.summary},
            {"role", parameter.isKnob() ? "knob" : "size"},
            {"type", typeNames()[static_cast<int>(parameter.type)]},
            {"stage", stageNames()[static_cast<int>(parameter.stage)]},
            {"values", jsonArray(parameter.values, &Value::toJson)},
            {"default", parameter.defaultValue.toJson()},
            {"listed_only", parameter.listedOnly},
            {"minimum", parameter.minimum},
            {"maximum", parameter.maximum},
            {"follows", parameter.follows},
            {"when", parameter.whenName},
            {"boolean", parameter.isBoolean},
            {"float", parameter.isFloat},
            {"when_values", jsonArray(parameter.whenValues, &Value::toJson)}};
}

Parameter parameterFromJson(const QJsonValue& json)
{
    const auto indexIn = [](const QStringList& names, const QJsonValue& name) {
        return std::max<qsizetype>(0, names.indexOf(name.toString()));
    };
    return {.name = json["name"].toString(),
            .summary = json["summary"].toString(),
            .role = json["role"] == "knob" ? Role::Knob : Role::Size,
            .type = static_cast<ValueType>(indexIn(typeNames(), json["type"])),
            .stage = static_cast<Stage>(indexIn(stageNames(), json["stage"])),
            .values = fromJsonArray(json["values"], Value::fromJson),
            .defaultValue = Value::fromJson(json["default"]),
            .listedOnly = json["listed_only"].toBool(),
            .minimum = json["minimum"].toDouble(),
            .maximum = json["maximum"].toDouble(),
            .follows = json["follows"].toString(),
            .whenName = json["when"].toString(),
            .whenValues = fromJsonArray(json["when_values"], Value::fromJson),
            .isBoolean = json["boolean"].toBool(),
            .isFloat = json["float"].toBool()};
}

QString legalValues(const Parameter& parameter)
{
    if (parameter.listedOnly)
        return Text::tr("one of %1").arg(listText(parameter.values).replace(',', ", "));
    if (parameter.type == ValueType::Real)
        return parameter.minimum > 0 ? Text::tr("a positive number") : Text::tr("a number");
    if (parameter.minimum < std::numeric_limits<int>::min())
        return Text::tr("a whole number");
    if (parameter.maximum >= std::numeric_limits<int>::max())
        return Text::tr("a whole number from %1, below 2^31").arg(Value(parameter.minimum).text());
    return Text::tr("a whole number from %1 to %2")
        .arg(Value(parameter.minimum).text(), Value(parameter.maximum).text());
}

} // namespace

bool Parameter::appliesTo(const Config& config) const
{
    const auto decider = config.find(whenName);
    return decider == config.end() || std::ranges::count(whenValues, decider->second) > 0;
}

bool Parameter::isLegal(const Value& value) const
{
    if (listedOnly)
        return std::ranges::count(values, value) > 0;
    return value.isNumber() && value.number() >= minimum && value.number() <= maximum
        && (type == ValueType::Real || value.number() == std::floor(value.number()));
}

Value Parameter::parse(const QString& text) const
{
    const QString word = text.trimmed();
    if (type == ValueType::Word) {
        for (const auto sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
            for (const Value& value : values) {
                if (value.text().compare(word, sensitivity) == 0)
                    return value;
            }
        }
    } else if (const auto number = parseNumber(word); number && isLegal(*number)) {
        return *number;
    }
    throw InputError(Text::tr("%1 cannot be \"%2\": it is %3").arg(name, word, legalValues(*this)));
}

std::vector<Value> Parameter::parseList(const QString& text) const
{
    std::vector<Value> list;
    for (const QString& word : splitList(text)) {
        const Value value = parse(word);
        if (std::ranges::count(list, value) == 0)
            list.push_back(value);
    }
    return list;
}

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
            return Text::tr("%1 must be %2").arg(parameter.name, legalValues(parameter));
    }
    return {};
}

Config Space::sizesOf(const Config& config) const
{
    Config sizes;
    for (const Parameter& parameter : parameters) {
        if (!parameter.isKnob() && config.contains(parameter.name))
            sizes[parameter.name] = config.at(parameter.name);
    }
    return sizes;
}

QString Space::describe(const Config& config) const
{
    QStringList parts;
    for (const Parameter& parameter : parameters) {
        if (config.contains(parameter.name))
            parts << parameter.name + '=' + config.at(parameter.name).text();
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
    footprint.defaultValue = QString("small");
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
        for (const Value& value : theirs.values) {
            // A command's parameter may have held words when the other space was made, and numbers now.
            if (std::ranges::count(ours->values, value) == 0
                && (ours->type == ValueType::Word) == (theirs.type == ValueType::Word))
                ours->values.push_back(value);
        }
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

QJsonObject Space::toJson() const
{
    const auto constraintJson = [](const Constraint& constraint) {
        return QJsonObject{{"expression", constraint.expression}, {"reason", constraint.reason}};
    };
    return {{"parameters", jsonArray(parameters, parameterJson)},
            {"constraints", jsonArray(constraints, constraintJson)},
            {"footprints", footprints.toJson()}};
}

Space Space::fromJson(const QJsonObject& json)
{
    const auto constraint = [](const QJsonValue& item) {
        return Constraint{item["expression"].toString(), item["reason"].toString()};
    };
    return {fromJsonArray(json["parameters"], parameterFromJson), fromJsonArray(json["constraints"], constraint),
            Footprints::fromJson(json["footprints"])};
}

bool isResultColumn(const QString& name)
{
    static const QStringList names{"time",
                                   "status",
                                   "device",
                                   "trial",
                                   "basis",
                                   "stale",
                                   "message",
                                   "kernel_s",
                                   "upload_s",
                                   "download_s",
                                   "predicted_s",
                                   "low_s",
                                   "high_s",
                                   "roofline_s",
                                   "far_outside",
                                   "predicted_upload_s",
                                   "predicted_download_s",
                                   "energy_j",
                                   "instructions_per_call",
                                   "cycles_per_call",
                                   "cache_misses_per_call",
                                   "branch_misses_per_call"};
    return names.contains(name, Qt::CaseInsensitive);
}

QStringList splitList(const QString& text)
{
    static const QRegularExpression comma(R"((?<!\\),)");
    QStringList words;
    for (QString word : text.split(comma))
        words << word.replace("\\,", ",").trimmed();
    return words;
}

QString listText(const std::vector<Value>& values)
{
    QStringList words;
    for (const Value& value : values)
        words << value.text().replace(',', "\\,");
    return words.join(',');
}

} // namespace breakeven
