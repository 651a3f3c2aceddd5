#include "core/loopanalysis/regions/PortText.h"

#include "core/loopanalysis/Rewriting.h"

#include <ranges>

namespace breakeven::nests {
namespace {

struct Edit
{
    /// Of those at one place. All but the closing ones stand before a statement, and begin a line.
    enum class Order : std::uint8_t { Link, ClosesUpdate, ClosesRegion, OpensRegion, OpensUpdate, Nest };

    qsizetype begin;
    Order order;
    qsizetype end;
    QByteArray text;
};

QStringList clause(const QString& opening, const std::vector<Owner>& arrays)
{
    QStringList items;
    std::ranges::transform(arrays, std::back_inserter(items), &Owner::item);
    return items.isEmpty() ? items : QStringList{opening + items.join(", ") + ')'};
}

/// A directive may stand at the margin, so this is that of the first line of code.
QByteArray indentFrom(const QByteArray& text, qsizetype place)
{
    qsizetype start = text.lastIndexOf('\n', place - 1) + 1;
    for (qsizetype end = start; end < text.size(); ++end) {
        if (text[end] == '#' && text.indexOf('\n', end) > 0)
            start = (end = text.indexOf('\n', end)) + 1;
        else if (text[end] != ' ' && text[end] != '\t')
            return text.sliced(start, end - start);
    }
    return {};
}

/// Each line is the words of a directive, or one piece of code.
using Lines = std::vector<QStringList>;

class Surrounding
{
public:
    Surrounding(const Source& source, std::vector<Edit>& edits)
        : m_source(&source)
        , m_text(&source.text)
        , m_edits(&edits)
    {
    }

    void addRegion(const DataRegion& region)
    {
        std::array<std::vector<Owner>, 2> byWriting;
        for (const DataRegion::Resident& resident : region.residents)
            byWriting.at(resident.isWritten ? 1 : 0).push_back(resident.owner);
        QStringList words =
            QStringList{"target data"} + clause("map(to: ", byWriting[0]) + clause("map(tofrom: ", byWriting[1]);
        if (!region.condition.isEmpty())
            words << "if(" + region.condition + ')';
        Lines before;
        for (const DataRegion::Resident& resident : region.residents) {
            if (!resident.owner.declaration.isEmpty())
                before.push_back({resident.owner.declaration});
        }
        Lines after(before.empty() ? 1 : 2, {"}"});
        if (!before.empty())
            before.insert(before.begin(), {"{"});
        before.insert(before.end(), {words, {"{"}});
        surround(*region.first, *region.last, {Edit::Order::OpensRegion, Edit::Order::ClosesRegion}, before, after);
    }

    /// All are of one statement, which may be reached in several ways.
    void addUpdates(const std::vector<const DataRegion::Update*>& updates)
    {
        Lines before;
        Lines after;
        const auto add = [](Lines& lines, const char* way, const std::vector<Owner>& arrays,
                            const QString& declaration) {
            Lines more{QStringList{"target update"} + clause(way, arrays)};
            if (!declaration.isEmpty())
                more = {{"{ " + declaration}, more.front(), {"}"}};
            if (!arrays.empty() && std::ranges::search(lines, more).empty())
                lines.insert(lines.end(), more.begin(), more.end());
        };
        for (const DataRegion::Update* update : updates) {
            for (const auto& [lines, way, arrays] :
                 {std::tuple(&before, "from(", &update->fetched), std::tuple(&after, "to(", &update->sent)}) {
                // One by one, since an element may be the next one's index.
                for (const Owner& element : update->isPointwise ? *arrays : std::vector<Owner>())
                    add(*lines, way, {element}, element.declaration);
                if (!update->isPointwise)
                    add(*lines, way, *arrays, {});
            }
        }
        if (updates.front()->needsBraces) {
            before.insert(before.begin(), {"{"});
            after.push_back({"}"});
        }
        surround(*updates.front()->step, *updates.front()->step, {Edit::Order::OpensUpdate, Edit::Order::ClosesUpdate},
                 before, after);
    }

private:
    static QByteArray textOf(const Lines& lines, const QByteArray& indent, const QByteArray& newline)
    {
        QByteArray text;
        for (const QStringList& words : lines)
            text +=
                words.size() == 1 ? indent + words.first().toUtf8() + newline : directiveText(words, indent, newline);
        return text;
    }

    void surround(const Step& first, const Step& last, std::pair<Edit::Order, Edit::Order> orders, const Lines& before,
                  const Lines& after)
    {
        const QByteArray indent = indentFrom(*m_text, first.begin);
        const QByteArray newline = m_source->newlineAt(last.end);
        m_edits->push_back(
            {first.begin, orders.first, first.begin,
             textOf(before, indent, newline) + (m_text->at(first.begin) == '#' ? QByteArray() : indent)});
        // A comment at the line's end stays with its statement.
        const qsizetype lineEnd = m_text->indexOf(newline, last.end);
        const QByteArray rest = lineEnd < 0 ? QByteArray("}") : m_text->sliced(last.end, lineEnd - last.end).trimmed();
        const bool endsLine = rest.isEmpty() || rest.startsWith("//");
        const QByteArray closing = newline + textOf(after, indent, newline);
        if (!after.empty())
            m_edits->push_back({endsLine ? lineEnd : last.end, orders.second, endsLine ? lineEnd : last.end,
                                endsLine ? closing.chopped(newline.size()) : closing});
    }

    const Source* m_source;
    const QByteArray* m_text;
    std::vector<Edit>* m_edits;
};

} // namespace

QByteArray portedSource(const Source& source, const std::map<int, Moved>& moved, const std::vector<DataRegion>& regions)
{
    std::vector<Edit> edits;
    Surrounding surrounding(source, edits);
    std::map<int, std::set<int>> unmapped;
    std::map<qsizetype, std::vector<const DataRegion::Update*>> updates;
    for (const DataRegion& region : regions) {
        surrounding.addRegion(region);
        for (const int nest : region.ownNests)
            unmapped[nest] = region.served.at(nest);
        for (const DataRegion::Update& update : region.updates)
            updates[update.step->begin].push_back(&update);
    }
    // From the back, so that an inner statement is closed before one around it that ends at the same place.
    for (const auto& [place, ofOneStep] : updates | std::views::reverse)
        surrounding.addUpdates(ofOneStep);
    std::set<std::pair<qsizetype, QByteArray>> links;
    for (const auto& [nest, each] : moved) {
        const Analysis analysis = withoutSections(*each.analysis, unmapped[nest]);
        const Rewriting rewriting(analysis);
        edits.push_back({analysis.nest->outer.begin, Edit::Order::Nest, analysis.nest->outer.end,
                         rewriting.statement(each.variant)});
        links.merge(rewriting.links());
    }
    for (const auto& [place, line] : links)
        edits.push_back({place, Edit::Order::Link, place, line});
    std::ranges::stable_sort(edits, {}, [](const Edit& edit) { return std::pair(edit.begin, edit.order); });

    QByteArray text;
    qsizetype done = 0;
    for (const Edit& edit : edits) {
        if (edit.begin < done)
            continue; // a loop that was chosen inside another that is offloaded
        text += source.text.sliced(done, edit.begin - done);
        if (edit.order >= Edit::Order::OpensRegion)
            text = leadingUpToDirective(text, source.newlineAt(edit.begin));
        text += edit.text;
        done = edit.end;
    }
    return text + source.text.sliced(done);
}

} // namespace breakeven::nests
