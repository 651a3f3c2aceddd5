#include "core/runners/user/Launcher.h"

#include "core/base/Credentials.h"
#include "core/base/Digest.h"
#include "core/base/Json.h"
#include "core/base/Wording.h"
#include "core/json/ProvenanceJson.h"

#include <csignal>
#include <cstring>

namespace breakeven {
namespace {

constexpr double launcherTimeoutSeconds = 60;

} // namespace

Launcher::Launcher(std::shared_ptr<Site> site, const Control& control)
    : m_site(std::move(site))
    , m_control(&control)
    , m_child(m_site ? m_site->start({"launcher"})
                     : std::make_unique<Child>(helperPath("breakeven-launcher"), QStringList()))
    , m_greeting(LaunchSite::fromJson(answer(0)))
{
}

Launcher::~Launcher()
{
    // The end of its input makes it end the program. A kill would leave that running.
    m_child->finish({}, 1.5, Control::none());
}

QJsonObject Launcher::answer(double timeoutSeconds)
{
    while (true) {
        const Child::Answer got = m_child->receive(timeoutSeconds + launcherTimeoutSeconds, *m_control);
        if (got.outcome != Child::Outcome::Line && m_site)
            throw Disconnected(m_child->takeOutput());
        if (got.outcome != Child::Outcome::Line)
            throw Error(Text::tr("The launcher of commands has stopped answering. %1").arg(m_child->takeOutput()));
        if (!got.line.isEmpty()) // or else a login script has printed something
            return got.line;
    }
}

Launched Launcher::run(const Invocation& invocation, const QString& folder, double timeoutSeconds, const QString& input,
                       Orphans orphans)
{
    QJsonObject order = launchOrder(invocation, folder, timeoutSeconds, orphans);
    order["input"] = input;
    m_child->send(order);
    return Launched::fromJson(order, answer(timeoutSeconds));
}

LaunchSite LaunchSite::fromJson(const QJsonValue& greeting)
{
    return {greeting["processor"].toString(), greeting["cores"].toInt(), greeting["scratch"].toString(),
            stringsOf(greeting["settings"])};
}

Device LaunchSite::hosting(Device device) const
{
    device.name = QString("%1, %2 cores").arg(cpu).arg(cores); // stored, so not translated
    device.fingerprint = digestOf(QStringList{"command", device.id, device.name} + settings);
    device.name = nameWithSettings(device.name, settings);
    return device;
}

QJsonObject launchOrder(const Invocation& invocation, const QString& folder, double timeoutSeconds, Orphans orphans)
{
    return {{"words", jsonArray(invocation.words, restoreCredentials)},
            {"environment", jsonArray(invocation.environment, restoreCredentials)},
            {"folder", folder},
            {"timeout_s", timeoutSeconds},
            {"awaits_orphans", orphans == Orphans::Awaited}};
}

Launched Launched::fromJson(const QJsonValue& order, const QJsonValue& answer)
{
    const auto ended = [&](Status status, const QString& cause) {
        return Launched{status,
                        cause,
                        answer["seconds"].toDouble(),
                        answer["output"].toString(),
                        answer["processor_s"].toDouble(),
                        disturbanceReportedIn(answer),
                        answer["peak_bytes"].toDouble()};
    };
    const int number = answer["number"].toInt();
    const bool bySignal = answer["end"] == "signalled";
    if (answer["end"] == "timed_out")
        return ended(Status::TimedOut,
                     Text::tr("did not end within %1").arg(formatStoredSeconds(order["timeout_s"].toDouble())));
    if (answer["end"] == "left_running")
        return ended(
            Status::TimedOut,
            Text::tr("left work in the background that did not end within %1; end that, or give a time pattern")
                .arg(formatStoredSeconds(order["timeout_s"].toDouble())));
    if (answer["end"] == "not_started")
        return ended(Status::Failed,
                     Text::tr("could not start %1 in %2: %3")
                         .arg(order["words"][0].toString(), order["folder"].toString(), std::strerror(number)));
    if (const int signal = number - 128; !bySignal && signal >= SIGILL && signal <= SIGSEGV)
        return ended(Status::Crashed,
                     Text::tr("ended with %1, a shell's word for %2")
                         .arg(describeEnd(false, number), describeEnd(true, signal)));
    if (number != 0)
        return ended(bySignal ? Status::Crashed : Status::Failed,
                     Text::tr("ended with %1").arg(describeEnd(bySignal, number)));
    return ended(Status::Ok, {});
}

} // namespace breakeven
