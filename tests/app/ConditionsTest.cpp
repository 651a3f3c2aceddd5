// Real rivals and real settings: times from unlike conditions must never pass for each other.
#include "core/base/Child.h"
#include "tests/support/Program.h"

#include <QThread>

#include <list>

using namespace breakeven;
using namespace breakeven::test;

namespace {

const QString watching = "BREAKEVEN_IGNORE_LOAD=";

/// More than there are CPUs, and each in a session of its own, since Linux shares the CPUs among sessions first.
class Rivals
{
public:
    Rivals()
    {
        for (int i = 0; i < 2 * QThread::idealThreadCount(); ++i)
            m_processes.emplace_back().start("setsid", {"timeout", "300", "sh", "-c", "while :; do :; done"});
    }

    ~Rivals()
    {
        for (QProcess& process : m_processes) {
            process.terminate();
            process.waitForFinished();
        }
    }
    Q_DISABLE_COPY_MOVE(Rivals)

private:
    std::list<QProcess> m_processes;
};

} // namespace

class ConditionsTest : public QObject
{
    Q_OBJECT

    Program m_program;

private slots:
    void aKernelAndAProgramBesideRivalsAreMarkedAndGiveNoVerdict()
    {
        m_program.write("spin.sh", "i=0; while [ $i -lt $((150000 * $1)) ]; do i=$((i + 1)); done");
        {
            const Rivals rivals;
            QCOMPARE(m_program.must("run --kernel triad --set n=8000000", {watching}).json["disturbed"], true);
            const Reply swept =
                m_program.must(R"(sweep busy --command "sh spin.sh {k}" --set k=2,1 --time 8)", {watching});
            QCOMPARE(swept.trials().at(0)["disturbed"], true);
            QCOMPARE(m_program.must("best busy").json["best"][0]["verdict"], "undecided");
            VERIFY_CONTAINS(m_program.call("calibrate --device serial", {watching}).errors,
                            "Try again when it is quiet");
        }
        m_program.must("export busy trials busy.csv");
        m_program.must("import copy busy.csv");
        QCOMPARE(m_program.trialsOf("copy").at(0)["disturbed"], true);
        const QJsonArray again = m_program.must("sweep busy --time 600").trials();
        QVERIFY(again.size() == 2 && again[0]["disturbed"] == false && again[1]["disturbed"] == false);
    }

    void otherSettingsMakeAnotherDevice_data()
    {
        QTest::addColumn<QString>("setting");
        for (const char* setting : {"OMP_NUM_THREADS=1", "OMP_PROC_BIND=close", "OPENBLAS_NUM_THREADS=3",
                                    "CUDA_VISIBLE_DEVICES=1", "LOADEDMODULES=gcc/13"})
            QTest::newRow(setting) << setting;
    }

    void otherSettingsMakeAnotherDevice()
    {
        QFETCH(const QString, setting);
        for (const QString what :
             {"--kernel triad --set n=64", R"x(--command "echo {k}" --set k=1,2 --metric (\d))x"}) {
            const Program program;
            const QString sweep = "sweep p --strategy random --trials 1 " + what;
            program.must(sweep);
            QCOMPARE(program.must(sweep, {"UNRELATED=1"}).trials().size(), 1);
            const Reply other = program.must(sweep, {setting});
            VERIFY_CONTAINS(other.errors, "kept as another device's");
            QStringList devices = fieldOfEach(other.trials(), "device");
            QVERIFY(devices.size() == 2 && devices.removeDuplicates() == 0);
        }
    }

    void tracesWithOtherThreadsAreNotPooled()
    {
        const QString trace = "trace traced --repeats 1 --set n=%1 -- true {n}";
        m_program.must(trace.arg("1,2,3"), {"OMP_NUM_THREADS=1"});
        m_program.must(trace.arg("4,5,6"), {"OMP_NUM_THREADS=2"});
        VERIFY_CONTAINS(m_program.must("forecast traced --set n=9").json["notes"].toVariant().toStringList().join(' '),
                        "Earlier runs do not count");
    }
};

BREAKEVEN_TEST(ConditionsTest)
#include "ConditionsTest.moc"
