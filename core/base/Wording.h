// Numbers and commands as people read them. The numbers follow the default locale, so they are not for files.
#pragma once

#include <QStringList>

namespace breakeven {

/// Three digits in the unit that suits: "21.4 ms".
QString formatSeconds(double seconds);
/// For a message that is stored, and so must not follow the locale: "0.25 s".
QString formatStoredSeconds(double seconds);
/// A rough wait: "48 s", "2 min".
QString formatDuration(double seconds);
QString formatPercent(double share);
/// With a decimal prefix: "12.3 GB/s" for the unit "B/s".
QString formatAmount(double value, const QString& unit);
QString formatNumber(double value, int digits = 3);

/// One line that a POSIX shell splits back into these words.
QString shellLine(const QStringList& words);

} // namespace breakeven
