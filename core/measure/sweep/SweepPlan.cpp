#include "core/measure/sweep/SweepPlan.h"

#include "core/study/Accuracy.h"
#include "core/study/TradeOffs.h"

#include <algorithm>

namespace breakeven {
namespace {

/// A value near to `value`, smaller if there is one, because a smaller problem is sure to fit.
std::optional<Value> neighbourOf(const Parameter& size, const Value& value)
{
    if (value.isNumber() && size.isLegal(value.number() / 2) && value.number() != 0)
        return value.number() / 2;
    const auto other = std::ranges::find_if(size.values, [&](const Value& listed) { return listed != value; });
    return other == size.values.end() ? std::nullopt : std::optional(*other);
}

void addSample(Study& study, const Config& sizes, const Work& work)
{
    if (std::ranges::find(study.workSamples, sizes, &WorkSample::sizes) == study.workSamples.end())
        study.workSamples.push_back({sizes, work});
}

} // namespace

SweepPlan::SweepPlan(Runners runners, Setup setup)
    : m_runners(std::move(runners))
    , m_setup(std::move(setup))
    , m_search(makePools(targets(), m_setup), m_setup.strategy, m_setup.seed)
{
    requireMeasurable(m_setup);
    m_setup.footprints = footprintsFor(targets(), m_setup);
    for (const Target& target : wantedMetrics(m_setup).contains(Metric::Energy) ? targets() : std::vector<Target>()) {
        if (!target.whyNoEnergy.isEmpty())
            throw InputError(Text::tr("Energy is unavailable on %1: %2").arg(target.device.id, target.whyNoEnergy));
    }
    for (const Proposal& usual : m_search.defaults()) {
        const Inspection inspection = inspect(usual);
        Study named;
        named.space = spaceToTune(runner(usual.device).target().space, m_setup);
        const Group group{usual.device, named.space.sizesOf(usual.config)};
        if (inspection.wholeSize)
            throw InputError(Text::tr("%1 cannot run: %2").arg(named.describe(group), inspection.refusal));
        m_defaultWork[group] = inspection.work;
        for (const QString& name : inspection.operands.empty() ? QStringList() : m_setup.usage.resident) {
            if (std::ranges::count(inspection.operands, name, &OperandInfo::name) == 0)
                throw InputError(Text::tr("The kernel has no operand \"%1\"").arg(name));
        }
    }
    if (m_defaultWork.empty())
        throw InputError(
            Text::tr("No valid config was found among the millions that were tried; loosen the constraints"));
}

std::vector<Target> SweepPlan::targets() const
{
    std::vector<Target> all = targetsOf(m_runners);
    for (Target& target : all)
        target.space = spaceToTune(target.space, m_setup);
    return all;
}

Runner& SweepPlan::runner(const QString& device) const
{
    return **std::ranges::find_if(m_runners, [&](const auto& each) { return each->target().device.id == device; });
}

Inspection SweepPlan::inspect(const Proposal& proposal) const
{
    Runner& own = runner(proposal.device);
    Inspection inspection = own.inspect({proposal.config});
    if (!inspection.wholeSize || m_runners.size() == 1)
        return inspection;
    for (const auto& other : m_runners)
        other->rest();
    return own.inspect({proposal.config});
}

void SweepPlan::applyTo(Study& study)
{
    const std::vector<Target> all = targets();
    requireSameCaches(study, m_setup.caches);
    requireScores(study, m_setup, all.front().sourceHash);
    if (study.sourceHash != all.front().sourceHash)
        study.workSamples.clear();
    study.sourceHash = all.front().sourceHash;
    study.setup = m_setup;
    Space space = mergedSpace(all);
    if (!m_setup.spec.source.isEmpty())
        study.declaredSpace = mergedSpace(targetsOf(m_runners));
    space.merge(study.space); // earlier trials may have knobs of other devices
    space.footprints = m_setup.footprints;
    study.space = space;
    for (const Target& target : all)
        addDevice(study, target);
    for (const auto& [group, work] : m_defaultWork)
        addSample(study, group.sizes, work);
    probeSizes(study);
}

void SweepPlan::probeSizes(Study& study)
{
    const Proposal usual = m_search.defaults().front();
    const Space space = spaceToTune(runner(usual.device).target().space, m_setup);
    for (const Parameter& size : space.parameters) {
        if (size.isKnob() || !usual.config.contains(size.name))
            continue;
        if (const auto other = neighbourOf(size, usual.config.at(size.name))) {
            Config changed = usual.config;
            changed[size.name] = *other;
            if (const Inspection inspection = runner(usual.device).inspect({changed}); inspection.refusal.isEmpty())
                addSample(study, study.space.sizesOf(changed), inspection.work);
        }
    }
}

SweepEstimate estimateSweep(const SweepPlan& plan, const Study& study)
{
    const QString sourceHash = plan.targets().front().sourceHash;
    Search search(makePools(plan.targets(), plan.setup()), Strategy::Random, 0);
    SweepEstimate estimate{countConfigs(search.pools())};
    requireBudget(plan.setup(), estimate.configs);
    estimate.untried = estimate.configs.upTo(std::numeric_limits<int>::max());
    Roofline roofline;
    for (const Trial& trial : study.trials) {
        if (isSameCode(trial.sourceHash, sourceHash) && search.exclude(trial.device, trial.config))
            --estimate.untried;
        if (trial.isOk() && !trial.isDisturbed())
            roofline.learn(trial);
    }
    const std::optional<int> budget = plan.setup().trialBudget();
    const qint64 wanted = budget ? *budget - trialsSpent(study, sourceHash) : estimate.untried;
    estimate.trialsLeft = static_cast<int>(std::max<qint64>(0, std::min(wanted, estimate.untried)));

    // A trial is a warm-up and a few samples. A device with no trials is guessed to move 8 GB/s.
    double trialSeconds = 0;
    for (const auto& [group, work] : plan.defaultWork()) {
        const double call = roofline.estimate(group.device, work).value_or(work.bytes / 8e9);
        trialSeconds += std::max(std::min(5 * call, 1.5 + 2 * call), std::min(0.5, 0.15 + 30 * call))
            / static_cast<double>(plan.defaultWork().size());
    }
    const double confirming = estimate.trialsLeft > 0 ? 8.0 * static_cast<double>(plan.defaultWork().size()) : 0;
    estimate.seconds = (estimate.trialsLeft + confirming) * trialSeconds;
    if (const auto seconds = plan.setup().seconds)
        estimate.seconds = std::min(estimate.seconds, *seconds);
    return estimate;
}

} // namespace breakeven
