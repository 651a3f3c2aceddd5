#include "core/own/CommandRunner.h"

#include "core/base/Digest.h"
#include "core/base/Statistics.h"
#include "core/own/Diagnostics.h"

#include <QDir>
#include <QElapsedTimer>
#include <QStandardPaths>

namespace breakeven {
namespace {

constexpr double buildStepSeconds = 3600;
constexpr double usualSamplingSeconds = 0.4;
constexpr qsizetype keptCharacters = 4096;

/// Ends a trial.
struct StepFailure
{
    Status status;
    QString message;
    QString output;
};

/// What each folder was last built as. Devices and studies that share a folder overwrite each other's program.
QString& lastBuildIn(const Site* site, const QString& folder)
{
    thread_local std::map<QString, QString> lines;
    return lines[(site ? site->name() : QString()) + ':' + folder];
}

/// Three runs unless they are slow, and up to nine while they are quick and disagree.
bool wantsAnotherRun(const std::vector<double>& seconds, double spentSeconds, const Request& request)
{
    const double budget = request.samplingSeconds.value_or(usualSamplingSeconds);
    const auto [least, most] = std::ranges::minmax(seconds);
    if (budget == 0 || (seconds.size() > 1 && least > request.cutoffSeconds.value_or(least)))
        return false;
    return seconds.size() < 3 ? spentSeconds < 3 * budget
                              : seconds.size() < 9 && spentSeconds < budget && most > 1.03 * least;
}

/// make goes by the files' dates, so another value on its command line builds nothing, and one program would be timed
/// under every config's name.
bool saysNothingWasBuilt(const QString& output)
{
    static const QRegularExpression idle("is up to date|Nothing to be done|no work to do");
    static const QRegularExpression aside("(Entering|Leaving) directory");
    const QStringList lines = output.split('\n', Qt::SkipEmptyParts);
    return output.contains(idle) && lines.filter(idle).size() + lines.filter(aside).size() == lines.size();
}

void requireProgram(const Recipe& recipe, const Invocation& step)
{
    if (step.words.isEmpty())
        return;
    const QString program = step.words.first();
    const bool isLeftOpen = program.contains('{') || assignedTo(step.environment, "PATH");
    const QString path = program.contains('/') ? QDir(recipe.folder).filePath(program) : program;
    if (isLeftOpen || !QStandardPaths::findExecutable(path).isEmpty())
        return;
    throw InputError(!program.contains('/') && QFileInfo::exists(recipe.folder + '/' + program)
                         ? Text::tr("%1 is not on the PATH; for the file in the folder, write ./%1").arg(program)
                         : Text::tr("There is no program %1 that can be run").arg(path));
}

/// Those that no build step could still make.
void requirePrograms(const Recipe& recipe, const Steps& steps)
{
    if (!QFileInfo(recipe.folder).isDir())
        throw InputError(Text::tr("The command's folder %1 does not exist").arg(recipe.folder));
    requireProgram(recipe, steps.build.unfilled());
    if (steps.build.unfilled().words.isEmpty()) {
        requireProgram(recipe, steps.run.unfilled());
        requireProgram(recipe, steps.check.unfilled());
    }
}

} // namespace

CommandRunner::CommandRunner(Recipe recipe, const QString& deviceId, std::shared_ptr<Site> site, const Control& control)
    : m_recipe(std::move(recipe))
    , m_steps(m_recipe, deviceId)
    , m_target(commandTarget(m_recipe, deviceId))
    , m_hash(commandHash(m_recipe, deviceId))
    , m_site(std::move(site))
    , m_folder(m_site ? m_recipe.remoteFolder : m_recipe.folder)
    , m_control(&control)
{
    if (!m_site)
        requirePrograms(m_recipe, m_steps);
    else if (m_folder.isEmpty())
        m_folder = m_site->send(filesOf(m_recipe, deviceId) << m_recipe.folder, control) + m_recipe.folder;
    m_target.sourceHash = commandHashes(m_recipe);
    persistently(m_site.get(), control, [&] { connect(); }, [] {});
}

void CommandRunner::connect()
{
    m_launcher = std::make_unique<Launcher>(m_site, *m_control);
    m_builtApart.clear();
    lastBuildIn(m_site.get(), m_folder).clear();
    Device& device = m_target.device;
    if (!device.name.isEmpty() && device.name != m_launcher->hardware())
        throw otherHardware(device.id);
    device.name = m_launcher->hardware();
    device.fingerprint = digestOf({"command", device.id, device.name});
}

Inspection CommandRunner::inspect(const Request& request)
{
    // A stored trial may come from someone else, and only the recipe's words were accepted.
    if (QString fault = m_target.space.faultIn(request.config); !fault.isEmpty())
        return {std::move(fault), false, {}, {}};
    try {
        return {{}, false, m_recipe.work(request.config), {}};
    } catch (const InputError& error) {
        return {error.message(), false, {}, {}};
    }
}

std::map<QString, QString> CommandRunner::valuesOf(const Config& config) const
{
    std::map<QString, QString> values{{"device", m_target.device.id.section('/', -1)}};
    for (const Parameter& parameter : m_target.space.parameters)
        values[parameter.name] = m_recipe.spelling(parameter.name, config.at(parameter.name));
    const QString folder = m_launcher->scratch() + '/' + digestOf({m_steps.build.filled(values).line()});
    values.try_emplace("build_dir", folder);
    return values;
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
        m_launcher->run({{}, {"mkdir", "-p", values.at("build_dir")}}, m_folder, buildStepSeconds);
    const Launched built = m_launcher->run(step, m_folder, buildStepSeconds);
    if (built.status != Status::Ok) {
        const QStringList lines{Text::tr("the build step %1").arg(built.cause), errorsText(built.output)};
        throw StepFailure{Status::BuildFailed, lines.join('\n').trimmed(), built.output};
    }
    const auto isOnlyInBuild = [&](const QString& name) { return !m_steps.run.names().contains(name); };
    if (!earlier.isEmpty() && std::ranges::any_of(m_steps.build.names(), isOnlyInBuild)
        && saysNothingWasBuilt(built.output)) {
        inPlace = earlier;
        throw StepFailure{Status::BuildFailed,
                          Text::tr("the build step kept the program of other values; force it, as with make -B"),
                          built.output};
    }
    if (isApart)
        m_builtApart.insert(step.line());
    else
        inPlace = step.line();
}

double CommandRunner::timeOnce(const Invocation& invocation, Outcome& outcome, QString& output)
{
    const Launched ran = m_launcher->run(invocation, m_folder, m_request.timeoutSeconds);
    output = ran.output;
    if (ran.status != Status::Ok)
        throw StepFailure{ran.status, Text::tr("it %1").arg(ran.cause), output};
    if (m_recipe.metric.isEmpty())
        return ran.seconds;
    QRegularExpressionMatch last;
    for (const QRegularExpressionMatch& match : m_steps.metric.globalMatch(output))
        last = match;
    if (!last.hasMatch())
        throw StepFailure{Status::Failed, Text::tr("the time pattern matches nothing in its output"), output};
    outcome.provenance["matched"] = last.captured().left(200);
    const std::optional<double> time = parseNumber(last.captured(1).replace('D', 'e')); // Fortran writes 1.5D-03
    if (!time)
        throw StepFailure{
            Status::Failed,
            Text::tr("the time pattern matched \"%1\", which is no number").arg(last.captured(1).left(200)), output};
    return *time * m_steps.unitSeconds;
}

void CommandRunner::measure(Outcome& outcome)
{
    const std::map<QString, QString> values = valuesOf(m_request.config);
    const Invocation run = m_steps.run.filled(values);
    const Invocation check = m_steps.check.filled(values);
    outcome.provenance = {
        {"cores", m_launcher->cores()}, {"command", run.line()}, {"verified", check.words.isEmpty() ? "no" : "check"}};
    build(values);

    QElapsedTimer timer;
    timer.start();
    QString output;
    std::vector<double>& seconds = outcome.seconds[Cost::Kernel] = {timeOnce(run, outcome, output)};
    if (!check.words.isEmpty()) {
        if (const Launched checked = m_launcher->run(check, m_folder, m_request.timeoutSeconds, output);
            checked.status != Status::Ok)
            throw StepFailure{Status::WrongResult, Text::tr("the check step %1").arg(checked.cause),
                              output + checked.output};
    }
    while (wantsAnotherRun(seconds, static_cast<double>(timer.elapsed()) / 1e3, m_request))
        seconds.push_back(timeOnce(run, outcome, output));
    outcome.status = Status::Ok;
    outcome.output = output;
}

Outcome CommandRunner::collect()
{
    QElapsedTimer timer;
    timer.start();
    Outcome outcome;
    try {
        if (const QString refusal = inspect(m_request).refusal; !refusal.isEmpty())
            throw StepFailure{Status::Invalid, refusal, {}};
        const auto attempt = [&] {
            if (!m_launcher)
                connect();
            measure(outcome);
        };
        persistently(m_site.get(), *m_control, attempt, [&] { m_launcher.reset(); });
    } catch (const StepFailure& failure) {
        outcome.status = failure.status;
        outcome.message = failure.message;
        outcome.output = failure.output;
    }
    outcome.output = outcome.output.right(keptCharacters).trimmed();
    outcome.sourceHash = m_hash;
    outcome.wallSeconds = static_cast<double>(timer.nsecsElapsed()) / 1e9;
    return outcome;
}

} // namespace breakeven
