#include "core/study/Ranking.h"
#include "tests/support/FakeRunner.h"
#include "tests/support/Support.h"

#include <QThread>

#include <thread>

using namespace breakeven;
using namespace breakeven::test;

namespace {

std::size_t distinctTrials(const Study& study)
{
    std::set<std::pair<QString, Config>> distinct;
    for (const Trial& trial : study.trials)
        distinct.emplace(trial.device, trial.config);
    return distinct.size();
}

Setup tiledOnly(int trials, const std::vector<Value>& x, const std::vector<Value>& y)
{
    Setup setup = budgetOf(trials);
    setup.settings = {{"variant", {QString("tiled")}}, {"x", x}, {"y", y}};
    return setup;
}

} // namespace

/// These need no model, so they run with a trainer that fails at once.
class SweepTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("BREAKEVEN_TRAINER", "/bin/false"); }

    void everyStrategySpendsExactlyItsBudgetOverAllSizesAndDevices()
    {
        FakeKernel second;
        second.target.device = {"other", DeviceKind::Local, "Formula", "print-2", true};
        for (const Strategy strategy : {Strategy::Grid, Strategy::Random, Strategy::Model}) {
            Setup setup = budgetOf(60, strategy);
            setup.settings["n"] = {8, 16, 32};
            const Study study = sweepFake(Scratch() / "p", {{}, second}, setup);
            QCOMPARE(study.trials.size(), 60U);
            QCOMPARE(distinctTrials(study), 60U);
            const std::vector<Ranking> rankings = rank(study);
            QCOMPARE(rankings.size(), 6U);
            for (const Ranking& ranking : rankings) {
                QVERIFY(strategy == Strategy::Model || ranking.all.size() == 10); // which follows the doubt
                QCOMPARE(ranking.baseline, ranking.all.front());
                QCOMPARE(ranking.baselineKind, Baseline::Default);
            }
        }
    }

    void gpusMeasureAtOnceAndAProcessorAlone()
    {
        std::multiset<QString> running;
        std::set<std::multiset<QString>> seen;
        std::vector<FakeKernel> kernels;
        for (const QString id : {"cpu", "gpu0", "gpu1"}) {
            FakeKernel& kernel = kernels.emplace_back();
            kernel.target.device = {id, DeviceKind::Local, "Formula", id, id == "cpu"};
            kernel.onSubmit = [&, id] {
                running.insert(id);
                seen.insert(running);
            };
            kernel.interfere = [&, id](const Request&, Outcome&) { running.erase(id); };
        }
        QCOMPARE(distinctTrials(sweepFake(Scratch() / "p", kernels, budgetOf(20))), 20U);
        QVERIFY(seen == (decltype(seen){{"cpu"}, {"gpu0"}, {"gpu1"}, {"gpu0", "gpu1"}}));
    }

    void aSmallSpaceIsUsedUp()
    {
        Notes notes;
        QCOMPARE(sweepFake(Scratch() / "p", {{}}, tiledOnly(50, {2}, {2}), &notes).trials.size(), 1U);
        VERIFY_CONTAINS(notes.text, "used up");
        QCOMPARE(sweepFake(Scratch() / "p", {{}}, tiledOnly(50, {2, 3, 4}, {2, 9})).trials.size(), 6U);
    }

    void theBudgetGoesToValidConfigs()
    {
        Setup setup = budgetOf(5, Strategy::Model);
        setup.constraints = {"x * y == 256"};
        FakeKernel kernel;
        kernel.refusal = [](const Config& config) { return config.at("y") == Value(16) ? "not sixteen" : ""; };
        const Study study = sweepFake(Scratch() / "p", {kernel}, setup);
        QCOMPARE(study.trials.size(), 5U);
        for (const Trial& trial : study.trials) {
            QCOMPARE(trial.config.at("x").number() * trial.config.at("y").number(), 256);
            QVERIFY(trial.config.at("y") != Value(16));
        }
        QCOMPARE(rank(study).front().baselineKind, Baseline::StandIn);
    }

    void theModelStrategyBeatsChance()
    {
        const auto regret = [](Strategy strategy) {
            double sum = 0;
            for (quint32 seed = 1; seed <= 6; ++seed) {
                Setup setup = budgetOf(25, strategy);
                setup.seed = seed;
                const Study study = sweepFake(Scratch() / "p", {{}}, setup);
                sum +=
                    fakeSeconds(study.trials[rank(study).front().best.front()].config) / (1e-8 * 64 * 64 * 64 / 5) - 1;
            }
            return sum;
        };
        QCOMPARE_LT(regret(Strategy::Model), regret(Strategy::Random) / 2);
    }

    void twoIdenticalVariantsTie()
    {
        FakeKernel kernel;
        kernel.seconds = [](const Config&) { return 1.0; };
        kernel.noise = 0.1;
        int wins = 0;
        for (kernel.noiseSeed = 1; kernel.noiseSeed <= 30; ++kernel.noiseSeed) {
            const Study study = sweepFake(Scratch() / "p", {kernel}, budgetOf(2));
            wins += verdictOf(study, rank(study).front()) == Verdict::Faster ? 1 : 0;
            QVERIFY(study.trials[0].samples[Cost::Kernel].rounds().size() >= 5);
        }
        QCOMPARE_LE(wins, 1);
    }

    void theVerdictFollowsTheTimes()
    {
        FakeKernel slower;
        slower.seconds = [](const Config& config) { return 1 / fakeSeconds(config); };
        const Study kept = sweepFake(Scratch() / "p", {slower}, budgetOf(8));
        QCOMPARE(verdictText(kept, rank(kept).front()), "keep the default: nothing was faster");

        FakeKernel exact;
        exact.noise = 0;
        const Study tuned = sweepFake(Scratch() / "p", {exact}, budgetOf(101, Strategy::Grid));
        QCOMPARE(verdictText(tuned, rank(tuned).front()), "5× faster than the default");
        VERIFY_CONTAINS(verdictText(tuned, rank(tuned, 1).front()), "faster than trial 2");
    }

    void aTimeThatIsNoTimeFailsAndNeverWins()
    {
        for (const double bad : {0.0, -1.0, qQNaN(), qInf()}) {
            FakeKernel kernel;
            kernel.seconds = [bad](const Config& config) { return config.at("variant").text() == "tiled" ? bad : 1; };
            const Study study = sweepFake(Scratch() / "p", {kernel}, budgetOf(3));
            QCOMPARE(study.trials[1].status, Status::Failed);
            QCOMPARE(rank(study).front().best, std::vector<std::size_t>{0});
        }
    }

    void theLeadingVariantsDefaultsGetAnotherChanceAfterASlowSpell()
    {
        FakeKernel kernel;
        kernel.noise = 0;
        bool wasSlow = false;
        kernel.seconds = [&](const Config& config) {
            if (config.at("variant").text() == "plain")
                return 9e-3;
            if (config.at("x").number() == 1 && config.at("y").number() == 1)
                return std::exchange(wasSlow, true) ? 1e-3 : 1.6e-3;
            return 1.1e-3;
        };
        const Study study = sweepFake(Scratch() / "p", {kernel}, budgetOf(12, Strategy::Model));
        QCOMPARE(study.space.describeKnobs(study.trials[rank(study).front().best.front()].config),
                 "variant=tiled, x=1, y=1");
    }

    void theWinnerIsFoundWheneverTheMachineChangesSpeed()
    {
        Setup setup = budgetOf(10, Strategy::Grid);
        setup.settings = {{"n", {64.0}}, {"variant", {QString("tiled")}}, {"x", {8.0, 16.0}}, {"y", {4.0}}};
        for (int change = 1; change < 12; ++change) {
            for (const double later : {0.6, 1.7}) {
                int visits = 0;
                FakeKernel kernel;
                kernel.noise = 0;
                kernel.onSubmit = [&] { ++visits; };
                kernel.seconds = [&](const Config& config) {
                    return (config.at("x") == Value(16.0) ? 1 : 1.2) * (visits > change ? later : 1);
                };
                const Scratch scratch;
                const Study study = sweepFake(scratch / "p", {kernel}, setup);
                QCOMPARE(study.trials[rank(study).front().best.front()].config.at("x").number(), 16);
            }
        }
    }

    void aVisitWithManySamplesDoesNotOutvoteTheOthers()
    {
        Samples samples;
        for (const std::vector<double>& visit : {std::vector{9.0, 9.0, 9.0, 9.0}, {2.0}, {1.0}})
            samples.addRound(visit);
        QCOMPARE(samples.median(), 2.0);
    }

    void aShortageWhileConfirmingSpoilsNoTrial()
    {
        FakeKernel kernel;
        kernel.interfere = [count = 0](const Request&, Outcome& outcome) mutable {
            outcome.status = ++count > 5 ? Status::Invalid : Status::Ok;
        };
        QVERIFY(std::ranges::all_of(sweepFake(Scratch() / "p", {kernel}, budgetOf(5)).trials, &Trial::isOk));
    }

    void aShortageWhileSearchingStopsTheSweepWithItsCause()
    {
        int measured = 0;
        FakeKernel kernel;
        kernel.interfere = [&](const Request&, Outcome&) { ++measured; };
        kernel.refusal = [&](const Config&) { return measured < 3 ? "" : "no memory"; };
        VERIFY_CONTAINS(errorOf([&] { sweepFake(Scratch() / "p", {kernel}, budgetOf(9)); }),
                        "can no longer run: no memory");
    }

    void aStoppedSweepResumesWithTheTrialThatWasCutOff()
    {
        const Scratch scratch;
        Config interrupted;
        FakeKernel stopping;
        stopping.interfere = [&interrupted, count = 0](const Request& request, Outcome&) mutable {
            interrupted = request.config;
            if (++count == 4)
                throw Cancelled();
        };
        const Study before = sweepFake(scratch / "p", {stopping}, budgetOf(10));
        QCOMPARE(before.trials.size(), 3U);
        const Study after = sweepFake(scratch / "p", {{}}, budgetOf(10));
        QCOMPARE(distinctTrials(after), 10U);
        QCOMPARE(after.trials[2].uuid, before.trials[2].uuid);
        QVERIFY(after.trials[3].config == interrupted);
        QCOMPARE(distinctTrials(sweepFake(scratch / "p", {{}}, budgetOf(15))), 15U);
    }

    void aPausedSweepMeasuresNothing()
    {
        Control control;
        control.paused = true;
        std::atomic<int> measured = 0;
        FakeKernel kernel;
        kernel.interfere = [&](const Request&, Outcome&) { ++measured; };
        std::thread sweeping([&] { sweepFake(Scratch() / "p", {kernel}, budgetOf(1), nullptr, control); });
        QThread::msleep(300);
        const int whilePaused = measured;
        control.paused = false;
        sweeping.join();
        QCOMPARE(whilePaused, 0);
        QCOMPARE(measured, 1);
    }

    void aTimeBudgetEndsTheSweepButNotBeforeTheDefault()
    {
        FakeKernel kernel;
        kernel.interfere = [](const Request&, Outcome&) { QThread::msleep(50); };
        Setup setup;
        setup.seconds = 0.001;
        QCOMPARE(sweepFake(Scratch() / "p", {kernel}, setup).trials.size(), 1U);
        setup.seconds = 0.5;
        QCOMPARE_LE(sweepFake(Scratch() / "p", {kernel}, setup).trials.size(), 10U);
    }

    void trialsOfOlderCodeAreStaleAndSetAside()
    {
        const Scratch scratch;
        sweepFake(scratch / "p", {{}}, budgetOf(4));
        FakeKernel edited;
        edited.target.sourceHash = "source-2";
        edited.seconds = [](const Config&) { return 100.0; };
        const Study study = sweepFake(scratch / "p", {edited}, budgetOf(4));
        QCOMPARE(study.trials.size(), 8U);
        QVERIFY(study.isStale(study.trials[3]) && !study.isStale(study.trials[4]));
        QCOMPARE(rank(study).front().all, (std::vector<std::size_t>{4, 5, 6, 7}));
    }

    void anotherMachinesDeviceIsNeverPooled()
    {
        const Scratch scratch;
        sweepFake(scratch / "p", {{}}, budgetOf(4));
        FakeKernel moved;
        moved.target.device.fingerprint = "abcdef-2";
        const Study there = sweepFake(scratch / "p", {moved}, budgetOf(4));
        QCOMPARE(there.trials.front().device, "machine-print-/fake");
        QCOMPARE(rank(there).size(), 2U);
        const Study back = sweepFake(scratch / "p", {{}}, budgetOf(5));
        QCOMPARE(back.trials.size(), 9U);
        QCOMPARE(back.trials.front().device, "fake");
        QCOMPARE(back.trials[4].device, "machine-abcdef/fake");
    }

    void aModelThatFailsDoesNotEndTheSweep()
    {
        Notes notes;
        const Study study = sweepFake(Scratch() / "p", {{}}, budgetOf(12, Strategy::Model), &notes);
        QCOMPARE(study.trials.size(), 12U);
        QVERIFY(!study.trials.back().predicted);
        VERIFY_CONTAINS(notes.text, "The model failed, and the sweep goes on");
    }
};

BREAKEVEN_TEST(SweepTest)
#include "SweepTest.moc"
