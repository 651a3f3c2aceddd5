#include "core/sweep/Sweep.h"

#include "core/base/Wording.h"
#include "core/run/Patience.h"
#include "core/study/Exclusion.h"
#include "core/study/OffloadCost.h"
#include "core/sweep/Finalists.h"
#include "core/sweep/LiveModel.h"
#include "core/sweep/Preparation.h"

#include <QThread>

#include <deque>

namespace breakeven {
namespace {

constexpr int mostFinalRounds = 7;
constexpr double contestedDoubt = 0.3;
constexpr double finalSamplingSeconds = 0.05;
constexpr qint64 modelSavingMilliseconds = 3000;

class Sweep
{
public:
    Sweep(Project& project, Study& study, SweepPlan& plan, const Control& control, SweepListener& listener)
        : m_project(&project)
        , m_study(&study)
        , m_plan(&plan)
        , m_control(&control)
        , m_listener(&listener)
        , m_exclusion(study)
        , m_model(study, project.model(study), control)
        , m_budget(study, takeStock())
    {
    }

    void narrowTo(const Portion& portion)
    {
        m_portion = portion;
        m_budget.narrowTo(portion);
        m_plan->search().limitEach(portion.trialsEach);
    }

    SweepSummary run(const std::vector<Proposal>& chosen)
    {
        try {
            if (chosen.empty()) {
                m_isBudgeted = true;
                search();
                repeatDisturbed();
                confirm();
                if (m_hasRepeated)
                    learn();
            } else {
                check(chosen);
            }
        } catch (const Cancelled&) {
            m_summary.stopped = m_control->stopped;
            if (!m_summary.stopped)
                giveUpRunningTrial();
        }
        if (const int count = m_portion ? 0 : trialsDisturbed(*m_study, m_study->sourceHash); count > 0)
            m_listener->noted(
                Text::tr("Trials that other work disturbed: %1. Resume the sweep when the machine is quiet, "
                         "and they are measured again.")
                    .arg(count));
        saveModel();
        m_summary.wallSeconds = m_budget.elapsedSeconds();
        return m_summary;
    }

private:
    /// Tells the search what has been measured, and returns how many configs are left.
    ConfigCount takeStock()
    {
        ConfigCount untried = countConfigs(m_plan->search().pools());
        for (const Trial& trial : m_study->trials) {
            if (m_study->isStale(trial))
                continue;
            untried.count -= m_plan->search().exclude(trial.device, trial.config) ? 1 : 0;
            noteBest(trial);
        }
        for (const Trial& trial : m_project->unfinishedTrials(*m_study)) {
            if (!m_study->isStale(trial) && m_plan->search().exclude(trial.device, trial.config))
                m_interrupted.push_back(trial);
            else
                m_project->removeTrial(trial);
        }
        return untried;
    }

    void noteBest(const Trial& trial)
    {
        if (trial.isOk() && !m_exclusion.excludes(trial)) {
            double& best = m_bestSeconds.try_emplace(m_study->groupOf(trial), trial.kernelSeconds()).first->second;
            best = std::min(best, trial.kernelSeconds());
        }
    }

    void search()
    {
        m_listener->progressed(m_budget.progress());
        const std::size_t earlierTrials = m_study->trials.size();
        while (m_budget.allowsTrial()) {
            learn();
            waitWhilePaused();
            std::vector<Trial> round = nextRound();
            if (round.empty() && m_portion)
                return;
            if (round.empty()) {
                m_budget.spaceUsedUp();
                if (const QString why = m_plan->search().whyStopped(); !why.isEmpty())
                    m_listener->noted(why);
                else if (m_study->setup.trialBudget() || m_study->setup.seconds)
                    m_listener->noted(Text::tr("The space is used up: every valid config has been measured."));
                break;
            }
            measureTogether(round);
        }
        if (m_study->trials.size() > earlierTrials)
            learn();
        if (m_declined > 0 && !m_portion)
            m_listener->noted(Text::tr("Configs that the kernel refused, and that cost no trial: %1 (the last: %2)")
                                  .arg(m_declined)
                                  .arg(m_lastRefusal));
    }

    /// One trial on a processor, which needs the machine to itself, or one on each GPU.
    std::vector<Trial> nextRound()
    {
        QStringList idle;
        QStringList gpus;
        for (const Target& target : m_plan->targets()) {
            idle << target.device.id;
            if (!target.device.isCpu())
                gpus << target.device.id;
        }
        const TimeLimit limit(*m_control, secondsUntilCutOff()); // inspecting may build
        std::vector<Trial> round;
        while (std::optional<Trial> trial = nextTrial(idle)) {
            round.push_back(std::move(*trial));
            if (!gpus.removeOne(round.back().device) || !m_budget.allowsTrial(static_cast<int>(round.size())))
                break;
            idle = gpus;
        }
        return round;
    }

