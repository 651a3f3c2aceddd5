// Energy from a worker's sensor to the verdict and the plot, with a kernel that drives a mock sensor.
#include "tests/support/Program.h"

using namespace breakeven::test;

class EnergyTest : public QObject
{
    Q_OBJECT

    Program m_program;

    QStringList withSensor(const QString& folder = "powercap") const
    {
        return {"BREAKEVEN_PLUGIN_PATH=" FIXTURES "/faults", "BREAKEVEN_POWERCAP=" + m_program / folder};
    }

    int bestPace(const QString& project) const
    {
        return m_program.must("best " + project).json["best"][0]["config"]["pace"].toInt();
    }

private slots:
    void initTestCase()
    {
        m_program.write("powercap/intel-rapl:0/name", "package-0\n");
        m_program.write("powercap/intel-rapl:0/max_energy_range_uj", "1000000\n"); // so it wraps many times
        m_program.write("powercap/intel-rapl:0/energy_uj", "999000\n");
        m_program.must("sweep p --kernel heater --device serial", withSensor());
    }

    void theObjectiveDecidesTheBestConfig()
    {
        QCOMPARE(bestPace("p"), 4);
        m_program.must("sweep p --objective energy", withSensor());
        QCOMPARE(bestPace("p"), 1);
        const QJsonValue best = m_program.must("best p").json["best"][0];
        QCOMPARE(best["objective"], "energy");
        QCOMPARE(best["verdict"], "faster");
        VERIFY_NEAR(best["energy_j"].toDouble() / best["kernel_s"].toDouble(), 1, 0.5);
        m_program.must("sweep p --objective energy-delay", withSensor());
        QCOMPARE(m_program.must("best p").json["best"][0]["objective"], "energy-delay");
        QCOMPARE(bestPace("p"), 1);
    }

    void theParetoPlotHoldsEveryTradeOffAndTheTableComesBack()
    {
        m_program.must("export p pareto a.csv");
        QCOMPARE(contentsOf(m_program / "a.csv").count(",true"), 3);
        m_program.must("export p pareto a.svg --width 300");
        VERIFY_CONTAINS(contentsOf(m_program / "a.svg"), "heater: measured."); // it has no sizes to name
        m_program.must("export p trials trials.csv");
        VERIFY_CONTAINS(contentsOf(m_program / "trials.csv"), ",energy_j");
        QCOMPARE(m_program.must("import back trials.csv").json["imported"], 3);
    }

    void withoutASensorEnergyIsUnavailableWithTheReason()
    {
        const QStringList without = withSensor("nothing");
        const Reply refused = m_program.call("sweep q --kernel heater --device serial --objective energy", without);
        QCOMPARE(refused.status, 2);
        VERIFY_CONTAINS(refused.errors, "Energy is unavailable on serial: there is no RAPL sensor");
        QVERIFY(!QFile::exists(m_program / "q"));

        const QJsonValue trial =
            m_program.must("sweep q --kernel heater --device serial --trials 1", without).trials()[0];
        QVERIFY(trial["energy_j"].isNull());
        VERIFY_CONTAINS(trial["provenance"]["unavailable"]["energy"].toString(), "no RAPL sensor");
        VERIFY_CONTAINS(m_program.call("export q pareto a.svg").errors, "Energy is unavailable: there is no RAPL");
        VERIFY_CONTAINS(m_program.call("sweep q --objective energy", withSensor()).errors, "measured without energy");
    }

    void aSensorThatStandsStillRanksNothing()
    {
        const Reply result =
            m_program.must("sweep r --kernel triad --set n=1000 --trials 1 --objective energy", withSensor());
        QCOMPARE(result.trials().at(0)["status"], "failed");
        VERIFY_CONTAINS(result.trials().at(0)["message"].toString(), "the sensor stood still");
    }
};

BREAKEVEN_TEST(EnergyTest)
#include "EnergyTest.moc"
