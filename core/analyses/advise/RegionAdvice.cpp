#include "core/analyses/advise/RegionAdvice.h"

#include "core/analyses/advise/ObstacleNotes.h"
#include "core/base/Wording.h"
#include "core/loopanalysis/regions/PortText.h"

#include <cmath>

namespace breakeven {
namespace {

using nests::DataRegion;

/// Where the steps are not known, a region is chosen for a long run.
constexpr double manySteps = 1000;

class Porting
{
public:
    Porting(const std::vector<Advice>& advice, const Profile& profile)
        : m_advice(&advice)
        , m_profile(&profile)
        , m_outline(*advice.front().analysis.source)
    {
        for (int nest = 0; std::cmp_less(nest, advice.size()); ++nest) {
            if (const VariantCost* best = residentVariantOf(advice[nest]))
                m_moved.emplace(nest, nests::Moved{&advice[nest].analysis, best->variant});
        }
        m_regions = nests::findDataRegions(m_outline, m_moved);
        followPlanner();
    }

    PortAdvice port() const
    {
        PortAdvice port;
        std::vector<DataRegion> ported;
        std::map<int, nests::Moved> moved;
        std::set<int> kept;
        for (const DataRegion& region : m_regions.found) {
            const bool isPorted = port.regions.emplace_back(adviceOn(region)).isPorted;
            if (isPorted)
                ported.push_back(region);
            for (const auto& [nest, served] : region.served) {
                port.nests.insert(nest);
                if (isPorted)
                    moved.insert(*m_moved.find(nest));
            }
            for (const DataRegion::Launch& launch : isPorted ? region.hostLaunches : std::vector<DataRegion::Launch>())
                kept.insert(launch.nest);
        }
        // A region's updates are written for the loops that it moves, so no other may move inside it.
        for (const auto& [nest, each] : m_moved) {
            const Advice& loop = (*m_advice)[nest];
            const std::optional<Recommendation> alone = loop.recommendation();
            if (alone && alone->kind == Recommendation::Kind::Offload && !kept.contains(nest)
                && loop.analysis.file().range.begin == 0)
                moved.emplace(nest, nests::Moved{&loop.analysis, alone->device->variant});
        }
        port.source = moved.empty() ? QByteArray() : nests::portedSource(m_outline.source(), moved, ported);
        for (const auto& [place, barred] : m_regions.barred) {
            const auto& [loop, obstacles] = barred;
            port.notes << Text::tr("No array can stay on the device around line %1.")
                              .arg(m_outline.source().lineText(place, loop->line))
                    + ' ' + obstacleNotes(m_outline.source(), obstacles).join(' ');
        }
        return port;
    }

private:
    RegionCosting costingOf(const DataRegion& region) const { return {m_outline, region, *m_advice, *m_profile}; }

    double secondsGainedBy(const std::vector<DataRegion>& regions) const
    {
        double gain = 0;
        for (const DataRegion& region : regions) {
            const RegionCosting costing = costingOf(region);
            const RegionCost cost = costing.costAt(costing.steps().value_or(manySteps)).value_or(RegionCost());
            gain += std::max(0.0, cost.cpuSeconds - cost.offloaded.seconds);
        }
        return gain;
    }

    /// A plan may copy where no directive can be written, so it is taken only if the regions that follow from it gain.
    void followPlanner()
    {
        std::map<int, nests::Moved> planned = m_moved;
        std::set<int> wanted;
        for (const DataRegion& region : m_regions.found) {
            const RegionCosting costing = costingOf(region);
            std::set<int> staying =
                costing.costAt(1) ? costing.betterOnHost(costing.steps().value_or(manySteps)) : std::set<int>();
            if (staying.size() == region.served.size()) // it remains, for its verdict
                staying.clear();
            for (const auto& [nest, served] : region.served)
                staying.contains(nest) ? planned.erase(nest) > 0 : wanted.insert(nest).second;
        }
        for (const int nest : wanted)
            planned.insert(*m_moved.find(nest));
        if (planned.size() == m_moved.size())
            return;
        if (nests::DataRegions regions = nests::findDataRegions(m_outline, planned);
            secondsGainedBy(regions.found) > secondsGainedBy(m_regions.found)) {
            m_regions = std::move(regions);
            m_moved = std::move(planned);
        }
    }

