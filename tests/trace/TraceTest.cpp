// `trace`, `forecast` and the skeleton on real programs, with real MPIs.
#include "core/base/Child.h"
#include "tests/support/Program.h"

#include <QDir>
#include <QRegularExpression>

using namespace breakeven;
using namespace breakeven::test;

namespace {

const QString twoRanks = "mpirun.openmpi --oversubscribe -np 2 ";

/// The sum over the regions of that kind whose labels begin so.
double totalOf(const QJsonValue& run, const QString& kind, const QString& label, const QString& amount)
{
    double sum = 0;
    for (const QJsonValue region : run["regions"].toArray())
        sum += region["kind"] == kind && region["label"].toString().startsWith(label) ? region[amount].toDouble() : 0;
    return sum;
}

QJsonValue regionNamed(const QJsonValue& report, const QString& kind, const QString& label)
{
    for (const QJsonValue region : report["regions"].toArray()) {
        if (region["kind"] == kind && region["label"].toString().startsWith(label))
            return region;
    }
    throw Error("there is no " + kind + ' ' + label);
}

} // namespace

class TraceTest : public QObject, Program
{
    Q_OBJECT

    /// Its exit status, and all that it printed.
    std::pair<int, QString> shell(const QString& line) const
    {
        QProcess process;
        process.setWorkingDirectory(*this / "");
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start("timeout", {"120", "sh", "-c", line});
        process.waitForFinished(-1);
        return {process.exitCode(), QString::fromUtf8(process.readAll())};
    }

    QString succeed(const QString& line) const
    {
        const auto [status, output] = shell(line);
        if (status != 0)
            throw Error(line + ": " + output);
        return output;
    }

    Reply traced(const QString& line) const { return must("trace --repeats 1 " + line); }
    QJsonValue onlyRun(const QString& command) const
    {
        return traced("one.breakeven -- " + command).json.value("runs")[0];
    }

private slots:
    void initTestCase()
    {
        qputenv("OMPI_ALLOW_RUN_AS_ROOT", "1");
        qputenv("OMPI_ALLOW_RUN_AS_ROOT_CONFIRM", "1");
        qputenv("OMPI_MCA_btl", "self,vader"); // ranks of one machine need no socket
        QVERIFY(QFile::link(helperPath("flame"), *this / "flame"));
        // Links keep the checkout's path, which may hold a space, out of the command lines.
        QVERIFY(QFile::link(SOURCE_ROOT "/tests/trace/fixtures", *this / "fixtures"));
        QVERIFY(QFile::link(SOURCE_ROOT "/resources/traced/in.melt", *this / "in.melt"));
        for (const QString mpi : {"openmpi", "mpich"})
            succeed(QString("mpicc.%1 -g -o ring.%1 fixtures/ring.c").arg(mpi));
    }

    void eachRanksCallsAreCountedByTheirPlace_data()
    {
        QTest::addColumn<QString>("command");
        QTest::newRow("Open MPI") << twoRanks + "./ring.openmpi";
        QTest::newRow("MPICH") << "mpirun.mpich -np 2 ./ring.mpich";
    }

    void eachRanksCallsAreCountedByTheirPlace()
    {
        QFETCH(QString, command);
        const QJsonValue run = onlyRun(command + " 300 50");
        QCOMPARE(run["ranks"], 2);
        VERIFY_CONTAINS(run["output"].toString(), "result 75");
        const QJsonValue exchange = regionNamed(run, "mpi", "MPI_Sendrecv_replace in passOn (ring.c:");
        for (const int rank : {0, 1}) {
            QCOMPARE(exchange["by_rank"][rank]["count"], 50);
            QCOMPARE(exchange["by_rank"][rank]["bytes"], 50 * 300 * 8);
        }
        QCOMPARE(totalOf(run, "mpi", "MPI_Gather", "bytes"), 300 * 8);
        QCOMPARE(regionNamed(run, "mpi", "MPI_Send ")["bytes"], 0);
        QCOMPARE(totalOf(run, "mpi", "MPI_Startall", "bytes"), 2 * 3 * 8);
        QCOMPARE(totalOf(run, "mpi", "MPI_Alltoallw", "bytes"), 2 * 4);
        // The second rank sleeps 4 ms a step and the first 2 ms, so the first waits 2 ms.
        const QString label = exchange["label"].toString();
        QVERIFY(regionNamed(run, "computation", label + " → " + label)["by_rank"][1]["time_s"].toDouble() > 49 * 4e-3);
        QVERIFY(totalOf(run, "waiting", {}, "time_s") > 0.02);
        double sum = 0;
        for (const char* kind : {"startup", "joining", "computation", "mpi", "waiting"})
            sum += totalOf(run, kind, {}, "time_s");
        VERIFY_NEAR(sum, run["wall_s"].toDouble(), 1e-6);
    }

