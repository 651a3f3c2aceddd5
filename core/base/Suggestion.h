#pragma once

#include <QStringList>

namespace breakeven {

/// "Did you mean x?" if one of `known` is a slip of the finger away, and otherwise the list of them.
QString suggestName(const QString& unknown, const QStringList& known);

} // namespace breakeven