    void measureTogether(std::vector<Trial>& round)
    {
        for (Trial& trial : round) {
            m_model.predict(trial);
            m_project->saveTrial(*m_study, trial); // as running, so that the project shows what a crash interrupted
        }
        std::optional<TimeLimit> limit(std::in_place, *m_control, secondsUntilCutOff());
        for (const Trial& trial : round)
            submit(trial, firstSamplingSeconds());
        double longest = 0;
        const std::size_t first = m_study->trials.size();
        for (Trial& trial : round) {
            record(trial, scored(m_plan->runner(trial.device).collect()));
            longest = std::max(longest, trial.wallSeconds);
            m_budget.count(m_study->trials.add(std::move(trial)));
            commit(m_study->trials.size() - 1);
        }
        limit.reset();
        m_summary.measuringSeconds += longest;
        for (std::size_t index = first; index < m_study->trials.size(); ++index) {
            // At once, since the search would otherwise go on without knowing this config.
            if (!m_study->trials[index].isDisturbed())
                m_patience.earn(longest / static_cast<double>(round.size()));
            else if (waitForQuiet(m_study->trials[index].wallSeconds))
                revisit(index);
        }
    }

    std::optional<double> secondsUntilCutOff() const
    {
        return m_isBudgeted ? m_budget.secondsUntilCutOff() : std::nullopt;
    }

    /// It stays unfinished in the project, so that a sweep with more time begins with it.
    void giveUpRunningTrial()
    {
        m_study->spentSeconds = m_budget.spentSeconds();
        m_project->saveSetup(*m_study);
        m_listener->noted(
            Text::tr("The time budget ended before the running trial did. Resume with more time to measure it."));
    }

    bool waitForQuiet(double disturbedSeconds)
    {
        if (m_isBudgeted && !m_budget.allowsConfirming())
            return false;
        Progress progress = m_budget.progress();
        progress.waiting = true;
        m_listener->progressed(progress);
        return m_patience.waitAfter(disturbedSeconds, *m_control);
    }

    /// Those of this sweep and of earlier ones, until one shows that the machine is still busy.
    void repeatDisturbed()
    {
        if (!m_portion) // of which there are many
            m_patience.renew();
        for (std::size_t index = 0; index < m_study->trials.size() && m_budget.allowsConfirming(); ++index) {
            const Trial& trial = m_study->trials[index];
            if (!trial.isDisturbed() || m_study->isStale(trial) || m_exclusion.excludes(trial)
                || !m_plan->search().covers(m_study->groupOf(trial)))
                continue;
            m_hasRepeated = true;
            if (!revisit(index))
                return;
        }
    }

    /// Measures these configs in turn, several times, whatever the budget.
    void check(const std::vector<Proposal>& chosen)
    {
        learn();
        std::vector<std::size_t> indices;
        for (const Proposal& proposal : chosen) {
            const auto known = std::ranges::find_if(m_study->trials, [&](const Trial& trial) {
                return trial.device == proposal.device && trial.config == proposal.config && !m_study->isStale(trial);
            });
            indices.push_back(known - m_study->trials.begin());
            if (known != m_study->trials.end())
                continue;
            const Inspection inspection = m_plan->inspect(proposal);
            if (!inspection.refusal.isEmpty())
                throw InputError(Text::tr("%1 cannot run it: %2").arg(proposal.device, inspection.refusal));
            std::vector round{newTrial(*m_study, proposal.device, proposal.config, inspection.work)};
            measureTogether(round);
        }
        for (std::size_t visit = 1; visit < finalVisits; ++visit) {
            for (const std::size_t index : indices) {
                if (m_study->trials[index].isOk())
                    revisit(index);
            }
        }
        learn();
    }

    std::optional<Proposal> nextProposal(const QStringList& devices)
    {
        const auto trial =
            std::ranges::find_if(m_interrupted, [&](const Trial& each) { return devices.contains(each.device); });
        if (trial == m_interrupted.end())
            return m_plan->search().proposeAmong(*m_study, devices);
        Proposal again{trial->device, trial->config, true};
        m_project->removeTrial(*trial);
        m_interrupted.erase(trial);
        return again;
    }

