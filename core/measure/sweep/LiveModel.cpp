#include "core/measure/sweep/LiveModel.h"

namespace breakeven {
namespace {

constexpr int maxFailures = 3;
/// About two seconds: a resumed sweep should not wait longer for its model.
constexpr int maxStartingSteps = 800;

} // namespace

LiveModel::LiveModel(const Study& study, const std::optional<Model>& stored, const Control& control)
    : m_control(&control)
{
    if (stored && stored->sourceHash == study.sourceHash) {
        m_scores = stored->recentScores;
        m_history = stored->history;
    }
}

void LiveModel::predict(Trial& trial) const
{
    trial.predicted = m_model ? m_model->predict(trial.device, trial.config) : std::nullopt;
    if (trial.predicted) {
        Estimate& kernel = (*trial.predicted)[Cost::Kernel];
        kernel = m_corrected.at(trial.device).corrected(kernel, trial.config, *trial.work);
    }
    trial.rooflineSeconds = m_roofline.estimate(trial.device, *trial.work);
}

std::optional<PriorMean> LiveModel::priorMeanOn(const QString& device) const
{
    const auto corrected = m_corrected.find(device);
    if (corrected == m_corrected.end() || corrected->second.networkSkill() == 0)
        return std::nullopt;
    const auto secondsOf = [this, device](const Config& config) {
        return m_model ? m_model->predict(device, config).value_or(Prediction())[Cost::Kernel].seconds : 0;
    };
    return PriorMean{secondsOf, corrected->second.networkSkill()};
}

bool LiveModel::catchUp(const Study& study)
{
    std::vector<std::size_t> unseen;
    const auto take = [&](std::size_t index) {
        if (study.isUsable(study.trials[index])) {
            unseen.push_back(index);
            m_roofline.learn(study.trials[index]);
        } else if (study.trials[index].isDisturbed()) {
            m_disturbed.insert(index);
        }
    };
    std::ranges::for_each(std::exchange(m_disturbed, {}), take);
    while (m_seen < study.trials.size())
        take(m_seen++);
    if (unseen.empty() || m_failures >= maxFailures)
        return false;
    try {
        learn(study, unseen);
    } catch (const Error&) {
        ++m_failures;
        m_learner.reset();
        m_model.reset();
        m_corrected.clear();
        throw;
    }
    return true;
}

void LiveModel::learn(const Study& study, const std::vector<std::size_t>& unseen)
{
    std::map<QString, Trials> byDevice;
    if (m_model) {
        for (const std::size_t index : unseen) {
            const Trial& trial = study.trials[index];
            if (m_corrected.contains(trial.device))
                m_corrected.at(trial.device).check(*m_model, trial);
            byDevice[trial.device].push_back(&trial);
            m_model->score(trial, m_scores);
            m_model = m_learner->learnOneMore(study, index);
        }
    } else {
        const Trials all = usableTrials(study);
        for (const Trial* trial : all)
            byDevice[trial->device].push_back(trial);
        m_learner = std::make_unique<Learner>(study, study.setup.seed, *m_control);
        m_model = m_learner->learnAfresh(all, std::min(Learner::stepsFor(all.size()), maxStartingSteps));
    }
    for (const auto& [device, trials] : byDevice)
        m_corrected.try_emplace(device, study, m_model->encoding, device);
    for (auto& [device, corrected] : m_corrected) // the network has changed on all
        corrected.learn(*m_model, byDevice[device]);
    m_model->calibrate(m_scores);
    m_scores = m_model->recentScores;
    m_model->continueHistory(m_history);
    m_history = m_model->history;
}

} // namespace breakeven
