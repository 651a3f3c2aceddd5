// The clauses of a variant's directives: what it maps, what it shares, and when it stays on the host.
#include "core/loopanalysis/Independence.h"
#include "core/loopanalysis/Rewriting.h"

#include <QRegularExpression>

namespace breakeven::nests {
namespace {

/// A condition or a triangle stands before each access, so the loops may have iterations and yet none that touches it.
bool isOnlyTouchedInPart(const Trace& trace, int array)
{
    return std::ranges::all_of(trace.accesses, [&](const Access& access) {
        const Context& context = trace.sites[access.site].context;
        const auto varies = [&](const Formula& condition) { return trace.varies(condition); };
        return access.array != array || std::ranges::any_of(context.facts, varies)
            || std::ranges::any_of(context.nonZero, varies)
            || std::ranges::any_of(context.loops, [&](int index) { return trace.varies(trace.loops[index].span()); });
    });
}

} // namespace

QString signedText(const Formula& formula, bool isCompared,
                   const std::function<std::pair<QString, QString>(int)>& describe)
{
    // Beside an unsigned size, a negative number would compare and divide as a huge one.
    static const QRegularExpression signedType(
        R"(\A(const )?(|short|int|long|long long|(std::)?(ptrdiff|ssize|int\d+)_t)\z)");
    static const QRegularExpression signMatters("[?/%]");
    const auto written = [&](bool asSigned) {
        return formula.text([&](int index) {
            const auto [name, type] = describe(index);
            return asSigned && !type.contains(signedType) ? QString("(long long)" + name) : name;
        });
    };
    return written(isCompared || written(false).contains(signMatters));
}

std::pair<QString, QString> Rewriting::describe(int index) const
{
    const Symbol& symbol = m_analysis->trace.symbols[index];
    return symbol.variable < 0 ? std::pair(symbol.name, QString())
                               : std::pair(nameOf(symbol.variable), m_analysis->variable(symbol.variable).element);
}

QString Rewriting::textOf(const Formula& formula, bool isCompared) const
{
    return signedText(formula, isCompared, std::bind_front(&Rewriting::describe, this));
}

QString Rewriting::itemOf(const Section& section) const
{
    if (section.basis == Section::Basis::Inspected)
        return QString("%1[%2]").arg(nameOf(section.array), inspector().rangeOf(section.array));
    const bool mayBeNegative = isOnlyTouchedInPart(m_analysis->trace, section.array)
        && !Ranges(m_analysis->trace, m_analysis->standIns).isNeverNegative(section.length, 0);
    return QString("%1[%2:%3]")
        .arg(nameOf(section.array), textOf(section.first),
             textOf(mayBeNegative ? Formula::of(Factor::Kind::Greatest, {section.length, 0}) : section.length));
}

QStringList Rewriting::mapClauses() const
{
    std::map<QString, QStringList> items;
    for (const Section& section : m_analysis->sections) {
        const bool isReduced = std::ranges::any_of(m_analysis->clauses, [&](const Clause& each) {
            return each.variable == section.array && each.isReduction();
        });
        const auto named = std::ranges::find(m_analysis->clauses, section.array, &Clause::variable);
        if (!m_analysis->trace.linked.contains(section.array))
            items[section.mapType()] << (isReduced ? named->item : itemOf(section));
    }
    for (const auto& [global, line] : m_analysis->trace.linked)
        items["to"] << nameOf(global);
    for (const Clause& clause : m_analysis->clauses) {
        if (!clause.opening.startsWith("private") && !clause.opening.startsWith("firstprivate")
            && !m_analysis->trace.lengths.contains(clause.variable))
            items["tofrom"] << clause.item;
    }
    if (!m_exitFlag.isEmpty())
        items["tofrom"] << m_exitFlag;
    QStringList clauses;
    for (const char* way : {"to", "from", "tofrom"}) {
        if (items.contains(way))
            clauses << QString("map(%1%2: %3)")
                           .arg(m_nest->keepsData && !m_nest->isTarget ? "always, " : "", way, items[way].join(", "));
    }
    return clauses;
}

QStringList Rewriting::sharingClauses(const std::function<bool(const Clause&)>& isWanted) const
{
    std::map<QString, QStringList> items;
    for (const Clause& clause : m_analysis->clauses) {
        if (isWanted(clause) && clause.opening != "shared(")
            items[clause.opening] << clause.item;
    }
    if (!m_exitFlag.isEmpty() && !m_isPlain)
        items["reduction(max: "] << m_exitFlag;
    QStringList clauses;
    for (const auto& [opening, names] : items)
        clauses << opening + names.join(", ") + ')';
    return clauses;
}

/// At other values a section may be another, or have a negative length, so such a call stays on the host.
QString Rewriting::condition() const
{
    const QString text = testOf(margins());
    return text.isEmpty() ? text : "if(target: " + text + ')';
}

std::set<Formula> Rewriting::margins() const
{
    const Trace& trace = m_analysis->trace;
    const Ranges ranges(trace, m_analysis->standIns);
    std::set<Formula> margins;
    bool mayBeEmpty = false;
    for (const Section& section : m_analysis->sections) {
        margins.insert(section.conditions.begin(), section.conditions.end());
        mayBeEmpty |= section.hasKnownEnds() && !ranges.isNeverNegative(section.length, 0);
    }
    margins.insert(ranges.assumptions().begin(), ranges.assumptions().end());
    for (const Loop& loop : mayBeEmpty ? trace.loops : std::vector<Loop>()) {
        if (!trace.varies(loop.span()) && loop.span().at(m_analysis->standIns) >= 0)
            margins.insert(loop.span());
    }
    for (int symbol = 0; std::cmp_less(symbol, trace.symbols.size()); ++symbol) {
        const int index = trace.symbols[symbol].variable;
        const Variable* variable = index >= 0 ? &m_analysis->variable(index) : nullptr;
        const Formula sign = Formula::symbol(symbol);
        if (variable && !margins.contains(-1 * sign)
            && (variable->isMacro || variable->value || variable->element.contains("unsigned")
                || variable->element.endsWith("size_t")))
            margins.erase(sign);
    }
    std::erase_if(margins, [this](const Formula& margin) { return margin.constant() || textOf(margin).isEmpty(); });
    return margins;
}

QString Rewriting::testOf(const std::set<Formula>& margins) const
{
    return conditionText(margins, [this](const Formula& side) { return textOf(side, true); });
}

} // namespace breakeven::nests
