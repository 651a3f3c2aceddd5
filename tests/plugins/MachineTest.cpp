// The cores, caches and memory that a worker may use, from a /proc and a /sys that the test writes.
#include "plugins/worker/Machine.h"
#include "plugins/worker/Settings.h"
#include "plugins/worker/Topology.h"
#include "tests/support/Support.h"

using namespace breakeven::worker;
using breakeven::test::Scratch;

class MachineTest : public QObject
{
    Q_OBJECT

    /// On a host with 1,024,000 bytes to spare. The files are below /sys/fs/cgroup.
    static double availableWith(const QByteArray& groups, const std::map<QString, QByteArray>& files)
    {
        const Scratch root;
        root.write("proc/meminfo", "MemTotal:  4000 kB\nMemFree:  10 kB\nMemAvailable:  1000 kB\n");
        root.write("proc/self/cgroup", groups);
        for (const auto& [name, contents] : files)
            root.write("sys/fs/cgroup/" + name, contents);
        return availableHostBytes((root / ".").toStdString());
    }

private slots:
    void theTopologyCountsCoresAndDataCaches()
    {
        const Scratch system;
        const auto put = [&](const QString& path, const QByteArray& text) { system.write(path, text + '\n'); };
        for (int cpu = 0; cpu < 8; ++cpu) {
            put(QString("cpu/cpu%1/topology/physical_package_id").arg(cpu), QByteArray::number(cpu / 4));
            put(QString("cpu/cpu%1/topology/thread_siblings_list").arg(cpu),
                QString("%1-%2").arg(cpu & ~1).arg(cpu | 1).toUtf8());
        }
        int index = 0;
        for (const auto& [type, level, size, shared] : {std::tuple{"Data", "1", "48K", "03"},
                                                        {"Instruction", "1", "32K", "03"},
                                                        {"Unified", "3", "32768K", "0f"}}) {
            const QString folder = QString("cpu/cpu0/cache/index%1/").arg(index++);
            put(folder + "type", type);
            put(folder + "level", level);
            put(folder + "size", size);
            put(folder + "shared_cpu_map", shared);
        }
        const Topology topology = readTopology((system / ".").toStdString());
        QVERIFY(topology.sockets == 2 && topology.cores == 4 && topology.hardwareThreads == 8);
        QCOMPARE(topology.caches.size(), 2U);
        QCOMPARE(topology.capacity(topology.caches[0], 8), 4 * 48 * 1024);
        QCOMPARE(topology.capacity(topology.caches[1], 1), 32 << 20);
    }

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

    void armProcessorsAreToldApartByTheirDesign()
    {
        const auto nameOf = [](const QByteArray& maker, const QByteArray& part) {
            const Scratch root;
            const QByteArray core = "processor\t: 0\nCPU implementer\t: " + maker + "\nCPU part\t: " + part + "\n\n";
            root.write("proc/cpuinfo", core + core);
            return processorName((root / ".").toStdString());
        };
        QCOMPARE(nameOf("0x41", "0xd4f"), "Arm Neoverse V2");
        QCOMPARE(nameOf("0x46", "0x001"), "Arm A64FX");
        QCOMPARE(nameOf("0xc0", "0xac3"), "Arm 0xc0:0xac3");
    }

    void aCpuQuotaLimitsTheThreadsAndIsASetting()
    {
        const Scratch root;
        const std::string folder = (root / ".").toStdString();
        root.write("proc/self/cgroup", "0::/pod/task\n");
        root.write("sys/fs/cgroup/pod/task/cpu.max", "max 100000\n");
        QVERIFY(timingSettings({}, {0, 1}, folder).empty());
        root.write("sys/fs/cgroup/pod/cpu.max", "150000 100000\n");
        QCOMPARE(coreCount(folder), 1);
        QCOMPARE(timingSettings({}, {0, 1}, folder), std::vector<std::string>{"cpu_quota=1.5"});
        root.write("proc/self/cgroup", "3:cpu,cpuacct:/\n");
        root.write("sys/fs/cgroup/cpu/cpu.cfs_quota_us", "50000\n");
        root.write("sys/fs/cgroup/cpu/cpu.cfs_period_us", "100000\n");
        QCOMPARE(cpuQuota(folder), 0.5);
    }

    void onlyWhatCanChangeATimeIsASetting()
    {
        using Words = std::vector<std::string>;
        const Scratch root;
        for (int cpu = 0; cpu < 4; ++cpu)
            root.write(QString("sys/devices/system/cpu/cpu%1/topology/thread_siblings_list").arg(cpu),
                       cpu < 2 ? "0-1" : "2-3");
        const auto of = [&](const Words& environment, const std::set<int>& cpus = {0, 1, 2, 3}) {
            return timingSettings(environment, cpus, (root / ".").toStdString());
        };
        QCOMPARE(of({"PATH=/bin", "OMP_DISPLAY_ENV=1", "OMP_PROC_BIND=spread", "OMP_PLACES=threads"}), Words());
        const Words all{"CUDA_VISIBLE_DEVICES=1", "LOADEDMODULES=gcc/13", "MKL_NUM_THREADS=4", "OMP_PROC_BIND=close"};
        QCOMPARE(of(all), all);
        QCOMPARE(of({"SLURM_JOB_ID=1", "CUDA_VISIBLE_DEVICES=3"}), of({"SLURM_JOB_ID=2", "CUDA_VISIBLE_DEVICES=0"}));
        QCOMPARE(of({}, {0, 1}), of({}, {2, 3}));
        QVERIFY(of({}, {0, 1}) != of({}, {0, 2}));
    }
};

BREAKEVEN_TEST(MachineTest)
#include "MachineTest.moc"