    /// Every size could run when the sweep began. If one no longer can, its configs must not be passed over as invalid.
    void requireRoomFor(const Proposal& refused)
    {
        const Config sizes = m_study->space.sizesOf(refused.config);
        for (const Proposal& usual : m_plan->search().defaults()) {
            if (usual.device != refused.device || m_study->space.sizesOf(usual.config) != sizes)
                continue;
            if (const Inspection inspection = m_plan->inspect(usual); inspection.wholeSize) {
                throw Error(Text::tr("%1 can no longer run: %2. The trials so far are kept; resume when it can.")
                                .arg(m_study->describe({usual.device, sizes}), inspection.refusal));
            }
        }
    }

    std::optional<Trial> nextTrial(const QStringList& devices)
    {
        while (const std::optional<Proposal> proposal = nextProposal(devices)) {
            const Inspection inspection = m_plan->inspect(*proposal);
            if (inspection.wholeSize)
                requireRoomFor(*proposal);
            if (!inspection.refusal.isEmpty() && !proposal->isDefault) {
                m_plan->search().decline(*proposal);
                m_lastRefusal = inspection.refusal;
                ++m_declined;
                m_control->throwIfStopped();
                continue;
            }
            return newTrial(*m_study, proposal->device, proposal->config, inspection.work);
        }
        return std::nullopt;
    }

    void submit(const Trial& trial, std::optional<double> samplingSeconds)
    {
        Request request{trial.config, m_study->setup.timeoutSeconds, samplingSeconds};
        request.caches = m_study->setup.caches;
        const auto best = m_bestSeconds.find(m_study->groupOf(trial));
        if (best != m_bestSeconds.end() && m_study->setup.objective == Objective::Time)
            request.cutoffSeconds = loserFactor * best->second;
        request.wantsSlice = best == m_bestSeconds.end(); // all ok trials of a size have the same output

        Runner& runner = m_plan->runner(trial.device);
        if (runner.target().device.isCpu())
            m_listener->aboutToMeasureOnHost();
        runner.submit(request);
    }

    /// A trial without what the search ranks by is of no use to it.
    Outcome scored(Outcome outcome) const
    {
        if (outcome.status == Status::Ok && m_study->setup.objective != Objective::Time
            && !outcome.perCall.contains(Metric::Energy)) {
            outcome.status = Status::Failed;
            outcome.message = Text::tr("its energy is unavailable: %1")
                                  .arg(outcome.provenance.value("unavailable")["energy"].toString());
        }
        return outcome;
    }

    void commit(std::size_t index)
    {
        const Trial& trial = m_study->trials[index];
        noteBest(trial);
        m_study->spentSeconds = m_budget.spentSeconds();
        m_project->saveTrial(*m_study, trial);
        m_listener->trialEnded(*m_study, index);
        m_listener->progressed(m_budget.progress());
    }

    void learn()
    {
        try {
            if (m_portion || !m_model.catchUp(*m_study))
                return;
        } catch (const Error& error) {
            m_control->throwIfStopped();
            m_listener->noted(Text::tr("The model failed, and the sweep goes on without it. %1").arg(error.message()));
            return;
        }
        m_modelUnsaved = true;
        if (const std::optional<Model>& model = m_model.model())
            m_listener->modelLearned(*model);
        if (!m_sinceModelSaved.isValid() || m_sinceModelSaved.hasExpired(modelSavingMilliseconds))
            saveModel();
    }

    void saveModel()
    {
        if (const std::optional<Model>& model = m_model.model(); model && std::exchange(m_modelUnsaved, false))
            m_project->saveModel(*m_study, *model);
        m_sinceModelSaved.start();
    }

    /// Measures the finalists in turn, so that a drift of the machine, or luck in the search, cannot pick the winner.
    void confirm()
    {
        if (m_portion && m_portion->trialsEach == 1) // the defaults alone, which compete with nothing yet
            return;
        m_budget.beginConfirming();
        std::set<Config> sizes;
        for (const auto& entry : m_bestSeconds)
            sizes.insert(entry.first.sizes);
        // Contested sizes take turns, so that each meets the machine in several moods. Settling one can move the doubt.
        for (int round = 0; round < mostFinalRounds && m_plan->search().comparesDevices(*m_study); ++round) {
            for (const auto& [size, doubt] : doubtBySize(*m_study, rank(*m_study))) {
                if (doubt > contestedDoubt && m_budget.allowsConfirming())
                    confirmOnce(size, true);
            }
        }
        for (const Config& size : sizes) {
            for (int round = 0; round < mostFinalRounds && m_budget.allowsConfirming() && confirmOnce(size, false);
                 ++round) { }
        }
    }

