#include "app/common/Application.h"
#include "app/gui/MainWindow.h"
#include "app/gui/Theme.h"

#include <QApplication>
#include <QCommandLineParser>

using namespace breakeven;

int main(int count, char** arguments)
{
    const QApplication application(count, arguments);
    initialiseApplication();
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("PROJECT", MainWindow::tr("A .breakeven file to open."), "[PROJECT]");
    parser.process(application);

    QApplication::setStyle("Fusion"); // the one style that obeys a palette everywhere, which the themes need
    applyTheme(chosenTheme());
    MainWindow window;
    window.show();
    if (!parser.positionalArguments().isEmpty())
        window.workspace().open(parser.positionalArguments().first());
    return QApplication::exec();
}
