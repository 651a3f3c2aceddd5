#include "core/own/Launcher.h"

#include "core/base/Json.h"
#include "core/base/Wording.h"

#include <csignal>
#include <cstring>

namespace breakeven {
namespace {

constexpr double launcherPatienceSeconds = 60;

} // namespace

Launcher::Launcher(std::shared_ptr<Site> site, const Control& control)
    : m_site(std::move(site))
    , m_control(&control)
    , m_child(m_site ? m_site->start({"launcher"})
                     : std::make_unique<Child>(helperPath("breakeven-launcher"), QStringList()))
    , m_greeting(answer(0))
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
        const Child::Answer got = m_child->receive(timeoutSeconds + launcherPatienceSeconds, *m_control);
        if (got.outcome != Child::Outcome::Line && m_site)
            throw Disconnected(m_child->takeOutput());
        if (got.outcome != Child::Outcome::Line)
            throw Error(Text::tr("The launcher of commands has stopped answering. %1").arg(m_child->takeOutput()));
        if (!got.line.isEmpty()) // or else a login script has printed something
            return got.line;
    }
}

QString Launcher::hardware() const
{
    return QString("%1, %2 cores").arg(m_greeting["processor"].toString()).arg(cores()); // stored, so not translated
}

Launched Launcher::run(const Invocation& invocation, const QString& folder, double timeoutSeconds, const QString& input)
{
    m_child->send({{"words", jsonArray(invocation.words)},
                   {"environment", jsonArray(invocation.environment)},
                   {"folder", folder},
                   {"input", input},
                   {"timeout_s", timeoutSeconds}});
    const QJsonObject line = answer(timeoutSeconds);
    const auto ended = [&](Status status, const QString& cause) {
        return Launched{status, cause, line["seconds"].toDouble(), line["output"].toString()};
    };
    const int number = line["number"].toInt();
    const bool bySignal = line["end"] == "signalled";
    if (line["end"] == "timed_out")
        return ended(Status::TimedOut, Text::tr("did not end within %1").arg(formatSeconds(timeoutSeconds)));
    if (line["end"] == "not_started")
        return ended(
            Status::Failed,
            Text::tr("could not start %1 in %2: %3").arg(invocation.words.first(), folder, std::strerror(number)));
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
