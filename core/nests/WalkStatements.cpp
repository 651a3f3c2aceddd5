#include "core/base/Error.h"
#include "core/nests/Walker.h"

#include <QScopedValueRollback>

namespace breakeven::nests {

Trace traceOf(const Program& program, const Nest& nest)
{
    return Walker(program, nest).trace();
}

Walker::Walker(const Program& program, const Nest& nest)
    : m_program(&program)
    , m_changed(changedIn(program, nest.loop))
{
    runLoop(nest.loop);
}

int Walker::symbolFor(const Symbol& symbol)
{
    const auto found = std::ranges::find_if(m_trace.symbols, [&](const Symbol& known) {
        return known.kind == symbol.kind && known.variable == symbol.variable && known.name == symbol.name;
    });
    if (found != m_trace.symbols.end() && symbol.kind != Symbol::Kind::Counter)
        return static_cast<int>(found - m_trace.symbols.begin());
    m_trace.symbols.push_back(symbol);
    return static_cast<int>(m_trace.symbols.size()) - 1;
}

int Walker::site()
{
    if (m_trace.sites.empty() || m_trace.sites[m_site].context != m_state.context) {
        m_site =
            static_cast<int>(std::ranges::find(m_trace.sites, m_state.context, &Site::context) - m_trace.sites.begin());
        if (std::cmp_equal(m_site, m_trace.sites.size()))
            m_trace.sites.push_back({m_state.context});
    }
    return m_site;
}

void Walker::count(Operation operation, double times)
{
    if (!m_isQuiet)
        m_trace.sites[site()][operation] += times;
}

void Walker::obstruct(int line, const QString& reason, bool hidesWork)
{
    const QString placed = Text::tr("line %1 %2").arg(line).arg(reason);
    if (!m_isQuiet && !m_trace.obstacles.contains(placed)) {
        m_trace.obstacles << placed;
        if (hidesWork)
            m_trace.uncounted << placed;
    }
}

void Walker::run(const Node& statement)
{
    using enum Node::Kind;
    if (m_state.context.weight == 0)
        return;
    if (const std::optional<Reducing> reducing = m_isAtomic ? std::nullopt : reducingOf(statement); reducing
        && !isInside(reducing->variable) && !m_state.assigned.contains(reducing->variable)
        && variable(reducing->variable).storage == nests::Variable::Storage::Scalar) {
        m_reducing.insert(reducing->own.begin(), reducing->own.end());
        m_trace.scalars[reducing->variable].reducedBy.insert(reducing->sign);
    }
    const auto running = [this](const Node& part) {
        return [this, &part] {
            run(part);
            return Value();
        };
    };
    switch (statement.kind) {
    case Block:
        for (const Node& part : statement.parts)
            run(part);
        return;
    case Declare:
        return declare(statement.index, statement.parts.empty() ? nullptr : &statement[0]);
    case For:
        return runLoop(statement);
    case If:
        branch(testOf(statement[0]), statement.line, running(statement[1]), running(statement[2]));
        return;
    case Directive:
        return runDirective(statement);
    case Break:
    case Continue:
    case Return:
        return jump(statement);
    default:
        valueOf(statement);
    }
}

void Walker::runDirective(const Node& directive)
{
    if (!QStringList{"atomic", "simd", "parallel for", "parallel for simd"}.contains(directive.name))
        obstruct(directive.line,
                 Text::tr("has \"omp %1\", which would not mean the same in teams").arg(directive.name));
    const QScopedValueRollback atomic(m_isAtomic, directive.name == "atomic");
    if (m_isAtomic)
        count(Operation::Atomic);
    for (const Node& part : directive.parts)
        run(part);
}

void Walker::declare(int declared, const Node* first)
{
    count(Operation::Declaration);
    if (first && variable(declared).isReference) {
        m_references[declared] = placeOf(*first);
        return;
    }
    const Value value = first ? valueOf(*first) : Value();
    m_inside.insert(declared);
    m_declaredAtDepth[declared] = m_state.context.loops.size();
    m_state.values[declared] = value;
}

void Walker::jump(const Node& statement)
{
    const std::vector<int> loops = m_state.context.loops;
    std::size_t staying = loops.size() - (statement.kind == Node::Kind::Break ? 1 : 0);
    if (statement.kind == Node::Kind::Return) {
        staying = m_frames.empty() ? 0 : m_frames.back().depth;
        const bool isReference = !m_frames.empty() && m_program->functions[m_frames.back().function].returnsReference;
        const Value value = statement.parts.empty() ? Value()
            : isReference                           ? placeOf(statement[0])
                                                    : valueOf(statement[0]);
        const Context& here = m_state.context;
        // The last condition alone tells this return from the later ones, if it is the only one since the call.
        Test reached{here.weight, {here.facts.empty() ? here.facts : std::vector{here.facts.back()}}};
        if (staying < loops.size() || here.facts.empty()
            || here.weight != Formula::of(Factor::Kind::Holds, {here.facts.back()}))
            reached.truth.reset();
        if (!m_frames.empty())
            m_frames.back().returned.emplace_back(reached, staying < loops.size() ? Value() : value);
    }
    for (std::size_t i = staying; i < loops.size(); ++i)
        m_trace.loops[loops[i]].isLeftEarly = true;
    if (staying == 0)
        obstruct(statement.line, Text::tr("leaves the outer loop early"));
    // What a loop does after a way out counts in full, since the trips that are asked for allow for it.
    if (staying == loops.size())
        m_state.context.weight = 0;
}

Walker::Value Walker::joined(const Test& test, const Value& yes, const Value& no)
{
    const auto either = [&](const std::optional<Formula>& a,
                            const std::optional<Formula>& b) -> std::optional<Formula> {
        if (!a || !b || (a != b && !test.truth))
            return std::nullopt;
        if (a == b)
            return a;
        const auto isAll = [](const Outcome& outcome, const Formula& truth) {
            return outcome.facts.size() == 1 && truth == Formula::of(Factor::Kind::Holds, {outcome.facts[0]});
        };
        const Formula chosen = Formula::of(
            Factor::Kind::Choice, {isAll(test.yes, *test.truth) ? test.yes.facts[0] : *test.truth - 1, *a, *b});
        return chosen.isTame() ? std::optional(chosen) : std::nullopt;
    };
    if (std::holds_alternative<Formula>(yes) && std::holds_alternative<Formula>(no)) {
        const std::optional<Formula> chosen = either(std::get<Formula>(yes), std::get<Formula>(no));
        return chosen ? Value(*chosen) : Value();
    }
    const Place* a = std::get_if<Place>(&yes);
    const Place* b = std::get_if<Place>(&no);
    if (!a || !b || a->variable != b->variable || a->subscripts.size() != b->subscripts.size())
        return {};
    Place place{a->variable, {}, a->field == b->field ? a->field : QString(), either(a->held, b->held)};
    std::ranges::transform(a->subscripts, b->subscripts, std::back_inserter(place.subscripts), either);
    return place;
}

Walker::Value Walker::branch(const Test& test, int line, const std::function<Value()>& yes,
                             const std::function<Value()>& no)
{
    count(Operation::Branch);
    const State before = m_state;
    std::optional<Formula> share = test.truth;
    if (!share || !(before.context.weight * *share).isTame())
        share = Formula::symbol(symbolFor({Symbol::Kind::Share, QString("share:%1").arg(line), -1, line}));
    if (!(before.context.weight * *share).isTame())
        throw InputError(Text::tr("Line %1 lies within too many conditions to analyse").arg(line));
    const auto enter = [&](const Formula& weight, const Outcome& outcome, const std::function<Value()>& side) {
        m_state = before;
        m_state.context.weight = before.context.weight * weight;
        std::ranges::copy(outcome.facts, std::back_inserter(m_state.context.facts));
        std::ranges::copy(outcome.nonZero, std::back_inserter(m_state.context.nonZero));
        return m_state.context.weight == 0 ? Value() : side();
    };
    const Value first = enter(*share, test.yes, yes);
    State taken = std::move(m_state);
    const Value second = enter(1 - *share, test.no, no);
    if (taken.context.weight == 0)
        return second;
    if (m_state.context.weight == 0) {
        m_state = std::move(taken);
        return first;
    }
    m_state.context = {before.context.loops, taken.context.weight + m_state.context.weight, before.context.facts,
                       before.context.nonZero};
    std::erase_if(m_state.assigned, [&](int each) { return !taken.assigned.contains(each); });
    for (auto& [each, value] : m_state.values)
        value = joined(test, taken.values[each], value);
    return joined(test, first, second);
}

void Walker::forget(const std::set<int>& variables)
{
    for (int each : variables) {
        if (const auto bound = m_references.find(each); bound != m_references.end() && bound->second.subscripts.empty())
            each = bound->second.variable;
        const auto found = m_state.values.find(each);
        if (found == m_state.values.end())
            continue;
        // A pointer is taken to stay within its array, which is checked at the loop's end.
        if (Place* place = std::get_if<Place>(&found->second); place && !place->subscripts.empty())
            place->subscripts.back().reset();
        else
            found->second = {};
    }
}

/// The last value of the variable for which the condition holds.
std::optional<Formula> Walker::lastOf(const Node& condition, int counted, bool rises, bool isUnit)
{
    if (condition.is(Node::Kind::Binary, "&&")) {
        const std::optional<Formula> a = lastOf(condition[0], counted, rises, isUnit);
        const std::optional<Formula> b = lastOf(condition[1], counted, rises, isUnit);
        return a && b ? std::optional(Formula::of(rises ? Factor::Kind::Least : Factor::Kind::Greatest, {*a, *b}))
                      : std::nullopt;
    }
    const int symbol = symbolFor({Symbol::Kind::Counter, {}});
    m_state.values[counted] = Formula::symbol(symbol);
    const Test test = testOf(condition);
    const double direction = rises ? 1 : -1;
    const bool isInequality = test.yes.facts.size() == 1 && test.yes.nonZero.empty();
    if (!test.truth || (!isInequality && !(isUnit && test.yes.nonZero.size() == 1 && test.yes.facts.empty())))
        return std::nullopt;
    const Formula& margin = isInequality ? test.yes.facts[0] : test.yes.nonZero[0];
    const double slope = margin.coefficientOf(symbol).value_or(0).constant().value_or(0);
    if (!isInequality)
        return std::abs(slope) == 1 ? std::optional(-slope * margin.with(symbol, 0) - direction) : std::nullopt;
    if (slope * direction >= 0)
        return std::nullopt;
    const double size = std::abs(slope);
    return direction * (Formula::of(Factor::Kind::Quotient, {margin.with(symbol, 0) + size, size}) - 1);
}

/// Gives the loop its range, and its variable a value. Returns false if they depend on data.
bool Walker::startCounting(const Node& loop, const Counting& counting, Loop& described)
{
    using enum Factor::Kind;
    const QScopedValueRollback quiet(m_isQuiet, true);
    const Value start = m_state.values[counting.variable];
    m_state.values[counting.variable] = {};
    std::set<int> changed = changedIn(*m_program, loop);
    forget(changed);
    const std::optional<Formula> size = counting.step ? integerOf(*counting.step) : 1;
    if (!size || changedIn(*m_program, loop[3]).contains(counting.variable))
        return false;
    const bool adds = counting.stepSign == '+' || counting.stepSign == '-';
    const Formula step = counting.stepSign == '-' ? -1 * *size : *size;
    const bool isUnit = adds && std::abs(step.constant().value_or(0)) == 1;
    const bool rises = adds ? step.terms().empty() || step.terms().front().coefficient > 0
                            : counting.stepSign == '*' || counting.stepSign == "<<";
    described.isCanonical = adds && counting.isPlain && loop[1].name != "&&";
    const std::optional<Formula> last = lastOf(loop[1], counting.variable, rises, isUnit);
    const Formula* first = std::get_if<Formula>(&start);
    if (!first || !last || step == 0)
        return false;
    const Formula counter = Formula::symbol(described.counter);
    const Formula& low = rises ? *first : *last;
    const Formula& high = rises ? *last : *first;
    const Formula stride = rises ? step : -1 * step;
    const Formula base = counting.stepSign.size() == 2 ? Formula::of(Power, {2, *size}) : *size;
    Value& value = m_state.values[counting.variable];
    if (isUnit) {
        described.range = {low, high};
        value = counter;
    } else if (adds) {
        described.range = {0, Formula::of(Quotient, {high - low + stride, stride}) - 1};
        value = *first + step * counter;
    } else if (base.constant().value_or(0) >= 2 && QStringList{"*", "/", "<<", ">>"}.contains(counting.stepSign)) {
        const Formula power = Formula::of(Power, {base, counter});
        described.range = {0, Formula::of(Logarithm, {base, Formula::of(Quotient, {high, low})})};
        value = Formula::of(Within, {rises ? *first * power : Formula::of(Quotient, {*first, power}), low, high});
    }
    return described.range.has_value();
}

void Walker::runLoop(const Node& loop)
{
    const std::optional<Counting> counting = countingOf(loop);
    run(loop[0]);
    const std::set<int> changed = changedIn(*m_program, loop);
    const int counted = counting ? counting->variable : -1;
    Loop described{
        symbolFor({Symbol::Kind::Counter, counting ? variable(counted).name : QString(), counted, loop.line}),
        loop.line, counted};
    if (!counting || !startCounting(loop, *counting, described))
        forget(changed);
    const State before = m_state;
    if (!before.context.loops.empty()) {
        const Loop& outer = m_trace.loops[before.context.loops.back()];
        described.followsOuter = std::any_of(loop.parts.begin(), loop.parts.end() - 1,
                                             [&](const Node& part) { return part.names(outer.variable); });
    }
    const std::size_t index = m_trace.loops.size();
    m_trace.loops.push_back(described);
    m_state.context.loops.push_back(static_cast<int>(index));
    const Context entered = m_state.context;

    count(Operation::Iteration);
    if (loop[1].kind != Node::Kind::Block)
        valueOf(loop[1]);
    run(loop[3]);
    m_state.context = entered;
    run(loop[2]);

    if (Loop& done = m_trace.loops[index]; !done.range || done.isLeftEarly)
        done.trips = symbolFor({Symbol::Kind::Trips, QString("trips:%1").arg(loop.line), -1, loop.line});
    for (const auto& [each, value] : before.values) {
        const Place* was = std::get_if<Place>(&value);
        const Place* now = std::get_if<Place>(&m_state.values[each]);
        if (was && (!now || now->variable != was->variable) && changed.contains(each)
            && !changedIn(*m_program, loop[0]).contains(each))
            obstruct(loop.line,
                     Text::tr("begins a loop in which %1 comes to point into another array").arg(variable(each).name));
    }
    m_state = before;
    forget(changed);
}

} // namespace breakeven::nests
