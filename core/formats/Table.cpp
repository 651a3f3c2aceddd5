#include "core/formats/Table.h"

#include "core/base/Files.h"
#include "core/space/Value.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <csv.h>

namespace breakeven {
namespace {

constexpr qint64 mostBytes = qint64{256} << 20;
constexpr std::size_t rowsSearchedForHeader = 50;

struct Parsed
{
    std::vector<Table::Row> rows;
    Table::Row current = {{}, 1};
    int line = 1;
    int unclosedLine = 0;
};

bool looksLikeFormula(const QString& cell)
{
    return !cell.isEmpty() && QStringView(u"=+-@\t\r").contains(cell[0]) && !parseNumber(cell);
}

/// Line ends are \n by now. Stops once it has `mostRows` rows that are not empty.
Parsed parse(const QByteArray& text, char separator, std::size_t mostRows)
{
    const auto endCell = [](void* data, std::size_t size, void* state) {
        auto& parsed = *static_cast<Parsed*>(state);
        const QString cell = QString::fromUtf8(static_cast<const char*>(data), static_cast<qsizetype>(size));
        parsed.line += static_cast<int>(cell.count('\n'));
        const bool guarded = cell.startsWith('\'') && looksLikeFormula(cell.sliced(1));
        parsed.current.cells << (guarded ? cell.sliced(1) : cell.trimmed());
    };
    const auto endRow = [](int, void* state) {
        auto& parsed = *static_cast<Parsed*>(state);
        const Table::Row row = std::exchange(parsed.current, {{}, ++parsed.line});
        if (!row.cells.join(QString()).isEmpty())
            parsed.rows.push_back(row);
    };
    Parsed parsed;
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, separator);
    csv_set_space_func(&parser, [](unsigned char letter) { return letter == ' ' ? 1 : 0; });
    constexpr qsizetype chunk = 1 << 14;
    for (qsizetype at = 0; at < text.size() && parsed.rows.size() < mostRows; at += chunk)
        csv_parse(&parser, text.data() + at, std::min(chunk, text.size() - at), endCell, endRow, &parsed);
    // The text ends with a line end, so anything left over is inside a quote that was never closed.
    if (parser.quoted != 0)
        parsed.unclosedLine = parsed.current.line;
    csv_free(&parser);
    return parsed;
}

QByteArray readText(const QString& path)
{
    const QByteArray bytes = readFile(path, mostBytes);
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    QString text = decoder(bytes);
    if (decoder.hasError() || text.contains(QChar::Null))
        throw InputError(Text::tr("%1 is not UTF-8 text; save it as CSV in UTF-8").arg(path));
    return text.replace("\r\n", "\n").replace('\r', '\n').toUtf8() + '\n';
}

struct HeaderPlace
{
    std::pair<qsizetype, qsizetype> fit{0, 0}; ///< known columns, then all columns
    char separator = ',';
    std::size_t row = 0;
};

HeaderPlace findHeader(const QByteArray& text, const QStringList& knownColumns)
{
    HeaderPlace best;
    for (const char separator : {',', ';', '\t'}) {
        const std::vector<Table::Row> rows = parse(text, separator, rowsSearchedForHeader).rows;
        for (std::size_t row = 0; row < std::min(rows.size(), rowsSearchedForHeader); ++row) {
            const QStringList& cells = rows[row].cells;
            const auto isThere = [&](const QString& name) { return cells.contains(name, Qt::CaseInsensitive); };
            const std::pair<qsizetype, qsizetype> fit{std::ranges::count_if(knownColumns, isThere), cells.size()};
            if (fit.first > 0 && fit > best.fit)
                best = {fit, separator, row};
        }
    }
    return best;
}

} // namespace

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
    static const QRegularExpression byComma(R"(\A[-+]?[1-9]\d{0,2},\d{3}\z)");
    static const QRegularExpression byPoint(R"(\A[-+]?[1-9]\d{0,2}\.\d{3}\z)");
    QString cell = row.cells[column];
    if (byComma.match(cell).hasMatch() || (separator == ';' && byPoint.match(cell).hasMatch())) {
        reject(row,
               Text::tr("%1 in the column %2 could be a fraction or thousands; write it without grouping, "
                        "or with a fourth decimal")
                   .arg(cell, header[column]));
    }
    return parseNumber(cell.replace(',', '.'));
}

void Table::reject(const Row& row, const QString& problem) const
{
    throw RowError(Text::tr("%1, line %2: %3").arg(path, QString::number(row.line), problem));
}

Table readTable(const QString& path, const QStringList& knownColumns)
{
    const QByteArray text = readText(path);
    const HeaderPlace place = findHeader(text, knownColumns);
    if (place.fit.first == 0)
        throw InputError(
            Text::tr("%1 has no header line with any of the columns %2").arg(path, knownColumns.join(", ")));

    Parsed parsed = parse(text, place.separator, std::numeric_limits<std::size_t>::max());
    const Table::Row headerRow = parsed.rows[place.row];
    parsed.rows.erase(parsed.rows.begin(), parsed.rows.begin() + static_cast<std::ptrdiff_t>(place.row) + 1);
    Table table{headerRow.cells, std::move(parsed.rows), path, place.separator};
    if (parsed.unclosedLine > 0)
        table.reject({{}, parsed.unclosedLine}, Text::tr("a quote is not closed"));
    while (table.header.last().isEmpty())
        table.header.removeLast();
    for (qsizetype i = 0; i < table.header.size(); ++i) {
        if (!table.header[i].isEmpty() && table.column(table.header[i]) != i)
            table.reject(headerRow, Text::tr("two columns are named %1").arg(table.header[i]));
    }
    for (Table::Row& row : table.rows) {
        if (!row.cells.mid(table.header.size()).join(QString()).isEmpty())
            table.reject(row, Text::tr("it has more cells than the header"));
        row.cells.resize(table.header.size());
    }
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
