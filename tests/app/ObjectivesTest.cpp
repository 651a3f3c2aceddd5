// Memory and error from a real kernel and a real program, to the best config and the front.
#include "tests/support/Program.h"

#include <QJsonDocument>

using namespace breakeven::test;

class ObjectivesTest : public QObject
{
    Q_OBJECT

    Program m_program;

    QJsonValue best(const QString& project) const { return m_program.must("best " + project).json.value("best")[0]; }

private slots:
    void precisionIsTunedAgainstTheErrorThatIsAllowed()
    {
        m_program.must("sweep p --kernel gemm --device serial --set n=200 --set depth=256 --set block_rows=96 "
                       "--set block_columns=256 --against error --max-error 1e-10");
        QCOMPARE(best("p")["config"]["precision"], "float64");
        QCOMPARE_LT(best("p")["relative_error"].toDouble(), 1e-13);
        QCOMPARE_GE(best("p")["peak_memory_bytes"].toDouble(), 3 * 200 * 200 * 8);

        m_program.must("sweep p --max-error 1e-4");
        m_program.must("export p pareto front.csv");
        QCOMPARE(contentsOf(m_program / "front.csv").count("serial"), 2);
        const QJsonArray trials = m_program.must("sweep p").trials();
        QCOMPARE(trials.at(1)["config"]["precision"], "float32");
        const double error = trials.at(1)["relative_error"].toDouble();
        QVERIFY(error > 1e-9 && error < 1e-5);
        QCOMPARE(best("p")["front"].toArray().last()["config"]["precision"], "float64");
    }

    void aKernelThatIsOnlyCheckedEstimatesItsErrorOrIsRefused()
    {
        for (const QString kernel : {"fft", "lud"}) {
            const QJsonArray trials =
                m_program
                    .must(QString("sweep %1 --kernel %1 --set n=256 --set precision=float32,float64 --trials 2")
                              .arg(kernel))
                    .trials();
            const double single = trials.at(0)["relative_error"].toDouble();
            QVERIFY(single > 1e-9 && single < 1e-5);
            QCOMPARE_LT(trials.at(1)["relative_error"].toDouble(1), 1e-13);
        }
        const Reply refused = m_program.call("sweep nw --kernel nw --set n=64 --against error");
        QCOMPARE(refused.status, 2);
        VERIFY_CONTAINS(refused.errors, "is only checked");
    }

    void aLimitThatNothingKeepsIsNamed()
    {
        m_program.must("sweep none --kernel triad --set n=1000 --trials 1 --max-memory 10");
        QVERIFY(best("none").isUndefined());
        VERIFY_CONTAINS(QJsonDocument(m_program.must("summary none").json).toJson(),
                        "Memory: the limit is 10 B, and the least is 12 kB");
        for (const char* line : {"export none header none.hpp", "offload none --to h100-sxm"})
            VERIFY_CONTAINS(m_program.call(line).errors, "No trial keeps the limits");
    }

    void aProgramsMemoryIsItsPeak()
    {
        m_program.write("fill.sh", "exec dd if=/dev/zero of=/dev/null count=1 bs=$1M\n");
        const QJsonArray trials =
            m_program.must(R"(sweep program --command "sh fill.sh {megabytes}" --set megabytes=40,80 --max-memory 6e7)")
                .trials();
        const double grown =
            trials.at(1)["peak_memory_bytes"].toDouble() - trials.at(0)["peak_memory_bytes"].toDouble();
        VERIFY_NEAR(grown / (40 << 20), 1, 0.1);
        QCOMPARE(best("program")["config"]["megabytes"], 40);
        VERIFY_CONTAINS(m_program.call("sweep program --against error").errors, "only for kernels");
    }
};

BREAKEVEN_TEST(ObjectivesTest)
#include "ObjectivesTest.moc"