    RegionAdvice adviceOn(const DataRegion& region) const
    {
        const nests::Source& source = m_outline.source();
        const RegionCosting costing = costingOf(region);
        RegionAdvice advice{source.fileAt(region.first->begin).path, region.first->line,
                            source.lineText(region.first->begin, region.first->line), region.routine->name};
        for (const auto& [nest, served] : region.served) {
            advice.loopLines.push_back((*m_advice)[nest].analysis.nest->line);
            advice.loopTexts << (*m_advice)[nest].analysis.lineText();
        }
        for (const DataRegion::Resident& resident : region.residents)
            advice.residents << (resident.owner.declaration.isEmpty()
                                     ? resident.owner.item
                                     : source.program.variables[resident.owner.variable].name);
        advice.stepsLine = costing.timeLoop() ? costing.timeLoop()->line : 0;
        advice.steps = costing.steps();
        advice.cost = costing.costAt(advice.steps.value_or(1));
        advice.questions = costing.questions();
        advice.notes = costing.notes();
        if (const std::optional<RegionCost> one = costing.costAt(1), two = costing.costAt(2);
            one && two && costing.timeLoop()) {
            const double cpuStep = two->cpuSeconds - one->cpuSeconds;
            const double deviceStep = two->offloaded.seconds - one->offloaded.seconds;
            if (deviceStep > 0)
                advice.speedUpInTheEnd = cpuStep / deviceStep;
            if (cpuStep > deviceStep)
                advice.stepsToPay =
                    std::max(1.0, 1 + std::ceil((one->offloaded.seconds - one->cpuSeconds) / (cpuStep - deviceStep)));
        }
        if (const std::optional<RegionCost> cost = costing.costAt(advice.steps.value_or(manySteps)))
            advice.isPorted = cost->offloaded.lowSeconds <= cost->cpuSeconds;
        double bytes = 0;
        for (const DataRegion::Resident& resident : region.residents)
            bytes += resident.owner.bytes.value_or(0);
        if (bytes > m_profile->figure("memory_bytes"))
            advice.notes.prepend(Text::tr("The arrays do not fit into the memory of %1.").arg(m_profile->name()));
        return advice;
    }

    const std::vector<Advice>* m_advice;
    const Profile* m_profile;
    nests::Outline m_outline;
    std::map<int, nests::Moved> m_moved;
    nests::DataRegions m_regions;
};

QStringList answersUnusedBy(const std::vector<Advice>& advice, const std::vector<RegionAdvice>& regions)
{
    const nests::Source& source = *advice.front().analysis.source;
    std::set<QString> used;
    for (const nests::Variable& variable : source.program.variables)
        used.insert(variable.name);
    for (const Advice& each : advice) {
        used.insert(callsName(*each.analysis.nest));
        std::ranges::transform(each.analysis.trace.symbols, std::inserter(used, used.end()), &nests::Symbol::name);
        for (const auto& [array, lengths] : each.analysis.trace.lengths)
            used.insert(nests::extentName(each.analysis.variable(array)));
    }
    for (const RegionAdvice& region : regions) {
        for (const auto& [name, isKnown] : region.questions)
            used.insert(name);
    }
    QStringList unused;
    for (const auto& [name, value] : source.answers) {
        if (!used.contains(name) && !source.program.macrosUsed.contains(name))
            unused << name;
    }
    return unused;
}

} // namespace

PortAdvice advisePort(const std::vector<Advice>& advice, const Profile& profile)
{
    PortAdvice port = Porting(advice, profile).port();
    port.notes << advice.front().analysis.source->notes;
    if (const QStringList unused = answersUnusedBy(advice, port.regions); !unused.isEmpty())
        port.notes << Text::tr("Nothing uses these answers: %1.").arg(unused.join(", "));
    return port;
}

QString residentsSentence(const RegionAdvice& region)
{
    return Text::tr("On the device stay: %1.").arg(region.residents.join(", "));
}

QString regionSentence(const RegionAdvice& region)
{
    constexpr qsizetype maxNamed = 16;
    const QString loops =
        (region.loopTexts.size() == 1 ? Text::tr("the loop on line %1 inside one \"target data\" at line %2")
                                      : Text::tr("the loops on the lines %1 inside one \"target data\" at line %2"))
            .arg(region.loopTexts.mid(0, maxNamed).join(", ") + (region.loopTexts.size() > maxNamed ? ", …" : ""),
                 region.lineText);
    if (!region.cost)
        return Text::tr(
                   "Arrays can stay on the device for %1. Whether that pays depends on what is asked of those loops.")
            .arg(loops);
    const auto& [cpu, offloaded, bytesTo, bytesFrom] = *region.cost;
    const auto times = [](double ratio) { return formatNumber(ratio, 2); };
    const QString paying = !region.speedUpInTheEnd ? QString()
        : region.stepsToPay ? Text::tr("It pays from step %L1.").arg(*region.stepsToPay, 0, 'f', 0)
                            : Text::tr("It pays at no number of steps.");
    if (region.speedUpInTheEnd && !region.steps) {
        return Text::tr("With %1, the speed-up is %2× for one step and %3× for many (projected). %4 For the steps, "
                        "give -D trips:%5=VALUE.")
            .arg(loops, times(cpu / offloaded.seconds), times(*region.speedUpInTheEnd), paying)
            .arg(region.stepsLine);
    }
    const QString verdict = offloaded.highSeconds < cpu ? Text::tr("Offload %1.")
        : offloaded.lowSeconds > cpu                    ? Text::tr("It does not pay to offload %1.")
                                                        : Text::tr("It is not clear that it pays to offload %1.");
    const QString speedUp =
        Text::tr("The speed-up is %1× (%2 to %3, projected)")
            .arg(times(cpu / offloaded.seconds), times(cpu / offloaded.highSeconds), times(cpu / offloaded.lowSeconds));
    return (verdict.arg(loops) + ' '
            + (region.steps ? Text::tr("%1 for %L2 steps.").arg(speedUp).arg(*region.steps, 0, 'f', 0) : speedUp + '.')
            + ' ' + (region.stepsToPay || offloaded.lowSeconds > cpu ? paying : QString()))
        .trimmed();
}

} // namespace breakeven
