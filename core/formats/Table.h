#pragma once

#include "core/base/Error.h"

#include <QStringList>

#include <optional>
#include <vector>

namespace breakeven {

/// It names the file and the line.
class RowError : public InputError
{
public:
    using InputError::InputError;
};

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

    /// Whatever its letter case; -1 if there is none.
    qsizetype column(const QString& name) const;
    /// A cell as a number, with a decimal point or comma; empty if it is none. Throws InputError where a mark could as
    /// well group thousands.
    std::optional<double> number(const Row& row, qsizetype column) const;
    /// Throws a RowError.
    [[noreturn]] void reject(const Row& row, const QString& problem) const;
};

/// Reads text separated by commas, semicolons or tabs, of up to 256 MiB. The header is the line with the most of
/// `knownColumns`; what stands above it, and empty rows, are left out.
Table readTable(const QString& path, const QStringList& knownColumns);

/// UTF-8 with commas. A cell that a spreadsheet would take for a formula gets an apostrophe in front.
QByteArray toCsv(const Table& table);

} // namespace breakeven
