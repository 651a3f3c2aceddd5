#include "core/loopanalysis/regions/Owners.h"

#include "core/base/Value.h"
#include "core/loopanalysis/Sections.h"
#include <cmath>
#include <ranges>

namespace breakeven::nests {
namespace {

void collectFactors(const Node& node, std::vector<const Node*>& factors)
{
    if (!node.is(Node::Kind::Binary, "*")) {
        factors.push_back(&node);
        return;
    }
    collectFactors(node[0], factors);
    collectFactors(node[1], factors);
}

template <class Map>
auto valuesAt(const Map& map, int key)
{
    const auto [first, last] = map.equal_range(key);
    return std::ranges::subrange(first, last) | std::views::values;
}

} // namespace

Owners::Owners(const Outline& outline, const Scope& scope)
    : m_outline(&outline)
    , m_source(&outline.source())
    , m_scope(&scope)
    , m_values(*m_source)
{
    for (const Flow& flow : m_source->program.flows) {
        m_into.emplace(flow.to, &flow);
        m_outOf.emplace(flow.from, &flow);
    }
}

bool Owners::isForeign(int pointer) const
{
    return m_scope->isParameter(pointer)
        || (m_scope->sees(pointer) && std::ranges::any_of(valuesAt(m_into, pointer), [](const Flow* flow) {
                return !flow->bytes && flow->from < 0;
            }));
}

/// Through a reference, another function can give a vector other memory.
bool Owners::maySwap(int reference, int depth) const
{
    constexpr int deepestCall = 8;
    return m_source->program.variables[reference].isReference
        && (depth > deepestCall || !std::ranges::all_of(valuesAt(m_into, reference), &Flow::isArgument)
            || std::ranges::any_of(valuesAt(m_outOf, reference),
                                   [&](const Flow* flow) { return flow->to >= 0 && maySwap(flow->to, depth + 1); }));
}

void Owners::follow(int pointer, std::set<int>& seen, Reach& reach) const
{
    if (!seen.insert(pointer).second)
        return;
    const Variable& variable = m_source->program.variables[pointer];
    const bool isContainer = variable.storage == Variable::Storage::Container;
    if (variable.isMember || (variable.isReference && !isContainer) || variable.isJagged) {
        reach.isBlind = true;
        return;
    }
    for (const Flow* flow : valuesAt(m_outOf, pointer)) {
        if (isContainer && flow->to >= 0 && maySwap(flow->to, 0))
            follow(flow->to, seen, reach);
    }
    const bool isOwner =
        (variable.storage != Variable::Storage::Pointer && !variable.isReference) || isForeign(pointer);
    if (isOwner)
        reach.owners.insert(pointer);
    bool hasValue = isOwner;
    for (const Flow* flow : valuesAt(m_into, pointer)) {
        if (flow->isArgument && m_scope->isParameter(pointer))
            continue;
        hasValue = true;
        reach.isMoved |= flow->isMoved;
        if (flow->bytes)
            reach.owners.insert(pointer);
        else if (flow->from >= 0)
            follow(flow->from, seen, reach);
        else
            reach.isBlind |= !isOwner;
    }
    reach.isBlind |= !hasValue;
}

const Owners::Reach& Owners::reachOf(int pointer) const
{
    const auto [entry, isNew] = m_reaches.try_emplace(pointer);
    if (std::set<int> seen; isNew)
        follow(pointer, seen, entry->second);
    return entry->second;
}

std::set<int> Owners::holdersOf(int owner) const
{
    std::set<int> holders{owner};
    for (std::vector<int> pending{owner}; !pending.empty();) {
        const int holder = pending.back();
        pending.pop_back();
        for (const Flow* flow : valuesAt(m_outOf, holder)) {
            if (holders.insert(flow->to).second && flow->to >= 0)
                pending.push_back(flow->to);
        }
    }
    return holders;
}

bool Owners::keepsValue(int size, qsizetype allocation, bool outlivesCall) const
{
    const Variable& variable = m_source->program.variables[size];
    const bool isOfCall = !variable.isGlobal && !variable.isStatic;
    if (!m_scope->isInvariant(size) || (isOfCall && outlivesCall))
        return false;
    const std::vector<Range> changes = variable.changes.value_or(std::vector<Range>());
    const Routine* allocating = m_outline->routineAt(allocation);
    // A global that is set once has been set by the time that it sizes an array.
    const bool isSetOnce = !isOfCall && variable.sources.size() <= 1 && changes.size() == 1;
    return std::ranges::all_of(changes, [&](const Range& change) {
        return m_outline->routineAt(change.begin) == allocating ? change.end <= allocation : isSetOnce;
    });
}

QString Owners::textOf(const Node& size, qsizetype allocation, bool outlivesCall) const
{
    if (size.kind == Node::Kind::Integer)
        return QString::number(size.number, 'f', 0);
    if (size.kind == Node::Kind::Load && size[0].kind == Node::Kind::Variable)
        return keepsValue(size[0].index, allocation, outlivesCall) ? m_source->program.variables[size[0].index].name
                                                                   : QString();
    if (size.kind != Node::Kind::Binary)
        return {};
    const QString left = textOf(size[0], allocation, outlivesCall);
    const QString right = textOf(size[1], allocation, outlivesCall);
    if (right == "0" && size.name == '+')
        return left;
    return left.isEmpty() || right.isEmpty() ? QString() : '(' + left + ' ' + size.name + ' ' + right + ')';
}

/// Pointers that are swapped may each hold any of their allocations, so all must be alike.
std::optional<Owner> Owners::allocated(int owner, bool mayBeUnused) const
{
    const Variable& variable = m_source->program.variables[owner];
    std::optional<Owner> found;
    for (const int other : reachOf(owner).owners) {
        bool isFresh = false;
        for (const Flow* flow : valuesAt(m_into, other)) {
            if (!flow->bytes)
                continue;
            std::vector<const Node*> factors;
            collectFactors(*flow->bytes, factors);
            const auto each = std::ranges::find_if(factors, [&](const Node* node) {
                return node->kind == Node::Kind::Integer && node->number == variable.bytes;
            });
            const bool isCounted = each != factors.end() && factors.size() > 1 && variable.lengths.size() == 1;
            if (isCounted)
                factors.erase(each);
            QStringList texts;
            std::ranges::transform(factors, std::back_inserter(texts), [&](const Node* node) {
                return textOf(*node, flow->place, m_source->program.variables[other].isStatic);
            });
            const QString length = (texts.size() > 1 ? "(long)" : "") + texts.join(" * ")
                + (isCounted ? "" : " / sizeof(*" + variable.name + ')');
            const Owner whole{owner, variable.name + "[0:" + length + ']', m_values.of(*flow->bytes)};
            if (texts.contains(QString()) || (found && found->item != whole.item))
                return std::nullopt;
            found = whole;
            isFresh |= !mayBeUnused || m_outline->isCertain(flow->place, m_scope->routine());
        }
        if (!isFresh || isForeign(other))
            return std::nullopt;
    }
    return found;
}

/// An array, or a parameter whose length the source or the user gives.
std::optional<Owner> Owners::declared(int owner) const
{
    const Variable& variable = m_source->program.variables[owner];
    const bool isParameter = m_scope->isParameter(owner);
    const auto writtenLength = [this](int array) {
        return textOf(m_source->program.variables[array].lengths.front(), m_scope->routine().body.begin, false);
    };
    const auto lengthOf = [&](int array) {
        const auto given = m_source->answers.find(extentName(m_source->program.variables[array]));
        return given != m_source->answers.end() && parseNumber(given->second) ? given->second : writtenLength(array);
    };
    const QString length = lengthOf(owner);
    const auto differs = [&](int other) { return !m_scope->isParameter(other) || lengthOf(other) != length; };
    if (isParameter && (length.isEmpty() || std::ranges::any_of(reachOf(owner).owners, differs)))
        return std::nullopt;
    const std::optional<double> rows =
        !isParameter || length == writtenLength(owner) ? m_values.of(variable.lengths.front()) : parseNumber(length);
    double bytes = variable.bytes * rows.value_or(std::nan(""));
    for (const Node& inner : variable.lengths | std::views::drop(1))
        bytes *= m_values.of(inner).value_or(std::nan(""));
    return Owner{owner, isParameter ? variable.name + "[0:" + length + ']' : variable.name,
                 std::isnan(bytes) ? std::nullopt : std::optional(bytes)};
}

bool Owners::canBeNamed(int owner) const
{
    const Variable& variable = m_source->program.variables[owner];
    const Reach& reach = reachOf(owner);
    return m_scope->sees(owner) && !holdersOf(owner).contains(-1) && !reach.isBlind && !reach.isMoved
        && !variable.lengths.empty() && !variable.layout.isEmpty() && !variable.isPerThread;
}

std::optional<Owner> Owners::whole(int owner, bool mayBeUnused) const
{
    if (const Variable& variable = m_source->program.variables[owner];
        variable.storage == Variable::Storage::Container) {
        const QString start = m_source->unusedName(variable.name + "_held");
        const QString length = m_source->unusedName(variable.name + "_length");
        return Owner{
            owner, QString("%1[0:%2]").arg(start, length), std::nullopt,
            QString("auto* const %1 = %3.data(); const auto %2 = %3.size();").arg(start, length, variable.name)};
    }
    if (m_scope->isParameter(owner)) // for which a caller may pass null, if it is not used
        return mayBeUnused ? std::nullopt : declared(owner);
    return m_source->program.variables[owner].storage == Variable::Storage::Pointer ? allocated(owner, mayBeUnused)
                                                                                    : declared(owner);
}

Owner Owners::element(int owner, const Touch& touch) const
{
    const double bytes = m_source->program.variables[owner].bytes;
    if (m_source->program.variables[touch.variable].storage != Variable::Storage::Container)
        return {owner, touch.item, bytes};
    const QString name = m_source->unusedName("touched");
    return {owner, name + "[0:1]", bytes, QString("auto* const %1 = &%2;").arg(name, touch.item)};
}

bool Owners::mayTouch(const Touch& touch, int owner) const
{
    const std::vector<Variable>& all = m_source->program.variables;
    const Reach reach = touch.variable < 0 ? Reach{{}, true} : reachOf(touch.variable);
    if (touch.reachesAll || reach.owners.contains(owner))
        return true;
    // No pointer into it has been lost here, but a caller or another file may have one.
    const auto isShared = [&](int holder) {
        return holder >= 0 && (all[holder].isGlobal || std::ranges::count(m_source->program.lent, holder) > 0);
    };
    if (reach.isBlind && (touch.element.isEmpty() || touch.element == all[owner].element)
        && (isForeign(owner) || std::ranges::any_of(holdersOf(owner), isShared)))
        return true;
    return !m_source->assumesNoAliasing && std::ranges::any_of(reach.owners, [&](int other) {
        return (isForeign(other) || isForeign(owner)) && overlapOf(m_source->program, other, owner) != Overlap::None;
    });
}

} // namespace breakeven::nests