    void fortranCallsCountOnce_data()
    {
        QTest::addColumn<QString>("mpi");
        QTest::addColumn<QString>("module");
        for (const char* mpi : {"openmpi", "mpich"}) {
            for (const char* module : {"mpi", "mpi_f08"})
                QTest::addRow("%s, use %s", mpi, module) << mpi << module;
        }
    }

    void fortranCallsCountOnce()
    {
        QFETCH(QString, mpi);
        QFETCH(QString, module);
        succeed(QString("mpif90.%1 -DMODULE=%2 -o sums fixtures/sums.F90").arg(mpi, module));
        const QJsonValue run = onlyRun((mpi == "mpich" ? "mpirun.mpich -np 2 " : twoRanks) + "./sums");
        VERIFY_CONTAINS(run["output"].toString(), "result 2.0");
        QCOMPARE(totalOf(run, "mpi", {}, "count"), 10);
        QCOMPARE(totalOf(run, "mpi", "MPI_Allreduce in MAIN", "bytes"), 400);
    }

    void largeCountCallsAreMpiWithTheirBytes()
    {
        succeed("mpicc.mpich -o large fixtures/large.c");
        const QJsonValue run = onlyRun("mpirun.mpich -np 2 ./large");
        QCOMPARE(totalOf(run, "mpi", "MPI_Sendrecv_replace", "bytes"), 800);
        QCOMPARE(totalOf(run, "mpi", "MPI_Allgatherv", "bytes"), 160);
    }

    void unbalancedRegionsAreNamed()
    {
        succeed("cc -o unbalanced fixtures/unbalanced.c");
        QCOMPARE(traced("one.breakeven -- ./unbalanced solve -").json.value("notes"), QJsonArray());
        const Reply open = traced("one.breakeven -- ./unbalanced solve step -");
        VERIFY_CONTAINS(open.errors, "The region \"solve\" was never closed");
        QCOMPARE(totalOf(open.json["runs"][0], "region", "solve", "count"), 1);
        VERIFY_CONTAINS(traced("one.breakeven -- ./unbalanced solve - -").errors,
                        "After the region \"solve\", one more");
    }

    void aKilledRunKeepsWhatItHad()
    {
        const QJsonValue run = onlyRun(twoRanks + "./ring.openmpi 10 20 crash");
        QVERIFY(run["status"] != "ok");
        QVERIFY(totalOf(run, "mpi", "MPI_Sendrecv", "count") >= 19);
    }

    void aSignalHandlerMayEndTheProgram()
    {
        for (const QJsonValue run :
             must("trace one.breakeven --repeats 8 --timeout 20 -- ./ring.mpich 1 0 alarm").json["runs"].toArray())
            QCOMPARE(run["status"], "ok");
    }

    void anotherMpiRunsUnharmedAndIsNamed()
    {
        succeed(QString("cc -shared -fPIC -DLIBRARY -o libforeign.so %1 && cc -o foreign %1 ./libforeign.so")
                    .arg("fixtures/foreign.c"));
        const Reply reply = traced("one.breakeven -- ./foreign");
        QCOMPARE(reply.json["runs"][0]["status"], "ok");
        QCOMPARE(totalOf(reply.json["runs"][0], "mpi", "MPI_Bcast", "count"), 1);
        VERIFY_CONTAINS(reply.errors, "another MPI than those that the tracer knows");
        VERIFY_CONTAINS(traced("one.breakeven -- " + twoRanks + "./ring.mpich 10 1").errors,
                        "took itself for the only rank");
        VERIFY_CONTAINS(traced("one.breakeven -- " + twoRanks + "true").errors, "Link MPI as a shared library");
    }

    void aKokkosThatNeverCallsTheToolIsNamed()
    {
        // To the tracer, a Kokkos that is given no tool is one that cannot load any.
        VERIFY_CONTAINS(
            traced("one.breakeven -- env -u KOKKOS_PROFILE_LIBRARY -u KOKKOS_TOOLS_LIBS ./flame 8 1").errors,
            "Kokkos_ENABLE_LIBDL=ON");
        QCOMPARE(traced("one.breakeven --no-mpi -- ./flame 8 1").json.value("notes"), QJsonArray());
    }

    void aTraceGrowsWithTheCodeAndNotWithTheRun()
    {
        succeed("cc -pthread -o hooks fixtures/hooks.c");
        const QJsonValue brief = onlyRun("./hooks 100");
        const QJsonValue run = onlyRun("./hooks 100000");
        QCOMPARE(run["regions"].toArray().size(), brief["regions"].toArray().size());
        QCOMPARE(totalOf(run, "kernel", "step ", "count"), 100000);
        QCOMPARE(totalOf(run, "kernel", "solver::Update", "count"), 1);
        QCOMPARE(totalOf(run, "beside", "aside", "count"), 1);
        QCOMPARE(totalOf(run, "kernel", "forked", "count"), 0);
    }

