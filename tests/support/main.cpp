#include "tests/support/Support.h"

#ifdef QT_WIDGETS_LIB
#include <QApplication>
using Application = QApplication;
#else
using Application = QCoreApplication;
#endif

int main(int count, char** arguments)
{
    const breakeven::test::Scratch home;
    home.standInForUser();
    const Application application(count, arguments);
    return breakeven::test::runTest(Application::arguments());
}
