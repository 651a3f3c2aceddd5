// Energy and counters, from files and clocks that the test moves.
#include "plugins/worker/Counters.h"
#include "plugins/worker/Metering.h"
#include "plugins/worker/Nvml.h"
#include "plugins/worker/Rapl.h"
#include "tests/support/Support.h"

#include <cmath>
#include <ctime>
#include <dlfcn.h>
#include <linux/perf_event.h>
#include <thread>

using namespace breakeven::worker;
using breakeven::test::Scratch;

namespace {

void setZone(const Scratch& scratch, const QString& zone, const char* name, qint64 microjoules)
{
    scratch.write(zone + "/name", name + QByteArray("\n"));
    scratch.write(zone + "/max_energy_range_uj", "262143328850\n");
    scratch.write(zone + "/energy_uj", QByteArray::number(microjoules) + '\n');
}

/// Calls at 40 W, with as long again for a reset before each batch. The sensor shows the total at its last step.
Readings meter(double callSeconds, double stepSeconds, double watts = 40)
{
    double now = 0.0371;
    double instructions = 0;
    const Sensors sensors{{[&] { return watts * stepSeconds * std::floor(now / stepSeconds); }, {}, 0.5},
                          {{"instructions", {[&] { return instructions; }}}, {"cycles", {{}, "no such counter"}}}};
    Metering metering(sensors, [&] { return now; });
    for (int calls = 3; calls > 0; calls = metering.callsWanted()) {
        now += calls * callSeconds;
        instructions += 1e6;
        metering.around(calls, [&] {
            now += calls * callSeconds;
            instructions += 500 * calls;
            return calls * callSeconds;
        });
    }
    return metering.readings();
}

} // namespace

class SensorsTest : public QObject
{
    Q_OBJECT

private slots:
    void packagesAndMemoryAreAddedOnceAndAcrossAWrap()
    {
        const Scratch scratch;
        const auto setAll = [&](qint64 package, qint64 other) {
            setZone(scratch, "intel-rapl:0", "package-0", package);
            setZone(scratch, "intel-rapl:1", "package-1", other);
            setZone(scratch, "intel-rapl:0:1", "dram", other);
            setZone(scratch, "intel-rapl:0:0", "core", other);
            setZone(scratch, "intel-rapl:2", "psys", other);
            setZone(scratch, "intel-rapl-mmio:0", "package-0", package);
        };
        setAll(262'140'328'850, 0);
        const Sensor sensor = raplSensor((scratch / ".").toStdString());
        QCOMPARE(sensor.read(), 0);
        setAll(4'000'000, 10'000'000);
        VERIFY_NEAR(sensor.read(), 3 + 4 + 10 + 10, 1e-9);
        VERIFY_NEAR(sensor.read(), 27, 1e-9);
    }

    void aSensorThatIsMissingOrCannotBeReadSaysSo()
    {
        const Scratch scratch;
        const auto whyNot = [&] {
            const Sensor sensor = raplSensor((scratch / ".").toStdString());
            return sensor.read ? "it reads" : QString::fromStdString(sensor.whyNot);
        };
        VERIFY_CONTAINS(whyNot(), "no RAPL sensor");
        setZone(scratch, "intel-rapl:0", "package-0", 1);
        QFile::remove(scratch / "intel-rapl:0/energy_uj");
        VERIFY_CONTAINS(whyNot(), "energy_uj cannot be read");
    }

    void aCoarseSensorGivesTheEnergyOfShortAndOfLongCalls()
    {
        for (const double callSeconds : {1e-5, 7e-4, 0.03, 2.0})
            VERIFY_NEAR(meter(callSeconds, 0.1).perCall.at("energy") / (40 * callSeconds), 1, 0.12);
        VERIFY_NEAR(meter(7e-4, 0.001).perCall.at("energy") / (40 * 7e-4), 1, 0.005);
    }

    void throttlingIsAskedForByItsPresentName()
    {
        QVERIFY(dlopen(FIXTURES "/nvml/libnvidia-ml.so.1", RTLD_NOW)); // which is then found by its name alone
        const ThrottleSensor sensor = nvidiaThrottleSensor("0000:01:00.0");
        QVERIFY(sensor);
        QCOMPARE(sensor(), "power limit");
    }

    void countersSeeTheCallsAlone()
    {
        const Readings readings = meter(1e-3, 0.1);
        QCOMPARE(readings.perCall.at("instructions"), 500);
        QCOMPARE(readings.unavailable, (std::map<std::string, std::string>{{"cycles", "no such counter"}}));
    }

    void aSensorThatStandsStillIsUnavailableAndNeverZero()
    {
        const Readings readings = meter(1e-3, 0.1, 0);
        QVERIFY(!readings.perCall.contains("energy"));
        QCOMPARE(readings.unavailable.at("energy"), "the sensor stood still");
    }

    void aCounterFollowsThreadsThatStartLater()
    {
        // A software event, since few machines that run tests have the hardware's.
        const Sensor nanoseconds = eventCounter(PERF_TYPE_SOFTWARE, PERF_COUNT_SW_TASK_CLOCK);
        if (!nanoseconds.read)
            QSKIP(nanoseconds.whyNot.c_str());
        const double before = nanoseconds.read();
        std::thread([] {
            for (const std::clock_t start = std::clock(); std::clock() - start < CLOCKS_PER_SEC / 10;) { }
        }).join();
        QVERIFY(nanoseconds.read() - before > 0.05e9);
    }
};

BREAKEVEN_TEST(SensorsTest)
#include "SensorsTest.moc"
