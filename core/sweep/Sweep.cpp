#include "core/sweep/Sweep.h"

#include "core/base/Wording.h"
#include "core/study/Ranking.h"
#include "core/sweep/LiveModel.h"

#include <QDateTime>
#include <QThread>
#include <QUuid>

#include <deque>

namespace breakeven {
namespace {

/// A config this many times slower than the best so far is not worth a precise time.
constexpr double loserFactor = 2;
constexpr std::size_t finalistCount = 3;
constexpr double finalistFactor = 1.2;
/// Five visits each: two equal configs then keep wholly apart by chance once in 126 times.
constexpr std::size_t finalVisits = 5;
constexpr std::size_t loserVisits = 3;
constexpr int mostFinalRounds = 7;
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
        , m_model(study, project.model(study), control)
        , m_budget(study, takeStock())
    {
    }

    SweepSummary run()
    {
        try {
            search();
            confirm();
        } catch (const Cancelled&) {
            m_summary.stopped = true;
        }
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
        if (trial.isOk()) {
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
            std::optional<Trial> trial = nextTrial();
            if (!trial) {
                m_budget.spaceUsedUp();
                if (m_study->setup.trialBudget() || m_study->setup.seconds)
                    m_listener->noted(Text::tr("The space is used up: every valid config has been measured."));
                break;
            }
            m_model.predict(*trial);
            m_project->saveTrial(*m_study, *trial); // as running, so that the project shows what a crash interrupted
            record(*trial, measure(*trial, {}));
            m_study->trials.push_back(std::move(*trial));
            m_budget.count(m_study->trials.back());
            commit(m_study->trials.size() - 1);
        }
        if (m_study->trials.size() > earlierTrials)
            learn();
        if (m_declined > 0)
            m_listener->noted(Text::tr("Configs that the kernel refused, and that cost no trial: %1 (the last: %2)")
                                  .arg(m_declined)
                                  .arg(m_lastRefusal));
    }

    std::optional<Proposal> nextProposal()
    {
        if (!m_interrupted.empty()) {
            const Trial trial = m_interrupted.front();
            m_interrupted.pop_front();
            m_project->removeTrial(trial);
            return Proposal{trial.device, trial.config, true};
        }
        std::vector<Proposal> proposals = m_plan->search().propose(*m_study, 1);
        return proposals.empty() ? std::nullopt : std::optional(proposals.front());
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

    std::optional<Trial> nextTrial()
    {
        while (const std::optional<Proposal> proposal = nextProposal()) {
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
            Trial trial;
            trial.uuid = QUuid::createUuid().toString(QUuid::WithoutBraces);
            trial.device = proposal->device;
            trial.config = proposal->config;
            trial.status = Status::Running;
            trial.work = inspection.work;
            trial.sourceHash = m_study->sourceHash;
            trial.startedAt = QDateTime::currentDateTimeUtc().toString(Qt::ISODate);
            return trial;
        }
        return std::nullopt;
    }

    Outcome measure(const Trial& trial, std::optional<double> samplingSeconds)
    {
        Request request{trial.config, m_study->setup.timeoutSeconds, samplingSeconds};
        const auto best = m_bestSeconds.find(m_study->groupOf(trial));
        if (best != m_bestSeconds.end())
            request.cutoffSeconds = loserFactor * best->second;
        request.wantsSlice = best == m_bestSeconds.end(); // all ok trials of a size have the same output

        Runner& runner = m_plan->runner(trial.device);
        if (runner.target().device.isHost)
            m_listener->aboutToMeasureOnHost();
        runner.submit(request);
        Outcome outcome = runner.collect();
        m_summary.measuringSeconds += outcome.wallSeconds;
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
            if (!m_model.catchUp(*m_study))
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

    /// The fastest few and the default, or none if each has had all its visits.
    std::vector<std::size_t> finalists(const Ranking& ranking) const
    {
        const std::vector<Trial>& trials = m_study->trials;
        const auto visits = [&](std::size_t i) { return trials[i].samples[Cost::Kernel].rounds().size(); };
        std::vector<std::size_t> chosen;
        for (const std::size_t i : ranking.fastest) {
            const double factor = trials[i].kernelSeconds() / trials[ranking.fastest.front()].kernelSeconds();
            // A default that has clearly lost is the dearest to measure, and needs the fewest visits.
            const bool isWantedDefault = i == ranking.baseline && (factor < loserFactor || visits(i) < loserVisits);
            const bool isClose = factor <= (chosen.size() < 2 ? loserFactor : finalistFactor);
            if (isWantedDefault || (isClose && chosen.size() < finalistCount))
                chosen.push_back(i);
        }
        const bool settled = std::ranges::all_of(chosen, [&](std::size_t i) { return visits(i) >= finalVisits; });
        return chosen.size() < 2 || settled ? std::vector<std::size_t>() : chosen;
    }

    /// Measures the finalists in turn, so that a drift of the machine, or luck in the search, cannot pick the winner.
    void confirm()
    {
        m_budget.beginConfirming();
        for (const auto& [key, best] : m_bestSeconds) {
            for (int round = 0; round < mostFinalRounds && m_plan->search().covers(key); ++round) {
                const std::vector<Ranking> rankings = rank(*m_study);
                const std::vector<std::size_t> chosen = finalists(*std::ranges::find(rankings, key, &Ranking::group));
                if (chosen.empty() || !m_budget.allowsConfirming())
                    break;
                for (const std::size_t index : chosen)
                    revisit(index);
            }
        }
    }

    void revisit(std::size_t index)
    {
        waitWhilePaused();
        Trial& trial = m_study->trials[index];
        m_plan->inspect({trial.device, trial.config}); // which makes room for it
        Outcome outcome = measure(trial, finalSamplingSeconds);
        // It has run before, so a refusal now is the machine's shortage and not the config's fault.
        if (outcome.status == Status::Invalid)
            return;
        record(trial, std::move(outcome));
        commit(index);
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
    std::map<Group, double> m_bestSeconds;
    std::deque<Trial> m_interrupted;
    LiveModel m_model;
    Budget m_budget;
    SweepSummary m_summary;
    QElapsedTimer m_sinceModelSaved;
    bool m_modelUnsaved = false;
    int m_declined = 0;
    QString m_lastRefusal;
};

} // namespace

QString SweepSummary::text() const
{
    return Text::tr("The sweep took %1, of which searching, training and storing took %2.")
        .arg(formatDuration(wallSeconds), formatPercent(1 - measuringSeconds / wallSeconds));
}

SweepSummary sweep(Project& project, Study& study, SweepPlan& plan, const Control& control, SweepListener& listener)
{
    const QString oldHash = study.sourceHash;
    const int spentBefore = trialsSpent(study, oldHash);
    plan.applyTo(study);
    project.saveStudy(study);
    // Storing the devices may have renamed those of another machine, so the trials are read again.
    study = project.study(study.name);
    plan.applyTo(study);
    listener.began(study);
    if (oldHash != study.sourceHash && !study.trials.empty())
        listener.noted(
            Text::tr("The source of %1 has changed, so the earlier trials are stale and set aside.").arg(study.kernel));
    if (trialsSpent(study, oldHash) < spentBefore)
        listener.noted(Text::tr(
            "Earlier trials ran on other hardware or another number of cores, so they are kept as another device's."));
    return Sweep(project, study, plan, control, listener).run();
}

} // namespace breakeven
