#pragma once

#include "app/gui/Workspace.h"

#include <QWidget>

namespace breakeven {

/// The middle of the window: the answer, and below it the tabs that hold its evidence.
class StudyView : public QWidget
{
    Q_OBJECT

public:
    StudyView(Workspace& workspace, QAction* train);
};

} // namespace breakeven
