#pragma once

#include "core/base/Error.h"

#include <QStringList>

#include <functional>
#include <optional>
#include <vector>

namespace breakeven {

/// It names the file and the line.
class RowError : public InputError
{
public:
    using InputError::InputError;
};

/// With a decimal point or comma. Unlike Table::number, it does not ask whether the mark could group thousands.
std::optional<double> parseDecimal(const QString& cell);

struct Table
{
    struct Row
    {
        QStringList cells; ///< as many as the header has
        int line = 0;      ///< in the file that it was read from
    };

    QStringList header;
    std::vector<Row> rows;
    QString path = {};
    QChar separator = ',';
    QChar decimalMark = {}; ///< if its first rows leave no doubt

    /// Whatever its letter case; -1 if there is none.
    qsizetype column(const QString& name) const;
    /// A cell as a number, with a decimal point or comma; empty if it is none. Throws InputError where a mark could as
    /// well group thousands.
    std::optional<double> number(const Row& row, qsizetype column) const;
    /// Throws a RowError.
    [[noreturn]] void reject(const Row& row, const QString& problem) const;
};

/// Text separated by commas, semicolons or tabs. The header is the line with the most of `knownColumns` or, given none,
/// the widest line of names; what stands above it, and empty rows, are left out.
class TableText
{
public:
    TableText(const QString& path, QByteArray text, const QStringList& knownColumns);

    /// With its first thousand rows.
    const Table& head() const { return m_head; }
    /// `progressed` is told the share that is done, now and then.
    void forEachRow(const std::function<void(const Table::Row&)>& take,
                    const std::function<void(double)>& progressed) const;

private:
    void fit(Table::Row& row) const;

    QByteArray m_text;
    Table m_head;
    int m_headerLine = 0;
};

/// The whole of such a file.
Table readTable(const QString& path, const QStringList& knownColumns);

/// UTF-8 with commas. A cell that a spreadsheet would take for a formula gets an apostrophe in front.
QByteArray toCsv(const Table& table);

} // namespace breakeven
