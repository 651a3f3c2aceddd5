#pragma once

#include "app/common/TrialFacts.h"

namespace breakeven::cli {

/// A line on standard error, above the progress bar if there is one.
void tell(const QString& message);

/// Whether standard error is a terminal, where a progress bar can be redrawn.
bool isInteractive();
void showProgress(double share, const QString& text);
void clearProgress();

/// A label and a value in each.
QList<QStringList> factRows(const std::vector<Fact>& facts);
/// Rows with their columns lined up.
QString aligned(const QList<QStringList>& rows);
QString aligned(const std::vector<Fact>& facts);

} // namespace breakeven::cli
