#include "core/formats/Table.h"

#include "core/formats/Source.h"
#include "core/space/Value.h"

#include <QRegularExpression>

#include <csv.h>

namespace breakeven {
namespace {

constexpr std::size_t rowsSearchedForHeader = 50;
constexpr std::size_t rowsInHead = 1000;

bool looksLikeFormula(const QString& cell)
{
    return !cell.isEmpty() && QStringView(u"=+-@\t\r").contains(cell[0]) && !parseNumber(cell);
}

/// Gives the rows that are not empty, a few at a time. Line ends are \n by now.
class Parser
{
public:
    Parser(QByteArrayView text, char separator)
        : m_text(text)
    {
        csv_init(&m_parser, CSV_REPALL_NL);
        csv_set_delim(&m_parser, separator);
        csv_set_space_func(&m_parser, [](unsigned char letter) { return letter == ' ' ? 1 : 0; });
    }

    ~Parser() { csv_free(&m_parser); }
    Q_DISABLE_COPY_MOVE(Parser)

    /// At least so many, unless the text ends.
    std::vector<Table::Row> next(std::size_t count)
    {
        constexpr qsizetype chunk = 1 << 14;
        for (; !isAtEnd() && m_rows.size() < count; m_at += chunk)
            csv_parse(&m_parser, m_text.data() + m_at, std::min(chunk, m_text.size() - m_at), endCell, endRow, this);
        return std::exchange(m_rows, {});
    }

    bool isAtEnd() const { return m_at >= m_text.size(); }
    double share() const { return std::min(1.0, static_cast<double>(m_at) / static_cast<double>(m_text.size())); }
    /// The text ends with a line end, so anything left over is inside a quote that was never closed.
    int unclosedLine() const { return m_parser.quoted != 0 ? m_current.line : 0; }

private:
    static void endCell(void* data, std::size_t size, void* state)
    {
        auto& self = *static_cast<Parser*>(state);
        const char* bytes = static_cast<const char*>(data);
        self.m_line += static_cast<int>(std::count(bytes, bytes + size, '\n'));
        QString cell = QString::fromUtf8(bytes, static_cast<qsizetype>(size));
        const bool guarded = cell.startsWith('\'') && looksLikeFormula(cell.sliced(1));
        self.m_current.cells << (guarded ? cell.sliced(1) : std::move(cell).trimmed());
    }

    static void endRow(int, void* state)
    {
        auto& self = *static_cast<Parser*>(state);
        Table::Row row = std::exchange(self.m_current, {{}, ++self.m_line});
        self.m_current.cells.reserve(row.cells.size());
        if (!std::ranges::all_of(std::as_const(row.cells), &QString::isEmpty))
            self.m_rows.push_back(std::move(row));
    }

