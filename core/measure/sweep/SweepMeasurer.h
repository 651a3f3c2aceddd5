#pragma once

#include "core/measure/MeasurementSession.h"
#include "core/measure/sweep/Sweep.h"
#include "core/study/Exclusion.h"

#include <set>

namespace breakeven {

/// Runs a sweep's trials and stores them, and repeats those that other work disturbed.
class SweepMeasurer
{
public:
    SweepMeasurer(MeasurementSession& session, Study& study, SweepPlan& plan, Budget& budget, const Control& control,
                  SweepListener& listener);

    /// From now on a trial is given up when the time budget ends.
    void keepToBudget() { m_isBudgeted = true; }
    void sampleNewTrialsFor(double seconds) { m_firstSamplingSeconds = seconds; }

    /// New trials, each on a device of its own.
    void measureTogether(std::vector<Trial>& round);
    /// Until a round is quiet. False if the retries ran out first.
    bool measureAgain(std::size_t index);
    /// Adds a trial to a study that is not stored. False if the kernel refuses the config.
    bool screen(Study& screens, const Proposal& proposal);
    void waitWhilePaused();

    std::optional<double> secondsUntilCutOff() const;
    std::set<Config> measuredSizes() const;
    double measuringSeconds() const { return m_measuringSeconds; }

private:
    /// Each the least of a group's ok trials.
    struct Leader
    {
        double kernelSeconds;
        double wallSeconds;
    };

    void noteBest(const Trial& trial);
    bool shouldRepeat(Attempt attempt);
    Request requestFor(const Trial& trial, std::optional<double> samplingSeconds) const;
    void submit(const QString& device, const Request& request);
    /// Says so if it was stopped as hopeless.
    Outcome collect(const QString& device);
    /// A trial without what the search ranks by is of no use to it.
    Outcome scored(Outcome outcome) const;
    void commit(Trial trial, std::optional<std::size_t> index);

    MeasurementSession* m_session;
    Study* m_study;
    SweepPlan* m_plan;
    Budget* m_budget;
    const Control* m_control;
    SweepListener* m_listener;
    Exclusion m_exclusion;
    std::map<Group, Leader> m_leaders;
    std::map<QString, Request> m_submitted; ///< by device
    std::optional<double> m_firstSamplingSeconds;
    double m_measuringSeconds = 0;
    bool m_isBudgeted = false;
};

} // namespace breakeven