    /// On all devices, since those are compared too. False if nothing was left to measure, or the machine stays busy.
    bool confirmOnce(const Config& sizes, bool contested)
    {
        std::vector<std::size_t> chosen;
        for (const Ranking& ranking : rank(*m_study)) {
            if (ranking.group.sizes == sizes && m_plan->search().covers(ranking.group))
                std::ranges::copy(finalists(*m_study, ranking, contested), std::back_inserter(chosen));
        }
        return !chosen.empty() && std::ranges::all_of(chosen, [&](std::size_t index) { return revisit(index); });
    }

    /// Until a visit is quiet. False if the patience ran out first.
    bool revisit(std::size_t index)
    {
        while (true) {
            waitWhilePaused();
            const TimeLimit limit(*m_control, secondsUntilCutOff());
            Trial trial = m_study->trials[index];
            m_plan->inspect({trial.device, trial.config}); // which makes room for it
            submit(trial, trial.isDisturbed() ? firstSamplingSeconds() : finalSamplingSeconds);
            Outcome outcome = scored(m_plan->runner(trial.device).collect());
            const double seconds = outcome.wallSeconds;
            m_summary.measuringSeconds += seconds;
            // It has run before, so a refusal now is the machine's shortage and not the config's fault.
            if (outcome.status == Status::Invalid)
                return true;
            const bool isQuiet = outcome.status != Status::Ok || !Disturbance::storedIn(outcome.provenance);
            record(trial, std::move(outcome));
            m_study->trials.replace(index, std::move(trial));
            commit(index);
            if (isQuiet)
                m_patience.earn(seconds);
            if (isQuiet || !waitForQuiet(seconds))
                return isQuiet;
        }
    }

    std::optional<double> firstSamplingSeconds() const
    {
        return m_portion ? std::optional(m_portion->samplingSeconds) : std::nullopt;
    }

    void waitWhilePaused()
    {
        QElapsedTimer paused;
        paused.start();
        while (m_control->paused && !m_control->stopped)
            QThread::msleep(20);
        m_budget.excuse(static_cast<double>(paused.elapsed()) / 1e3);
        m_control->throwIfStopped();
    }

    Project* m_project;
    Study* m_study;
    SweepPlan* m_plan;
    const Control* m_control;
    SweepListener* m_listener;
    std::optional<Portion> m_portion;
    Exclusion m_exclusion;
    std::map<Group, double> m_bestSeconds;
    std::deque<Trial> m_interrupted;
    LiveModel m_model;
    Budget m_budget; ///< made by takeStock, which fills m_bestSeconds and m_interrupted, so it must follow them
    SweepSummary m_summary;
    QElapsedTimer m_sinceModelSaved;
    Patience m_patience;
    bool m_isBudgeted = false; ///< and not a check of chosen configs
    bool m_hasRepeated = false;
    bool m_modelUnsaved = false;
    int m_declined = 0;
    QString m_lastRefusal;
};

} // namespace

QString SweepSummary::text() const
{
    QStringList sentences{Text::tr("The sweep took %1, of which searching, training and storing took %2.")
                              .arg(formatDuration(wallSeconds), formatPercent(1 - measuringSeconds / wallSeconds))};
    for (const QString& device : devicesWithoutConfigs)
        sentences
            << Text::tr("%1 was not measured: it has no config with the values and constraints given.").arg(device);
    return sentences.join(' ');
}

SweepSummary sweep(Project& project, Study& study, SweepPlan& plan, const Control& control, SweepListener& listener,
                   const std::vector<Proposal>& chosen)
{
    prepareStudy(project, study, plan, listener, chosen.empty());
    SweepSummary summary = Sweep(project, study, plan, control, listener).run(chosen);
    for (const Target& target : plan.targets()) {
        if (std::ranges::none_of(plan.defaultWork(),
                                 [&](const auto& each) { return each.first.device == target.device.id; }))
            summary.devicesWithoutConfigs << target.device.id;
    }
    return summary;
}

SweepSummary sweepPortion(Project& project, Study& study, SweepPlan& plan, const Control& control,
                          SweepListener& listener, const Portion& portion)
{
    prepareStudy(project, study, plan, listener, false);
    Sweep part(project, study, plan, control, listener);
    part.narrowTo(portion);
    return part.run({});
}

} // namespace breakeven
