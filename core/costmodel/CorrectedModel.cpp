#include "core/costmodel/CorrectedModel.h"

#include "core/costmodel/WorkScaling.h"

#include <algorithm>

namespace breakeven {
namespace {

constexpr std::size_t keptChecks = 40;
constexpr std::size_t minChecks = 9;
constexpr double intervalLevel = 0.9;
constexpr double wideningRate = 0.25;
constexpr int stepsForOne = 2;
constexpr int maxFittingSteps = 40;

} // namespace

CorrectedModel::CorrectedModel(const Study& study, const Encoding& encoding, const QString& device)
    : m_encoding(encoding)
    , m_device(device)
    , m_scaling{fitWorkScaling(study, encoding)[Cost::Kernel]}
    , m_correction(Coordinates(study, encoding, device))
{
}

CorrectedModel::Guesses CorrectedModel::guess(double networkSeconds, const Config& config, const Work& work) const
{
    const auto [weights, deviation] = m_correction.weigh(config, work);
    const double level = m_beyondScaling.mean();
    const double network = std::log(networkSeconds) - scalingAt(config);
    return {network, level + weights.dot((m_beyondScaling.array() - level).matrix()),
            network + weights.dot(m_beyondNetwork), deviation};
}

void CorrectedModel::check(const Model& network, const Trial& trial)
{
    const std::optional<Prediction> predicted = network.predict(m_device, trial.config);
    if (!predicted || m_observations.empty())
        return;
    const Guesses guesses = guess((*predicted)[Cost::Kernel].seconds, trial.config, *trial.work);
    const double measured = std::log(trial.kernelSeconds()) - scalingAt(trial.config);
    const double score = std::abs(guesses.mixed(m_networkShare) - measured) / guesses.deviation;
    // Adaptive conformal inference: a search moves on and a machine drifts, so past errors alone would not keep the
    // level.
    if (m_checks.size() >= minChecks)
        m_widening *= std::exp(wideningRate * ((score > intervalFactor() ? 1 : 0) - (1 - intervalLevel)));
    m_checks.push_back({guesses, measured, score});
    if (m_checks.size() > keptChecks)
        m_checks.pop_front();

    const auto lossAt = [this](double share) {
        double loss = std::pow(share - 0.5, 2); // which decides while there are few
        for (const Check& each : m_checks)
            loss += std::log1p(std::abs(each.guesses.mixed(share) - each.measured) / each.guesses.deviation);
        return loss;
    };
    m_networkShare = std::ranges::min({0.0, 0.25, 0.5, 0.75, 1.0}, {}, lossAt);
}

void CorrectedModel::learn(const Model& network, const std::vector<const Trial*>& trials)
{
    for (const Trial* trial : std::span(trials).last(std::min(trials.size(), Correction::maxObservations))) {
        m_correction.add(trial->config, *trial->work);
        m_observations.push_back({m_encoding.encode(m_device, trial->config), std::log(trial->kernelSeconds())});
        if (m_observations.size() > Correction::maxObservations)
            m_observations.pop_front();
    }
    m_beyondScaling.resize(std::ssize(m_observations));
    m_beyondNetwork.resize(std::ssize(m_observations));
    for (Eigen::Index i = 0; const auto& [features, logSeconds] : m_observations) {
        m_beyondScaling[i] = logSeconds - m_scaling.at(features);
        m_beyondNetwork[i++] = logSeconds - network.ensemble.evaluate(features).mean.front();
    }
    // The network has seen these trials, so its residuals would understate every variance.
    if (!trials.empty())
        m_correction.fit(m_beyondScaling.array() - m_beyondScaling.mean(),
                         std::min(stepsForOne * static_cast<int>(trials.size()), maxFittingSteps));
}

double CorrectedModel::intervalFactor() const
{
    std::vector<double> scores;
    std::ranges::transform(m_checks, std::back_inserter(scores), &Check::score);
    return m_widening * conformalFactor(scores, intervalLevel);
}

Estimate CorrectedModel::corrected(const Estimate& ofNetwork, const Config& config, const Work& work) const
{
    const Guesses guesses = guess(ofNetwork.seconds, config, work);
    const double reach = m_checks.size() < minChecks ? std::log(ofNetwork.highSeconds / ofNetwork.seconds)
                                                     : std::min(intervalFactor() * guesses.deviation, Model::maxReach);
    const double mean = scalingAt(config) + guesses.mixed(m_networkShare);
    return {std::exp(mean), std::exp(mean - reach), std::exp(mean + reach)};
}

double CorrectedModel::networkSkill() const
{
    if (m_checks.size() < minChecks)
        return 0;
    Eigen::MatrixX2d pairs(m_checks.size(), 2);
    for (Eigen::Index i = 0; const Check& each : m_checks)
        pairs.row(i++) << each.guesses.network, each.measured;
    pairs.rowwise() -= pairs.colwise().mean().eval();
    return std::max(0.0, pairs.col(0).normalized().dot(pairs.col(1).normalized()));
}

} // namespace breakeven
