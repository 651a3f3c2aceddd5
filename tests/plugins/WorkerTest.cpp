// Real workers, with the kernels of fixtures/.
#include "core/measure/sweep/SingleRun.h"
#include "tests/support/FakeRunner.h"
#include "tests/support/Support.h"

#include <QDir>
#include <QProcess>
#include <QThread>

#include <sys/prctl.h>
#include <thread>

using namespace breakeven;
using namespace breakeven::test;

class WorkerTest : public QObject
{
    Q_OBJECT

    Catalog m_catalog;

    Runners runnersOf(const QString& kernel, const Control& control = Control::none()) const
    {
        return m_catalog.runners(kernel, {"openmp"}, control);
    }

    Trial once(const QString& kernel, const std::map<QString, QString>& settings) const
    {
        return runOnce(*runnersOf(kernel).front(), {settings});
    }

private slots:
    void initTestCase()
    {
        const Scratch scratch;
        scratch.write("junk.so", "not a library");
        qputenv("BREAKEVEN_PLUGIN_PATH", (FIXTURES "/faults:" FIXTURES "/broken:" + scratch / ".").toUtf8());
        m_catalog = Catalog::discover();
    }

    void aPluginThatDoesNotLoadIsNamedAndTheRestWork()
    {
        const QString problems = m_catalog.problems.join('\n');
        QCOMPARE(m_catalog.problems.size(), 4);
        VERIFY_CONTAINS(problems, "junk.so does not load");
        VERIFY_CONTAINS(problems, "CrashAtLoad.so does not load: the worker ended at its start with signal 6");
        VERIFY_CONTAINS(problems, "OtherInterface.so does not load: it has plugin interface 6");
        VERIFY_CONTAINS(problems, "A parameter cannot be named \"status\"");
        QCOMPARE(once("triad", {{"n", "1001"}, {"chunk", "7"}}).status, Status::Ok);
    }

    void skippedWorkIsAWrongResultEvenRightAfterACorrectTrial()
    {
        const Runners runners = runnersOf("faulty");
        for (const auto& [fault, count] : {std::pair{"half", "50 of 100"}, {"nothing", "100 of 100"}}) {
            QCOMPARE(runOnce(*runners.front(), {}).status, Status::Ok);
            const Trial trial = runOnce(*runners.front(), {{{"fault", fault}}});
            QCOMPARE(trial.status, Status::WrongResult);
            VERIFY_CONTAINS(trial.message, count + QString(" values of y are wrong"));
        }
    }

    void anInPlaceKernelVerifiesHoweverOftenItWasTimed()
    {
        const Runners runners = runnersOf("faulty");
        for (int repeat = 0; repeat < 3; ++repeat) {
            const Trial trial = runOnce(*runners.front(), {});
            QCOMPARE(trial.status, Status::Ok);
            QVERIFY(trial.samples[Cost::Kernel].all().size() >= 3);
            QCOMPARE(trial.samples[Cost::Upload].median(), 0);
        }
    }

    void printingAndThrowingLeaveTheProtocolUnharmed()
    {
        const Trial printed = once("faulty", {{"fault", "print"}});
        QCOMPARE(printed.status, Status::Ok);
        QVERIFY(printed.output.endsWith("no newline") && printed.output.size() <= 4096);
        const Trial thrown = once("faulty", {{"fault", "throw"}});
        QCOMPARE(thrown.status, Status::Failed);
        QCOMPARE(thrown.message, "thrown on purpose");
    }

    void aCrashCostsOneTrial()
    {
        const Scratch scratch;
        Setup setup = budgetOf(10, Strategy::Grid);
        setup.settings = {{"fault", {QString("third")}}, {"threads", {1}}};
        SweepPlan plan(runnersOf("faulty"), setup);
        Project project(scratch / "p", Project::Access::WriteOrCreate);
        Study study;
        study.name = study.kernel = "faulty";
        Notes notes;
        sweep(project, study, plan, Control::none(), notes);

        QCOMPARE(std::ranges::count_if(study.trials, &Trial::isOk), 9);
        const Trial& third = study.trials[2];
        QCOMPARE(third.status, Status::Crashed);
        QCOMPARE(third.output, "last words");
        VERIFY_CONTAINS(third.message, "signal 11");
        VERIFY_CONTAINS(rerunCommand(study, third), "--set step=3");
    }

    void aHangTimesOutAndTakesItsWholeGroupAlong()
    {
        const Runners runners = runnersOf("faulty");
        const Trial trial = runOnce(*runners.front(), {{{"fault", "hang"}}, {}, 1});
        QCOMPARE(trial.status, Status::TimedOut);
        VERIFY_CONTAINS(trial.output, "grandchild");
        for (const QString& line : trial.output.split('\n'))
            QTRY_VERIFY(!isRunning(line.section(' ', 1)));
        QCOMPARE(runOnce(*runners.front(), {}).status, Status::Ok);
    }

    void aHopelessFirstCallIsStoppedLongBeforeTheTimeout()
    {
        const Runners runners = runnersOf("faulty");
        Request request{runners.front()->target().space.defaultKnobs(), 600};
        request.hopelessSeconds = 1;
        for (const auto& [fault, status] : {std::pair("hang", Status::TimedOut), {"none", Status::Ok}}) {
            request.config["fault"] = QString(fault);
            runners.front()->submit(request);
            const Outcome outcome = runners.front()->collect();
            QCOMPARE(outcome.status, status);
            QCOMPARE_LT(outcome.wallSeconds, 300);
        }
    }

