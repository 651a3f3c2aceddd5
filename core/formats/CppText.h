// Users' text in generated source.
#pragma once

#include <QString>

namespace breakeven {

/// The nearest name that is no keyword and no common macro.
QString cppIdentifier(QString name);

/// In quotes, with every byte that could mean something to a compiler written in octal.
QString cppLiteral(const QString& text);

} // namespace breakeven
