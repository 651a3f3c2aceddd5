// Runs Google Benchmark and hyperfine, and imports what they write.
#include "core/base/Child.h"
#include "tests/support/Program.h"

#include <QJsonDocument>
#include <QStandardPaths>

using namespace breakeven;
using namespace breakeven::test;

class RealToolsTest : public QObject
{
    Q_OBJECT

    Program m_program;

    void runTool(const QStringList& words) const
    {
        outputOf(QStringList{"env", "-C", m_program / "."} + words, 120, Control::none());
    }

private slots:
    void googleBenchmark_data()
    {
        QTest::addColumn<bool>("hasWork");
        QTest::newRow("json") << true;
        QTest::newRow("csv") << true;
        QTest::newRow("console") << false;
    }

    void googleBenchmark()
    {
        QFETCH(const bool, hasWork);
        const QString program = QString(FIXTURES) + "/benchmarks";
        if (!QFileInfo::exists(program))
            QSKIP("Google Benchmark is not installed");
        const QString format = QTest::currentDataTag();
        runTool(
            {program, "--benchmark_repetitions=3", "--benchmark_out=" + format, "--benchmark_out_format=" + format});
        const QJsonObject imported = m_program.must("import p " + format).json;
        QCOMPARE(imported["studies"], QJsonArray({format + "/scale", format + "/idle"}));
        QCOMPARE(imported["imported"], 21);
        QCOMPARE(imported["failed"], 6);
        const QJsonArray best = m_program.must(QString("best p --study %1/scale").arg(format)).json["best"].toArray();
        QCOMPARE(best.size(), 2);
        QCOMPARE(best[1]["config"], QJsonObject({{"n", 2'000'000}, {"tile", 2}}));
        VERIFY_NEAR(best[1]["kernel_s"].toDouble(), 1, 1e-6);
        QCOMPARE(best[1]["samples_s"].toArray().size(), 3);
        QCOMPARE(best[1]["bytes"], hasWork ? 16'000'000 : 0);
        QCOMPARE(best[1]["verdict"], "faster");
    }

    void hyperfine()
    {
        if (QStandardPaths::findExecutable("hyperfine").isEmpty())
            QSKIP("hyperfine is not installed");
        runTool({"hyperfine", "--runs=3", "--ignore-failure", "-L", "pause", "0.01,0.03", "sleep {pause}",
                 "sleep {pause}; false", "--export-json=h.json", "--export-csv=h.csv"});
        const QJsonValue wrote = QJsonDocument::fromJson(contentsOf(m_program / "h.json"))["results"];
        for (const QString suffix : {"json", "csv"}) {
            QCOMPARE(m_program.must(QString("import of-%1 h.%1").arg(suffix)).json["failed"], suffix == "json" ? 2 : 0);
            const QJsonArray trials = m_program.trialsOf("of-" + suffix);
            QCOMPARE(trials.size(), 4);
            for (qsizetype i = 0; i < trials.size(); ++i) {
                const QString command = wrote[i]["command"].toString();
                QCOMPARE(trials[i]["config"]["command"].toString().replace("{pause}",
                                                                           wrote[i]["parameters"]["pause"].toString()),
                         command);
                QCOMPARE(trials[i]["status"], suffix == "json" && command.endsWith("false") ? "failed" : "ok");
                if (trials[i]["status"] == "ok")
                    VERIFY_NEAR(trials[i]["kernel_s"].toDouble(), wrote[i]["median"].toDouble(), 1e-9);
            }
        }
    }
};

BREAKEVEN_TEST(RealToolsTest)
#include "RealToolsTest.moc"
