#include "core/formats/Tuned.h"

#include "core/base/Json.h"
#include "core/formats/CppText.h"
#include "core/json/SpaceJson.h"
#include "core/study/Ranking.h"
#include "core/study/TradeOffs.h"

#include <QJsonDocument>
#include <QLocale>

#include <cmath>

namespace breakeven {
namespace {

constexpr const char* tunedSource =
    R"(// The best config that Breakeven found for each device and size. The seconds are %1.
#pragma once

#include <stdexcept>
#include <string_view>

namespace breakeven::tuned::%2 {

struct Sizes
{
%3};

struct Knobs
{
%4};

struct Entry
{
    std::string_view device;
    Sizes sizes;
    Knobs knobs;
    double seconds;
};

inline constexpr Entry entries[] = {
%5};

namespace detail {

constexpr double ratio(double a, double b)
{
    const double apart = a > b ? a - b : b - a;
    return 1 + (a > 0 && b > 0 ? apart / (a < b ? a : b) : apart);
}

/// 0 if a size that is a word differs.
constexpr double distance([[maybe_unused]] const Sizes& a, [[maybe_unused]] const Sizes& b)
{
    return %6;
}

} // namespace detail

/// The knobs of the tuned size that is nearest by ratio. What was never tuned throws, or at compile time is an error.
constexpr Knobs best(std::string_view device%7)
{
    int nearest = -1, at = 0;
    double least = 0;
    for (const Entry& entry : entries) {
        const double distance = entry.device == device ? detail::distance(entry.sizes, {%8}) : 0;
        if (distance > 0 && (nearest < 0 || distance < least)) {
            nearest = at;
            least = distance;
        }
        ++at;
    }
    return nearest >= 0 ? entries[nearest].knobs : throw std::out_of_range("no tuned config for that device and size");
}

} // namespace breakeven::tuned::%2
)";

std::vector<Ranking> tunedRankings(const Study& study)
{
    if (const QString why = whyLimitsAreMissed(study); !why.isEmpty())
        throw Error(why);
    std::vector<Ranking> rankings = rank(study);
    std::erase_if(rankings, [](const Ranking& ranking) { return ranking.best.empty(); });
    if (rankings.empty())
        throw Error(
            Text::tr("%1 has no ok trial of its present code and setup, so nothing is tuned yet").arg(study.name));
    for (const Ranking& ranking : rankings) {
        if (ranking.best.size() > 1 && !disturbedContenders(study, ranking).empty())
            throw Error(
                Text::tr("The best config for %1 is not known, because other work disturbed its trials. Resume the "
                         "sweep when the machine is quiet.")
                    .arg(study.describe(ranking.group)));
    }
    return rankings;
}

/// 3.10 may be a version, and 007 would be octal.
bool isText(const Parameter& parameter)
{
    return parameter.type == ValueType::Word || (parameter.isKnob() && !parameter.spellings.empty());
}

struct Member
{
    const Parameter* parameter;
    QString name;
    QString type;

    /// A knob that the device lacks has its default, and a size that follows another has that one's value.
    QString valueIn(const Config& config) const
    {
        const auto entry = config.find(config.contains(parameter->name) ? parameter->name : parameter->follows);
        const Value& value = entry == config.end() ? parameter->defaultValue : entry->second;
        const bool needsPoint = value.isNumber() && type == "double" && value.number() == std::floor(value.number());
        return isText(*parameter) ? cppLiteral(parameter->asTyped(value).text())
            : needsPoint          ? QString::number(value.number(), 'e', QLocale::FloatingPointShortest)
                                  : value.text();
    }
};

QString typeOf(const Parameter& parameter, const std::vector<const Trial*>& best)
{
    if (isText(parameter))
        return "std::string_view";
    double greatest = std::abs(parameter.defaultValue.number());
    bool isWhole = parameter.type == ValueType::Integer;
    for (const Trial* trial : best) {
        const double number = trial->config.contains(parameter.name) ? trial->config.at(parameter.name).number() : 0;
        greatest = std::max(greatest, std::abs(number));
        isWhole = isWhole && number == std::floor(number);
    }
    return !isWhole || greatest >= 0x1p53 ? "double" : parameter.isKnob() && greatest < 0x1p31 ? "int" : "long long";
}

/// Numbers first, since those are what a caller passes.
std::vector<Member> membersOf(const Study& study, const std::vector<const Trial*>& best, Role role)
{
    QStringList taken{"device",   "entries", "entry", "nearest", "at",   "least",
                      "distance", "detail",  "Sizes", "Knobs",   "Entry"};
    std::vector<Member> members;
    for (const Parameter& parameter : study.space.parameters) {
        if (parameter.role != role
            || std::ranges::none_of(best, [&](const Trial* trial) { return trial->config.contains(parameter.name); }))
            continue;
        // The header must compile where the macro of a compile-time knob is defined.
        const bool isMacro = parameter.stage == Stage::Build && !study.setup.spec.source.isEmpty();
        QString name = cppIdentifier(isMacro ? parameter.name.toLower() : parameter.name);
        while (taken.contains(name) || (isMacro && name == parameter.name))
            name += '_';
        taken << name;
        members.push_back({&parameter, name, typeOf(parameter, best)});
    }
    std::ranges::stable_sort(
        members, {}, [&](const Member& each) { return role == Role::Size && each.parameter->type == ValueType::Word; });
    return members;
}

template <class Describe>
QString joined(const std::vector<Member>& members, const QString& between, const Describe& describe)
{
    QStringList parts;
    for (const Member& member : members)
        parts << describe(member);
    return parts.join(between);
}

/// A quoted argument in which nothing is expanded.
QString cmakeString(QString text)
{
    for (const char* special : {"\\", "\"", "$", "@"})
        text.replace(special, QString('\\') + special);
    return '"' + text + '"';
}

} // namespace

