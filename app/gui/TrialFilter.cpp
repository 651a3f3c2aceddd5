#include "app/gui/TrialFilter.h"

#include <algorithm>

namespace breakeven {

TrialFilter::TrialFilter(Workspace& workspace, QObject* parent)
    : QSortFilterProxyModel(parent)
    , m_workspace(&workspace)
{
}

void TrialFilter::setText(const QString& text)
{
    m_words = text.split(' ', Qt::SkipEmptyParts);
    try {
        m_condition.emplace(text, m_workspace->study().space.names());
        if (m_condition->usedNames().isEmpty())
            m_condition.reset();
    } catch (const ExpressionError&) {
        m_condition.reset();
    }
    invalidateRowsFilter();
}

bool TrialFilter::filterAcceptsRow(int row, const QModelIndex&) const
{
    if (m_condition) {
        const Config& config = m_workspace->study().trials.at(row).config;
        try {
            return std::ranges::all_of(m_condition->usedNames(),
                                       [&](const QString& name) { return config.contains(name); })
                && m_condition->holdsFor(config);
        } catch (const ExpressionError&) {
            return false;
        }
    }
    QString cells;
    for (int column = 0; column < sourceModel()->columnCount() && !m_words.isEmpty(); ++column)
        cells += sourceModel()->index(row, column).data().toString() + '\n';
    return std::ranges::all_of(m_words, [&](const QString& word) { return cells.contains(word, Qt::CaseInsensitive); });
}

} // namespace breakeven
