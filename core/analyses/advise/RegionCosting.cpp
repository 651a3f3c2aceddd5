#include "core/analyses/advise/RegionCosting.h"

#include "core/analyses/advise/ObstacleNotes.h"
#include "core/costmodel/projection/Projection.h"
#include "core/loopanalysis/Idioms.h"
#include "core/planner/Exact.h"
#include "core/planner/Heuristics.h"

#include <cmath>

namespace breakeven {
namespace {

using nests::DataRegion;
using nests::Step;

constexpr int hostDevice = 0;
constexpr int targetDevice = 1;

std::optional<double> cpuSecondsOf(const Advice& advice)
{
    return std::ranges::find(advice.costs, nests::Variant(), &VariantCost::variant)->seconds();
}

} // namespace

const VariantCost* residentVariantOf(const Advice& advice)
{
    const auto rank = [&](const VariantCost& cost) {
        return std::tuple(!cost.variant.offloads(), !advice.analysis.guardOf(cost.variant).empty(),
                          cost.residentSeconds);
    };
    const VariantCost& best = *std::ranges::min_element(advice.costs, {}, rank);
    return best.variant.offloads() ? &best : nullptr;
}

RegionCosting::RegionCosting(const nests::Outline& outline, const DataRegion& region, const std::vector<Advice>& advice,
                             const Profile& profile)
    : m_outline(&outline)
    , m_region(&region)
    , m_advice(&advice)
    , m_profile(&profile)
{
    std::map<const Step*, int> launchesIn;
    for (const DataRegion::Launch& launch : region.launches) {
        const auto outermost = std::ranges::find(launch.path.turns, Step::Kind::Loop,
                                                 [](const nests::Path::Turn& turn) { return turn.step->kind; });
        if (outermost != launch.path.turns.end() && ++launchesIn[outermost->step] > launchesIn[m_timeLoop])
            m_timeLoop = outermost->step;
    }
}

/// As `step == 100` does.
bool RegionCosting::holdsOnce(const Step& branch) const
{
    const nests::Node& test = branch.header;
    const std::optional<nests::Counting> counting =
        m_timeLoop && m_timeLoop->header.kind == nests::Node::Kind::For ? countingOf(m_timeLoop->header) : std::nullopt;
    return counting && test.is(nests::Node::Kind::Binary, "==") && test[0].loads(counting->variable)
        && nests::Values(m_outline->source()).of(test[1]);
}

/// The trips of a loop, or how often a condition holds.
std::optional<double> RegionCosting::known(const Step& step) const
{
    if (step.kind == Step::Kind::Loop)
        return m_outline->tripsOf(step);
    const nests::Values values(m_outline->source());
    if (const std::optional<double> given = values.answer(QString("share:%1").arg(step.line))) {
        if (*given < 0 || *given > 1)
            throw InputError(Text::tr("%1 is a share, from 0 to 1").arg(QString("share:%1").arg(step.line)));
        return given;
    }
    const nests::Node& test = step.header;
    const bool isEvery =
        test.is(nests::Node::Kind::Binary, "==") && test[0].is(nests::Node::Kind::Binary, "%"); // step % 100 == 0
    if (const double period = isEvery ? values.of(test[0][1]).value_or(0) : 0; period >= 1)
        return 1 / period;
    if (holdsOnce(step) && steps() >= 1)
        return 1 / steps().value_or(1);
    return values.truthOf(test);
}

double RegionCosting::timesOf(const nests::Path& path, double steps) const
{
    double times = 1;
    for (const auto& [step, isElse] : path.turns) {
        const double assumed = step->kind == Step::Kind::Loop ? 1 : 0.5;
        const double factor = step == m_timeLoop ? steps : known(*step).value_or(assumed);
        times *= isElse ? 1 - factor : factor;
    }
    return times;
}

/// Of an array whose length is not known: the most that a loop touches of one that stays.
double RegionCosting::bytesOf(const nests::Owner& owner) const
{
    if (owner.bytes)
        return *owner.bytes;
    double most = 0;
    for (const DataRegion::Launch& launch : m_region->launches) {
        const nests::Analysis& analysis = (*m_advice)[launch.nest].analysis;
        for (const nests::Section& section : analysis.sections) {
            if (launch.reads.contains(owner.variable) && m_region->served.at(launch.nest).contains(section.array))
                most = std::max(most, nests::bytesOf(analysis, section, analysis.values));
        }
    }
    return most;
}

void RegionCosting::copy(RegionCost& cost, double bytes, Cost way, double times) const
{
    (way == Cost::Upload ? cost.bytesTo : cost.bytesFrom) += times * bytes;
    if (bytes > 0)
        cost.offloaded.add(projectCopies(*m_profile, {0, 0, bytes, bytes}, way), times);
}

void RegionCosting::addLaunch(RegionCost& cost, int nest, double times) const
{
    const Advice& loop = (*m_advice)[nest];
    const VariantCost& device = *residentVariantOf(loop);
    const double seconds = device.residentSeconds.value_or(0);
    cost.cpuSeconds += times * cpuSecondsOf(loop).value_or(0);
    cost.offloaded.add({seconds, seconds / device.uncertainty, seconds * device.uncertainty}, times);
    for (const nests::Section& section : loop.analysis.sections) {
        if (m_region->served.at(nest).contains(section.array))
            continue;
        const double bytes = nests::bytesOf(loop.analysis, section, loop.analysis.values);
        copy(cost, section.needsUpload || !section.isWritten ? bytes : 0, Cost::Upload, times);
        copy(cost, section.isWritten ? bytes : 0, Cost::Download, times);
    }
}

std::optional<RegionCost> RegionCosting::costAt(double steps) const
{
    RegionCost cost;
    for (const DataRegion::Launch& launch : m_region->launches) {
        if (!(*m_advice)[launch.nest].recommendation())
            return std::nullopt;
        addLaunch(cost, launch.nest, timesOf(launch.path, steps));
    }
    for (const DataRegion::Launch& launch : m_region->hostLaunches) {
        const double seconds = timesOf(launch.path, steps) * cpuSecondsOf((*m_advice)[launch.nest]).value_or(0);
        cost.cpuSeconds += seconds;
        cost.offloaded.add({seconds, seconds, seconds});
    }
    for (const auto& [owner, isWritten] : m_region->residents) {
        copy(cost, bytesOf(owner), Cost::Upload, 1);
        copy(cost, isWritten ? bytesOf(owner) : 0, Cost::Download, 1);
    }
    for (const DataRegion::Update& update : m_region->updates) {
        for (const nests::Owner& owner : update.fetched)
            copy(cost, bytesOf(owner), Cost::Download, timesOf(update.path, steps));
        for (const nests::Owner& owner : update.sent)
            copy(cost, bytesOf(owner), Cost::Upload, timesOf(update.path, steps));
    }
    return cost;
}

/// The region as a pipeline: its launches may run on either side, and the host's code between them only on the host.
std::set<int> RegionCosting::betterOnHost(double steps) const
{
    Pipeline pipeline;
    pipeline.devices = {{"cpu"}, {"device"}};
    std::map<int, int> arrayOf;
    for (const auto& [owner, isWritten] : m_region->residents) {
        RegionCost one;
        copy(one, bytesOf(owner), Cost::Upload, 1);
        arrayOf[owner.variable] = static_cast<int>(pipeline.arrays.size());
        pipeline.arrays.push_back({owner.item, bytesOf(owner), one.offloaded.seconds, hostDevice, hostDevice});
    }
    const auto arrays = [&](const std::set<int>& variables) {
        std::vector<int> indices;
        std::ranges::transform(variables, std::back_inserter(indices), [&](int each) { return arrayOf.at(each); });
        return indices;
    };
    const auto isStepped = [this](const nests::Path& path) {
        return std::ranges::count(path.turns, m_timeLoop, &nests::Path::Turn::step) > 0;
    };
    std::vector<int> nestOfCall;
    const auto addCall = [&](int nest, const nests::Path& path, const std::set<int>& reads, const std::set<int>& writes,
                             const RegionCost& cost) {
        const Pipeline::Step step{static_cast<int>(pipeline.calls.size())};
        Pipeline::Call& call = pipeline.calls.emplace_back(Pipeline::Call{QString::number(step.call)});
        call.reads = arrays(reads);
        call.writes = arrays(writes);
        call.implementations = {{hostDevice, {}, {}, Estimate{cost.cpuSeconds}}};
        if (nest >= 0)
            call.implementations.push_back({targetDevice, {}, {}, cost.offloaded});
        nestOfCall.push_back(nest);
        if (isStepped(path) && (pipeline.steps.empty() || pipeline.steps.back().call >= 0))
            pipeline.steps.push_back({-1, static_cast<qint64>(std::clamp(steps, 1.0, Pipeline::maxTurns))});
        (isStepped(path) ? pipeline.steps.back().steps : pipeline.steps).push_back(step);
    };
    for (std::size_t i = 0; i <= m_region->launches.size(); ++i) {
        for (const DataRegion::Update& update : m_region->updates) {
            std::array<std::set<int>, 2> used;
            std::ranges::transform(update.fetched, std::inserter(used[0], used[0].end()), &nests::Owner::variable);
            std::ranges::transform(update.sent, std::inserter(used[1], used[1].end()), &nests::Owner::variable);
            // An element, or output now and then, does not tie its array to the host.
            if (update.launchesBefore == i && !update.isPointwise && timesOf(update.path, 1) >= 1)
                addCall(-1, update.path, used[0], used[1], {});
        }
        if (i == m_region->launches.size())
            break;
        const DataRegion::Launch& launch = m_region->launches[i];
        RegionCost cost;
        addLaunch(cost, launch.nest, timesOf(launch.path, 1));
        addCall(launch.nest, launch.path, launch.reads, launch.writes, cost);
    }
    if (pipeline.calls.size() > Pipeline::maxCalls || std::ssize(pipeline.arrays) > Pipeline::maxArrays)
        return {};
    pipeline.assignMemories({}, true);
    pipeline.complete();
    constexpr double maxWork = 2e4; // a file may have many regions
    const std::optional<Schedule> exact = exactSchedule(pipeline, maxWork);
    const std::vector<int> devices =
        exact ? defaultDevicesIn(pipeline, *exact) : improvedDevices(pipeline, {bulkDevices(pipeline)});
    // A loop has one text, so it stays only if all its launches do.
    std::set<int> staying(nestOfCall.begin(), nestOfCall.end());
    for (std::size_t call = 0; call < devices.size(); ++call) {
        if (devices[call] == targetDevice || nestOfCall[call] < 0)
            staying.erase(nestOfCall[call]);
    }
    return staying;
}

std::map<QString, bool> RegionCosting::questions() const
{
    std::map<QString, bool> all;
    const auto add = [&](const nests::Path& path) {
        for (const auto& [step, isElse] : path.turns)
            all[QString(step->kind == Step::Kind::Loop ? "trips:%1" : "share:%1").arg(step->line)] =
                known(*step).has_value();
    };
    for (const auto* launches : {&m_region->launches, &m_region->hostLaunches}) {
        for (const DataRegion::Launch& launch : *launches)
            add(launch.path);
    }
    for (const DataRegion::Update& update : m_region->updates)
        add(update.path);
    return all;
}

QStringList RegionCosting::notes() const
{
    QStringList copied;
    for (const auto& [nest, served] : m_region->served) {
        const nests::Analysis& analysis = (*m_advice)[nest].analysis;
        for (const nests::Section& section : analysis.sections) {
            if (!served.contains(section.array))
                copied << analysis.variable(section.array).name;
        }
    }
    std::array<QStringList, 2> updated;
    QStringList unmarked;
    for (const DataRegion::Update& update : m_region->updates) {
        const QString line = m_outline->source().lineText(update.step->begin, update.step->line);
        updated.at(update.isPointwise ? 1 : 0) << line;
        if (update.step->kind == Step::Kind::Loop)
            unmarked << line;
    }
    std::array<QStringList, 2> staying;
    for (const DataRegion::Launch& launch : m_region->hostLaunches) {
        const Advice& loop = (*m_advice)[launch.nest];
        staying.at(cpuSecondsOf(loop) ? 0 : 1) << loop.analysis.lineText();
    }
    std::array<QStringList, 2> assumed;
    for (const auto& [name, isKnown] : questions()) {
        if (!isKnown && !(m_timeLoop && name == QString("trips:%1").arg(m_timeLoop->line)))
            assumed.at(name.startsWith("trips") ? 0 : 1) << name;
    }
    for (QStringList& lines : updated)
        std::ranges::sort(lines, {}, [](const QString& line) { return std::pair(line.size(), line); });
    QStringList notes;
    const auto add = [&](QStringList items, const QString& sentence) {
        items.removeDuplicates();
        if (!items.isEmpty())
            notes << sentence.arg(items.join(", "));
    };
    add(copied, Text::tr("These cannot stay on the device, and are copied for each loop that uses them: %1."));
    notes << obstacleNotes(m_outline->source(), m_region->obstacles);
    add(updated[0], Text::tr("Whole arrays are copied for the host's code on these lines: %1."));
    add(unmarked, Text::tr("The loops on these lines can be marked, or chosen by their line, to join the region: %1."));
    add(updated[1], Text::tr("Single elements are copied for the host's code on these lines: %1."));
    add(staying[0], Text::tr("The loops on these lines stay on the CPU, and count on both sides: %1."));
    add(staying[1], Text::tr("The loops on these lines stay on the CPU, and their time is not known: %1."));
    add(assumed[0], Text::tr("Until you answer, these loops are taken to make one trip: %1."));
    add(assumed[1], Text::tr("Until you answer, these conditions are taken to hold half of the time: %1."));
    return notes;
}

} // namespace breakeven
