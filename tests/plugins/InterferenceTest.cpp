// Other work on the CPUs, from a /proc and a /sys that the test writes.
#include "plugins/worker/Interference.h"
#include "tests/support/Support.h"

using namespace breakeven::worker;
using breakeven::test::Scratch;

namespace {

/// What happens in a timing of one second, in seconds.
struct Second
{
    double waited = 0;
    int timeslices = 1;
    double idle = 0; ///< on each of two CPUs
    double stolen = 0;
    double throttled = 0;
    double ofEndedThreads = 0; ///< really spent by this process
};

Disturbance judge(const Second& second, Interference::Watched watched = Interference::Watched::OwnThreads)
{
    const Scratch root;
    root.write("proc/self/cgroup", "0::/\n");
    root.write("sys/fs/cgroup/cpu.max", "200000 100000\n");
    root.write("proc/self/task/99999998/children", "7 ");
    const auto show = [&](double ran, const Second& so) {
        const auto whole = [](double number) { return QByteArray::number(std::llround(number)); };
        const QByteArray account = whole(1e9 * ran) + ' ' + whole(1e9 * so.waited) + ' ' + whole(so.timeslices);
        root.write("proc/self/task/99999998/schedstat", account);
        root.write("proc/7/task/99999999/schedstat", account);
        const QByteArray ticks = " 0 0 0 " + whole(100 * so.idle) + " 0 0 0 " + whole(100 * so.stolen) + '\n';
        root.write("proc/stat", "cpu " + ticks + "cpu0" + ticks + "cpu1" + ticks);
        root.write("sys/fs/cgroup/cpu.stat", "nr_periods 9\nthrottled_usec " + whole(1e6 * so.throttled));
    };
    double now = 10;
    show(0, {});
    Interference interference(watched, [&] { return now; }, {0, 1}, (root / ".").toStdString());
    interference.begin();
    for (const auto start = std::clock();
         static_cast<double>(std::clock() - start) < second.ofEndedThreads * CLOCKS_PER_SEC;) { }
    now += 1;
    show(1 - second.waited, second);
    return interference.end();
}

} // namespace

class InterferenceTest : public QObject
{
    Q_OBJECT

private slots:
    void theUsualNoiseOfAVirtualMachineIsNoDisturbance()
    {
        QCOMPARE(judge({.waited = 0.03, .stolen = 0.15, .throttled = 0.01}).cause, "");
        QCOMPARE(judge({.waited = 0.1, .timeslices = 10'000}).cause, ""); // a thread that often sleeps and wakes
    }

    void eachCauseIsNamedWithWhatItMayHaveCost()
    {
        const Disturbance rival = judge({.waited = 0.4});
        QCOMPARE(rival.cause, "cores");
        VERIFY_NEAR(rival.leastShare, 0.6, 1e-6);
        QCOMPARE(judge({.stolen = 0.4}).cause, "steal");
        QCOMPARE(judge({.waited = 0.3, .throttled = 0.3}).cause, "quota");
    }

    void threadsThatEndWithinACallAreNoRival()
    {
        QCOMPARE(judge({.waited = 0.9, .idle = 1, .ofEndedThreads = 0.4}).cause, "");
        QCOMPARE(judge({.waited = 0.9, .idle = 1}).cause, "cores");
    }

    void aProgramWhoseProcessesDelayEachOtherIsNotDisturbed()
    {
        QCOMPARE(judge({.waited = 0.4, .idle = 1}, Interference::Watched::Descendants).cause, "");
        QCOMPARE(judge({.waited = 0.4, .idle = 0.5}, Interference::Watched::Descendants).cause, "cores");
    }
};

BREAKEVEN_TEST(InterferenceTest)
#include "InterferenceTest.moc"
