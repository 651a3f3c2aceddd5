#pragma once

#include "core/search/Pools.h"

#include <QElapsedTimer>

namespace breakeven {

struct Progress
{
    int done = 0;
    std::optional<int> total;
    std::map<Status, int> failures;
    bool waiting = false; ///< for other work to leave the machine
    double share = 0;     ///< of the budget, from 0 to 1
    std::optional<double> secondsLeft;
    bool confirming = false; ///< the finalists are being measured again

    /// "37 of 60 | 1 crashed | 48 s left"
    QString text() const;
};

/// A part of a study's sweep, for a caller that shares its time among many. No model learns from it.
struct Portion
{
    int trialsEach = 1; ///< for each size and device of the plan, with those that it has
    std::optional<double> seconds = {};
    double samplingSeconds = 0;
    Progress whole = {}; ///< of the caller, as the portion begins
};

/// The trials that count towards a study's budget: not the stale ones, and not those of machines outside its setup.
int trialsSpent(const Study& study, const QString& sourceHash);

/// Those of them that other work disturbed, and that a sweep measures again.
int trialsDisturbed(const Study& study, const QString& sourceHash);

/// Whether a sweep would go on, as far as the setup's budget says. A grid with no budget counts as spent once begun.
bool hasBudgetLeft(const Study& study, const QString& sourceHash);

/// Counts a sweep's trials and time against its setup.
class Budget
{
public:
    /// The rest of a time budget is for the finalists.
    static constexpr double searchShareOfTime = 0.85;

    Budget(const Study& study, ConfigCount untried);

    /// In place of the setup's trials and time.
    void narrowTo(const Portion& portion);

    /// `pending` trials have begun, and have not been counted yet.
    bool allowsTrial(int pending = 0) const;
    bool allowsConfirming() const;
    /// After which a trial that is running is given up. Empty for a portion, whose caller keeps the time.
    std::optional<double> secondsUntilCutOff() const;

    void count(const Trial& trial);
    /// Time spent paused is not spent.
    void excuse(double seconds) { m_excusedSeconds += seconds; }
    void spaceUsedUp() { m_progress.total = m_progress.done; }
    void beginConfirming() { m_progress.confirming = true; }

    /// Since this object was made.
    double elapsedSeconds() const;
    /// With what earlier sweeps spent of the same budget.
    double spentSeconds() const { return m_earlierSeconds + elapsedSeconds(); }
    Progress progress() const;

private:
    double countedSeconds() const { return m_isPortion ? elapsedSeconds() : spentSeconds(); }

    bool m_isPortion = false;
    std::optional<int> m_trials;
    std::optional<double> m_seconds;
    Progress m_progress;
    int m_earlierTrials;
    double m_earlierSeconds;
    double m_excusedSeconds = 0;
    QElapsedTimer m_timer;
};

} // namespace breakeven