    void goingBackToTheLastThreadsStartsNoWorker()
    {
        const Runners runners = runnersOf("faulty");
        const auto workersAfter = [&](int threads) {
            const Trial trial = runOnce(*runners.front(), {{{"threads", QString::number(threads)}}});
            return std::pair(trial.provenance->threads, contentsOf("/proc/thread-self/children"));
        };
        workersAfter(2);
        const QByteArray both = workersAfter(1).second;
        QVERIFY(!both.isEmpty());
        QCOMPARE(workersAfter(2), std::pair(2, both));
    }

    void anEndlessReferenceTimesOutToo()
    {
        const Trial trial = runOnce(*runnersOf("iso").front(), {{{"n", "64"}, {"steps", "100000000"}}, {}, 0.05});
        QCOMPARE(trial.status, Status::TimedOut);
        VERIFY_CONTAINS(trial.message, "its reference");
    }

    void aStopEndsAHangAtOnce()
    {
        Control control;
        QElapsedTimer sinceStop;
        const std::jthread stopper([&] {
            QThread::msleep(500);
            sinceStop.start();
            control.stopped = true;
        });
        QVERIFY_THROWS_EXCEPTION(Cancelled, runOnce(*runnersOf("faulty", control).front(), {{{"fault", "hang"}}}));
        QCOMPARE_LT(sinceStop.elapsed(), 10'000);
    }

    void theToleranceFollowsTheLengthOfASum()
    {
        for (const char* threads : {"1", "2"})
            QCOMPARE(once("sum", {{"threads", threads}}).status, Status::Ok);
        QCOMPARE(once("sum", {{"percent", "80"}}).status, Status::WrongResult);
    }

    void theThreadsAskedForAreUsedAndRecorded()
    {
        const Runners runners = runnersOf("crew");
        for (const int threads : {1, 2, 4}) {
            const QString count = QString::number(threads);
            const Trial trial = runOnce(*runners.front(), {{{"wanted", count}, {"threads", count}}});
            QCOMPARE(trial.status, Status::Ok);
            QCOMPARE(trial.provenance->threads, threads);
        }
        QCOMPARE(once("crew", {{"wanted", "3"}, {"threads", "1"}}).status, Status::WrongResult);
    }

    void aTeamAboveTheLimitIsInvalid()
    {
        VERIFY_CONTAINS(errorOf([&] { once("crew", {{"team", "5000"}}); }),
                        "invalid: a team of 5000 with vector length 1 is above");
    }

    void hugeOperandsAreCountedExactlyOrRefusedWithTheirSize()
    {
        const Inspection huge = runnersOf("iso").front()->inspect({{{"n", 50'000}, {"threads", 1}}});
        QVERIFY(huge.wholeSize);
        QVERIFY2(huge.refusal.contains(QRegularExpression(R"(needs 372\d{4}\.\d GiB of host memory)")),
                 qPrintable(huge.refusal));
        const Inspection large = runnersOf("sum").front()->inspect(
            {{{"n", 600'000'001}, {"precision", QString("float64")}, {"threads", 1}}});
        if (large.wholeSize)
            VERIFY_CONTAINS(large.refusal, "needs 4.5 GiB");
        else
            QCOMPARE(large.operands.at(0).bytes, 4'800'000'008);
    }

    void theSourceHashFollowsIncludedHeaders()
    {
        const Scratch scratch;
        const QString source = scratch.write("Kernel.cpp", "#include \"Outer.h\"\n");
        scratch.write("Outer.h", "#include \"Inner.h\"\n#include \"Outer.h\"\n");
        const auto entryWith = [&](const QByteArray& inner) {
            scratch.write("Inner.h", inner);
            QProcess::execute(CMAKE_PROGRAM,
                              {"-DSOURCES=" + source, "-DOUTPUT=" + scratch / "entry.cpp", "-DFLAGS=-O2", "-P",
                               QString(SOURCE_ROOT) + "/plugins/sdk/cmake/WritePluginEntry.cmake"});
            return contentsOf(scratch / "entry.cpp");
        };
        QCOMPARE(entryWith("int a;"), entryWith("int a;"));
        QVERIFY(entryWith("int a;") != entryWith("int b;"));
        VERIFY_CONTAINS(QString(contentsOf(scratch / "entry.cpp.d")), "Inner.h");
    }

    /// A page lies on the memory node of the thread that takes its first fault.
    void eachThreadTouchesItsPartOfTheOperandsFirst()
    {
        if (QThread::idealThreadCount() < 2)
            QSKIP("there is one CPU");
        QCOMPARE(prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0), 0);
        const auto restore = qScopeGuard([] { prctl(PR_SET_THP_DISABLE, 0, 0, 0, 0); });
        const Runners runners = runnersOf("triad");
        const Trial trial = runOnce(*runners.front(), {{{"n", "8000000"}}});
        double faultsOfOthers = 0;
        for (const QByteArray& worker : contentsOf("/proc/thread-self/children").simplified().split(' ')) {
            for (const QFileInfo& thread :
                 QDir("/proc/" + worker + "/task").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
                if (thread.fileName() != worker)
                    faultsOfOthers +=
                        QString(contentsOf(thread.filePath() + "/stat")).section(')', -1).section(' ', 8, 8).toDouble();
            }
        }
        QCOMPARE_GT(faultsOfOthers, 0.49 * trial.work->bytes / 4096);
    }
};

BREAKEVEN_TEST(WorkerTest)
#include "WorkerTest.moc"
