#include "core/base/Error.h"
#include "core/nests/Origins.h"
#include "core/nests/Walker.h"

namespace breakeven::nests {

namespace {

bool isFloating(Type type)
{
    return type == Type::Real || type == Type::Complex;
}

bool isComparison(const Node& node)
{
    static const QStringList signs{"<", "<=", ">", ">=", "==", "!=", "&&", "||"};
    return node.is(Node::Kind::Unary, "!") || (node.kind == Node::Kind::Binary && signs.contains(node.name));
}

Formula holds(const Formula& margin)
{
    return Formula::of(Factor::Kind::Holds, {margin});
}

/// Real additions, products and divisions, by the textbook's formulas for complex numbers.
std::array<double, 3> flopsOf(const QString& sign, bool isLeftComplex, bool isRightComplex)
{
    const bool both = isLeftComplex && isRightComplex;
    const double parts = isLeftComplex || isRightComplex ? 2 : 1;
    if (sign == '*')
        return both ? std::array{2.0, 4.0, 0.0} : std::array{0.0, parts, 0.0};
    if (sign == '/')
        return isRightComplex ? std::array{3.0, 6.0, 2.0} : std::array{0.0, 0.0, parts};
    return {both ? 2.0 : 1.0, 0, 0};
}

} // namespace

void Walker::take(int taken, int line)
{
    const Variable& described = variable(taken);
    const bool isFolded =
        described.isConstant && described.storage == Variable::Storage::Scalar && described.type != Type::Other;
    if (!m_frames.empty() && !isFolded)
        obstruct(line, Text::tr("uses %1 in a function; a device would need it as an argument").arg(described.name));
    if (described.isPerThread)
        obstruct(line, Text::tr("uses %1, of which each thread has its own").arg(described.name));
    m_trace.outside.insert(taken);
}

void Walker::access(const Place& place, bool isWrite, int line)
{
    if (place.variable == Place::unknown && !m_isQuiet) {
        obstruct(line,
                 Text::tr("reaches memory through a pointer or an object that cannot be traced to an array; take a "
                          "plain pointer before the loop"));
        m_trace.untraced = m_trace.untraced.isEmpty() ? m_trace.obstacles.last() : m_trace.untraced;
    }
    if (place.variable < 0 || isInside(place.variable) || m_isQuiet)
        return;
    const Variable& array = variable(place.variable);
    if (array.isJagged)
        obstruct(line, Text::tr("uses %1, whose rows lie apart; a device needs them in one block").arg(array.name));
    Subscripts subscripts = place.subscripts;
    subscripts.resize(array.lengths.size());
    m_trace.accesses.push_back({place.variable, std::move(subscripts), place.field, isWrite, m_isAtomic, site(), line});
    if (m_trace.lengths.contains(place.variable))
        return;
    Subscripts& lengths = m_trace.lengths[place.variable];
    m_isQuiet = true;
    for (const Node& length : array.lengths)
        lengths.push_back(integerOf(length));
    m_isQuiet = false;
}

Walker::Value Walker::load(const Place& place, const Node& node)
{
    if (place.variable == Place::temporary)
        return place.held ? Value(*place.held) : Value();
    if (place.variable >= 0 && !place.subscripts.empty()
        && place.subscripts.size() < variable(place.variable).lengths.size() && node.type == Type::Pointer
        && variable(place.variable).isJagged && !isInside(place.variable)) {
        Place row = place;
        row.subscripts.emplace_back(0);
        return row;
    }
    if (place.variable < 0 || !place.subscripts.empty()) {
        access(place, false, node.line);
        return {};
    }
    const int loaded = place.variable;
    if (!isInside(loaded) && m_changed.contains(loaded) && !m_isQuiet) {
        ScalarUse& use = m_trace.scalars[loaded];
        use.isRead = true;
        use.readsOld |= !m_state.assigned.contains(loaded) && !m_reducing.contains(&node);
    }
    if (!place.field.isEmpty())
        return {};
    if (isInside(loaded) || m_changed.contains(loaded))
        return m_state.values[loaded];
    if (variable(loaded).storage == Variable::Storage::Pointer)
        return Place{loaded, {0}};
    return node.type == Type::Integer
        ? Formula::symbol(symbolFor({Symbol::Kind::Variable, variable(loaded).name, loaded, node.line}))
        : Value();
}

void Walker::store(const Place& place, const Value& value, const Node& node)
{
    count(isFloating(node.type) ? Operation::RealAssignment : Operation::IntegerAssignment);
    if (place.variable < 0 || !place.subscripts.empty())
        return access(place, true, node.line);
    const int stored = place.variable;
    m_state.values[stored] = place.field.isEmpty() ? value : Value();
    if (isInside(stored) || m_isQuiet)
        return;
    ScalarUse& use = m_trace.scalars[stored];
    use.line = node.line;
    if (variable(stored).isMember)
        obstruct(node.line,
                 Text::tr("writes the member %1; use a local variable in the loop").arg(variable(stored).name));
    use.isAtomic |= m_isAtomic;
    if (m_reducing.contains(&node) || m_isAtomic)
        return;
    use.isWritten = true;
    const auto mayBeEmpty = [this](int index) {
        const Loop& loop = m_trace.loops[index];
        return index > 0 && (!loop.range || m_trace.varies(loop.range->second - loop.range->first));
    };
    use.isWrittenUnderCondition |=
        m_state.context.weight != 1 || std::ranges::any_of(m_state.context.loops, mayBeEmpty);
    if (place.field.isEmpty())
        m_state.assigned.insert(stored);
}

Walker::Place Walker::pointerOf(const Node& node)
{
    const Value value = valueOf(node);
    return std::holds_alternative<Place>(value) ? std::get<Place>(value) : Place();
}

std::optional<Formula> Walker::integerOf(const Node& node)
{
    const Value value = valueOf(node);
    return std::holds_alternative<Formula>(value) ? std::optional(std::get<Formula>(value)) : std::nullopt;
}

Walker::Place Walker::placeOf(const Node& node)
{
    using enum Node::Kind;
    switch (node.kind) {
    case Variable:
        count(variable(node.index).isMacro ? Operation::IntegerLiteral : Operation::Reference);
        if (const auto bound = m_references.find(node.index); bound != m_references.end())
            return bound->second;
        if (!isInside(node.index))
            take(node.index, node.line);
        return {node.index};
    case Index: {
        const Value base = pointerOf(node[0]);
        return std::get<Place>(compute({}, Type::Pointer, Type::Integer, base, valueOf(node[1])));
    }
    case Dereference:
        return pointerOf(node[0]);
    case Field: {
        Place whole = placeOf(node[0]);
        whole.field += '.' + node.name;
        whole.held.reset();
        return whole;
    }
    case Call:
        if (m_program->functions[node.index].returnsReference)
            return pointerOf(node);
        [[fallthrough]];
    default:
        return {Place::temporary, {}, {}, integerOf(node.kind == Temporary ? node[0] : node)};
    }
}

/// With no sign it is a subscript, which is no addition in the source.
Walker::Value Walker::compute(const QString& sign, Type left, Type right, const Value& a, const Value& b)
{
    if (isFloating(left) || isFloating(right)) {
        const auto [additions, products, divisions] = flopsOf(sign, left == Type::Complex, right == Type::Complex);
        count(Operation::RealAddition, additions);
        count(Operation::RealProduct, products);
        count(Operation::RealDivision, divisions);
        return {};
    }
    if (!sign.isEmpty())
        count(sign == '*'                      ? Operation::IntegerProduct
                  : sign == '/' || sign == '%' ? Operation::IntegerDivision
                                               : Operation::IntegerAddition);
    const auto* x = std::get_if<Formula>(left == Type::Pointer ? &b : &a);
    const auto* y = std::get_if<Formula>(&b);
    if ((sign == '/' || sign == '%') && !(y && y->constant()))
        count(Operation::VariableDivision);
    if ((left == Type::Pointer) != (right == Type::Pointer)) {
        const auto* pointer = std::get_if<Place>(left == Type::Pointer ? &a : &b);
        Place moved = pointer ? *pointer : Place();
        if (!moved.subscripts.empty() && moved.field.isEmpty()) { // an array within a record counts as one
            std::optional<Formula>& last = moved.subscripts.back();
            last = last && x ? std::optional(sign == '-' ? *last - *x : *last + *x) : std::nullopt;
        }
        return moved;
    }
    const std::optional<Formula> result = x && y && left != Type::Pointer ? calculate(sign, *x, *y) : std::nullopt;
    return result && result->isTame() ? Value(*result) : Value();
}

/// A sum into one place cannot go faster than one addition after another.
void Walker::noteChain(const Node& node, const Place& target, std::size_t firstAccess)
{
    const std::vector<int>& loops = m_state.context.loops;
    if (!isFloating(node.type) || loops.empty() || target.variable < 0)
        return;
    const int counter = m_trace.loops[loops.back()].counter;
    const auto stays = [&](const std::optional<Formula>& subscript) {
        return subscript && !subscript->mentions(counter);
    };
    const std::function<bool(const Node&)> readsIt = [&](const Node& part) {
        return part.loads(target.variable) || std::ranges::any_of(part.parts, readsIt);
    };
    const bool isRead = target.subscripts.empty()
        ? (!node.name.isEmpty() || readsIt(node)) && m_declaredAtDepth[target.variable] < loops.size()
        : std::any_of(
              m_trace.accesses.begin() + static_cast<std::ptrdiff_t>(firstAccess), m_trace.accesses.end(),
              [&](const Access& each) {
                  return each.array == target.variable && each.subscripts == target.subscripts;
              });
    if (isRead && std::ranges::all_of(target.subscripts, stays))
        count(Operation::Chained);
}

Walker::Value Walker::assign(const Node& node)
{
    const std::size_t firstAccess = m_trace.accesses.size();
    const bool isStep = node.kind != Node::Kind::Assign;
    Value value = isStep ? Formula(1) : valueOf(node[1]);
    const Place target = placeOf(node[0]);
    Value old;
    if (!node.name.isEmpty()) {
        old = load(target, node[0]);
        value = compute(node.name, node[0].type, isStep ? Type::Integer : node[1].type, old, value);
    }
    noteChain(node, target, firstAccess);
    store(target, value, node[0]);
    return node.kind == Node::Kind::After ? old : value;
}

Walker::Test Walker::connect(const Node& node)
{
    const bool isAnd = node.name == "&&";
    Test left = testOf(node[0]);
    Test right;
    const std::function<Value()> rest = [&] {
        right = testOf(node[1]);
        return Value();
    };
    const std::function<Value()> nothing = [] { return Value(); };
    branch(left, node.line, isAnd ? rest : nothing, isAnd ? nothing : rest);
    if (left.truth == Formula(isAnd ? 0 : 1))
        return left;
    Outcome& both = isAnd ? left.yes : left.no;
    std::ranges::copy((isAnd ? right.yes : right.no).facts, std::back_inserter(both.facts));
    std::ranges::copy((isAnd ? right.yes : right.no).nonZero, std::back_inserter(both.nonZero));
    (isAnd ? left.no : left.yes) = {};
    if (left.truth && right.truth)
        left.truth = isAnd ? *left.truth * *right.truth : *left.truth + *right.truth - *left.truth * *right.truth;
    if (!right.truth || !left.truth || !left.truth->isTame())
        left.truth.reset();
    return left;
}

Walker::Test Walker::testOf(const Node& node)
{
    if (node.kind == Node::Kind::Convert && node[0].type == Type::Integer)
        return testOf(node[0]);
    if (node.is(Node::Kind::Binary, "&&") || node.is(Node::Kind::Binary, "||"))
        return connect(node);
    const auto negated = [](const Test& test) {
        return Test{test.truth ? std::optional(1 - *test.truth) : std::nullopt, test.no, test.yes};
    };
    if (node.is(Node::Kind::Unary, "!"))
        return negated(testOf(node[0]));
    const Node& tested = isComparison(node) || node.kind == Node::Kind::Convert ? node[0] : node;
    if (tested.type == Type::Pointer
        && (!isComparison(node) || node[1].kind == Node::Kind::Null || node[1].kind == Node::Kind::Reinterpret))
        obstruct(
            node.line,
            Text::tr("tests for a null pointer, whose elements would be copied in any case; test it before the loop"));
    const QString sign = isComparison(node) ? node.name : "!=";
    const std::optional<Formula> a = integerOf(isComparison(node) ? node[0] : node);
    const std::optional<Formula> b = isComparison(node) ? integerOf(node[1]) : 0;
    if (!a || !b)
        return {};
    if (sign == "==" || sign == "!=") {
        const Test equal{holds(*a - *b) * holds(*b - *a), {{*a - *b, *b - *a}}, {{}, {*a - *b}}};
        return sign == "==" ? equal : negated(equal);
    }
    const Formula margin = (sign.startsWith('<') ? *b - *a : *a - *b) - (sign.size() == 1 ? 1 : 0);
    return {holds(margin), {{margin}}, {{-1 - margin}}};
}

Walker::Value Walker::callLibrary(const Node& node)
{
    std::vector<std::optional<Formula>> arguments;
    for (const Node& part : node.parts)
        arguments.push_back(integerOf(part));
    const QString name = mathematicalName(node.name);
    if (name.isEmpty()) {
        obstruct(node.line, Text::tr("calls %1, whose body is not in sight").arg(node.name), true);
    } else if (name == "fmin" || name == "fmax") {
        count(Operation::ShortCall);
    } else if (name == "fma") {
        count(Operation::RealProduct);
        count(Operation::RealAddition);
    } else {
        static const QStringList cheap = QString("fabs abs labs llabs min max floor ceil round rint trunc copysign "
                                                 "isnan isinf isfinite creal cimag real imag conj norm")
                                             .split(' ');
        count(name == "sqrt"             ? Operation::SquareRoot
                  : cheap.contains(name) ? Operation::IntegerAddition
                                         : Operation::LibraryCall);
    }
    if (node.type != Type::Integer || arguments.empty() || !arguments.front() || !arguments.back())
        return {};
    if (name.endsWith("abs"))
        return Formula::of(Factor::Kind::Greatest, {*arguments[0], -1 * *arguments[0]});
    return arguments.size() == 2 && (name == "min" || name == "max")
        ? Formula::of(name == "min" ? Factor::Kind::Least : Factor::Kind::Greatest, {*arguments[0], *arguments[1]})
        : Value();
}

Walker::Value Walker::call(const Node& node)
{
    const Function& function = m_program->functions[node.index];
    const std::size_t first = function.isMethod ? 1 : 0;
    if (std::ranges::count(m_frames, node.index, &Frame::function) > 0
        || node.parts.size() != first + function.parameters.size()) {
        obstruct(node.line,
                 Text::tr("calls %1, which calls itself or takes any number of arguments").arg(function.name), true);
        return {};
    }
    const Place self = !function.isMethod ? Place()
        : node[0].type == Type::Pointer   ? pointerOf(node[0])
                                          : placeOf(node[0]);
    std::vector<Value> arguments; // all first, since one may call the same function
    for (std::size_t i = first; i < node.parts.size(); ++i)
        arguments.push_back(variable(function.parameters[i - first]).isReference ? placeOf(node[i]) : valueOf(node[i]));
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        const int parameter = function.parameters[i];
        if (variable(parameter).storage == Variable::Storage::Container)
            obstruct(node.line, Text::tr("passes a container to %1; a device would need a pointer").arg(function.name));
        m_inside.insert(parameter);
        m_declaredAtDepth[parameter] = m_state.context.loops.size();
        if (variable(parameter).isReference)
            m_references[parameter] = std::get<Place>(arguments[i]);
        else
            m_state.values[parameter] = arguments[i];
    }
    const Context context = m_state.context;
    const std::set<int> assigned = m_state.assigned;
    m_frames.push_back({node.index, self, context.loops.size()});
    run(function.body);
    const Frame frame = std::move(m_frames.back());
    m_frames.pop_back();
    if (frame.returned.size() > 1 || (frame.returned.size() == 1 && m_state.context.weight != 0)) {
        forget(changedIn(*m_program, node)); // what the last way out has left need not hold for the others
        m_state.assigned = assigned;
    }
    m_state.context = context;
    Value result = frame.returned.empty() ? Value() : frame.returned.back().second;
    for (std::size_t i = frame.returned.size(); i-- > 1;)
        result = joined(frame.returned[i - 1].first, frame.returned[i - 1].second, result);
    return result;
}

