#include "core/costmodel/CrossValidation.h"

#include "core/base/Statistics.h"
#include "core/costmodel/Learner.h"

#include <algorithm>
#include <cmath>
#include <future>
#include <numeric>
#include <set>

namespace breakeven {
namespace {

constexpr std::size_t maxFolds = 3;
constexpr int maxFoldSteps = 1100;
constexpr int maxCurveSteps = 350;
/// A fold learns from so many trials at most, and is checked on so many.
constexpr std::size_t maxSeen = 20'000;
constexpr std::size_t maxUnseen = 1000;
constexpr std::size_t influenceRows = 100;

struct Fold
{
    Trials seen;
    Trials unseen;
};

struct Folds
{
    std::vector<Fold> all;
    bool bySize;
};

/// With three sizes or more, whole sizes are held out: that is the question that people ask of a model.
Folds foldsOf(const Study& study, const Trials& trials, Random& random)
{
    std::map<Config, std::size_t> sizes;
    for (const Trial* trial : trials)
        sizes[study.space.sizesOf(trial->config)] = 0;
    // In runs of three, each shuffled: a plain stride would hold out one whole value of a size that has three.
    std::array<std::size_t, maxFolds> order{0, 1, 2};
    std::size_t next = 0;
    for (auto& entry : sizes) {
        if (next % maxFolds == 0)
            std::ranges::shuffle(order, random);
        entry.second = order.at(next++ % maxFolds);
    }
    Folds folds{std::vector<Fold>(maxFolds), sizes.size() >= maxFolds};
    for (const Trial* trial : trials) {
        if (next % maxFolds == 0)
            std::ranges::shuffle(order, random);
        const std::size_t own =
            folds.bySize ? sizes.at(study.space.sizesOf(trial->config)) : order.at(next++ % maxFolds);
        for (std::size_t fold = 0; fold < maxFolds; ++fold)
            (fold == own ? folds.all[fold].unseen : folds.all[fold].seen).push_back(trial);
    }
    for (Fold& fold : folds.all) {
        fold.seen = someOf(fold.seen, maxSeen, random);
        std::set<QString> devices;
        for (const Trial* trial : fold.seen)
            devices.insert(trial->device);
        std::erase_if(fold.unseen, [&](const Trial* trial) { return !devices.contains(trial->device); });
        fold.unseen = someOf(fold.unseen, maxUnseen, random);
    }
    std::erase_if(folds.all, [](const Fold& fold) { return fold.unseen.empty(); });
    return folds;
}

/// A trial of a device that the model does not know counts as wholly wrong.
std::vector<double> modelSeconds(const Model& model, const Trials& trials)
{
    std::vector<double> seconds;
    for (const Trial* trial : trials)
        seconds.push_back(model.predict(trial->device, trial->config).value_or(Prediction())[Cost::Kernel].seconds);
    return seconds;
}

Evaluation::Errors errorsOf(const std::vector<double>& predicted, const Trials& trials)
{
    std::vector<double> errors(trials.size());
    std::ranges::transform(predicted, trials, errors.begin(), [](double seconds, const Trial* trial) {
        return relativeError(seconds, trial->kernelSeconds());
    });
    return {median(errors), std::reduce(errors.begin(), errors.end()) / static_cast<double>(errors.size())};
}

/// Each fold's intervals are set by the other folds, so that the coverage is held out too.
std::vector<Evaluation::Coverage> coveragesOf(const std::vector<std::vector<double>>& scoresByFold)
{
    std::vector<Evaluation::Coverage> coverages;
    for (const double level : {0.5, 0.6, 0.7, 0.8, 0.9, 0.95}) {
        double inside = 0;
        double count = 0;
        for (const std::vector<double>& own : scoresByFold) {
            std::vector<double> others;
            for (const std::vector<double>& fold : scoresByFold) {
                if (&fold != &own)
                    others.insert(others.end(), fold.begin(), fold.end());
            }
            const double factor = conformalFactor(others, level);
            inside += static_cast<double>(std::ranges::count_if(own, [&](double score) { return score <= factor; }));
            count += static_cast<double>(own.size());
        }
        coverages.push_back({level, inside / count});
    }
    return coverages;
}

std::pair<Evaluation, Model::Scores> crossValidate(const Study& study, const Folds& folds, quint32 seed,
                                                   const Control& control)
{
    Learner learner(study, seed, control);
    Model::Scores scores;
    std::vector<std::vector<double>> kernelScores;
    Trials checked;
    std::array<std::vector<double>, allMethods.size()> predicted;
    for (const auto& [seen, unseen] : folds.all) {
        const Model partial = learner.learnAfresh(seen, std::min(Learner::stepsFor(seen.size()), maxFoldSteps));
        for (const Trial* trial : unseen)
            partial.score(*trial, scores);
        kernelScores.emplace_back(scores[Cost::Kernel].end() - std::ssize(unseen), scores[Cost::Kernel].end());
        checked.insert(checked.end(), unseen.begin(), unseen.end());
        const Encoding& encoding = partial.encoding;
        const std::array answers{modelSeconds(partial, unseen), nearestNeighbourSeconds(encoding, seen, unseen),
                                 logLinearSeconds(encoding, seen, unseen),
                                 compoffSeconds(learner.trainer(), encoding, seen, unseen),
                                 rooflineSeconds(seen, unseen)};
        for (std::size_t method = 0; method < answers.size(); ++method)
            std::ranges::copy(answers.at(method), std::back_inserter(predicted.at(method)));
    }
    Evaluation evaluation;
    evaluation.bySize = folds.bySize;
    evaluation.count = static_cast<int>(checked.size());
    std::ranges::transform(predicted, evaluation.errors.begin(),
                           [&](const auto& seconds) { return errorsOf(seconds, checked); });
    std::map<const Trial*, std::size_t> indexOf;
    for (const Trial& trial : study.trials)
        indexOf.emplace(&trial, indexOf.size());
    for (std::size_t i = 0; i < checked.size(); ++i)
        evaluation.checks.push_back({indexOf.at(checked[i]), predicted.front()[i]});
    evaluation.noiseFloor = noiseFloor(Encoding::of(study), checked, predicted.front());
    evaluation.coverages = coveragesOf(kernelScores);
    const Fold& first = folds.all.front();
    evaluation.learningCurve = {
        {static_cast<int>(first.seen.size()),
         errorsOf({predicted[0].begin(), predicted[0].begin() + std::ssize(first.unseen)}, first.unseen).median,
         errorsOf({predicted[1].begin(), predicted[1].begin() + std::ssize(first.unseen)}, first.unseen).median}};
    return {evaluation, scores};
}

/// With a 64th, a 16th and a quarter of a fold's trials.
std::vector<Evaluation::LearningPoint> learningCurve(Learner& learner, const Fold& fold, Random& random)
{
    constexpr std::size_t fewest = 3;
    std::vector<Evaluation::LearningPoint> curve;
    for (const std::size_t divisor : {64, 16, 4}) {
        const Trials some = someOf(fold.seen, fold.seen.size() / divisor, random);
        if (some.size() < fewest)
            continue;
        const Model partial = learner.learnAfresh(some, std::min(Learner::stepsFor(some.size()), maxCurveSteps));
        curve.push_back({static_cast<int>(some.size()),
                         errorsOf(modelSeconds(partial, fold.unseen), fold.unseen).median,
                         errorsOf(nearestNeighbourSeconds(partial.encoding, some, fold.unseen), fold.unseen).median});
    }
    return curve;
}

/// Gives each of some trials another trial's value of one input.
std::vector<Evaluation::Influence> influencesOf(const Model& model, const Trials& trials, Random& random)
{
    const Trials some = someOf(trials, influenceRows, random);
    const std::vector<double> before = modelSeconds(model, some);
    std::vector<Evaluation::Influence> influences;
    for (const ModelInput& input : model.encoding.inputs) {
        double sum = 0;
        for (std::size_t i = 0; i < some.size(); ++i) {
            const Trial& other = *trials[random() % trials.size()];
            Config config = some[i]->config;
            if (config.contains(input.name) && other.config.contains(input.name))
                config[input.name] = other.config.at(input.name);
            const QString& device = &input == model.encoding.inputs.data() ? other.device : some[i]->device;
            if (const auto after = model.predict(device, config); after && before[i] > 0)
                sum += std::abs(std::log((*after)[Cost::Kernel].seconds / before[i]));
        }
        if (sum > 0)
            influences.push_back({input.name, std::exp(sum / static_cast<double>(some.size()))});
    }
    std::ranges::stable_sort(influences, std::greater(), &Evaluation::Influence::factor);
    return influences;
}

} // namespace

Model trainModel(const Study& study, quint32 seed, const Control& control)
{
    const Trials trials = usableTrials(study);
    if (trials.empty())
        throw Error(Text::tr("The study %1 has no ok trial to learn from; sweep it first").arg(study.name));
    Random random(seed);
    const Folds folds = foldsOf(study, trials, random);
    std::future<std::pair<Evaluation, Model::Scores>> validated;
    if (!folds.all.empty())
        validated = std::async(std::launch::async, [&] { return crossValidate(study, folds, seed, control); });

    Learner learner(study, seed, control);
    Model model = learner.learnAfresh(trials, Learner::stepsFor(trials.size()));
    model.history.clear();
    model.calibrate({});
    if (folds.all.empty())
        return model;
    const auto curve = learningCurve(learner, folds.all.front(), random);
    const auto influences = influencesOf(model, trials, random);
    auto [evaluation, scores] = validated.get();
    evaluation.learningCurve.insert(evaluation.learningCurve.begin(), curve.begin(), curve.end());
    evaluation.influences = influences;
    model.calibrate(scores);
    model.heldOut = evaluation;
    return model;
}

} // namespace breakeven
