#include "core/runners/user/Judge.h"

#include "core/base/Credentials.h"
#include "core/runners/user/Diagnostics.h"

namespace breakeven {
namespace {

constexpr qsizetype keptCharacters = 4096;

/// make goes by the files' dates, so another value on its command line builds nothing, and one program would be timed
/// under every config's name.
bool saysNothingWasBuilt(const QString& output)
{
    static const QRegularExpression idle("is up to date|Nothing to be done|no work to do");
    static const QRegularExpression aside("(Entering|Leaving) directory");
    const QStringList lines = output.split('\n', Qt::SkipEmptyParts);
    return output.contains(idle) && lines.filter(idle).size() + lines.filter(aside).size() == lines.size();
}

double matchedSeconds(Outcome& outcome, const Steps& steps, const QString& output)
{
    QRegularExpressionMatch last;
    for (const QRegularExpressionMatch& match : steps.metric.globalMatch(output))
        last = match;
    if (!last.hasMatch())
        throw StepFailure{Status::Failed, Text::tr("the time pattern matches nothing in its output"), output};
    outcome.provenance.matched = last.captured().left(200);
    static const QRegularExpression withComma(R"(\A\s*\d+,\d+)");
    // The pattern may have stopped at the comma, and have taken the whole seconds alone.
    const QString seen =
        last.captured(1) + (last.capturedEnd(1) == last.capturedEnd() ? output.mid(last.capturedEnd(), 20) : QString());
    if (const QRegularExpressionMatch comma = withComma.match(seen); comma.hasMatch()) {
        throw StepFailure{
            Status::Failed,
            Text::tr(
                "the comma in its time, %1, could mark decimals or thousands; start the command with: env LC_ALL=C")
                .arg(comma.captured().left(200)),
            output};
    }
    const std::optional<double> time = parseNumber(last.captured(1).replace('D', 'e')); // Fortran writes 1.5D-03
    if (!time)
        throw StepFailure{
            Status::Failed,
            Text::tr("the time pattern matched \"%1\", which is no number").arg(last.captured(1).left(200)), output};
    return *time * steps.unitSeconds;
}

} // namespace

Outcome judged(const std::function<void(Outcome&)>& measure)
{
    Outcome outcome;
    try {
        measure(outcome);
        outcome.status = Status::Ok;
    } catch (const StepFailure& failure) {
        outcome.status = failure.status;
        outcome.message = failure.message;
        outcome.output = failure.output;
    }
    outcome.output = maskCredentials(outcome.output.right(2 * keptCharacters)).right(keptCharacters).trimmed();
    return outcome;
}

Provenance commandProvenance(const Steps& steps, const LaunchSite& site, const QString& commandLine)
{
    Provenance provenance;
    provenance.cores = site.cores;
    provenance.settings = site.settings.join(' ');
    provenance.command = commandLine;
    provenance.verified = steps.check.unfilled().words.isEmpty() ? "no" : "check";
    return provenance;
}

bool keptOtherProgram(const Steps& steps, const Launched& built)
{
    const auto isOnlyInBuild = [&](const QString& name) { return !steps.run.names().contains(name); };
    return built.status == Status::Ok && std::ranges::any_of(steps.build.names(), isOnlyInBuild)
        && saysNothingWasBuilt(built.output);
}

void requireBuilt(const Steps& steps, const Launched& built, bool replacesAnother)
{
    if (built.status != Status::Ok) {
        const QStringList lines{Text::tr("the build step %1").arg(built.cause), errorsText(built.output)};
        throw StepFailure{Status::BuildFailed, lines.join('\n').trimmed(), built.output};
    }
    if (replacesAnother && keptOtherProgram(steps, built)) {
        throw StepFailure{Status::BuildFailed,
                          Text::tr("the build step kept the program of other values; force it, as with make -B"),
                          built.output};
    }
}

void takeRun(Outcome& outcome, const Steps& steps, const Launched& ran)
{
    if (ran.status != Status::Ok)
        throw StepFailure{ran.status, Text::tr("it %1").arg(ran.cause), ran.output};
    const double seconds = steps.metric.pattern().isEmpty() ? ran.seconds : matchedSeconds(outcome, steps, ran.output);
    outcome.output = ran.output;
    if (ran.peakBytes > 0)
        outcome.perCall[Metric::Memory] = std::max(outcome.perCall[Metric::Memory], ran.peakBytes);
    std::vector<double>& samples = outcome.seconds[Cost::Kernel];
    const Disturbance earlier = outcome.provenance.disturbance;
    if (ran.disturbance && !samples.empty() && (!earlier || seconds >= samples.front()))
        return;
    if (earlier)
        samples.clear();
    samples.push_back(seconds);
    outcome.provenance.disturbance = ran.disturbance;
}

void requireChecked(const Outcome& outcome, const Launched& checked)
{
    if (checked.status != Status::Ok)
        throw StepFailure{Status::WrongResult, Text::tr("the check step %1").arg(checked.cause),
                          outcome.output + checked.output};
}

} // namespace breakeven
