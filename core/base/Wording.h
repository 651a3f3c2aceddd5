// Numbers and commands as people read them. Files never use these: they follow the default locale.
#pragma once

#include <QStringList>

namespace breakeven {

/// Three digits in the unit that suits: "21.4 ms".
QString formatSeconds(double seconds);
/// A rough wait: "48 s", "2 min".
QString formatDuration(double seconds);
QString formatPercent(double share);
QString formatNumber(double value, int digits = 3);

/// One line that a POSIX shell splits back into these words.
QString shellLine(const QStringList& words);

} // namespace breakeven
