#include "core/run/Worker.h"

#include <QJsonArray>
#include <QStandardPaths>

namespace breakeven {
namespace {

constexpr double startSeconds = 60;

QProcessEnvironment workerEnvironment()
{
    // Threads that wander between cores make times noisy. A binding of the user's own is kept.
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    if (!environment.contains("OMP_PROC_BIND") && !environment.contains("OMP_PLACES")) {
        environment.insert("OMP_PROC_BIND", "spread");
        environment.insert("OMP_PLACES", "threads");
    }
    return environment;
}

QStringList workerArguments(const WorkerCommand& command, int threads)
{
    const QString cache = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation);
    QStringList arguments{"--device", command.device, "--threads", QString::number(threads)};
    arguments << "--cache" << cache + "/breakeven/references";
    for (const QString& plugin : command.skippedPlugins)
        arguments << "--skip" << plugin;
    return arguments;
}

QJsonObject awaitGreeting(Child& child, const Control& control)
{
    QString plugin;
    while (true) {
        const Child::Answer answer = child.receive(startSeconds, control);
        if (answer.outcome != Child::Outcome::Line) {
            const QString cause = answer.outcome == Child::Outcome::Died ? child.causeOfDeath() : Text::tr("no answer");
            const QString message =
                Text::tr("the worker ended at its start with %1. %2").arg(cause, child.takeOutput());
            if (!plugin.isEmpty())
                throw PluginCrash(plugin, message.trimmed());
            throw Error(message.trimmed());
        }
        if (answer.line["protocol"] != Worker::protocolVersion)
            throw Error(Text::tr("the worker is of another version of Breakeven; build it again"));
        if (!answer.line.contains("event"))
            return answer.line;
        plugin = answer.line["plugin"].toString();
    }
}

} // namespace

Worker::Worker(const WorkerCommand& command, int threads, const Control& control)
    : m_child(command.program, workerArguments(command, threads), workerEnvironment())
    , m_greeting(awaitGreeting(m_child, control))
{
}

QJsonArray Worker::listDevices(const QString& program, const Control& control)
{
    Child child(program, {"--list"}, workerEnvironment());
    return awaitGreeting(child, control)["devices"].toArray();
}

} // namespace breakeven
