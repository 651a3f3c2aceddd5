#pragma once

#include "app/gui/Workspace.h"

#include <QSortFilterProxyModel>

namespace breakeven {

/// Keeps the trials for which a condition on their parameters holds or, for any other text, whose row has every word.
class TrialFilter : public QSortFilterProxyModel
{
public:
    TrialFilter(Workspace& workspace, QObject* parent);

    void setText(const QString& text);

protected:
    bool filterAcceptsRow(int row, const QModelIndex& parent) const override;

private:
    Workspace* m_workspace;
    std::optional<Expression> m_condition;
    QStringList m_words;
};

} // namespace breakeven
