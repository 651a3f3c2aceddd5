// Replays, priors, stopping early and huge spaces, on times that come from formulas.
#include "core/search/Replay.h"
#include "core/study/Ranking.h"
#include "tests/support/FakeRunner.h"
#include "tests/support/Support.h"

using namespace breakeven;
using namespace breakeven::test;

namespace {

using Formula = std::function<double(double, double, double)>;

/// Rugged, with its optimum at 3, 9, 6.
double rugged(double x, double y, double z)
{
    return 1 + 0.1 * (std::abs(x - 3) + std::abs(y - 9) + std::abs(z - 6))
        + 0.5 * std::abs(std::sin(12.9 * (x - 3) + 78.2 * (y - 9) + 37.7 * (z - 6)));
}

/// One config in `stride` of 12 x 12 x 12; those with x = y fail.
Study recording(const Formula& seconds, int stride = 1, const QStringList& names = {"x", "y", "z"})
{
    Study study;
    study.name = "recorded";
    study.devices = {{"recorded/gpu", DeviceKind::Imported, {}, "print"}};
    for (const QString& name : names)
        study.space.parameters.push_back(integerParameter(name, Role::Knob, {1}));
    for (int i = 0; i < 12 * 12 * 12; i += stride) {
        const std::array<int, 3> at{i % 12 + 1, i / 12 % 12 + 1, i / 144 + 1};
        Trial trial;
        trial.device = "recorded/gpu";
        trial.config = {{names[0], at[0]}, {names[1], at[1]}, {names[2], at[2]}};
        trial.status = at[0] == at[1] ? Status::Failed : Status::Ok;
        if (trial.isOk())
            trial.samples[Cost::Kernel].addRound({seconds(at[0], at[1], at[2])});
        study.trials.add(trial);
    }
    return study;
}

double regret(Strategy strategy, int trials, const std::vector<Study>& priors = {})
{
    constexpr int seeds = 8;
    const Study recorded = recording(rugged);
    Setup setup = budgetOf(trials, strategy);
    double sum = 0;
    for (setup.seed = 1; setup.seed <= seeds; ++setup.seed)
        sum += 1 - replay(recorded, setup, priors, Control::none()).shareOfOptimum.back();
    return sum / seeds;
}

std::vector<Config> configsOf(const Study& study)
{
    std::vector<Config> configs;
    for (const Trial& trial : study.trials)
        configs.push_back(trial.config);
    return configs;
}

} // namespace

class SearchTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("BREAKEVEN_TRAINER", "/bin/false"); }

    void aVariantIsFirstTriedWithItsOwnDefaults()
    {
        const Scratch scratch;
        const Study study = sweepFake(scratch / "p", {FakeKernel()}, budgetOf(2, Strategy::Model));
        QCOMPARE(study.space.describeKnobs(study.trials.at(1).config), "variant=tiled, x=1, y=1");
    }

    void aReplayTakesEachRecordedConfigOnce()
    {
        Study sparse = recording(rugged, 29);
        editTrials(sparse, [&](std::vector<Trial>& trials) { trials[1].config.erase("z"); });
        const std::vector<Config> recorded = configsOf(sparse);
        for (const Strategy strategy : {Strategy::Model, Strategy::Random, Strategy::Grid}) {
            const Replay all = replay(sparse, budgetOf(500, strategy), {}, Control::none());
            QVERIFY(std::ranges::is_permutation(configsOf(all.study), recorded));
            VERIFY_NEAR(all.shareOfOptimum.back(), 1, 1e-9);
        }
    }

    void aReplayCannotSeeATimeBeforeChoosing()
    {
        Study recorded = recording(rugged);
        const std::vector<Config> chosen =
            configsOf(replay(recorded, budgetOf(30, Strategy::Model), {}, Control::none()).study);
        editTrials(recorded, [&](std::vector<Trial>& trials) {
            for (Trial& trial : trials) {
                if (std::ranges::count(chosen, trial.config) == 0)
                    trial.samples[Cost::Kernel].addRound({1e-9, 1e-9});
            }
        });
        QVERIFY(configsOf(replay(recorded, budgetOf(30, Strategy::Model), {}, Control::none()).study) == chosen);
    }

    void theModelBeatsChanceAndPriorsBeatNone()
    {
        QCOMPARE_LT(regret(Strategy::Model, 80), 0.7 * regret(Strategy::Random, 80));
        const Formula related = [](double x, double y, double z) { return 3 * rugged(x, y, z) + 0.5 * z; };
        const double alone = regret(Strategy::Model, 20);
        QCOMPARE_LT(regret(Strategy::Model, 20, {recording(related, 1, {"X", "Y", "Z"})}), 0.5 * alone);
        QCOMPARE_LT(regret(Strategy::Model, 20, {recording(related, 29)}), alone);
        VERIFY_CONTAINS(errorOf([&] { regret(Strategy::Model, 5, {recording(related, 29, {"a", "b", "c"})}); }),
                        "has none of the knobs");
    }

    void aMisleadingPriorIsOutgrown()
    {
        const Study opposite = recording([](double x, double y, double z) { return 1 / rugged(x, y, z); });
        const Study unrelated =
            recording([](double x, double y, double z) { return 2 + std::sin(91 * x * y + 17 * z); });
        const double without = regret(Strategy::Model, 60);
        for (const Study& prior : {opposite, unrelated})
            QCOMPARE_LT(regret(Strategy::Model, 60, {prior}), without + 0.02);
    }

    void itStopsEarlyOnlyWhenAskedAndSaysWhy()
    {
        Setup setup = budgetOf(101, Strategy::Model);
        QCOMPARE(sweepFake(Scratch() / "p", {{}}, setup).trials.size(), 101U);
        setup.stopsEarly = true;
        Notes notes;
        const Study study = sweepFake(Scratch() / "p", {{}}, setup, &notes);
        QCOMPARE_LT(study.trials.size(), 90U);
        VERIFY_CONTAINS(notes.text, "gained less than 2");
        VERIFY_NEAR(fakeSeconds(study.trials[rank(study).front().best.front()].config) / (1e-8 * 64 * 64 * 64 / 5), 1,
                    1e-9);
    }

    void aLiveSweepStartsFromAnotherStudy()
    {
        const Scratch scratch;
        Study other = sweepFake(scratch / "other", {{}}, budgetOf(101, Strategy::Grid));
        other.id = 0;
        other.name = "other";
        Project(scratch / "p", Project::Access::WriteOrCreate).saveWholeStudy(other);
        Setup setup = budgetOf(2, Strategy::Model);
        setup.settings["n"] = {256};
        setup.priors = {"other"};
        QCOMPARE(sweepFake(scratch / "p", {{}}, setup).trials.at(1).config,
                 (Config{{"n", 256}, {"variant", QString("tiled")}, {"x", 16}, {"y", 4}}));
    }

    void aNewStudyStartsFromTheOthersOfItsKernelUnasked()
    {
        const Config best{{"n", 256}, {"variant", QString("tiled")}, {"x", 16}, {"y", 4}};
        const Study earlier = sweepFake(Scratch() / "other", {{}}, budgetOf(101, Strategy::Grid));
        const auto startsAtBest = [&](const QString& kernel, bool afresh) {
            const Scratch scratch;
            Study other = earlier;
            other.id = 0;
            other.name = "earlier";
            other.kernel = kernel;
            Project(scratch / "p", Project::Access::WriteOrCreate).saveWholeStudy(other);
            Setup setup = budgetOf(2, Strategy::Model);
            setup.settings["n"] = {256};
            setup.startsAfresh = afresh;
            Notes notes;
            const Study study = sweepFake(scratch / "p", {{}}, setup, &notes);
            return std::tuple(study.trials.at(1).config == best, notes.text.contains("kernel: earlier."),
                              study.setup.startsAfresh);
        };
        QVERIFY(startsAtBest("fake", false) == std::tuple(true, true, false));
        QVERIFY(startsAtBest("fake", true) == std::tuple(false, false, true));
        QVERIFY(startsAtBest("another", false) == std::tuple(false, false, false));
    }

    void theOptimumOfThirtyKnobsWithTwelveTiedIsFound()
    {
        FakeKernel kernel;
        kernel.target.space = {{integerParameter("n", Role::Size, {8})}, {}};
        QStringList names;
        for (int knob = 0; knob < 30; ++knob) {
            names << QString("k%1").arg(knob);
            kernel.target.space.parameters.push_back(integerParameter(names.last(), Role::Knob, {1, 2, 3, 4, 5}));
        }
        kernel.seconds = [](const Config& config) {
            const auto off = [&](const char* knob, double best) { return std::abs(config.at(knob).number() - best); };
            return 1 + 0.3 * (off("k5", 4) + off("k14", 2) + off("k20", 5) + off("k29", 3));
        };
        Setup setup = budgetOf(80, Strategy::Model);
        setup.constraints = {names.first(12).join(" == ")};
        for (setup.seed = 1; setup.seed <= 3; ++setup.seed) {
            const Study study = sweepFake(Scratch() / "p", {kernel}, setup);
            QCOMPARE(kernel.seconds(study.trials[rank(study).front().best.front()].config), 1.0);
        }
    }

    void aTrillionNoisyConstrainedConfigsAreSearched()
    {
        FakeKernel kernel;
        kernel.target.space = {{integerParameter("n", Role::Size, {8})}, {}};
        for (int knob = 0; knob < 12; ++knob)
            kernel.target.space.parameters.push_back(
                integerParameter(QString("k%1").arg(knob), Role::Knob, {1, 2, 3, 4, 5, 6, 7, 8, 9, 10}));
        kernel.noise = 0.05;
        kernel.seconds = [](const Config& config) {
            return 1 + std::abs(config.at("k0").number() - 7) + std::abs(config.at("k5").number() - 3)
                + std::abs(config.at("k11").number() - 9);
        };
        kernel.interfere = [](const Request& request, Outcome& outcome) {
            outcome.status = request.config.at("k3") == Value(10) ? Status::Crashed : Status::Ok;
        };
        const auto best = [&](Strategy strategy, quint32 seed) {
            Setup setup = budgetOf(80, strategy);
            setup.seed = seed;
            setup.constraints = {"k1 + k2 <= 8"};
            const Study study = sweepFake(Scratch() / "p", {kernel}, setup);
            const bool obeys = std::ranges::all_of(study.trials, [](const Trial& trial) {
                return trial.config.at("k1").number() + trial.config.at("k2").number() <= 8;
            });
            return obeys && study.trials.size() == 80
                ? kernel.seconds(study.trials[rank(study).front().best.front()].config)
                : qQNaN();
        };
        QCOMPARE_LT(best(Strategy::Model, 1) + best(Strategy::Model, 2) + best(Strategy::Model, 3),
                    best(Strategy::Random, 1) + best(Strategy::Random, 2) + best(Strategy::Random, 3));
    }
};

BREAKEVEN_TEST(SearchTest)
#include "SearchTest.moc"
