#pragma once

#include <QStringList>

class QWidget;

namespace breakeven::test {

/// What would trouble someone at this window or dialog: text that is cut off, a control that Tab never reaches or that
/// a screen reader cannot name, and two accelerators on one letter.
QStringList flawsOf(QWidget* window);

} // namespace breakeven::test