    QByteArrayView m_text;
    qsizetype m_at = 0;
    csv_parser m_parser{};
    std::vector<Table::Row> m_rows;
    Table::Row m_current = {{}, 1};
    int m_line = 1;
};

struct HeaderPlace
{
    std::pair<qsizetype, qsizetype> fit{0, 0}; ///< known columns, then all columns
    char separator = ',';
    std::size_t row = 0;
};

bool isNumber(const QString& cell)
{
    return parseDecimal(cell).has_value();
}

HeaderPlace findHeader(const QByteArray& text, const QStringList& knownColumns)
{
    HeaderPlace best;
    for (const char separator : {',', ';', '\t'}) {
        const std::vector<Table::Row> rows = Parser(text, separator).next(rowsSearchedForHeader + 1);
        for (std::size_t row = 0; row < std::min(rows.size(), rowsSearchedForHeader); ++row) {
            const QStringList& cells = rows[row].cells;
            const auto isThere = [&](const QString& name) { return cells.contains(name, Qt::CaseInsensitive); };
            const bool headsNumbers = std::ranges::none_of(cells, isNumber)
                && (row + 1 == rows.size()
                    || std::any_of(rows.begin() + static_cast<std::ptrdiff_t>(row), rows.end(),
                                   [](const Table::Row& below) { return std::ranges::any_of(below.cells, isNumber); }));
            const std::pair<qsizetype, qsizetype> fit{
                knownColumns.isEmpty() ? headsNumbers : std::ranges::count_if(knownColumns, isThere),
                cells.size() - cells.count(QString())};
            if (fit.first > 0 && fit > best.fit)
                best = {fit, separator, row};
        }
    }
    return best;
}

/// As in 1,024 or -12.345.
bool couldGroupThousands(QStringView cell, QChar mark)
{
    if (cell.startsWith('-') || cell.startsWith('+'))
        cell = cell.sliced(1);
    return cell.size() >= 5 && cell.size() <= 7 && cell[cell.size() - 4] == mark && cell[0] != '0'
        && std::ranges::count_if(cell, [](QChar each) { return each.isDigit(); }) == cell.size() - 1;
}

QChar decimalMarkOf(const std::vector<Table::Row>& rows)
{
    QString marks;
    for (const Table::Row& row : rows) {
        for (const QString& cell : row.cells) {
            for (const QChar mark : {QChar(','), QChar('.')}) {
                if (!marks.contains(mark) && cell.contains(mark) && isNumber(cell) && !couldGroupThousands(cell, mark))
                    marks += mark;
            }
        }
    }
    return marks.size() == 1 ? marks[0] : QChar();
}

} // namespace

std::optional<double> parseDecimal(const QString& cell)
{
    return cell.contains(',') ? parseNumber(QString(cell).replace(',', '.')) : parseNumber(cell);
}

qsizetype Table::column(const QString& name) const
{
    for (qsizetype i = 0; i < header.size(); ++i) {
        if (header[i].compare(name, Qt::CaseInsensitive) == 0)
            return i;
    }
    return -1;
}

std::optional<double> Table::number(const Row& row, qsizetype column) const
{
    const QString& cell = row.cells[column];
    const bool pointIsSure = decimalMark == '.' || (separator != ';' && decimalMark != ',');
    if ((decimalMark != ',' && couldGroupThousands(cell, ',')) || (!pointIsSure && couldGroupThousands(cell, '.'))) {
        reject(row,
               Text::tr("%1 in the column %2 could be a fraction or thousands; write it without grouping, "
                        "or with a fourth decimal")
                   .arg(cell, header[column]));
    }
    return parseDecimal(cell);
}

void Table::reject(const Row& row, const QString& problem) const
{
    throw RowError(Text::tr("%1, line %2: %3").arg(path, QString::number(row.line), problem));
}

TableText::TableText(const QString& path, QByteArray text, const QStringList& knownColumns)
    : m_text(std::move(text))
{
    const HeaderPlace place = findHeader(m_text, knownColumns);
    if (place.fit.first == 0 && knownColumns.isEmpty())
        throw InputError(Text::tr("%1 has no header line with names above rows of numbers").arg(path));
    if (place.fit.first == 0)
        throw InputError(
            Text::tr("%1 has no header line with any of the columns %2").arg(path, knownColumns.join(", ")));

    std::vector<Table::Row> rows = Parser(m_text, place.separator).next(rowsInHead);
    const Table::Row headerRow = rows[place.row];
    m_headerLine = headerRow.line;
    rows.erase(rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(place.row) + 1);
    m_head = {headerRow.cells, rows, path, place.separator, decimalMarkOf(rows)};
    while (m_head.header.last().isEmpty())
        m_head.header.removeLast();
    requireFewColumns(m_head.header.size());
    for (qsizetype i = 0; i < m_head.header.size(); ++i) {
        if (!m_head.header[i].isEmpty() && m_head.column(m_head.header[i]) != i)
            m_head.reject(headerRow, Text::tr("two columns are named %1").arg(m_head.header[i]));
    }
    for (Table::Row& row : m_head.rows)
        fit(row);
}

void TableText::fit(Table::Row& row) const
{
    if (row.cells.size() > m_head.header.size() && !row.cells.mid(m_head.header.size()).join(QString()).isEmpty())
        m_head.reject(
            row,
            Text::tr("it has more cells than the header, for which line %1 was taken from among the first %2 rows")
                .arg(m_headerLine)
                .arg(rowsSearchedForHeader));
    row.cells.resize(m_head.header.size());
}

void TableText::forEachRow(const std::function<void(const Table::Row&)>& take,
                           const std::function<void(double)>& progressed) const
{
    Parser parser(m_text, m_head.separator.toLatin1());
    while (!parser.isAtEnd()) {
        for (Table::Row& row : parser.next(rowsInHead)) {
            if (row.line <= m_headerLine)
                continue;
            fit(row);
            if (row.cells != m_head.header) // as where files were joined
                take(row);
        }
        progressed(parser.share());
    }
    if (parser.unclosedLine() > 0)
        m_head.reject({{}, parser.unclosedLine()}, Text::tr("a quote is not closed"));
}

Table readTable(const QString& path, const QStringList& knownColumns)
{
    const TableText text(path, readSource(path), knownColumns);
    Table table = text.head();
    table.rows.clear();
    text.forEachRow([&](const Table::Row& row) { table.rows.push_back(row); }, [](double) {});
    return table;
}

QByteArray toCsv(const Table& table)
{
    static const QRegularExpression needsQuotes(R"([",;\n\r])");
    QByteArray text;
    const auto write = [&](QStringList cells) {
        for (QString& cell : cells) {
            if (looksLikeFormula(cell))
                cell.prepend('\'');
            if (cell.contains(needsQuotes))
                cell = '"' + cell.replace('"', "\"\"") + '"';
        }
        text += cells.join(',').toUtf8() + '\n';
    };
    write(table.header);
    for (const Table::Row& row : table.rows)
        write(row.cells);
    return text;
}

} // namespace breakeven
