#include "core/study/TradeOffs.h"
#include "core/study/Ranking.h"
#include "tests/support/FakeRunner.h"
#include "tests/support/Support.h"

using namespace breakeven;
using namespace breakeven::test;

namespace {

/// A tile needs memory in proportion to its area, so the front runs from the fastest tile, 16 x 4, down to 1 x 1.
FakeKernel withMemory()
{
    FakeKernel kernel;
    kernel.noise = 0;
    kernel.interfere = [](const Request& request, Outcome& outcome) {
        const Config& config = request.config;
        outcome.perCall[Metric::Memory] =
            config.at("variant").text() == "plain" ? 1e9 : 1e3 * config.at("x").number() * config.at("y").number();
    };
    return kernel;
}

std::size_t truePointsFound(const Study& study)
{
    const Ranking ranking = rank(study).front();
    return std::ranges::count_if(paretoFront(study, ranking.best, Objective::Time, Metric::Memory), [&](std::size_t i) {
        return study.trials[i].config.at("x").number() <= 16 && study.trials[i].config.at("y").number() <= 4;
    });
}

} // namespace

class TradeOffsTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("BREAKEVEN_TRAINER", "/bin/false"); }

    void theFrontIsWhatNoOtherTrialBeatsInBoth()
    {
        const Study study = sweepFake(Scratch() / "p", {withMemory()}, budgetOf(101, Strategy::Grid));
        std::vector<double> bytes;
        for (const std::size_t i : paretoFront(study, rank(study).front().best, Objective::Time, Metric::Memory))
            bytes.push_back(study.trials[i].perCall(Metric::Memory).value_or(0));
        QCOMPARE(bytes, (std::vector<double>{64e3, 32e3, 16e3, 8e3, 4e3, 2e3, 1e3}));
    }

    void aSecondObjectiveFindsMoreOfTheFront()
    {
        std::array<std::size_t, 2> found{};
        Setup setup = budgetOf(30, Strategy::Model);
        for (setup.seed = 1; setup.seed <= 6; ++setup.seed) {
            for (const bool seeksFront : {false, true}) {
                setup.against = seeksFront ? std::optional(Metric::Memory) : std::nullopt;
                found.at(seeksFront ? 1 : 0) += truePointsFound(sweepFake(Scratch() / "p", {withMemory()}, setup));
            }
        }
        QCOMPARE_GT(found[1], found[0]);
    }

    void theBestConfigKeepsTheLimit()
    {
        Setup setup = budgetOf(40, Strategy::Model);
        setup.limits[Metric::Memory] = 1e4;
        const Study study = sweepFake(Scratch() / "p", {withMemory()}, setup);
        QCOMPARE(study.setup.limits, setup.limits);
        QCOMPARE(study.trials[rank(study).front().best.front()].perCall(Metric::Memory), 8e3);
    }

    void aTrialWithoutTheReadingFailsAndOneMeasuredWithoutItIsRefused()
    {
        Setup setup = budgetOf(1);
        setup.limits[Metric::Memory] = 1e6;
        QCOMPARE(sweepFake(Scratch() / "p", {{}}, setup).trials[0].status, Status::Failed);
        const Scratch scratch;
        sweepFake(scratch / "p", {{}}, budgetOf(1));
        setup.devices = QStringList{"fake"};
        QVERIFY_THROWS_EXCEPTION(InputError, sweepFake(scratch / "p", {{}}, setup));
    }
};

BREAKEVEN_TEST(TradeOffsTest)
#include "TradeOffsTest.moc"
