#include "core/measure/sweep/SweepMeasurer.h"

#include "core/base/Wording.h"
#include "core/measure/sweep/Finalists.h"
#include "core/study/TradeOffs.h"

namespace breakeven {
namespace {

constexpr double finalSamplingSeconds = 0.05;
constexpr double screeningSamplingSeconds = 0.02;
/// Two calls of this length tell a config that has lost by that factor.
constexpr double longCallSeconds = 0.02;
constexpr double closeFactor = 1.1;
/// Stopping a worker costs its operands, so a short call is left to end.
constexpr double minHopelessSeconds = 5;
constexpr double hopelessFactor = 10;

} // namespace

SweepMeasurer::SweepMeasurer(MeasurementSession& session, Study& study, SweepPlan& plan, Budget& budget,
                             const Control& control, SweepListener& listener)
    : m_session(&session)
    , m_study(&study)
    , m_plan(&plan)
    , m_budget(&budget)
    , m_control(&control)
    , m_listener(&listener)
    , m_exclusion(study)
{
    for (const Trial& trial : study.trials) {
        if (study.counts(trial))
            noteBest(trial);
    }
}

std::set<Config> SweepMeasurer::measuredSizes() const
{
    std::set<Config> sizes;
    for (const auto& entry : m_leaders)
        sizes.insert(entry.first.sizes);
    return sizes;
}

void SweepMeasurer::noteBest(const Trial& trial)
{
    if (trial.isOk() && !m_exclusion.excludes(trial)) {
        Leader& leader =
            m_leaders.try_emplace(m_study->groupOf(trial), trial.kernelSeconds(), trial.wallSeconds).first->second;
        leader = {std::min(leader.kernelSeconds, trial.kernelSeconds()),
                  std::min(leader.wallSeconds, trial.wallSeconds)};
    }
}

void SweepMeasurer::measureTogether(std::vector<Trial>& round)
{
    for (Trial& trial : round)
        m_session->begin(*m_study, trial);
    auto limit = std::make_unique<TimeLimit>(*m_control, secondsUntilCutOff());
    for (const Trial& trial : round)
        submit(trial.device, requestFor(trial, m_firstSamplingSeconds));
    double longest = 0;
    const std::size_t first = m_study->trials.size();
    for (Trial& trial : round) {
        record(trial, scored(collect(trial.device)));
        longest = std::max(longest, trial.wallSeconds);
        m_budget->count(trial);
        commit(std::move(trial), {});
    }
    limit.reset();
    m_measuringSeconds += longest;
    for (std::size_t index = first; index < m_study->trials.size(); ++index) {
        // At once, since the search would otherwise go on without knowing this config.
        const Trial& trial = m_study->trials[index];
        if (shouldRepeat({trial.isDisturbed() ? trial.wallSeconds : longest / static_cast<double>(round.size()),
                          trial.isDisturbed()}))
            measureAgain(index);
    }
}

bool SweepMeasurer::measureAgain(std::size_t index)
{
    while (true) {
        waitWhilePaused();
        const TimeLimit limit(*m_control, secondsUntilCutOff());
        Trial trial = m_study->trials[index];
        m_plan->inspect({trial.device, trial.config}); // which makes room for it
        submit(trial.device, requestFor(trial, trial.isDisturbed() ? m_firstSamplingSeconds : finalSamplingSeconds));
        Outcome outcome = scored(collect(trial.device));
        const Attempt attempt = Attempt::of(outcome);
        m_measuringSeconds += attempt.seconds;
        // It has run before, so a refusal now is the machine's shortage and not the config's fault.
        if (outcome.status == Status::Invalid)
            return true;
        record(trial, std::move(outcome));
        commit(std::move(trial), index);
        if (!shouldRepeat(attempt))
            return !attempt.isDisturbed;
    }
}

std::optional<double> SweepMeasurer::secondsUntilCutOff() const
{
    return m_isBudgeted ? m_budget->secondsUntilCutOff() : std::nullopt;
}

void SweepMeasurer::waitWhilePaused()
{
    m_budget->excuse(m_session->waitWhilePaused());
}

bool SweepMeasurer::shouldRepeat(Attempt attempt)
{
    if (attempt.isDisturbed) {
        if (m_isBudgeted && !m_budget->allowsConfirming())
            return false;
        Progress progress = m_budget->progress();
        progress.waiting = true;
        m_listener->progressed(progress);
    }
    return m_session->shouldRepeat(attempt);
}

bool SweepMeasurer::screen(Study& screens, const Proposal& proposal)
{
    waitWhilePaused();
    const TimeLimit limit(*m_control, secondsUntilCutOff());
    const Inspection inspection = m_plan->inspect(proposal);
    if (!inspection.refusal.isEmpty())
        return false;
    Trial trial = newTrial(screens, proposal.device, proposal.config, inspection.work);
    Request request{trial.config, m_study->setup.timeoutSeconds, screeningSamplingSeconds};
    request.caches = m_study->setup.caches;
    request.isFirstLook = true;
    for (const Ranking& ranking : rank(screens)) {
        if (!ranking.best.empty())
            request.cutoffSeconds = closeFactor * screens.trials[ranking.best.front()].kernelSeconds();
    }
    submit(trial.device, request);
    record(trial, scored(collect(trial.device)));
    m_measuringSeconds += trial.wallSeconds;
    screens.trials.add(std::move(trial));
    return true;
}

Request SweepMeasurer::requestFor(const Trial& trial, std::optional<double> samplingSeconds) const
{
    const Setup& setup = m_study->setup;
    Request request{trial.config, setup.timeoutSeconds, samplingSeconds};
    request.caches = setup.caches;
    const auto leader = m_leaders.find(m_study->groupOf(trial));
    request.wantsSlice = leader == m_leaders.end(); // all ok trials of a size have the same output
    // A grid or a random sample is asked for to see every config's time, and so is a config that the user has chosen.
    const bool seeksFastest =
        m_isBudgeted && setup.strategy == Strategy::Model && setup.objective == Objective::Time && !setup.against;
    const auto pool = std::ranges::find(m_plan->search().pools(), m_study->groupOf(trial), &Pool::group);
    request.isFirstLook =
        seeksFastest && !trial.isOk() && pool != m_plan->search().pools().end() && pool->space().count(2).count > 1;
    if (leader == m_leaders.end() || setup.objective != Objective::Time)
        return request;
    const auto [kernelSeconds, wallSeconds] = leader->second;
    const bool isBrief = request.isFirstLook && kernelSeconds > longCallSeconds;
    request.cutoffSeconds = (isBrief ? closeFactor : loserFactor) * kernelSeconds;
    // The default is the baseline, however slow it is.
    const Config* defaults = m_study->defaultKnobsOn(trial.device);
    if (request.isFirstLook && defaults && changedKnobs(*defaults, trial.config) > 0)
        request.hopelessSeconds = std::max({minHopelessSeconds, hopelessFactor * kernelSeconds, 3 * wallSeconds});
    return request;
}

void SweepMeasurer::submit(const QString& device, const Request& request)
{
    Runner& runner = m_plan->runner(device);
    if (runner.target().device.isCpu())
        m_listener->aboutToMeasureOnHost();
    runner.submit(m_submitted[device] = request);
}

Outcome SweepMeasurer::collect(const QString& device)
{
    Outcome outcome = m_plan->runner(device).collect();
    if (const Request& request = m_submitted.at(device); outcome.status == Status::TimedOut
        && request.patienceSeconds() < request.timeoutSeconds && outcome.wallSeconds < request.timeoutSeconds) {
        outcome.message = Text::tr("it was stopped after %1, as it could no longer be the fastest")
                              .arg(formatSeconds(request.patienceSeconds()));
    }
    return outcome;
}

Outcome SweepMeasurer::scored(Outcome outcome) const
{
    for (const Metric metric : wantedMetrics(m_study->setup)) {
        if (outcome.status == Status::Ok && !outcome.perCall.contains(metric)) {
            const QString why = outcome.provenance.unavailable.value(metricName(metric));
            if (metric == Metric::Error) // no other config would have one
                throw InputError(Text::tr("The error of %1 is not known: %2").arg(m_study->kernel, why));
            outcome.status = Status::Failed;
            outcome.message = Text::tr("its %1 is unavailable: %2").arg(metricName(metric), why);
        }
    }
    return outcome;
}

void SweepMeasurer::commit(Trial trial, std::optional<std::size_t> index)
{
    m_study->spentSeconds = m_budget->spentSeconds();
    noteBest(m_session->commit(*m_study, std::move(trial), index));
    m_listener->trialEnded(*m_study, index.value_or(m_study->trials.size() - 1));
    m_listener->progressed(m_budget->progress());
}

} // namespace breakeven
