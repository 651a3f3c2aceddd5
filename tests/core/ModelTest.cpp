#include "core/costmodel/CrossValidation.h"
#include "core/costmodel/Learner.h"
#include "core/costmodel/ModelJson.h"
#include "core/measure/sweep/CurrentModel.h"
#include "tests/support/FakeRunner.h"
#include "tests/support/Support.h"

#include <QJsonDocument>

using namespace breakeven;
using namespace breakeven::test;

namespace {

Config tiled(double n, double x, double y)
{
    return {{"n", n}, {"variant", QString("tiled")}, {"x", x}, {"y", y}};
}

Prediction predictionOf(const Model& model, const QString& device, const Config& config)
{
    return model.predict(device, config).value_or(Prediction());
}

} // namespace

class ModelTest : public QObject
{
    Q_OBJECT

    Scratch m_scratch;
    Study m_study;
    Model m_live;

private slots:
    void initTestCase()
    {
        FakeKernel separate;
        separate.target.device = {"separate", DeviceKind::Local, "Formula with transfers", "print-2", false};
        separate.seconds = [](const Config& config) { return fakeSeconds(config) / 10; };
        // A failure that comes with a huge time must not be learned.
        separate.interfere = [](const Request& request, Outcome& outcome) {
            if (request.config.at("x") == Value(512)) {
                outcome.status = Status::WrongResult;
                outcome.seconds[Cost::Kernel] = {1e300};
            }
        };
        Setup setup = budgetOf(120);
        setup.settings["n"] = {32, 64, 128, 256};
        m_study = sweepFake(m_scratch / "p", {{}, separate}, setup);
        m_live = Project(m_scratch / "p", Project::Access::Read).model(m_study).value_or(Model());
        QVERIFY(std::ranges::any_of(m_study.trials, [](const Trial& trial) { return !trial.isOk(); }));
    }

    void aDeviceIsPredictedOnlyFromItsOwnTrials()
    {
        QVERIFY(!m_study.trials[0].predicted && !m_study.trials[1].predicted);
        QVERIFY(std::all_of(m_study.trials.begin() + 2, m_study.trials.end(),
                            [](const Trial& trial) { return trial.predicted.has_value(); }));
        QVERIFY(!m_live.predict("unknown", tiled(64, 4, 4)));
    }

    void oneTrialAlreadyPredictsAnotherSize()
    {
        const Trial& third = m_study.trials[2];
        QCOMPARE(third.config.at("n").number(), 64);
        VERIFY_NEAR(third.predicted.value_or(Prediction())[Cost::Kernel].seconds / third.kernelSeconds(), 1, 0.2);
    }

    void predictionsMadeBeforehandBeatTheRoofline()
    {
        const Accuracy accuracy = recentAccuracy(m_study);
        QCOMPARE_LT(accuracy.modelError, 0.1);
        QCOMPARE_LT(accuracy.modelError, accuracy.rooflineError / 2);
        QCOMPARE_GT(accuracy.coverage, 0.8);
    }

    void predictionsFollowAMachineThatSlowsDown()
    {
        std::map<Config, std::size_t> turns; // a finalist keeps its first time
        FakeKernel kernel;
        kernel.seconds = [&](const Config& config) {
            return fakeSeconds(config) * std::pow(1.01, turns.emplace(config, turns.size()).first->second);
        };
        Setup setup = budgetOf(80);
        setup.settings["n"] = {16, 32};
        const Accuracy accuracy = recentAccuracy(sweepFake(Scratch() / "p", {kernel}, setup));
        QCOMPARE_LT(accuracy.modelError, 0.06);
        QCOMPARE_GT(accuracy.coverage, 0.8);
    }

    void theNetworkKnowsTheSizesOfFootprintsBeforeTheirTrials()
    {
        Study study;
        study.space = fakeSpace();
        study.space.footprints = {"n", {{"", {8, 64, 256, 512}}}};
        study.setup.settings[Footprints::setting] = {QString("small"), QString("large")};
        const ModelInput size = Encoding::of(study).inputs.at(1);
        QVERIFY(size.varies);
        QCOMPARE(size.measured.high, 512.0);
    }

    void transfersAreLearnedWhereThereAreAny()
    {
        const Prediction separate = predictionOf(m_live, "separate", tiled(200, 8, 8));
        VERIFY_NEAR(separate[Cost::Upload].seconds / (1e-5 + 8 * 8e6 / 1e10), 1, 0.2);
        VERIFY_NEAR(separate[Cost::Download].seconds / (1e-5 + 4 * 8e6 / 1e10), 1, 0.2);
        QCOMPARE(predictionOf(m_live, "fake", tiled(200, 8, 8))[Cost::Upload].highSeconds, 0);
    }

    void aKnobThatDoesNotApplyChangesNothing()
    {
        Config plain = tiled(64, 1, 1);
        plain["variant"] = QString("plain");
        const double before = predictionOf(m_live, "fake", plain)[Cost::Kernel].seconds;
        plain["x"] = 512;
        QCOMPARE(predictionOf(m_live, "fake", plain)[Cost::Kernel].seconds, before);
        VERIFY_NEAR(before / fakeSeconds(plain), 1, 0.25);
    }

    void theStoredModelIsUsedWhileItIsCurrent()
    {
        QVERIFY(m_live.isCurrent(m_study));
        const Project project(m_scratch / "p", Project::Access::Read);
        QCOMPARE(currentModel(project, m_study, Control::none()).ensemble.weights, m_live.ensemble.weights);
        Study shorter = m_study;
        editTrials(shorter, [&](std::vector<Trial>& trials) { trials.resize(20); });
        QVERIFY(!m_live.isCurrent(shorter));
    }

