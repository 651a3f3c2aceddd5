#pragma once

#include "app/gui/Workspace.h"

#include <QDialog>

namespace breakeven {

/// Asks which columns of a table are what, and adds it as a study to the open project or to a new one.
class ImportDialog : public QDialog
{
    Q_OBJECT

public:
    ImportDialog(Workspace& workspace, const QString& table, QWidget* parent);
};

} // namespace breakeven
