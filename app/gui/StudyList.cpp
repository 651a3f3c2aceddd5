#include "app/gui/StudyList.h"

#include <QHeaderView>

namespace breakeven {

StudyList::StudyList(Workspace& workspace)
    : m_workspace(&workspace)
{
    setObjectName("studies");
    setAccessibleName(tr("Studies"));
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setMinimumHeight(2 * fontMetrics().height());
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    connect(&workspace, &Workspace::changed, this, &StudyList::refresh);
    connect(this, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        if (item)
            m_workspace->showStudy(indexOfTopLevelItem(item));
    });
}

void StudyList::refresh()
{
    const QSignalBlocker quiet(this);
    const std::vector<OpenStudy>& studies = m_workspace->studies();
    if (topLevelItemCount() != std::ssize(studies))
        clear();
    for (int row = 0; row < std::ssize(studies); ++row) {
        QTreeWidgetItem* item = row < topLevelItemCount() ? topLevelItem(row) : new QTreeWidgetItem(this);
        item->setText(0, studies[row].study.name);
        item->setText(1, tr("trials: %1").arg(studies[row].study.trials.size()));
    }
    setCurrentItem(topLevelItem(static_cast<int>(m_workspace->currentIndex())));
}

} // namespace breakeven