    void aQueuedCopyIsTimedUntilItHasEnded()
    {
        succeed("cc -o queued fixtures/queued.c");
        const QJsonValue run = onlyRun("./queued");
        QCOMPARE_GE(totalOf(run, "copy", "there", "time_s"), 0.05);
        QCOMPARE(totalOf(run, "copy", "beside", "count"), 1);
    }

    void aKokkosProgramIsForecastKernelByKernel()
    {
        const Reply runs =
            traced("flame.breakeven --set n=96,128,160,256,320,384 --set steps=20,40,80 -- ./flame {n} {steps}");
        QCOMPARE(runs.json["runs"].toArray().size(), 18);
        QCOMPARE(runs.json["runs"][0]["output"], succeed("./flame 96 20"));
        const QJsonValue large = must("forecast flame.breakeven --set n=600 --set steps=150 --check").json;
        QCOMPARE(large["basis"], "predicted");
        QVERIFY(large["low_s"].toDouble() < large["predicted_s"].toDouble());
        QVERIFY(large["high_s"].toDouble() > large["predicted_s"].toDouble());
        QCOMPARE(large["checks"][0]["predicted_s"], large["predicted_s"]);
        QCOMPARE(regionNamed(large, "kernel", "burn")["count_formula"], "steps");
        QCOMPARE(regionNamed(large, "region", "report")["count_formula"], "0.1·steps");
        QCOMPARE(regionNamed(large, "allocation", "heat")["bytes_formula"], "4·n^2");
        VERIFY_NEAR(regionNamed(large, "kernel", "shrink")["count"].toDouble(), 15, 1e-6);
        VERIFY_NEAR(totalOf(large, "transfer", {}, "bytes"), 15.0 * 4 * 600 * 600, 15.0 * 600 * 600);
        QVERIFY(large["all_kernels"]["copied_bytes"].toDouble() > 0 && large["kernels"].toArray().size() >= 5);
        // The check is not learned from.
        QCOMPARE(must("forecast flame.breakeven --set n=600 --set steps=150").json["predicted_s"],
                 large["predicted_s"]);
        for (const auto& [n, runsThere] : {std::pair{50, false}, {180, false}, {230, true}, {2000, true}}) {
            const QJsonValue report = must(QString("forecast flame.breakeven --set n=%1").arg(n)).json;
            QCOMPARE(regionNamed(report, "kernel", "shrink")["runs"], runsThere);
        }
        for (const char* file : {"growth growth.svg", "forecast forecast.csv", "skeleton flame.cpp"})
            must(QString("export flame.breakeven --set n=600 ") + file);
        VERIFY_CONTAINS(contentsOf(*this / "growth.svg"), "burn");
        VERIFY_CONTAINS(contentsOf(*this / "forecast.csv"), ",check,");
        QVERIFY(!QString(contentsOf(*this / "flame.cpp")).contains(QRegularExpression("burn|flame|mpi.h")));
        VERIFY_CONTAINS(succeed("c++ -Wall -Wextra -Werror -o alone flame.cpp && ./alone n=600"), "estimate_s ");
    }

    void aSkeletonEndsOnEveryRankCountThatItAccepts()
    {
        traced("ring.breakeven --set ranks=1,2,3 --set n=100,100000 --set steps=4,12 -- mpirun.openmpi --oversubscribe "
               "-np {ranks} ./ring.openmpi {n} {steps}");
        QCOMPARE(must("forecast ring.breakeven --set ranks=3").json["basis"], "predicted");
        QCOMPARE(must("forecast ring.breakeven --set ranks=8").json["basis"], "projected");
        must("export ring.breakeven skeleton ring.cpp");
        succeed("mpicxx.openmpi -O2 -Wall -Wextra -Werror -o skeleton ring.cpp");
        for (const int ranks : {1, 2, 3, 5}) {
            const QString output =
                succeed(QString("mpirun.openmpi --oversubscribe -np %1 ./skeleton n=100000 steps=200 --fraction 0.1")
                            .arg(ranks));
            // Twenty steps of at least 2 ms are replayed.
            QVERIFY2(output.section(QRegularExpression("\\s+"), 3, 3).toDouble() > 0.01, qPrintable(output));
        }
        for (const auto& [arguments, message] : {std::pair{"ranks=4", "with 4 ranks"},
                                                 {"m=1", "Usage"},
                                                 {"n=x", "takes a number"},
                                                 {"--fraction 2", "at most 1"}}) {
            const auto [status, output] = shell(twoRanks + "./skeleton " + arguments);
            QCOMPARE(status, 2);
            VERIFY_CONTAINS(output, message);
        }
    }

