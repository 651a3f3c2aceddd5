#include "core/measure/sweep/Sweep.h"

#include "core/base/Wording.h"
#include "core/measure/sweep/Finalists.h"
#include "core/measure/sweep/LiveModel.h"
#include "core/measure/sweep/Preparation.h"
#include "core/measure/sweep/Screening.h"
#include "core/study/Exclusion.h"
#include "core/study/OffloadCost.h"

#include <deque>

namespace breakeven {
namespace {

constexpr int maxContestedRounds = 7;
constexpr int maxFinalRounds = 12;
constexpr double contestedDoubt = 0.3;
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
        , m_session(control, &project)
        , m_model(study, project.model(study), control)
        , m_budget(study, takeStock())
        , m_measurer(m_session, study, plan, m_budget, control, listener)
        , m_screening(study, plan, m_measurer, m_budget, listener)
    {
        plan.search().useGuidance(
            {std::bind_front(&LiveModel::priorMeanOn, &m_model), std::bind_front(&Screening::screensOn, &m_screening)});
    }
    Q_DISABLE_COPY_MOVE(Sweep)
    ~Sweep() { m_plan->search().useGuidance({}); }

    void narrowTo(const Portion& portion)
    {
        m_portion = portion;
        m_budget.narrowTo(portion);
        m_measurer.sampleNewTrialsFor(portion.samplingSeconds);
        m_plan->search().limitEach(portion.trialsEach);
    }

    SweepSummary run(const std::vector<Proposal>& chosen)
    {
        try {
            if (chosen.empty()) {
                m_measurer.keepToBudget();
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
            m_listener->noted(Text::tr("Trials that other work disturbed: %1. Resume the sweep when the machine is "
                                       "quiet, with Run or --resume, "
                                       "and they are measured again.")
                                  .arg(count));
        saveModel();
        m_summary.measuringSeconds = m_measurer.measuringSeconds();
        m_summary.wallSeconds = m_budget.elapsedSeconds();
        return m_summary;
    }

private:
    /// Tells the search what has been measured, and returns how many configs are left.
    ConfigCount takeStock()
    {
        ConfigCount untried = countConfigs(m_plan->search().pools());
        for (const Trial& trial : m_study->trials) {
            if (m_study->counts(trial) && m_plan->search().exclude(trial.device, trial.config))
                --untried.count;
        }
        for (const Trial& trial : m_project->unfinishedTrials(*m_study)) {
            if (m_study->counts(trial) && m_plan->search().exclude(trial.device, trial.config))
                m_interrupted.push_back(trial);
            else
                m_session.discard(trial);
        }
        return untried;
    }

    void search()
    {
        m_listener->progressed(m_budget.progress());
        const std::size_t earlierTrials = m_study->trials.size();
        while (m_budget.allowsTrial()) {
            learn();
            m_measurer.waitWhilePaused();
            std::vector<Trial> round = nextRound();
            if (round.empty() && m_portion)
                return;
            if (round.empty() && !m_budget.allowsTrial())
                break;
            if (round.empty()) {
                m_budget.spaceUsedUp();
                if (const QString why = m_plan->search().whyStopped(); !why.isEmpty())
                    m_listener->noted(why);
                else if (m_study->setup.trialBudget() || m_study->setup.seconds)
                    m_listener->noted(Text::tr("The space is used up: every valid config has been measured."));
                break;
            }
            measure(round);
            for (std::size_t i = m_study->trials.size() - round.size(); !m_portion && i < m_study->trials.size(); ++i)
                m_screening.follow(m_study->trials[i]);
        }
        if (m_study->trials.size() > earlierTrials)
            learn();
        if (m_declined > 0 && !m_portion)
            m_listener->noted(Text::tr("Configs that the kernel refused, and that cost no trial: %1 (the last: %2)")
                                  .arg(m_declined)
                                  .arg(m_lastRefusal));
    }

    /// One trial on a CPU, which needs the machine to itself, or one on each GPU.
    std::vector<Trial> nextRound()
    {
        QStringList idle;
        QStringList gpus;
        for (const Target& target : m_plan->targets()) {
            idle << target.device.id;
            if (!target.device.isCpu())
                gpus << target.device.id;
        }
        std::vector<Trial> round;
        while (std::optional<Trial> trial = nextTrial(idle)) {
            round.push_back(std::move(*trial));
            if (!gpus.removeOne(round.back().device) || !m_budget.allowsTrial(static_cast<int>(round.size())))
                break;
            idle = gpus;
        }
        return round;
    }

    void measure(std::vector<Trial>& round)
    {
        for (Trial& trial : round)
            m_model.predict(trial);
        m_measurer.measureTogether(round);
    }

    /// It stays unfinished in the project, so that a sweep with more time begins with it.
    void giveUpRunningTrial()
    {
        m_study->spentSeconds = m_budget.spentSeconds();
        m_project->saveSetup(*m_study);
        m_listener->noted(
            Text::tr("The time budget ended before the running trial did. Resume with more time to measure it."));
    }

    /// Those of this sweep and of earlier ones, until one shows that the machine is still busy.
    void repeatDisturbed()
    {
        if (!m_portion) // of which there are many
            m_session.renewRetries();
        const Exclusion exclusion(*m_study);
        for (std::size_t index = 0; index < m_study->trials.size() && m_budget.allowsConfirming(); ++index) {
            const Trial& trial = m_study->trials[index];
            if (!trial.isDisturbed() || !m_study->counts(trial) || exclusion.excludes(trial)
                || !m_plan->search().covers(m_study->groupOf(trial)))
                continue;
            m_hasRepeated = true;
            if (!m_measurer.measureAgain(index))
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
                return trial.device == proposal.device && trial.config == proposal.config && m_study->counts(trial);
            });
            indices.push_back(known - m_study->trials.begin());
            if (known != m_study->trials.end())
                continue;
            const Inspection inspection = m_plan->inspect(proposal);
            if (!inspection.refusal.isEmpty())
                throw InputError(Text::tr("%1 cannot run it: %2").arg(proposal.device, inspection.refusal));
            std::vector round{newTrial(*m_study, proposal.device, proposal.config, inspection.work)};
            measure(round);
        }
        for (std::size_t round = 1; round < finalRounds; ++round) {
            for (const std::size_t index : indices) {
                if (m_study->trials[index].isOk())
                    m_measurer.measureAgain(index);
            }
        }
        learn();
    }

