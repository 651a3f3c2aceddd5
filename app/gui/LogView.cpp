#include "app/gui/LogView.h"

#include <QTimer>

#include <utility>

namespace breakeven {

LogView::LogView()
{
    constexpr int mostLines = 2000;
    setObjectName("log");
    setReadOnly(true);
    setMaximumBlockCount(mostLines);
}

void LogView::add(const QString& line)
{
    m_waiting << line;
    if (m_waiting.size() > maximumBlockCount())
        m_waiting.removeFirst();
    viewport()->update();
}

void LogView::layOutWaitingLines()
{
    if (!m_waiting.isEmpty())
        appendPlainText(std::exchange(m_waiting, {}).join('\n'));
}

void LogView::paintEvent(QPaintEvent* event)
{
    // A dock behind another still counts as visible, but is not painted. New lines may bring a scroll bar, which
    // must not resize what is being painted.
    QTimer::singleShot(0, this, &LogView::layOutWaitingLines);
    QPlainTextEdit::paintEvent(event);
}

} // namespace breakeven
