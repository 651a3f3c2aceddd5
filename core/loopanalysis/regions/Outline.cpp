#include "core/loopanalysis/regions/Outline.h"

#include "core/loopanalysis/Idioms.h"

#include <cmath>

namespace breakeven::nests {
namespace {

constexpr int deepestCall = 8;

bool holds(const Step& step, qsizetype place)
{
    return step.begin <= place && place < step.end;
}

bool isUnderCondition(const Step& step, qsizetype place)
{
    return std::ranges::any_of(step.parts, [&](const Step& part) {
        return holds(part, place) && (step.kind == Step::Kind::Branch || isUnderCondition(part, place));
    });
}

} // namespace

bool testsElements(const Step& step)
{
    return step.kind == Step::Kind::Branch && step.calls.empty()
        && std::ranges::none_of(step.touches, [](const Touch& touch) { return touch.item.isEmpty() || touch.isWrite; });
}

Outline::Outline(const Source& source)
    : m_source(&source)
    , m_values(source)
    , m_callers(source.program.routines.size())
{
    for (int i = 0; std::cmp_less(i, m_callers.size()); ++i)
        index(routine(i).body, i);
}

void Outline::index(const Step& step, int routine)
{
    m_routineOf[&step] = routine;
    if (step.kind == Step::Kind::Nest)
        m_nestSteps[step.nest] = &step;
    for (const int callee : step.calls)
        m_callers[callee].push_back(&step);
    for (const Step& part : step.parts)
        index(part, routine);
}

const Routine* Outline::routineAt(qsizetype place) const
{
    const std::vector<Routine>& all = m_source->program.routines;
    const auto found = std::ranges::find_if(all, [&](const Routine& each) { return holds(each.body, place); });
    return found == all.end() ? nullptr : &*found;
}

bool Outline::isCertain(qsizetype place, const Routine& from, int depth) const
{
    const Routine* around = routineAt(place);
    if (!around || depth > deepestCall || isUnderCondition(around->body, place))
        return false;
    return around == &from || around->name == "main"
        || std::ranges::any_of(callersOf(routineOf(around->body)),
                               [&](const Step* call) { return isCertain(call->begin, from, depth + 1); });
}

std::vector<Touch> Outline::touchesIn(const Step& step, std::set<int>& followed) const
{
    std::vector<Touch> touches;
    for (std::vector<const Step*> pending{&step}; !pending.empty();) {
        const Step& next = *pending.back();
        pending.pop_back();
        for (Touch touch : next.touches) {
            touch.item.clear();
            if (std::ranges::count(touches, touch) == 0)
                touches.push_back(touch);
        }
        for (const int callee : next.calls) {
            if (followed.insert(callee).second)
                pending.push_back(&routine(callee).body);
        }
        std::ranges::transform(next.parts, std::back_inserter(pending), [](const Step& part) { return &part; });
    }
    return touches;
}

bool Outline::isPointwise(const Step& step, int depth) const
{
    constexpr double mostTrips = 256; // at ten microseconds a copy, more would cost as much as a large array
    if (std::set<int> followed; touchesIn(step, followed).empty())
        return true;
    if (step.kind == Step::Kind::Plain && step.calls.empty())
        return std::ranges::none_of(step.touches,
                                    [](const Touch& touch) { return touch.item.isEmpty() || touch.pins; });
    const auto isPointwiseCall = [&](int callee) {
        return depth < deepestCall && callersOf(callee).size() == 1 && !routine(callee).hasUnseenCallers
            && isPointwise(routine(callee).body, depth + 1);
    };
    return (step.touches.empty() || testsElements(step)) && !step.hasDirective()
        && (step.kind != Step::Kind::Loop || tripsOf(step).value_or(INFINITY) <= mostTrips)
        && std::ranges::all_of(step.calls, isPointwiseCall)
        && std::ranges::all_of(step.parts, [&](const Step& part) { return isPointwise(part, depth); });
}

std::optional<double> Outline::tripsOf(const Step& loop) const
{
    if (const std::optional<double> given = m_values.answer(QString("trips:%1").arg(loop.line)))
        return given;
    const Node& header = loop.header;
    const std::optional<Counting> counting = header.kind == Node::Kind::For ? countingOf(header) : std::nullopt;
    if (!counting || !counting->isPlain || !header[1][0].loads(counting->variable)
        || (counting->stepSign != '+' && counting->stepSign != '-'))
        return std::nullopt;
    const Node& start = header[0].unbraced();
    const std::optional<double> first = start.parts.empty() ? std::nullopt : m_values.of(start.parts.back());
    const std::optional<double> bound = m_values.of(header[1][1]);
    const double step = counting->step ? m_values.of(*counting->step).value_or(0) : 1;
    if (!first || !bound || step == 0)
        return std::nullopt;
    const double span = (counting->stepSign == '+' ? 1 : -1) * (*bound - *first)
        + (header[1].name == "<=" || header[1].name == ">=" ? 1 : 0);
    return std::max(0.0, std::ceil(span / step));
}

} // namespace breakeven::nests
