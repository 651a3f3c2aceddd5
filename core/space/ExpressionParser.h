#pragma once

#include "core/space/Expression.h"

namespace breakeven {

/// Throws ExpressionError. Appends the names that the text uses to `usedNames`.
ExpressionNode parseExpression(const QString& text, const QStringList& names, QStringList& usedNames);

} // namespace breakeven
