#include "tests/support/Program.h"

#include <QJsonDocument>

namespace breakeven::test {

void Program::start(QProcess& process, const QString& line, const QStringList& variables) const
{
    process.setWorkingDirectory(*this / ".");
    QStringList words = QProcess::splitCommand(line);
    words.insert(words.contains("--") ? words.indexOf("--") : words.size(), "--json");
    process.start("env", variables + QStringList{programPath()} + words);
}

Reply Program::call(const QString& line, const QStringList& variables) const
{
    QProcess process;
    start(process, line, variables);
    return resultOf(process);
}

Reply Program::must(const QString& line, const QStringList& variables) const
{
    Reply result = call(line, variables);
    if (result.status != 0)
        throw Error(line + ": " + result.errors);
    return result;
}

QJsonArray Program::trialsOf(const QString& project) const
{
    must("export " + project + " trials trials.json");
    return QJsonDocument::fromJson(contentsOf(*this / "trials.json"))["trials"].toArray();
}

qsizetype Program::trialsSoFar(const QString& project) const
{
    qsizetype count = 0;
    errorOf([&] { count = trialsOf(project).size(); });
    return count;
}

Reply resultOf(QProcess& process)
{
    process.waitForFinished(-1);
    return {process.exitCode(), QJsonDocument::fromJson(process.readAllStandardOutput()).object(),
            process.readAllStandardError()};
}

QStringList fieldOfEach(const QJsonValue& list, const char* key)
{
    QStringList fields;
    for (const QJsonValue each : list.toArray())
        fields << each[key].toVariant().toString();
    return fields;
}

QStringList verifiedConfigs(const QJsonArray& trials)
{
    QStringList configs;
    for (const QJsonValue trial : trials) {
        if (trial["status"] == "ok")
            configs << trial["device"].toString().section('/', -1) + ' '
                    + QJsonDocument(trial["config"].toObject()).toJson(QJsonDocument::Compact);
    }
    configs.sort();
    return configs;
}

} // namespace breakeven::test