    std::optional<Proposal> nextProposal(const QStringList& devices)
    {
        const auto trial =
            std::ranges::find_if(m_interrupted, [&](const Trial& each) { return devices.contains(each.device); });
        if (trial == m_interrupted.end())
            return nextAdmitted(devices);
        Proposal again{trial->device, trial->config, true};
        m_session.discard(*trial);
        m_interrupted.erase(trial);
        return again;
    }

    std::optional<Proposal> nextAdmitted(const QStringList& devices)
    {
        while (true) {
            if (std::optional<Proposal> usual = m_screening.takeDueDefault(devices))
                return usual;
            std::optional<Proposal> proposal = m_plan->search().proposeAmong(*m_study, devices);
            if (!proposal)
                break;
            if (m_portion || m_screening.admits(*proposal))
                return proposal;
            m_plan->search().decline(*proposal);
            if (!m_budget.allowsTrial())
                return std::nullopt;
        }
        return m_plan->search().whyStopped().isEmpty() ? m_screening.takeKeptBack(devices) : std::nullopt;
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
            const TimeLimit limit(*m_control, m_measurer.secondsUntilCutOff()); // inspecting may build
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
        // Contested sizes take turns, so that drift affects them alike. Settling one can move the doubt.
        for (int round = 0; round < maxContestedRounds && m_plan->search().comparesDevices(*m_study); ++round) {
            for (const auto& [size, doubt] : doubtBySize(*m_study, rank(*m_study))) {
                if (doubt > contestedDoubt && m_budget.allowsConfirming())
                    confirmOnce(size, true);
            }
        }
        for (const Config& size : m_measurer.measuredSizes()) {
            for (int round = 0; round < maxFinalRounds && m_budget.allowsConfirming() && confirmOnce(size, false);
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
        return !chosen.empty()
            && std::ranges::all_of(chosen, [&](std::size_t index) { return m_measurer.measureAgain(index); });
    }

    Project* m_project;
    Study* m_study;
    SweepPlan* m_plan;
    const Control* m_control;
    SweepListener* m_listener;
    std::optional<Portion> m_portion;
    std::deque<Trial> m_interrupted;
    MeasurementSession m_session;
    LiveModel m_model;
    Budget m_budget; ///< made by takeStock, which fills m_interrupted, so it must follow that
    SweepMeasurer m_measurer;
    Screening m_screening;
    SweepSummary m_summary;
    QElapsedTimer m_sinceModelSaved;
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
