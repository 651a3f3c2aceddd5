#pragma once

#include "app/gui/Workspace.h"

#include <QTreeWidget>

namespace breakeven {

/// The project's studies, with their numbers of trials.
class StudyList : public QTreeWidget
{
    Q_OBJECT

public:
    explicit StudyList(Workspace& workspace);

private:
    void refresh();

    Workspace* m_workspace;
};

} // namespace breakeven
