#include "core/costmodel/trainer/Training.h"

#include "core/base/Constants.h"

#include <torch/optim/adamw.h>
#include <torch/types.h>
#include <torch/utils.h>

#include <numbers>

namespace breakeven {
namespace {

constexpr std::int64_t batchRows = 128;
constexpr std::int64_t maxRowsForError = 1024;
/// Beyond this error the loss is linear, so that one disturbed measurement cannot drag its neighbours along.
double huberWidth()
{
    return chosenConstant("HUBER_WIDTH", 0.02);
}

/// One cycle for a whole training: up for a tenth of the steps, then down to nothing. A brief one only winds down.
double learningRate(int step, int steps, bool brief)
{
    const double progress = (step + 0.5) / steps;
    const double descent = (1 + std::cos(std::numbers::pi * progress)) / 2;
    return (brief ? 0.01 : 0.03) * descent * std::min(1.0, 10 * progress);
}

torch::Tensor rowsOf(std::vector<float>& values, std::int64_t width)
{
    return torch::from_blob(values.data(), {std::ssize(values) / width, width});
}

std::vector<torch::Tensor> initialParts(const std::vector<float>& featureVaries)
{
    const Ensemble ensemble{std::ssize(featureVaries), {}};
    const torch::Tensor varies = torch::tensor(featureVaries).view({1, -1, 1});
    std::vector<torch::Tensor> parts;
    parts.reserve(Ensemble::PartCount);
    for (int part = 0; part < Ensemble::PartCount; ++part)
        parts.push_back(torch::zeros(ensemble.shape(static_cast<Ensemble::Part>(part))));
    // The last layer starts at zero, so that an untrained member predicts the work model.
    parts[Ensemble::W1].normal_(0, 1 / std::sqrt(std::max(1.0, varies.sum().item<double>()))).mul_(varies);
    parts[Ensemble::B1].normal_(0, 0.3);
    parts[Ensemble::W2].normal_(0, 1 / std::sqrt(Ensemble::hidden));
    parts[Ensemble::B3].fill_(-std::log(Ensemble::terms));
    // The terms must differ to learn different things, but on average they must add no slope.
    torch::Tensor slopes = parts[Ensemble::Linear].view({Ensemble::members, -1, Ensemble::outputs, Ensemble::terms});
    slopes.normal_(0, 0.1).sub_(slopes.mean(-1, true));
    parts[Ensemble::Linear].mul_(varies);
    for (torch::Tensor& part : parts)
        part.requires_grad_();
    return parts;
}

} // namespace

struct Training::State
{
    explicit State(const std::vector<float>& featureVaries)
        : varies(torch::tensor(featureVaries))
        , parts(initialParts(featureVaries))
        , optimiser(parts, torch::optim::AdamWOptions().weight_decay(0).betas({0.9, 0.99}))
    {
    }

    /// The power laws are not pulled towards zero, so that they explain all that they can.
    void decay(double rate)
    {
        const torch::NoGradGuard noGradients;
        for (int part = 0; part < Ensemble::B3; ++part)
            parts[part].mul_(1 - rate * weightDecays);
    }

    /// Rows of features, the same for all members or a batch for each.
    torch::Tensor forward(const torch::Tensor& rows) const
    {
        const torch::Tensor x = (rows * varies).expand({Ensemble::members, -1, -1});
        const torch::Tensor first = torch::silu(torch::baddbmm(parts[Ensemble::B1], x, parts[Ensemble::W1]));
        const torch::Tensor second = torch::silu(torch::baddbmm(parts[Ensemble::B2], first, parts[Ensemble::W2]));
        return torch::baddbmm(torch::baddbmm(parts[Ensemble::B3], second, parts[Ensemble::W3]), x,
                              parts[Ensemble::Linear])
            .view({Ensemble::members, -1, Ensemble::outputs, Ensemble::terms})
            .logsumexp(-1);
    }

    torch::Tensor varies;
    std::vector<torch::Tensor> parts;
    torch::optim::AdamW optimiser;
    /// One for each member. Little suits the sizes between those measured and much the larger ones, so the ensemble has
    /// both.
    torch::Tensor weightDecays =
        chosenConstant("WEIGHT_DECAY", 0.04) * torch::logspace(-1, 1, Ensemble::members, 2.5).view({-1, 1, 1});
    std::vector<float> features;
    std::vector<float> targets;
};

Training::Training(const std::vector<float>& featureVaries, std::uint64_t seed)
{
    torch::manual_seed(seed);
    m_state = std::make_unique<State>(featureVaries);
}

Training::~Training() = default;

void Training::add(const std::vector<float>& features, const std::vector<float>& targets, bool replacesOldest)
{
    const auto append = [&](std::vector<float>& rows, const std::vector<float>& more) {
        if (replacesOldest)
            rows.erase(rows.begin(), rows.begin() + std::min(std::ssize(rows), std::ssize(more)));
        rows.insert(rows.end(), more.begin(), more.end());
    };
    append(m_state->features, features);
    append(m_state->targets, targets);
}

void Training::run(int steps, bool brief)
{
    State& state = *m_state;
    const torch::Tensor features = rowsOf(state.features, state.varies.size(0));
    const torch::Tensor targets = rowsOf(state.targets, Ensemble::outputs);
    const std::int64_t count = features.size(0);
    const std::int64_t batch = std::min(count, brief ? batchRows / 4 : batchRows);
    for (int step = 0; step < steps; ++step) {
        // Each member draws rows of its own. In a brief training the newest is always among them.
        const torch::Tensor rows = torch::randint(count, {Ensemble::members, batch}, torch::kLong);
        if (brief)
            rows.select(1, 0).fill_(count - 1);
        const torch::Tensor wanted = targets.index({rows});
        const torch::Tensor predicted = state.forward(features.index({rows}));
        // A target that was not measured is replaced by the prediction, and so teaches nothing.
        const torch::Tensor filled = torch::where(wanted.isnan(), predicted.detach(), wanted);
        state.optimiser.zero_grad();
        torch::smooth_l1_loss(predicted, filled, at::Reduction::Mean, huberWidth()).backward();
        for (torch::optim::OptimizerParamGroup& group : state.optimiser.param_groups())
            group.options().set_lr(learningRate(step, steps, brief));
        state.decay(learningRate(step, steps, brief));
        state.optimiser.step();
    }
}

std::vector<float> Training::weights() const
{
    std::vector<float> all;
    for (const torch::Tensor& part : m_state->parts)
        all.insert(all.end(), part.data_ptr<float>(), part.data_ptr<float>() + part.numel());
    return all;
}

Ensemble::Outputs Training::meanErrors() const
{
    const torch::NoGradGuard noGradients;
    const auto newest = [](const torch::Tensor& rows) { return rows.slice(0, -maxRowsForError); };
    std::vector<torch::Tensor> batches = newest(rowsOf(m_state->features, m_state->varies.size(0))).split(batchRows);
    for (torch::Tensor& batch : batches) // all at once would take megabytes after each trial
        batch = m_state->forward(batch).mean(0);
    const torch::Tensor predicted = torch::cat(batches);
    const torch::Tensor errors =
        (predicted - newest(rowsOf(m_state->targets, Ensemble::outputs))).abs().nanmean(0).nan_to_num();
    return {errors[0].item<double>(), errors[1].item<double>(), errors[2].item<double>()};
}

} // namespace breakeven
