#include "core/loopanalysis/Rewriting.h"

#include <QRegularExpression>

#include <ranges>
#include <span>

namespace breakeven::nests {

namespace {

/// Hints such as "#pragma GCC unroll" must stand directly before a loop, as OpenMP's directives must.
QByteArray withoutLoopHints(const QByteArray& text, bool onlyLast)
{
    static const QString hint =
        R"((?m)^[ \t]*#[ \t]*pragma[ \t]+(GCC[ \t]+(unroll|ivdep)|clang[ \t]+loop|unroll|ivdep)\b.*\n)";
    static const QRegularExpression any(hint);
    static const QRegularExpression last(hint + "\\z");
    return QString::fromLatin1(text).remove(onlyLast ? last : any).toLatin1();
}

QByteArray withoutTrailingBlanks(QByteArray text)
{
    while (text.endsWith(' ') || text.endsWith('\t'))
        text.chop(1);
    return text;
}

} // namespace

Rewriting::Rewriting(const Analysis& analysis)
    : m_analysis(&analysis)
    , m_nest(analysis.nest)
    , m_text(&analysis.source->text)
    , m_newline(analysis.source->newlineAt(m_nest->outer.begin))
{
    static const QRegularExpression signs(R"(^this->|\W+)");
    for (const Nest::Hoist& hoist : m_nest->hoists) {
        if (m_aliases.contains(hoist.variable))
            continue;
        const Variable& variable = analysis.variable(hoist.variable);
        QString alias = variable.name.split(signs, Qt::SkipEmptyParts).join('_');
        if (variable.storage == Variable::Storage::Container || alias == variable.name)
            alias += variable.storage == Variable::Storage::Scalar ? "_value" : "_data";
        m_aliases[hoist.variable] = freshName(alias);
    }
    if (!m_nest->exits.empty())
        m_exitFlag = freshName("stopped_by");
}

QString Rewriting::freshName(QString name) const
{
    name = m_analysis->source->unusedName(name);
    return std::ranges::count(m_aliases | std::views::values, name) > 0 ? freshName(name + '_') : name;
}

Inspector Rewriting::inspector() const
{
    const auto formula = [this](const Formula& given, const std::map<int, QString>& counters) {
        return signedText(given, true, [&](int symbol) {
            return counters.contains(symbol) ? std::pair(counters.at(symbol), QString()) : describe(symbol);
        });
    };
    return {m_analysis->trace,
            m_analysis->sections,
            {std::bind_front(&Rewriting::nameOf, this), formula, std::bind_front(&Rewriting::freshName, this)}};
}

QString Rewriting::exitDeclaration() const
{
    return m_exitFlag.isEmpty() ? QString() : "int " + m_exitFlag + " = 0;";
}

/// A device cannot end the program, so the host does after the loop.
QByteArray Rewriting::exits(const QByteArray& indent) const
{
    QByteArray text;
    for (int number = 0; const Range& branch : m_nest->exits)
        text += indent + "if (" + m_exitFlag.toUtf8() + " == " + QByteArray::number(++number) + ") "
            + m_text->sliced(branch.begin, branch.end - branch.begin) + m_newline;
    return text;
}

QString Rewriting::nameOf(int variable) const
{
    return m_aliases.contains(variable) ? m_aliases.at(variable) : m_analysis->variable(variable).name;
}

QStringList Rewriting::hoists() const
{
    QStringList statements;
    for (const auto& [index, alias] : m_aliases) {
        const Variable& variable = m_analysis->variable(index);
        const QString value = !variable.start.isEmpty()
            ? variable.start
            : variable.name + (variable.storage == Variable::Storage::Container ? ".data()" : "");
        const QString type = m_analysis->source->program.isCpp ? "const auto"
            : variable.lengths.empty()                         ? variable.element
                                                               : "__auto_type";
        statements << QString("%1 %2 = %3;").arg(type, alias, value);
    }
    return m_exitFlag.isEmpty() ? statements : statements << exitDeclaration();
}

QByteArray Rewriting::slice(qsizetype begin, qsizetype end) const
{
    std::map<qsizetype, std::pair<qsizetype, QString>> replacements;
    for (const Nest::Hoist& hoist : m_nest->hoists)
        replacements[hoist.begin] = {hoist.end, QString(hoist.text).replace("%1", m_aliases.at(hoist.variable))};
    for (int number = 0; const Range& branch : m_nest->exits)
        replacements[branch.begin] = {branch.end, QString("{ %1 = %2; continue; }").arg(m_exitFlag).arg(++number)};

    QByteArray text;
    for (const auto& [from, replacement] : replacements) {
        if (m_isPlain || from < begin || replacement.first > end)
            continue;
        text += m_text->sliced(begin, from - begin) + replacement.second.toUtf8();
        begin = replacement.first;
    }
    return text + m_text->sliced(begin, end - begin);
}

QByteArray Rewriting::indentAt(qsizetype place) const
{
    const qsizetype start = m_text->lastIndexOf('\n', place - 1) + 1;
    qsizetype end = start;
    while (m_text->at(end) == ' ' || m_text->at(end) == '\t')
        ++end;
    return m_text->sliced(start, end - start);
}

QByteArray directiveText(const QStringList& words, const QByteArray& indent, const QByteArray& newline)
{
    constexpr qsizetype widest = 110;
    static const QRegularExpression betweenItems("(?<=,) ");
    QByteArray text;
    QByteArray line = indent + "#pragma omp";
    for (const QString& clause : words) {
        for (const QString& word :
             indent.size() + clause.size() > widest ? clause.split(betweenItems) : QStringList{clause}) {
            if (line.size() + word.size() > widest) {
                text += line + " \\" + newline;
                line = indent + "   ";
            }
            line += ' ' + word.toUtf8();
        }
    }
    return words.isEmpty() ? text : text + line + newline;
}

/// What closes an #ifdef around the loop's directives.
QByteArray Rewriting::guardEnd(const LoopText& loop) const
{
    static const QRegularExpression closing(R"((?m)^[ \t]*#[ \t]*(el(?s:.*)#[ \t]*)?endif.*\n)");
    return closing.match(QString::fromLatin1(m_text->sliced(loop.begin, loop.header - loop.begin)))
        .captured()
        .toLatin1();
}

/// Those between a loop and its directives, which are replaced.
QByteArray Rewriting::commentsAbove(const LoopText& loop) const
{
    static const QRegularExpression comment(R"(/\*(?s:.*?)\*/|//[^\r\n]*)");
    const QByteArray kept = guardEnd(loop);
    QByteArray lines;
    for (const auto& each :
         comment.globalMatch(QString::fromLatin1(m_text->sliced(loop.begin, loop.header - loop.begin)))) {
        if (const QByteArray text = each.captured().toLatin1(); !kept.contains(text))
            lines += indentAt(loop.header) + text + m_newline;
    }
    return lines;
}

/// Around a loop that leaves a device which may hold its arrays.
QByteArray Rewriting::update(const char* way) const
{
    QStringList items;
    for (const Section& section : m_analysis->sections) {
        if (section.basis != Section::Basis::Unknown && (section.isWritten || way == QByteArrayView("from")))
            items << itemOf(section);
    }
    return items.isEmpty() ? QByteArray()
                           : directive(QStringList{QString("target update %1(%2)").arg(way, items.join(", "))}
                                           + m_nest->keptClauses.filter(QRegularExpression("^device")),
                                       indentAt(m_nest->outer.header));
}

QByteArray Rewriting::assemble(const QStringList& outer, const QStringList& inner, bool swaps) const
{
    const LoopText& first = m_nest->outer;
    const QByteArray indent = indentAt(first.header);
    const QByteArray start = directive(outer, indent) + indent;
    if (!m_nest->inner || m_nest->inner->isInMacro)
        return start + slice(first.header, first.loopEnd);
    const LoopText& second = *m_nest->inner;
    const QByteArray innerIndent = indentAt(second.header);
    std::array headers{slice(first.header, first.body), slice(second.header, second.body)};
    QByteArray between = slice(first.body, second.begin);
    if (!inner.isEmpty() || outer.contains("collapse(2)"))
        between = withoutLoopHints(between, false);
    if (!inner.isEmpty() || second.begin != second.header) {
        between = withoutTrailingBlanks(between);
        between += (between.endsWith('\n') ? QByteArray() : m_newline) + commentsAbove(second)
            + directive(inner, innerIndent) + guardEnd(second) + innerIndent;
    }
    return start + headers.at(swaps ? 1 : 0) + between + headers.at(swaps ? 0 : 1) + slice(second.body, second.loopEnd)
        + slice(second.end, first.loopEnd);
}

QByteArray Rewriting::sequentialLoops() const
{
    return assemble({}, {}, false);
}

QByteArray Rewriting::filteredLoops(const QByteArray& test) const
{
    const LoopText& outer = m_nest->outer;
    const qsizetype body = indentAt(outer.header).size() + slice(outer.header, outer.body).size();
    return sequentialLoops().insert(body, "\nif (!" + test + ") {} else\n");
}

bool Rewriting::keepsItsDirective() const
{
    const auto isStated = [&](const Clause& clause) {
        const Trace& trace = m_analysis->trace;
        const auto shared = std::min<std::size_t>(m_nest->collapsed, trace.loops.size());
        return clause.opening == "shared("
            || std::ranges::count(m_nest->clauses, clause.variable, &Clause::variable) > 0
            || std::ranges::count(std::span(trace.loops).first(shared), clause.variable, &Loop::variable) > 0;
    };
    const bool cannotChange = m_nest->outer.isInMacro || !m_nest->foreignClause.isEmpty() || m_nest->isBoundByRegion();
    return cannotChange
        || (m_analysis->isParallel && m_nest->outer.isParallel && !m_nest->isTarget
            && std::ranges::all_of(m_analysis->clauses, isStated));
}

QByteArray Rewriting::loops(Variant variant) const
{
    const QByteArray test = testOf(m_analysis->guardOf(variant)).toUtf8();
    if (test.isEmpty() || (!variant.offloads() && keepsItsDirective()))
        return unguardedLoops(variant);
    const QByteArray indent = indentAt(m_nest->outer.header);
    return indent + "if (" + test + ") {" + m_newline + unguardedLoops(variant) + m_newline + indent + "} else {"
        + m_newline + sequentialLoops() + m_newline + indent + '}';
}

QByteArray Rewriting::unguardedLoops(Variant variant) const
{
    using enum Variant::Shape;
    const auto any = [](const Clause&) { return true; };
    if (variant.shape == Cpu && keepsItsDirective() && !m_nest->threadData)
        return slice(m_nest->outer.begin, m_nest->outer.header).replace(guardEnd(m_nest->outer), "")
            + slice(m_nest->outer.header, m_nest->outer.end);
    if (variant.shape == Cpu)
        return m_analysis->isParallel ? assemble(QStringList{"parallel for"} + sharingClauses(any), {}, false)
                                      : sequentialLoops();
    QStringList outer{variant.shape == Split ? "target teams distribute" : "target teams distribute parallel for"};
    if (variant.shape == Collapse)
        outer << "collapse(2)";
    outer << mapClauses() << sharingClauses(any) << condition() << m_keptClauses;
    outer.removeAll(QString());
    const int sharedFirst = m_analysis->trace.loops[variant.swaps ? 1 : 0].variable;
    const QStringList inner = QStringList{"parallel for"}
        + sharingClauses([&](const Clause& clause) { return clause.variable != sharedFirst; });
    return assemble(outer, variant.shape == Split ? inner : QStringList(), variant.swaps);
}

QByteArray leadingUpToDirective(const QByteArray& before, const QByteArray& newline)
{
    const QByteArray trimmed = withoutTrailingBlanks(before);
    return withoutLoopHints(trimmed, true) + (trimmed.endsWith('\n') ? QByteArray() : newline);
}

QByteArray Rewriting::spliced(const QByteArray& statement) const
{
    return leadingUpToDirective(m_text->first(m_nest->outer.begin), m_newline) + statement
        + m_text->sliced(m_nest->outer.end);
}

QByteArray Rewriting::fileWith(const QByteArray& statement) const
{
    return spliced(guardEnd(m_nest->outer) + statement);
}

QByteArray Rewriting::statement(Variant variant) const
{
    Rewriting plain = *this;
    plain.m_isPlain = true;
    for (auto& [index, alias] : plain.m_aliases)
        alias = m_analysis->variable(index).name;
    Rewriting inFile = *this;
    inFile.m_keptClauses = m_nest->keptClauses;
    const bool updates = !variant.offloads() && m_nest->isTarget && m_nest->keepsData;
    // The host's loop has no task of its own, so it waits for all.
    const bool waits = !variant.offloads() && !m_nest->keptClauses.filter(QRegularExpression("^depend")).isEmpty();
    QStringList preparation = variant.offloads() || updates ? hoists() : QStringList();
    if (variant.offloads())
        preparation << inspector().lines();
    QByteArray statement = (variant.offloads() || updates ? inFile : plain).loops(variant);
    const QByteArray comments = commentsAbove(m_nest->outer);
    if (!updates && !waits && preparation.isEmpty() && !m_nest->threadData) {
        static const QRegularExpression directiveLines(R"(\A[ \t]*#(.*\\\r?\n)*.*\n)");
        return comments
            + statement.insert(directiveLines.match(QString::fromLatin1(statement)).capturedLength(),
                               guardEnd(m_nest->outer));
    }
    const QByteArray indent = indentAt(m_nest->outer.header);
    QByteArray block = indent + '{' + m_newline + (waits ? directive({"taskwait"}, indent) : QByteArray());
    for (const QString& line : preparation)
        block += indent + line.toUtf8() + m_newline;
    block += (updates ? update("from") + statement + m_newline + update("to") : statement + m_newline)
        + (preparation.isEmpty() ? QByteArray() : exits(indent)) + indent + '}';
    // One thread offloads, once all have ended what they write, and the others wait for it. It is the first, since on
    // the host LLVM's teams skip their iterations if another thread begins them.
    if (m_nest->threadData)
        block = indent + '{' + m_newline + directive({"barrier"}, indent) + directive({"master"}, indent) + block
            + m_newline + directive({"barrier"}, indent) + indent + '}';
    return guardEnd(m_nest->outer) + comments + block;
}

QByteArray Rewriting::file(Variant variant) const
{
    if (!variant.offloads() && keepsItsDirective())
        return *m_text;
    return variant.offloads() ? withLinks(spliced(statement(variant)), m_nest->outer.begin)
                              : spliced(statement(variant));
}

std::set<std::pair<qsizetype, QByteArray>> Rewriting::links() const
{
    std::set<std::pair<qsizetype, QByteArray>> lines;
    for (const auto& [global, line] : m_analysis->trace.linked) {
        const Variable& variable = m_analysis->variable(global);
        lines.emplace(variable.declarationEnd,
                      m_newline + "#pragma omp declare target link(" + variable.name.toUtf8() + ')' + m_newline);
    }
    // A compiler builds for the device only what a target region of the same file calls.
    const Source& source = *m_analysis->source;
    std::vector<Range> definitions;
    for (const int function : m_analysis->trace.called) {
        if (const std::optional<Range>& definition = source.program.functions[function].definition)
            definitions.push_back(*definition);
    }
    const auto isElsewhere = [&](const Range& each) {
        return &source.fileAt(each.begin) != &source.fileAt(m_nest->outer.begin);
    };
    for (const Range& each : std::ranges::any_of(definitions, isElsewhere) ? definitions : std::vector<Range>()) {
        const bool beginsLine = each.begin == 0 || m_text->at(each.begin - 1) == '\n';
        lines.emplace(each.begin, (beginsLine ? QByteArray() : m_newline) + "#pragma omp declare target" + m_newline);
        lines.emplace(each.end, m_newline + "#pragma omp end declare target" + m_newline);
    }
    return lines;
}

QByteArray Rewriting::withLinks(QByteArray text, qsizetype grownAt) const
{
    const qsizetype growth = text.size() - m_text->size();
    const std::set<std::pair<qsizetype, QByteArray>> all = links();
    for (auto link = all.rbegin(); link != all.rend(); ++link)
        text.insert(link->first + (link->first > grownAt ? growth : 0), link->second);
    return text;
}

} // namespace breakeven::nests
