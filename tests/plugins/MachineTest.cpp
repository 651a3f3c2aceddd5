// The memory that a worker may use, from a /proc and a /sys that the test writes.
#include "plugins/worker/Machine.h"
#include "tests/support/Support.h"

#include <QDir>

using breakeven::test::Scratch;

class MachineTest : public QObject
{
    Q_OBJECT

    /// On a host with 1,024,000 bytes to spare. The files are below /sys/fs/cgroup.
    static double availableWith(const QByteArray& groups, const std::map<QString, QByteArray>& files)
    {
        const Scratch root;
        const auto write = [&](const QString& name, const QByteArray& contents) {
            QDir().mkpath(QFileInfo(root / name).path());
            root.write(name, contents);
        };
        write("proc/meminfo", "MemTotal:  4000 kB\nMemFree:  10 kB\nMemAvailable:  1000 kB\n");
        write("proc/self/cgroup", groups);
        for (const auto& [name, contents] : files)
            write("sys/fs/cgroup/" + name, contents);
        return breakeven::worker::availableHostBytes((root / ".").toStdString());
    }

private slots:
    void withoutATighterLimitTheHostDecides()
    {
        QCOMPARE(availableWith("", {}), 1'024'000);
        QCOMPARE(availableWith("0::/job\n", {{"job/memory.max", "max\n"}, {"job/memory.current", "500\n"}}), 1'024'000);
        QCOMPARE(availableWith("4:memory:/\n", {{"memory/memory.limit_in_bytes", "9223372036854771712\n"}}), 1'024'000);
    }

    void whatAGroupUsesIsTakenOffUnlessItCanBeReclaimed()
    {
        // "file" holds the shared memory too, which cannot be dropped.
        const QByteArray kinds = "anon 3000\nfile 1900\nshmem 700\ninactive_file 1000\nactive_file 200\n"
                                 "slab_reclaimable 30\n";
        QCOMPARE(
            availableWith("0::/\n", {{"memory.max", "9000\n"}, {"memory.current", "5000\n"}, {"memory.stat", kinds}}),
            5230);
    }

    void aGroupAboveItsLimitHasNothingLeft()
    {
        QCOMPARE(availableWith("0::/\n", {{"memory.max", "9000\n"}, {"memory.current", "9500\n"}}), 0);
    }

    void theFullestGroupOnTheWayToTheRootDecides()
    {
        QCOMPARE(availableWith("0::/job/step/task\n",
                               {{"job/step/task/memory.max", "max\n"},
                                {"job/step/memory.max", "6000\n"},
                                {"job/step/memory.current", "1000\n"},
                                {"job/memory.max", "9000\n"},
                                {"job/memory.current", "7000\n"},
                                {"other/memory.max", "1\n"}}),
                 2000);
    }

    void theFirstVersionOfGroupsIsReadToo()
    {
        QCOMPARE(availableWith("5:cpuset:/other\n4:hugetlb,memory:/slurm/job/step\n0::/\n",
                               {{"memory/other/memory.limit_in_bytes", "1\n"},
                                {"memory/slurm/job/memory.limit_in_bytes", "9000\n"},
                                {"memory/slurm/job/memory.usage_in_bytes", "5000\n"},
                                {"memory/slurm/job/memory.stat",
                                 "inactive_file 7\nactive_file 7\ntotal_inactive_file 1000\ntotal_active_file 200\n"}}),
                 5200);
    }

    void aContainerThatSeesItsOwnGroupAsTheRootKeepsItsLimit()
    {
        QCOMPARE(availableWith("4:memory:/docker/1f\n", {{"memory/memory.limit_in_bytes", "9000\n"}}), 9000);
    }
};

BREAKEVEN_TEST(MachineTest)
#include "MachineTest.moc"