    void trainingHoldsOutWholeSizesAndExtrapolates()
    {
        const Model model = trainModel(m_study, 1, Control::none());
        const Evaluation heldOut = model.heldOut.value_or(Evaluation());
        QVERIFY(heldOut.bySize);
        QCOMPARE(heldOut.count, model.trialCount);
        for (const Method baseline : {Method::NearestNeighbour, Method::LogLinear, Method::Compoff, Method::Roofline})
            QCOMPARE_LT(heldOut.errorsOf(Method::Model).median, heldOut.errorsOf(baseline).median);
        QCOMPARE(heldOut.influences.at(0).input, "n");
        QCOMPARE_LT(heldOut.learningCurve.back().modelError, heldOut.learningCurve.front().modelError);
        QCOMPARE(model.whyFar(tiled(512, 16, 8)), "");
        VERIFY_CONTAINS(model.whyFar(tiled(600, 16, 8)), "n=600 is far from the measured 32 to 256");
        const Estimate larger = predictionOf(model, "fake", tiled(512, 16, 8))[Cost::Kernel];
        VERIFY_NEAR(larger.seconds / fakeSeconds(tiled(512, 16, 8)), 1, 0.3);
        QVERIFY(larger.lowSeconds < larger.seconds && larger.seconds < larger.highSeconds);
    }

    void theNoiseFloorIsThePlantedNoiseAndNotTheModelsBias()
    {
        FakeKernel kernel;
        kernel.noise = 0.05;
        Setup setup = budgetOf(400);
        setup.settings["n"] = {16, 32, 64, 128};
        qputenv("BREAKEVEN_TRAINER", "/bin/false");
        const Study study = sweepFake(Scratch() / "p", {kernel}, setup);
        qunsetenv("BREAKEVEN_TRAINER");
        const Trials trials = usableTrials(study);
        std::vector<double> biased;
        for (const Trial* trial : trials)
            biased.push_back(1.5 * fakeSeconds(trial->config));
        constexpr double medianOfNormal = 0.6745;
        VERIFY_NEAR(noiseFloor(Encoding::of(study), trials, biased).value_or(0) / (0.05 * medianOfNormal), 1, 0.2);
    }

    void rowsThatWereReplacedTeachNoMore()
    {
        Trainer trainer(Control::none());
        trainer.reset({true}, 1);
        trainer.train({{0, 1}, {5, 5, 5, 1, 1, 1}}, 0, false);
        // It contradicts the oldest row, so no model could fit both.
        const Trainer::Fit fit = trainer.train({{0}, {0, 0, 0}, true}, 200, false);
        QCOMPARE_LT(fit.meanErrors[0], 0.1);
        VERIFY_NEAR(fit.ensemble.evaluate({1}).mean[0], 1, 0.1);
    }

    void inALongSweepTheTrialsOfAllDevicesTakeTurnsInTheTrainer()
    {
        constexpr int laterTrials = 20;
        const Trial& onHost = *std::ranges::find(m_study.trials, "fake", &Trial::device);
        Study study = m_study;
        while (study.trials.size() < 4100)
            study.trials.add(onHost);
        const QString spy = m_scratch.write("spy", "#!/bin/sh\ntee \"$0.log\" | \"$REAL_TRAINER\"\n");
        QFile::setPermissions(spy, QFile::ReadOwner | QFile::ExeOwner);
        qputenv("REAL_TRAINER", helperPath("breakeven-trainer").toUtf8());
        qputenv("BREAKEVEN_TRAINER", spy.toUtf8());
        Learner learner(study, 1, Control::none());
        qunsetenv("BREAKEVEN_TRAINER");
        learner.learnAfresh(usableTrials(study), 1);
        for (int i = 0; i < laterTrials; ++i) {
            study.trials.add(onHost);
            learner.learnOneMore(study, study.trials.size() - 1);
        }
        QTRY_COMPARE(contentsOf(spy + ".log").count("\"replaces\":true"), laterTrials);
        int withUploads = 0;
        for (const QByteArray& line : contentsOf(spy + ".log").trimmed().split('\n').last(laterTrials)) {
            const std::vector<float> targets = unpackFloats(QJsonDocument::fromJson(line)["targets"]);
            QCOMPARE(targets.size(), 2 * allCosts.size());
            withUploads += std::isnan(targets[static_cast<int>(Cost::Upload)]) ? 0 : 1;
        }
        QCOMPARE_GE(withUploads, laterTrials / 4); // though that device has one trial in seventy
    }

    void aLossThatIsNoNumberIsAnError()
    {
        Trainer trainer(Control::none());
        trainer.reset({true}, 1);
        VERIFY_CONTAINS(errorOf([&] { trainer.train({{std::numeric_limits<float>::infinity()}, {1, 1, 1}}, 3, true); }),
                        "diverged");
    }

    void anIntervalNeverSpansMoreThanAProgramCould()
    {
        Model unsure = m_live;
        unsure.intervalFactors[Cost::Kernel] = 1e9;
        const auto [seconds, low, high, basis] = predictionOf(unsure, "fake", tiled(4096, 512, 1))[Cost::Kernel];
        VERIFY_NEAR(high / seconds, 30, 0.1);
        VERIFY_NEAR(seconds / low, 30, 0.1);
    }
};

BREAKEVEN_TEST(ModelTest)
#include "ModelTest.moc"