Walker::Value Walker::valueOf(const Node& node)
{
    using enum Node::Kind;
    constexpr int mostSteps = 1'000'000;
    if (++m_steps > mostSteps)
        throw InputError(
            Text::tr("With its calls followed, the loop around line %1 has over a million operations").arg(node.line));
    if (isComparison(node)) {
        const std::optional<Formula> truth = testOf(node).truth;
        return truth ? Value(*truth) : Value();
    }
    switch (node.kind) {
    case Integer:
        count(Operation::IntegerLiteral);
        return Formula(node.number);
    case Real:
        count(Operation::RealLiteral);
        return {};
    case This:
        return m_frames.empty() ? Place() : m_frames.back().self;
    case Load:
        return node[0].kind == Assign || node[0].kind == Before ? assign(node[0]) : load(placeOf(node[0]), node[0]);
    case Decay: {
        Place row = placeOf(node[0]);
        if (row.field.isEmpty())
            row.subscripts.emplace_back(0);
        else
            row.field += ".[]";
        return row;
    }
    case Address:
        return placeOf(node[0]);
    case Unary: {
        const std::optional<Formula> operand = integerOf(node[0]);
        return operand && node.name != '~' ? Value(node.name == '-' ? -1 * *operand : *operand) : Value();
    }
    case Binary: {
        const Value left = valueOf(node[0]);
        const Value right = valueOf(node[1]);
        return node.name == ',' ? right : compute(node.name, node[0].type, node[1].type, left, right);
    }
    case Choice:
        return branch(testOf(node[0]), node.line, [&] { return valueOf(node[1]); }, [&] { return valueOf(node[2]); });
    case Assign:
    case Before:
    case After:
        return assign(node);
    case Call:
        return call(node);
    case External:
        return callLibrary(node);
    case Allocation:
        obstruct(node.line, Text::tr("allocates memory"));
        return Place{Place::temporary};
    case Opaque:
        obstruct(node.line, Text::tr("has something that is not analysed (%1)").arg(node.name), true);
        return {};
    case Variable:
    case Index:
    case Dereference:
    case Field:
        return load(placeOf(node), node);
    default:
        Value last;
        for (const Node& part : node.parts)
            last = valueOf(part);
        return node.kind == List && node.type == Type::Integer ? last : Value();
    }
}

} // namespace breakeven::nests
