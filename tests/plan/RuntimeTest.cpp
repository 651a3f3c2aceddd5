// The runtime, in a program of its own.
#include "core/base/Child.h"
#include "tests/support/Program.h"

#include <QRegularExpression>

using namespace breakeven;
using namespace breakeven::test;

class RuntimeTest : public QObject
{
    Q_OBJECT

    Program m_program;

private slots:
    void theManualsProgramBuildsAgainstTheInstalledHeader()
    {
        outputOf(
            {CMAKE_PROGRAM, "--install", BUILD_ROOT, "--component", "runtime", "--prefix", m_program / "installed"},
            120, Control::none());
        m_program.must("example bouncing.json --pipeline bouncing");
        m_program.must("plan bouncing.json --emit bouncing.hpp");
        const QRegularExpression block(
            "^```cpp\n(.*?)^```", QRegularExpression::MultilineOption | QRegularExpression::DotMatchesEverythingOption);
        const QString source =
            m_program.write("main.cpp", block.match(contentsOf(SOURCE_ROOT "/docs/runtime.md")).captured(1).toUtf8());
        outputOf({"c++", "-std=c++17", "-Wall", "-Wextra", "-Werror", "-fsanitize=address", "-I",
                  m_program / "installed/include", source, "-o", m_program / "main"},
                 120, Control::none());
        QCOMPARE(outputOf({m_program / "main"}, 60, Control::none()),
                 "by the model: 100, with 0 transfers\nby the plan: 100, with 2 transfers\n");
    }
};

BREAKEVEN_TEST(RuntimeTest)
#include "RuntimeTest.moc"