QByteArray tunedHeader(const Study& study)
{
    const std::vector<Ranking> rankings = tunedRankings(study);
    std::vector<const Trial*> best;
    for (const Ranking& ranking : rankings)
        best.push_back(&study.trials[ranking.best.front()]);
    const std::vector<Member> sizes = membersOf(study, best, Role::Size);
    const std::vector<Member> knobs = membersOf(study, best, Role::Knob);

    QString entries;
    for (const Trial* trial : best) {
        const auto value = [&](const Member& member) { return member.valueIn(trial->config); };
        entries += QString("    {%1, {%2}, {%3}, %4},\n")
                       .arg(cppLiteral(trial->device), joined(sizes, ", ", value), joined(knobs, ", ", value),
                            QString::number(trial->kernelSeconds(), 'e', 3));
    }
    const auto declaration = [](const Member& member) {
        return QString("    " + member.type + ' ' + member.name + ";\n");
    };
    const auto factor = [](const Member& member) {
        return QString(member.parameter->type == ValueType::Word ? " * (a.%1 == b.%1)"
                                                                 : " * ratio(double(a.%1), double(b.%1))")
            .arg(member.name);
    };
    const Config& usual = foremost(study, rankings, {})->group.sizes;
    const auto argument = [&](const Member& member) {
        return QString(", " + member.type + ' ' + member.name + " = " + member.valueIn(usual));
    };
    return QString(tunedSource)
        .arg(basisName(study.basisOf(*best.front())), cppIdentifier(study.name), joined(sizes, {}, declaration),
             joined(knobs, {}, declaration), entries, "1.0" + joined(sizes, {}, factor), joined(sizes, {}, argument),
             joined(sizes, ", ", [](const Member& member) { return member.name; }))
        .toUtf8();
}

QByteArray tunedJson(const Study& study)
{
    const auto entry = [&](const Ranking& ranking) {
        const Trial& trial = study.trials[ranking.best.front()];
        Config knobs = trial.config;
        knobs.eraseIf([&](const auto& each) { return ranking.group.sizes.contains(each.first); });
        return QJsonObject{{"device", trial.device},
                           {"sizes", toJson(study.space.asTyped(ranking.group.sizes))},
                           {"knobs", toJson(study.space.asTyped(knobs))},
                           {"kernel_s", trial.kernelSeconds()},
                           {"basis", basisName(study.basisOf(trial))}};
    };
    return QJsonDocument(QJsonObject{{"study", study.name}, {"best", jsonArray(tunedRankings(study), entry)}}).toJson();
}

QByteArray tunedCMake(const Study& study)
{
    const std::vector<Ranking> rankings = tunedRankings(study);
    const auto variablesOf = [&](const Ranking& ranking, const QString& prefix) {
        const Config& config = study.trials[ranking.best.front()].config;
        QString lines;
        QStringList definitions;
        for (const Parameter& knob : study.space.parameters) {
            if (!knob.isKnob() || !config.contains(knob.name))
                continue;
            QString value = study.setup.spec.spelling(knob.name, config.at(knob.name));
            lines += "set(" + cppIdentifier(prefix + '_' + knob.name) + ' ' + cmakeString(value) + ")\n";
            if (study.setup.spec.source.isEmpty()
                || (knob.stage == Stage::Build && !QStringList({"FLAGS", "CXX", "CC", "FC"}).contains(knob.name)))
                definitions << cppIdentifier(knob.name) + '=' + value.replace(';', "\\;");
        }
        return QString(lines + "set(" + cppIdentifier(prefix + "_DEFINITIONS") + ' '
                       + cmakeString(definitions.join(';')) + ")\n");
    };
    QString text = "# The best configs that Breakeven found. First that of the largest size on its fastest device.\n"
        + variablesOf(*foremost(study, rankings, {}), study.name);
    for (const Ranking& ranking : rankings)
        text += '\n'
            + variablesOf(ranking,
                          QStringList{study.name, ranking.group.device, study.describeSizes(ranking.group.sizes)}
                              .join(' ')
                              .trimmed());
    return text.toUtf8();
}

} // namespace breakeven
