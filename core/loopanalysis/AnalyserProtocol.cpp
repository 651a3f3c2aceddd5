#include "core/loopanalysis/AnalyserProtocol.h"

#include "core/base/Child.h"
#include "core/base/Json.h"

#include <QFileInfo>

namespace breakeven::nests {
namespace {

template <class Enum>
Enum enumOf(const QStringList& names, const QJsonValue& name)
{
    return static_cast<Enum>(std::max<qsizetype>(0, names.indexOf(name.toString())));
}

Type typeOf(const QJsonValue& name)
{
    static const QStringList names{"other", "integer", "real", "complex", "pointer"};
    return enumOf<Type>(names, name);
}

int intOf(const QJsonValue& json)
{
    return json.toInt();
}

Node nodeOf(const QJsonValue& json)
{
    static const QStringList kinds =
        QString(
            "opaque block declare for if directive break continue return variable index dereference field temporary "
            "integer real null this load decay address convert reinterpret unary binary choice assign before after "
            "list call external allocation")
            .split(' ');
    return {enumOf<Node::Kind>(kinds, json[u"kind"]),
            typeOf(json[u"type"]),
            json[u"line"].toInt(),
            json[u"name"].toString(),
            json[u"index"].toInt(-1),
            json[u"number"].toDouble(),
            fromJsonArray(json[u"parts"], nodeOf)};
}

Range rangeOf(const QJsonValue& json)
{
    return {json[0].toInt(), json[1].toInt()};
}

Variable variableOf(const QJsonValue& json)
{
    return {json["name"].toString(),
            enumOf<Variable::Storage>({"scalar", "pointer", "array", "container"}, json["storage"]),
            fromJsonArray(json["lengths"], nodeOf),
            typeOf(json["type"]),
            json["element"].toString(),
            json["bytes"].toDouble(),
            json["layout"].toString(),
            json["jagged"].toBool(),
            json["constant"].toBool(),
            json["restricted"].toBool(),
            json["reference"].toBool(),
            json["global"].toBool(),
            json["member"].toBool(),
            json["macro"].toBool(),
            json["addressed"].toBool(),
            json["perThread"].toBool(),
            json["parameterOf"].toInt(-1),
            optionalNumber(json["value"]),
            fromJsonArray(json["sources"], nodeOf),
            json["start"].toString(),
            json["declarationEnd"].toInt(),
            json["static"].toBool(),
            fromJsonArray(json["declarations"], intOf),
            json["changes"].isArray() ? std::optional(fromJsonArray(json["changes"], rangeOf)) : std::nullopt,
            json["internal"].toBool()};
}

Function functionOf(const QJsonValue& json)
{
    return {json["name"].toString(),
            fromJsonArray(json["parameters"], intOf),
            json["method"].toBool(),
            json["returnsReference"].toBool(),
            nodeOf(json["body"]),
            json["definition"].isArray() ? std::optional(rangeOf(json["definition"])) : std::nullopt};
}

LoopText loopTextOf(const QJsonValue& json)
{
    return {json["begin"].toInt(), json["header"].toInt(),    json["body"].toInt(),    json["loopEnd"].toInt(),
            json["end"].toInt(),   json["parallel"].toBool(), json["inMacro"].toBool()};
}

Clause clauseOf(const QJsonValue& json)
{
    return {json["opening"].toString(), json["variable"].toInt(), json["item"].toString()};
}

Nest nestOf(const QJsonValue& json)
{
    const std::vector<int> readLater = fromJsonArray(json["readLater"], intOf);
    std::map<int, Nest::ThreadValues> threadData;
    for (const QJsonValue each : json["threadData"].toArray())
        threadData[each["variable"].toInt()] =
            enumOf<Nest::ThreadValues>({"alike", "unknown", "differing", "scratch"}, each["values"]);
    return {json["line"].toInt(),
            json["firstLine"].toInt(),
            json["function"].toString(),
            json["functionEnd"].toInt(),
            json["region"].toString(),
            json["target"].toBool(),
            json["collapsed"].toInt(),
            json["keepsData"].toBool(),
            json["foreignClause"].toString(),
            loopTextOf(json["outer"]),
            json["inner"].isObject() ? std::optional(loopTextOf(json["inner"])) : std::nullopt,
            fromJsonArray(json["clauses"], clauseOf),
            fromJsonArray(json["innerClauses"], clauseOf),
            fromJsonArray(json["hoists"],
                          [](const QJsonValue& each) {
                              return Nest::Hoist{each["begin"].toInt(), each["end"].toInt(), each["variable"].toInt(),
                                                 each["text"].toString("%1")};
                          }),
            json["hoistsFromMacro"].toBool(),
            {readLater.begin(), readLater.end()},
            nodeOf(json["loop"]),
            json["repeated"].toBool(),
            stringsOf(json["kept"]),
            json["instance"].toString(),
            json["threadData"].isArray() ? std::optional(threadData) : std::nullopt,
            json["open"].toBool(),
            fromJsonArray(json["exits"], rangeOf)};
}

Step stepOf(const QJsonValue& json)
{
    const auto touch = [](const QJsonValue& each) {
        return Touch{each[u"variable"].toInt(), each[u"element"].toString(), each[u"write"].toBool(),
                     each[u"pins"].toBool(),    each[u"item"].toString(),    each[u"all"].toBool()};
    };
    static const QStringList kinds{"plain", "block", "directive", "single", "master", "loop", "branch", "nest"};
    return {enumOf<Step::Kind>(kinds, json[u"kind"]),
            json[u"line"].toInt(),
            json[u"begin"].toInt(),
            json[u"end"].toInt(),
            json[u"returns"].toBool(),
            json[u"breaks"].toBool(),
            json[u"declaration"].toBool(),
            fromJsonArray(json[u"declares"], intOf),
            fromJsonArray(json[u"touches"], touch),
            fromJsonArray(json[u"calls"], intOf),
            json[u"header"].isObject() ? nodeOf(json[u"header"]) : Node(),
            json[u"nest"].toInt(-1),
            fromJsonArray(json[u"parts"], stepOf)};
}

Routine routineOf(const QJsonValue& json)
{
    return {json["name"].toString(), json["open"].toBool(), fromJsonArray(json["parameters"], intOf),
            stepOf(json["body"])};
}

Flow flowOf(const QJsonValue& json)
{
    return {json["to"].toInt(-1),
            json["from"].toInt(-1),
            json["argument"].toBool(),
            json["moved"].toBool(),
            json["bytes"].isObject() ? std::optional(nodeOf(json["bytes"])) : std::nullopt,
            json["place"].toInt()};
}

Program programOf(const QJsonObject& json)
{
    return {fromJsonArray(json["nests"], nestOf),
            fromJsonArray(json["variables"], variableOf),
            fromJsonArray(json["functions"], functionOf),
            fromJsonArray(json["loopLines"], intOf),
            json["hasMain"].toBool(),
            json["cpp"].toBool(),
            fromJsonArray(json["routines"], routineOf),
            fromJsonArray(json["flows"], flowOf),
            stringsOf(json["macrosUsed"]),
            stringsOf(json["imports"]),
            stringsOf(json["exports"]),
            fromJsonArray(json["lent"], intOf)};
}

QJsonObject runAnalyser(const Source& source, const std::set<int>& lines, const Control& control)
{
    constexpr double timeoutSeconds = 120;
    std::vector<int> starts;
    std::ranges::transform(source.files, std::back_inserter(starts),
                           [](const SourceFile& file) { return static_cast<int>(file.range.begin); });
    Child child(
        analyserPath(),
        QStringList{source.path, listOf(lines, ","), listOf(starts, ","), source.isPartial ? "partial" : "whole"}
            + source.flags);
    const std::optional<QByteArray> output = child.finish(source.text, timeoutSeconds, control);
    if (!output || !child.succeeded())
        throw Error(Text::tr("The analyser ended with %1. %2")
                        .arg(output ? child.causeOfDeath() : Text::tr("no answer"), child.takeOutput()));
    QJsonParseError error{};
    const QJsonDocument answer = QJsonDocument::fromJson(*output, &error);
    if (error.error != QJsonParseError::NoError)
        throw InputError(Text::tr("%1 has an expression that is too long to analyse").arg(source.path));
    return answer.object();
}

/// -D n=100 is meant as the value of a variable if, as a macro, it spoils the variable's declaration.
bool dropBlamedMacro(const QString& errors, QStringList& flags)
{
    static const QRegularExpression blamed(
        R"(<(?:built-in|command line)>:[\d:]+ note: [^\n]*\n[^\n]*#define (\w+) -?\d)");
    const QString flag = "-D" + blamed.match(errors).captured(1) + '=';
    return flags.removeIf([&](const QString& each) { return each.startsWith(flag); }) > 0;
}

} // namespace

QString analyserPath()
{
    return helperPath("breakeven-analyser");
}

void analyse(Source& source, const std::set<int>& lines, const Control& control)
{
    QJsonObject answer = runAnalyser(source, lines, control);
    QString errors = answer.value("errors").toString();
    while (answer.contains("errors") && dropBlamedMacro(answer.value("errors").toString(), source.flags)) {
        answer = runAnalyser(source, lines, control);
        if (const QString now = answer.value("errors").toString(); now.count(" error: ") < errors.count(" error: "))
            errors = now;
    }
    if (answer.contains("errors"))
        throw InputError(Text::tr("%1 does not compile:\n%2").arg(QFileInfo(source.path).fileName(), errors.trimmed()));
    source.program = programOf(answer);
}

} // namespace breakeven::nests
