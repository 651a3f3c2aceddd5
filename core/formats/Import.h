#pragma once

#include "core/study/Study.h"

namespace breakeven {

struct ImportOptions
{
    QString timeColumn; ///< empty for a table of trials that Breakeven exported
    QString unit;       ///< of the time column: s, ms, us or ns. It may be left out if the column's name ends in one
    QStringList sizeColumns;
    QString deviceColumn;
    QStringList ignoredColumns;
};

QStringList timeUnits();

/// A table of timings as a study named after its file. Every column that no option names is a knob. A row whose time
/// is missing or not positive is a failed trial. Throws InputError, naming the line, for a row that cannot be read.
Study importTable(const QString& path, const ImportOptions& options);

} // namespace breakeven
