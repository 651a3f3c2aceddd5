#pragma once

#include <QStringList>

namespace breakeven {

/// Sixteen hex digits that tell these texts from any others.
QString digestOf(const QStringList& texts);

/// The same of these files' contents, as the SDK's build computes it. A file that cannot be read counts as empty.
QString digestOfFiles(const QStringList& paths);

} // namespace breakeven