    void lammpsGivesTheSameResultsAndExactCounts()
    {
        const QString command = twoRanks + "lmp -log none -in in.melt -var n %1 -var steps %2";
        const Reply reply =
            traced("melt.breakeven --set n=5,6,7 --set steps=20,40,80 -- " + command.arg("{n}", "{steps}"));
        QCOMPARE(reply.json["study"], "lmp");
        QCOMPARE(reply.json["notes"], QJsonArray());
        const auto energies = [this](const QString& log) {
            return QString(contentsOf(*this / log)).section("Step ", 1).section("Loop time", 0, 0);
        };
        onlyRun(command.arg(6).arg(200) + " -log traced.log");
        succeed(command.arg(6).arg(200) + " -log plain.log");
        QCOMPARE(energies("traced.log").count('\n'), 6);
        QCOMPARE(energies("traced.log"), energies("plain.log"));
        const QJsonValue forecast = must("forecast melt.breakeven --set n=9 --set steps=300").json;
        const QJsonValue run = onlyRun(command.arg(9).arg(300));
        const QString site = "MPI_Send in CommBrick::forward_comm";
        VERIFY_NEAR(totalOf(forecast, "mpi", site, "count"), totalOf(run, "mpi", site, "count"), 0.01);
        QVERIFY(totalOf(run, "mpi", site, "count") > 300);
    }

    void aProgramWithNeitherHasItsWallTime()
    {
        const Reply reply = traced("plain.breakeven --set t=0.02,0.04,0.08 -- sleep {t}");
        VERIFY_CONTAINS(reply.errors, "only the wall time");
        QVERIFY(reply.json["runs"][2]["wall_s"].toDouble() >= 0.08);
        QCOMPARE(must("forecast plain.breakeven --set t=1").json["regions"].toArray().size(), 1);
        QCOMPARE(traced("plain.breakeven --set t=0.01").json["runs"].toArray().size(), 1);
        // Another user must accept the stored command first.
        const QStringList stranger{"XDG_DATA_HOME=" + *this / "stranger", "XDG_CONFIG_HOME=" + *this / "stranger"};
        VERIFY_CONTAINS(call("forecast plain.breakeven --check", stranger).errors, "not accepted yet");
        VERIFY_CONTAINS(call("trace plain.breakeven", stranger).errors, "not accepted yet");
        QVERIFY(must("forecast plain.breakeven --check --accept", stranger).json["measured_s"].toDouble() > 0);
    }

    void valuesAndOptionsReachTheProgramAsTheyAre()
    {
        const QJsonValue run =
            traced("words.breakeven --set \"w=a b;$(x)\" -- GREETING={w} sh -c \"echo $GREETING $0 $1\" --help {w}")
                .json.value("runs")[0];
        QCOMPARE(run["output"], "a b;$(x) --help a b;$(x)\n");
    }

    void editedFilesSetEarlierRunsAside()
    {
        write("script", "sleep $1; date >out");
        traced("edited --set t=0.01,0.02,0.03 -- sh script {t} out edited");
        must("forecast edited --check");
        write("script", "sleep $1; sleep $1");
        VERIFY_CONTAINS(must("forecast edited").json["notes"].toArray().first().toString(), "so trace again");
        traced("edited --set t=0.01");
        VERIFY_CONTAINS(call("forecast edited --set t=1").errors,
                        "Earlier runs do not count, because this has changed since: " + *this / "script.");
    }

    void badInputIsRefusedBeforeAnythingRuns()
    {
        for (const auto& [line, message] :
             std::map<QString, QString>{{"--set n=1,2 -- true", "has no {n}"},
                                        {"-- echo {n}", "{n} has no values"},
                                        {"--set n=1,,2 -- echo {n}", "is empty"},
                                        {"--set n=1 --set n=2 -- echo {n}", "given twice"},
                                        {"--repeats 600 --set n=1,2 -- echo {n}", "more than 1000 runs"},
                                        {"--folder nowhere -- true", "There is no folder"},
                                        {"true", "Usage"},
                                        {"--set n=1", "Give the command after --"}}) {
            const Reply reply = call("trace refused.breakeven " + line);
            QCOMPARE(reply.status, 2);
            VERIFY_CONTAINS(reply.errors, message);
            QVERIFY(!QFileInfo::exists(*this / "refused.breakeven"));
        }
    }
};

BREAKEVEN_TEST(TraceTest)
#include "TraceTest.moc"
