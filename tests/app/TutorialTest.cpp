// Follows docs/tutorial.md word for word, with an installed Breakeven and outside the checkout.
#include "core/base/Child.h"
#include "tests/support/Program.h"

#include <QRegularExpression>

using namespace breakeven;
using namespace breakeven::test;

class TutorialTest : public QObject
{
    Q_OBJECT

    Scratch m_prefix;
    Program m_program;
    QString m_lastPrinted;

    QString shell(const QString& script) const
    {
        return outputOf({"env", "-C", m_program / ".", "PATH=" + m_prefix / "in stalled/bin:" + qgetenv("PATH"), "sh",
                         "-ec", script},
                        600, Control::none());
    }

private slots:
    void initTestCase()
    {
        outputOf({CMAKE_PROGRAM, "--install", BUILD_ROOT, "--prefix", m_prefix / "in stalled"}, 120, Control::none());
        const QRegularExpression block("^```(sh|cpp)\n(.*?)^```",
                                       QRegularExpression::MultilineOption
                                           | QRegularExpression::DotMatchesEverythingOption);
        for (const QRegularExpressionMatch& step : block.globalMatch(contentsOf(SOURCE_ROOT "/docs/tutorial.md"))) {
            const QString text = step.captured(2);
            if (step.captured(1) == "sh")
                m_lastPrinted = shell(text);
            else
                m_program.write(text.section('\n', 0, 0).sliced(3), text.toUtf8());
        }
    }

    void aNewKernelEndsAsTunedValuesInAProgram()
    {
        QCOMPARE_LT(contentsOf(m_program / "smooth/smooth.cpp").count('\n'), 40);
        QCOMPARE(verifiedConfigs(m_program.trialsOf("smooth.breakeven")).size(), 20);
        const QJsonValue best = m_program.must("best smooth.breakeven").json["best"][1]["config"];
        QCOMPARE(best["n"], 1024);
        QCOMPARE(m_lastPrinted, QString("tiles of %1 by %2\n").arg(best["rows"].toInt()).arg(best["columns"].toInt()));
        VERIFY_CONTAINS(contentsOf(m_program / "report.html"), "data:image/svg+xml;base64,");
    }

    void theProjectBuildsByHandToo()
    {
        shell(QString("'%1' -S smooth -B by-hand -DCMAKE_PREFIX_PATH='%2' && '%1' --build by-hand")
                  .arg(CMAKE_PROGRAM, m_prefix / "in stalled"));
        QCOMPARE(m_program.must("run --kernel smooth", {"BREAKEVEN_PLUGIN_PATH=" + m_program / "by-hand/plugins"})
                     .json["status"],
                 "ok");
    }
};

BREAKEVEN_TEST(TutorialTest)
#include "TutorialTest.moc"
