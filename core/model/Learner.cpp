#include "core/model/Learner.h"

#include "core/model/WorkLaw.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace breakeven {
namespace {

constexpr int briefSteps = 30;
constexpr std::size_t mostFolds = 4;

struct Folds
{
    std::vector<std::size_t> ofTrial;
    std::size_t count;
    bool bySize;
};

/// With three sizes or more, whole sizes are held out: that is the question that people ask of a model.
Folds foldsOf(const Study& study, const std::vector<const Trial*>& trials)
{
    std::map<Config, std::size_t> sizes;
    for (const Trial* trial : trials)
        sizes[study.space.sizesOf(trial->config)] = 0;
    std::size_t next = 0;
    for (auto& entry : sizes)
        entry.second = next++;

    const bool bySize = sizes.size() >= 3;
    Folds folds{{}, std::min(mostFolds, bySize ? sizes.size() : trials.size()), bySize};
    std::map<Group, std::size_t> seen; // counted in each group, or devices that take turns would each fill one fold
    for (const Trial* trial : trials) {
        const Group group = study.groupOf(*trial);
        folds.ofTrial.push_back((bySize ? sizes.at(group.sizes) : seen[group]++) % folds.count);
    }
    return folds;
}

} // namespace

Learner::Learner(const Study& study, quint32 seed, const Control& control)
    : m_trainer(control)
    , m_seed(seed)
{
    m_model.encoding = Encoding::of(study);
    m_model.sourceHash = study.sourceHash;
    const PerCost<std::vector<double>> slopes = fitWorkLaw(study, m_model.encoding);
    for (const Cost cost : allCosts)
        m_targets[cost].slopes = slopes[cost];
}

int Learner::stepsFor(std::size_t trialCount)
{
    return static_cast<int>(std::clamp<std::size_t>(8 * trialCount, briefSteps, 4000));
}

double Learner::residual(const Trial& trial, const std::vector<double>& features, Cost cost) const
{
    const double seconds = trial.samples[cost].median();
    const double law = std::inner_product(features.begin(), features.end(), m_targets[cost].slopes.begin(), 0.0);
    return seconds > 0 ? std::log(seconds) - law : std::nan("");
}

void Learner::standardise(const std::vector<const Trial*>& trials)
{
    for (const Cost cost : allCosts) {
        double count = 0;
        double sum = 0;
        double squares = 0;
        for (const Trial* trial : trials) {
            const double value = residual(*trial, m_model.encoding.encode(trial->device, trial->config), cost);
            if (!std::isnan(value)) {
                ++count;
                sum += value;
                squares += value * value;
            }
        }
        Target& target = m_targets[cost];
        target.intercept = count > 0 ? std::optional(sum / count) : std::nullopt;
        target.scale = count > 0 ? std::sqrt(std::max(1.0, squares / count - std::pow(sum / count, 2))) : 1;
    }
}

const Model& Learner::learnAfresh(const std::vector<const Trial*>& trials, int steps)
{
    m_model.devices = {};
    m_model.trialCount = 0;
    standardise(trials);
    m_trainer.reset(m_model.encoding.perFeature(&ModelInput::varies), m_seed);
    return train(trials, steps, false);
}

const Model& Learner::learnOneMore(const Trial& trial)
{
    return train({&trial}, briefSteps, true);
}

const Model& Learner::train(const std::vector<const Trial*>& more, int steps, bool brief)
{
    Examples examples;
    for (const Trial* trial : more) {
        const std::vector<double> features = m_model.encoding.encode(trial->device, trial->config);
        examples.features.insert(examples.features.end(), features.begin(), features.end());
        for (const Cost cost : allCosts) {
            Target& target = m_targets[cost];
            const double value = residual(*trial, features, cost);
            if (!std::isnan(value) && !m_model.devices[cost].contains(trial->device)) {
                m_model.devices[cost] << trial->device;
                target.intercept = target.intercept.value_or(value);
            }
            examples.targets.push_back(static_cast<float>((value - target.intercept.value_or(0)) / target.scale));
        }
    }
    Trainer::Fit fit = m_trainer.train(examples, steps, brief);
    for (const Cost cost : allCosts) {
        const Target& target = m_targets[cost];
        fit.ensemble.rescale(static_cast<std::size_t>(cost), target.scale, target.slopes, target.intercept.value_or(0));
    }
    m_model.ensemble = std::move(fit.ensemble);
    m_model.trialCount += static_cast<int>(more.size());
    m_model.history = {{m_model.trialCount, std::expm1(fit.meanErrors[0] * m_targets[Cost::Kernel].scale)}};
    return m_model;
}

std::vector<const Trial*> usableTrials(const Study& study)
{
    std::vector<const Trial*> trials;
    for (const Trial& trial : study.trials) {
        if (study.isUsable(trial))
            trials.push_back(&trial);
    }
    return trials;
}

Model trainModel(const Study& study, quint32 seed, const Control& control)
{
    const std::vector<const Trial*> trials = usableTrials(study);
    if (trials.empty())
        throw Error(Text::tr("The study %1 has no ok trial to learn from; sweep it first").arg(study.name));

    Learner learner(study, seed, control);
    const Folds folds = foldsOf(study, trials);
    std::vector<Guess> guesses;
    Model::Scores scores;
    for (std::size_t fold = 0; fold < folds.count; ++fold) {
        std::vector<const Trial*> seen;
        std::vector<const Trial*> unseen;
        Roofline roofline;
        for (std::size_t i = 0; i < trials.size(); ++i) {
            (folds.ofTrial[i] == fold ? unseen : seen).push_back(trials[i]);
            if (folds.ofTrial[i] != fold)
                roofline.learn(*trials[i]);
        }
        if (seen.empty() || unseen.empty())
            continue;
        Model partial = learner.learnAfresh(seen, std::min(Learner::stepsFor(seen.size()), 800));
        // Calibrated on the earlier folds only, so that the coverage is held out too.
        partial.calibrate(scores);
        for (const Trial* trial : unseen) {
            partial.score(*trial, scores);
            const auto predicted = partial.predict(trial->device, trial->config);
            const auto estimate = roofline.estimate(trial->device, trial->work);
            if (predicted && estimate)
                guesses.push_back({trial->kernelSeconds(), (*predicted)[Cost::Kernel], *estimate});
        }
    }
    Model model = learner.learnAfresh(trials, Learner::stepsFor(trials.size()));
    model.history.clear();
    model.calibrate(scores);
    if (!guesses.empty())
        model.heldOut = {accuracyOf(guesses), folds.bySize};
    return model;
}

} // namespace breakeven
