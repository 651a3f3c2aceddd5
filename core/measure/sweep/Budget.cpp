#include "core/measure/sweep/Budget.h"

#include "core/base/Wording.h"
#include "core/study/Exclusion.h"

#include <algorithm>

namespace breakeven {

QString Progress::text() const
{
    QStringList parts{total ? Text::tr("%1 of %2").arg(done).arg(*total) : Text::tr("%1 measured").arg(done)};
    for (const auto& [status, count] : failures)
        parts << QString("%1 %2").arg(count).arg(statusLabel(status));
    if (waiting)
        parts << Text::tr("waiting for the machine to be quiet");
    else if (confirming)
        parts << Text::tr("measuring the finalists again");
    else if (secondsLeft)
        parts << Text::tr("%1 left").arg(formatDuration(*secondsLeft));
    return parts.join(" | ");
}

int trialsSpent(const Study& study, const QString& sourceHash)
{
    const auto machineOf = [](const QString& id) { return isElsewhere(id) ? id.section('/', 0, 0) : QString(); };
    QStringList machines;
    for (const QString& id : study.setup.devices)
        machines << machineOf(id);
    return static_cast<int>(std::ranges::count_if(study.trials, [&](const Trial& trial) {
        const bool isHere = machines.isEmpty() || machines.contains(machineOf(trial.device));
        return isSameCode(trial.sourceHash, sourceHash) && !study.isForeign(trial.device) && isHere;
    }));
}

int trialsDisturbed(const Study& study, const QString& sourceHash)
{
    const Exclusion exclusion(study);
    return static_cast<int>(std::ranges::count_if(study.trials, [&](const Trial& trial) {
        const auto isStillSet = [&](const auto& size) {
            const auto values = study.setup.settings.find(size.first);
            return values == study.setup.settings.end() || std::ranges::count(values->second, size.second) > 0;
        };
        return trial.isDisturbed() && isSameCode(trial.sourceHash, sourceHash)
            && std::ranges::all_of(study.space.sizesOf(trial.config), isStillSet)
            && study.setup.devices.contains(trial.device) && !exclusion.excludes(trial);
    }));
}

bool hasBudgetLeft(const Study& study, const QString& sourceHash)
{
    const Setup& setup = study.setup;
    const int spent = trialsSpent(study, sourceHash);
    const bool hasTime = !setup.seconds || study.spentSeconds < Budget::searchShareOfTime * *setup.seconds;
    return hasTime
        && (spent < setup.trialBudget().value_or(setup.seconds ? Setup::maxTrials : 1)
            || trialsDisturbed(study, sourceHash) > 0);
}

Budget::Budget(const Study& study, ConfigCount untried)
    : m_trials(study.setup.trialBudget())
    , m_seconds(study.setup.seconds)
    , m_earlierTrials(trialsSpent(study, study.sourceHash))
    , m_earlierSeconds(study.spentSeconds)
{
    m_progress.done = m_earlierTrials;
    m_progress.total = m_trials;
    const int all = m_earlierTrials + static_cast<int>(untried.upTo(Setup::maxTrials));
    if (untried.exact && (m_trials || !m_seconds))
        m_progress.total = std::min(m_trials.value_or(all), all);
    if (m_progress.total)
        m_progress.total = std::max(*m_progress.total, m_earlierTrials);
    m_timer.start();
}

void Budget::narrowTo(const Portion& portion)
{
    m_isPortion = true;
    m_trials.reset();
    m_seconds = portion.seconds;
    m_progress = portion.whole;
}

bool Budget::allowsTrial(int pending) const
{
    // However short the time, the default is begun.
    const bool hasTime = !m_seconds || m_progress.done == 0 || countedSeconds() < searchShareOfTime * *m_seconds;
    return hasTime && (!m_trials || m_progress.done + pending < *m_trials);
}

bool Budget::allowsConfirming() const
{
    return !m_seconds || countedSeconds() < *m_seconds;
}

std::optional<double> Budget::secondsUntilCutOff() const
{
    constexpr double graceSeconds = 1; // so that a trial of the usual length is not lost at its very end
    return m_seconds && !m_isPortion ? std::optional(std::max(0.0, *m_seconds - countedSeconds()) + graceSeconds)
                                     : std::nullopt;
}

void Budget::count(const Trial& trial)
{
    ++m_progress.done;
    if (!trial.isOk())
        ++m_progress.failures[trial.status];
}

double Budget::elapsedSeconds() const
{
    return static_cast<double>(m_timer.nsecsElapsed()) / 1e9 - m_excusedSeconds;
}

Progress Budget::progress() const
{
    Progress progress = m_progress;
    if (m_isPortion)
        return progress;
    const int measured = progress.done - m_earlierTrials;
    if (progress.total) {
        progress.share = static_cast<double>(progress.done) / std::max(1, *progress.total);
        if (measured >= 3)
            progress.secondsLeft = elapsedSeconds() / measured * (*progress.total - progress.done);
    }
    if (m_seconds) {
        const double left = std::max(0.0, *m_seconds - spentSeconds());
        progress.share = std::max(progress.share, 1 - left / *m_seconds);
        progress.secondsLeft = std::min(left, progress.secondsLeft.value_or(left));
    }
    return progress;
}

} // namespace breakeven
