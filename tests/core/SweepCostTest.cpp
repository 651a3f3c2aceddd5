// What a search does to spare seconds: screens at a smaller size, and no patience with a config that has lost.
#include "core/search/Acquisition.h"
#include "tests/support/FakeRunner.h"
#include "tests/support/Support.h"

using namespace breakeven;
using namespace breakeven::test;

namespace {

/// The default takes 1.3 s.
Setup slowSweep(int trials, Strategy strategy = Strategy::Model)
{
    Setup setup = budgetOf(trials, strategy);
    setup.settings["n"] = {512};
    return setup;
}

double bestSecondsOf(const Study& study)
{
    return fakeSeconds(study.trials[rank(study).front().best.front()].config);
}

} // namespace

class SweepCostTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("BREAKEVEN_TRAINER", "/bin/false"); }

    void aSlowKernelIsScreenedAtASmallerSizeThatIsNotStored()
    {
        std::set<double> sizes;
        FakeKernel kernel;
        kernel.interfere = [&](const Request& request, Outcome&) { sizes.insert(request.config.at("n").number()); };
        Notes notes;
        const Study study = sweepFake(Scratch() / "p", {kernel}, slowSweep(10), &notes);
        QCOMPARE(sizes, (std::set<double>{256, 512}));
        VERIFY_CONTAINS(notes.text, "screened at n=256");
        QCOMPARE(study.trials.size(), 10U);
        QCOMPARE(rank(study).size(), 1U);
        QCOMPARE_LT(bestSecondsOf(study), 1.2 * fakeSeconds(study.trials[0].config) / 5);
    }

    void theDefaultOfMuchWorkWaitsOnlyForAFarFasterRivalAndNotForLong()
    {
        const auto placeOfDefault = [](const FakeKernel& kernel, int trials) {
            Setup setup = slowSweep(trials);
            setup.settings["n"] = {1024};
            const Study study = sweepFake(Scratch() / "p", {kernel}, setup);
            const Ranking ranking = rank(study).front();
            return ranking.baselineKind == Baseline::Default ? static_cast<int>(ranking.baseline) : -1;
        };
        const auto withOthersTaking = [](double share) {
            FakeKernel kernel;
            kernel.seconds = [share](const Config& config) {
                return std::pow(config.at("n").number() / 1024, 3)
                    * (config.at("variant").text() == "plain" ? 1 : share);
            };
            return kernel;
        };
        QCOMPARE(placeOfDefault(withOthersTaking(0.2), 30), 8);
        QCOMPARE(placeOfDefault(withOthersTaking(0.2), 12), 4);
        QCOMPARE(placeOfDefault(withOthersTaking(0.2), 3), 0);
        QCOMPARE(placeOfDefault(withOthersTaking(0.8), 30), 1);
        QCOMPARE(placeOfDefault(withOthersTaking(3), 30), 0);
    }

    void whatIsSlowInItsScreenComesLast()
    {
        const Study study = sweepFake(Scratch() / "p", {{}}, slowSweep(101));
        QCOMPARE(study.trials.size(), 101U);
        for (std::size_t i = 2; i < 7; ++i)
            QCOMPARE_LT(fakeSeconds(study.trials[i].config), 1.3 * fakeSeconds(study.trials[i - 1].config));
    }

    void nothingIsScreenedForAQuickKernelAGridOrAFewTrials()
    {
        for (const Setup& setup : {budgetOf(20, Strategy::Model), slowSweep(20, Strategy::Grid), slowSweep(3)}) {
            Notes notes;
            sweepFake(Scratch() / "p", {{}}, setup, &notes);
            QVERIFY(!notes.text.contains("screened"));
        }
    }

    void screensThatMisleadAreSetAside()
    {
        FakeKernel kernel;
        kernel.seconds = [](const Config& config) {
            return config.at("n") == 512 ? fakeSeconds(config) : 0.01 / std::pow(fakeSeconds(config), 2);
        };
        Notes notes;
        const Study study = sweepFake(Scratch() / "p", {kernel}, slowSweep(45), &notes);
        VERIFY_CONTAINS(notes.text, "screens are set aside");
        QCOMPARE_LT(bestSecondsOf(study), 1.2 * fakeSeconds(study.trials[0].config) / 5);
    }

    void aHopelessConfigIsStoppedButNeverTheDefaultNorInAGrid()
    {
        FakeKernel kernel;
        kernel.seconds = [](const Config& config) { return config.at("x") == 512 ? 30 : fakeSeconds(config); };
        kernel.interfere = [](const Request& request, Outcome& outcome) {
            if (outcome.seconds[Cost::Kernel].front() > request.patienceSeconds())
                outcome.status = Status::TimedOut;
        };
        for (const Strategy strategy : {Strategy::Model, Strategy::Grid}) {
            const Study study = sweepFake(Scratch() / "p", {kernel}, budgetOf(101, strategy));
            const auto isStopped = [](const Trial& trial) {
                return trial.message.contains("no longer be the fastest");
            };
            QCOMPARE(std::ranges::count_if(study.trials, isStopped), strategy == Strategy::Model ? 10 : 0);
        }
        kernel.seconds = [](const Config& config) { return config.at("variant").text() == "plain" ? 30 : 1e-3; };
        Setup tiled = budgetOf(2, Strategy::Model);
        tiled.settings["variant"] = {QString("tiled")};
        const Scratch scratch;
        sweepFake(scratch / "p", {kernel}, tiled);
        const Study widened = sweepFake(scratch / "p", {kernel}, budgetOf(3, Strategy::Model));
        QCOMPARE(widened.trials.back().config.at("variant").text(), "plain");
        QVERIFY(widened.trials.back().isOk());
    }

    void ofTwoEqualPromisesTheOneThatIsQuickerToMeasureComesFirst()
    {
        const auto preferenceWith = [](double callsInTrial) {
            FakeKernel kernel;
            kernel.interfere = [&](const Request&, Outcome& outcome) {
                outcome.wallSeconds = callsInTrial * outcome.seconds[Cost::Kernel].front();
            };
            const Study study = sweepFake(Scratch() / "p", {kernel}, budgetOf(1));
            const Acquisition acquisition(study, rank(study).data(), 2, 3);
            return acquisition({0.9, 0.2, 0, 0}) / acquisition({0.1, 0.6, 0, 0});
        };
        VERIFY_NEAR(preferenceWith(2), std::cbrt(9), 0.01);
        VERIFY_NEAR(preferenceWith(1000), 1, 0.01);
    }
};

BREAKEVEN_TEST(SweepCostTest)
#include "SweepCostTest.moc"
