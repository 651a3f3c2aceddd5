#include "tests/app/Flaws.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QTabBar>
#include <QTest>
#include <QToolBar>

#include <set>

namespace breakeven::test {
namespace {

template <class... Kinds>
bool isOneOf(const QObject* object)
{
    return (qobject_cast<const Kinds*>(object) || ...);
}

QString nameOf(QWidget* widget)
{
    return QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
}

QString describe(QWidget* widget)
{
    return QStringList{widget->metaObject()->className(), widget->objectName(), nameOf(widget).left(40)}.join(' ');
}

/// The parts of a larger control are not, nor the toolbar's buttons, which are in the menus too.
bool isControl(const QWidget* widget)
{
    return isOneOf<QAbstractButton, QAbstractItemView, QAbstractSpinBox, QComboBox, QLineEdit, QPlainTextEdit>(widget)
        && !isOneOf<QHeaderView>(widget) && !widget->objectName().startsWith("qt_")
        && !isOneOf<QAbstractItemView, QAbstractSpinBox, QComboBox, QLineEdit, QTabBar, QToolBar>(widget->parent());
}

bool isCutOff(const QWidget* widget)
{
    if (const auto* label = qobject_cast<const QLabel*>(widget); label && label->wordWrap())
        return !label->text().isEmpty() && label->heightForWidth(label->width()) > label->height() + 1;
    if (!isOneOf<QLabel>(widget) && !isControl(widget))
        return false;
    if (isOneOf<QLabel, QAbstractButton>(widget) && widget->maximumWidth() == QWIDGETSIZE_MAX
        && widget->minimumSizeHint().width() > widget->width() + 1)
        return true;
    for (const QWidget* outer = widget->parentWidget(); outer && !isOneOf<QAbstractItemView>(outer);
         outer = outer->parentWidget()) {
        if (widget->mapTo(outer, widget->rect().topRight()).x() > outer->width() + 1)
            return !isOneOf<QAbstractItemView>(outer->parent());
        if (outer->isWindow())
            break;
    }
    return false;
}

QStringList sharedAccelerators(const QStringList& texts)
{
    std::map<QString, QStringList> users;
    for (const QString& text : texts) {
        if (const QKeySequence key = QKeySequence::mnemonic(text); !key.isEmpty())
            users[key.toString()] << text;
    }
    QStringList flaws;
    for (const auto& [key, each] : users) {
        if (each.size() > 1)
            flaws << "one accelerator: " + each.join(" | ");
    }
    return flaws;
}

QStringList textsOf(const QList<QAction*>& actions)
{
    QStringList texts;
    std::ranges::transform(actions, std::back_inserter(texts), &QAction::text);
    return texts;
}

QStringList acceleratedTextsOf(const QWidget* widget)
{
    QStringList texts;
    if (const auto* button = qobject_cast<const QAbstractButton*>(widget); button && isControl(button))
        texts << button->text();
    if (const auto* label = qobject_cast<const QLabel*>(widget); label && label->buddy())
        texts << label->text();
    const auto* tabs = qobject_cast<const QTabBar*>(widget);
    for (int tab = 0; tabs && tab < tabs->count(); ++tab)
        texts << (tabs->isTabVisible(tab) ? tabs->tabText(tab) : QString());
    return isOneOf<QMenuBar>(widget) ? textsOf(widget->actions()) : texts;
}

std::set<const QWidget*> reachedByTab(QWidget* window, qsizetype presses)
{
    std::set<const QWidget*> reached;
    window->activateWindow();
    if (!QTest::qWaitForWindowActive(window))
        return reached;
    for (qsizetype press = 0; press < presses; ++press) {
        QTest::keyClick(window->focusWidget() ? window->focusWidget() : window, Qt::Key_Tab);
        reached.insert(window->focusWidget());
    }
    return reached;
}

} // namespace

QStringList flawsOf(QWidget* window)
{
    QStringList flaws;
    QStringList accelerated;
    QList<QWidget*> controls;
    for (QWidget* widget : window->findChildren<QWidget*>()) {
        if (const auto* menu = qobject_cast<QMenu*>(widget))
            flaws << sharedAccelerators(textsOf(menu->actions()));
        // A dock behind another's tab is shown, far off the window.
        if (!widget->isVisible() || widget->window() != window || widget->mapTo(window, QPoint()).x() < -10)
            continue;
        accelerated << acceleratedTextsOf(widget);
        if (isCutOff(widget))
            flaws << "cut off: " + describe(widget);
        if (isControl(widget) && nameOf(widget).isEmpty())
            flaws << "no name: " + describe(widget);
        if (isControl(widget) && widget->isEnabled())
            controls << widget;
    }
    const std::set<const QWidget*> reached = reachedByTab(window, 2 * controls.size() + 20);
    for (QWidget* control : controls) {
        const auto* button = qobject_cast<QAbstractButton*>(control);
        if (!reached.contains(control) && !(button && button->autoExclusive()))
            flaws << "Tab does not reach: " + describe(control);
    }
    return flaws + sharedAccelerators(accelerated);
}

} // namespace breakeven::test
