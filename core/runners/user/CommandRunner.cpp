#include "core/runners/user/CommandRunner.h"

#include "core/base/Credentials.h"
#include "core/runners/user/Judge.h"

#include <QDir>
#include <QElapsedTimer>
#include <QStandardPaths>

namespace breakeven {
namespace {

constexpr double defaultSamplingSeconds = 0.4;

/// What each folder was last built as. Devices and studies that share a folder overwrite each other's program.
QString& lastBuildIn(const Site* site, const QString& folder)
{
    thread_local std::map<QString, QString> lines;
    return lines[(site ? site->name() : QString()) + ':' + folder];
}

/// Three runs unless they are slow, and up to nine while they are quick and disagree.
bool wantsAnotherRun(const Outcome& outcome, double spentSeconds, const Request& request)
{
    const std::vector<double>& seconds = outcome.seconds[Cost::Kernel];
    const double budget = request.samplingSeconds.value_or(defaultSamplingSeconds);
    if (outcome.provenance.disturbance)
        return spentSeconds < 3 * budget;
    const auto [least, most] = std::ranges::minmax(seconds);
    if (budget == 0 || (seconds.size() > 1 && least > request.cutoffSeconds.value_or(least)))
        return false;
    return seconds.size() < 3 ? spentSeconds < 3 * budget
                              : seconds.size() < 9 && spentSeconds < budget && most > 1.03 * least;
}

void requireProgram(const CommandSpec& spec, const Invocation& step)
{
    if (step.words.isEmpty())
        return;
    const QString program = step.words.first();
    const bool isLeftOpen = program.contains('{') || assignedTo(step.environment, "PATH");
    const QString path = program.contains('/') ? QDir(spec.folder).filePath(program) : program;
    if (isLeftOpen || !QStandardPaths::findExecutable(path).isEmpty())
        return;
    throw InputError(!program.contains('/') && QFileInfo::exists(spec.folder + '/' + program)
                         ? Text::tr("%1 is not on the PATH; for the file in the folder, write ./%1").arg(program)
                         : Text::tr("There is no program %1 that can be run").arg(path));
}

/// Those that no build step could still make.
void requirePrograms(const CommandSpec& spec, const Steps& steps)
{
    if (!QFileInfo(spec.folder).isDir())
        throw InputError(Text::tr("The command's folder %1 does not exist").arg(spec.folder));
    requireProgram(spec, steps.build.unfilled());
    if (steps.build.unfilled().words.isEmpty()) {
        requireProgram(spec, steps.run.unfilled());
        requireProgram(spec, steps.check.unfilled());
    }
}

} // namespace

CommandRunner::CommandRunner(CommandSpec spec, const QString& deviceId, std::shared_ptr<Site> site,
                             const Control& control)
    : m_spec(std::move(spec))
    , m_steps(m_spec, deviceId)
    , m_target(commandTarget(m_spec, deviceId))
    , m_hash(commandHash(m_spec, deviceId))
    , m_site(std::move(site))
    , m_folder(m_site ? m_spec.remoteFolder : m_spec.folder)
    , m_control(&control)
{
    for (const Template* step : {&m_steps.run, &m_steps.build, &m_steps.check})
        restoreCredentials(step->unfilled().line()); // which throws before anything has run
    if (!m_site)
        requirePrograms(m_spec, m_steps);
    else if (m_folder.isEmpty())
        m_folder = m_site->send(filesOf(m_spec, deviceId) << m_spec.folder, control) + m_spec.folder;
    m_target.sourceHash = commandHashes(m_spec);
    persistently(m_site.get(), control, [&] { connect(); }, [] {});
}

void CommandRunner::connect()
{
    m_launcher = std::make_unique<Launcher>(m_site, *m_control);
    m_builtApart.clear();
    lastBuildIn(m_site.get(), m_folder).clear();
    const Device found = m_launcher->greeting().hosting(m_target.device);
    if (!m_target.device.name.isEmpty() && m_target.device.fingerprint != found.fingerprint)
        throw otherHardware(found.id);
    m_target.device = found;
}

Inspection CommandRunner::inspect(const Request& request)
{
    return inspectCommand(m_spec, m_target, request.config);
}

std::optional<Invocation> CommandRunner::otherBuild(std::map<QString, QString> values) const
{
    const QString own = m_steps.build.filled(values).line();
    for (const Parameter& parameter : m_target.space.parameters) {
        for (const Value& value : parameter.values) {
            values[parameter.name] = m_spec.spelling(parameter.name, value);
            if (Invocation other = m_steps.build.filled(values); other.line() != own)
                return other;
        }
    }
    return std::nullopt;
}

void CommandRunner::build(const std::map<QString, QString>& values)
{
    const Invocation step = m_steps.build.filled(values);
    const bool isApart = m_steps.build.names().contains("build_dir");
    QString& inPlace = lastBuildIn(m_site.get(), m_folder);
    if (step.words.isEmpty() || (isApart ? m_builtApart.contains(step.line()) : inPlace == step.line()))
        return;
    const QString earlier = isApart ? QString() : std::exchange(inPlace, {});
    if (isApart)
        m_launcher->run({{}, {"mkdir", "-p", values.at("build_dir")}}, m_folder, Steps::buildSeconds);
    Launched built = m_launcher->run(step, m_folder, Steps::buildSeconds);
    // A program that was there before may be of any values. A build that heeds them does something for others.
    if (const auto other =
            earlier.isEmpty() && !isApart && keptOtherProgram(m_steps, built) ? otherBuild(values) : std::nullopt) {
        if (const Launched changed = m_launcher->run(*other, m_folder, Steps::buildSeconds);
            changed.status == Status::Ok)
            requireBuilt(m_steps, changed, true);
        built = m_launcher->run(step, m_folder, Steps::buildSeconds);
    }
    if (!earlier.isEmpty() && keptOtherProgram(m_steps, built))
        inPlace = earlier;
    requireBuilt(m_steps, built, !earlier.isEmpty());
    if (isApart)
        m_builtApart.insert(step.line());
    else
        inPlace = step.line();
}

void CommandRunner::measure(Outcome& outcome)
{
    const std::map<QString, QString> values =
        m_steps.valuesOf(m_spec, m_target, m_request.config, m_launcher->greeting().scratch);
    const Invocation run = m_steps.run.filled(values);
    const Invocation check = m_steps.check.filled(values);
    outcome.provenance = commandProvenance(m_steps, m_launcher->greeting(), run.line());
    build(values);

    QElapsedTimer timer;
    timer.start();
    // A program that prints its own time may be slow to start, and still the fastest.
    const double allowedSeconds =
        m_steps.metric.pattern().isEmpty() ? m_request.patienceSeconds() : m_request.timeoutSeconds;
    const auto runOnce = [&] {
        takeRun(outcome, m_steps, m_launcher->run(run, m_folder, allowedSeconds, {}, m_steps.orphans()));
    };
    runOnce();
    if (!check.words.isEmpty())
        requireChecked(outcome, m_launcher->run(check, m_folder, m_request.timeoutSeconds, outcome.output));
    while (wantsAnotherRun(outcome, static_cast<double>(timer.elapsed()) / 1e3, m_request))
        runOnce();
}

Outcome CommandRunner::collect()
{
    QElapsedTimer timer;
    timer.start();
    Outcome outcome = judged([&](Outcome& measured) {
        if (const QString refusal = inspect(m_request).refusal; !refusal.isEmpty())
            throw StepFailure{Status::Invalid, refusal, {}};
        const auto attempt = [&] {
            if (!m_launcher)
                connect();
            measured = {};
            measure(measured);
        };
        persistently(m_site.get(), *m_control, attempt, [&] { m_launcher.reset(); });
    });
    outcome.sourceHash = m_hash;
    outcome.wallSeconds = static_cast<double>(timer.nsecsElapsed()) / 1e9;
    return outcome;
}

} // namespace breakeven
