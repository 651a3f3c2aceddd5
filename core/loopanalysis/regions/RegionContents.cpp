#include "core/loopanalysis/regions/RegionContents.h"

namespace breakeven::nests {
namespace {

constexpr int maxVisits = 20'000;

/// `assumed` begins with the region's own routine.
bool runsOnlyIn(const RegionContents& contents, const Step& step, std::set<int>& assumed)
{
    const int routine = contents.outline->routineOf(step);
    if (!contents.steps.contains(&step))
        return false;
    return !assumed.insert(routine).second
        || (!contents.outline->routine(routine).hasUnseenCallers
            && std::ranges::all_of(contents.outline->callersOf(routine),
                                   [&](const Step* caller) { return runsOnlyIn(contents, *caller, assumed); }));
}

/// Calls `visit` with each part and the path that leads to it.
void forEachPart(const Step& step, Path path, const std::function<void(const Step&, const Path&)>& visit)
{
    if (step.kind == Step::Kind::Loop || step.kind == Step::Kind::Branch)
        path.turns.push_back({&step, false});
    for (const Step& part : step.parts) {
        visit(part, path);
        if (step.kind == Step::Kind::Branch)
            path.turns.back().isElse = true;
    }
}

} // namespace

bool RegionContents::isComplete() const
{
    return visits <= maxVisits;
}

bool RegionContents::aloneReaches(const Step& step) const
{
    std::set<int> assumed{outline->routineOf(top.front())};
    return runsOnlyIn(*this, step, assumed);
}

std::vector<int> RegionContents::declaredAround(const Step& step) const
{
    std::vector<int> declared;
    for (std::span<const Step> level = top; !level.empty();) {
        for (const Step& each : std::exchange(level, {})) {
            const bool holdsIt = each.begin <= step.begin && step.end <= each.end;
            if (holdsIt ? &each != &step || each.isDeclaration : each.isDeclaration)
                declared.insert(declared.end(), each.declared.begin(), each.declared.end());
            if (holdsIt) {
                level = &each == &step ? std::span<const Step>() : each.parts;
                break;
            }
        }
    }
    return declared;
}

RegionCollector::Place RegionCollector::Place::inside(const Step& step, const Path& way) const
{
    const bool isBlock = step.kind == Step::Kind::Block;
    if (step.isSerial())
        return {way, inSerial, inSerial, &step, isBlock};
    return step.hasDirective() ? Place{way, Updates::None, updates, serialAround, isBlock}
                               : Place{way, updates, inSerial, serialAround, isBlock};
}

RegionCollector::Place RegionCollector::Place::inCallee() const
{
    return {path, std::max(updates, Updates::Elements), std::max(inSerial, Updates::Elements), serialAround, false};
}

RegionCollector::RegionCollector(const Outline& outline, const std::map<int, Moved>& moved)
    : m_outline(&outline)
    , m_moved(&moved)
    , m_offloading(outline.source().program.routines.size())
{
    for (bool hasGrown = true; std::exchange(hasGrown, false);) {
        for (int i = 0; std::cmp_less(i, m_offloading.size()); ++i) {
            if (!m_offloading[i] && offloads(outline.routine(i).body))
                m_offloading[i] = hasGrown = true;
        }
    }
}

bool RegionCollector::offloads(const Step& step) const
{
    if (step.kind == Step::Kind::Nest && m_moved->contains(step.nest))
        return true;
    return std::ranges::any_of(step.calls, [this](int routine) { return m_offloading[routine]; })
        || std::ranges::any_of(step.parts, [this](const Step& part) { return offloads(part); });
}

RegionContents RegionCollector::contentsOf(std::span<const Step> steps) const
{
    RegionContents contents{m_outline, m_moved, steps};
    std::set<int> running{m_outline->routineOf(steps.front())};
    for (const Step& step : steps) {
        collect(step, {}, running, contents);
        m_outline->touchesIn(step, contents.called);
    }
    // The first thread may still be in a `master` block when another begins a `single` one, whose fetch would undo its
    // work.
    const auto isInMaster = [](const RegionContents::HostCode& code) {
        return code.serialAround && code.serialAround->kind == Step::Kind::Master;
    };
    const auto isInSingle = [&](const RegionContents::HostCode& code) {
        return code.serialAround && !isInMaster(code);
    };
    if (std::ranges::any_of(contents.host, isInSingle)) {
        for (RegionContents::HostCode& code : contents.host)
            code.canBeSurrounded &= !isInMaster(code);
    }
    return contents;
}

void RegionCollector::collectHostNests(const Step& step, Path path, std::set<int>& running,
                                       RegionContents& contents) const
{
    if (++contents.visits > maxVisits)
        return;
    if (step.kind == Step::Kind::Nest) {
        contents.hostLaunches.push_back({step.nest, path});
        return;
    }
    for (const int routine : step.calls) {
        if (running.insert(routine).second) {
            collectHostNests(m_outline->routine(routine).body, path, running, contents);
            running.erase(routine);
        }
    }
    forEachPart(step, path, [&](const Step& part, const Path& way) { collectHostNests(part, way, running, contents); });
}

void RegionCollector::collect(const Step& step, const Place& place, std::set<int>& running,
                              RegionContents& contents) const
{
    if (++contents.visits > maxVisits)
        return;
    contents.steps.insert(&step);
    const auto addHostCode = [&](std::vector<Touch> touches, bool canBeSurrounded, bool isPointwise = false) {
        if (!touches.empty())
            contents.host.push_back({&step, place.path, std::move(touches), contents.launches.size(), !place.isInBlock,
                                     isPointwise, canBeSurrounded, place.serialAround});
    };
    std::set<int> followed;
    if (step.kind == Step::Kind::Nest && m_moved->contains(step.nest)) {
        std::vector<Touch> touches = m_outline->touchesIn(step.parts.front(), followed);
        std::ranges::copy_if(step.touches, std::back_inserter(touches), &Touch::isExit);
        addHostCode(touches, false);
        contents.launches.push_back({step.nest, place.path});
        return;
    }
    const bool isPointwise = place.updates != Updates::None && !offloads(step) && m_outline->isPointwise(step);
    if (isPointwise && step.kind == Step::Kind::Plain && step.calls.empty())
        return addHostCode(step.touches, true, true);
    // Inside a condition, so that output now and then copies only then.
    const bool looksInside = step.isSerial()
        || ((place.updates == Updates::Any || (place.updates == Updates::None && place.inSerial != Updates::None))
            && (step.kind == Step::Kind::Block || testsElements(step)));
    if (!isPointwise && !looksInside && !offloads(step)) {
        const std::vector<Touch> touches = m_outline->touchesIn(step, followed);
        const bool skipsItsEnd = step.breaks && std::ranges::any_of(touches, &Touch::isWrite);
        addHostCode(touches, place.updates == Updates::Any && !skipsItsEnd);
        return collectHostNests(step, place.path, running, contents);
    }
    addHostCode(step.touches, place.updates != Updates::None && testsElements(step), true);
    for (const int routine : step.calls) {
        if (!running.insert(routine).second) {
            if (!isPointwise)
                contents.visits += maxVisits; // a recursion has no end in sight
            continue;
        }
        collect(m_outline->routine(routine).body, place.inCallee(), running, contents);
        running.erase(routine);
    }
    forEachPart(step, place.path,
                [&](const Step& part, const Path& way) { collect(part, place.inside(step, way), running, contents); });
}

} // namespace breakeven::nests
