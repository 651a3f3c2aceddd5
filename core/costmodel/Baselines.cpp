#include "core/costmodel/Baselines.h"

#include <Eigen/Core>

#include <cmath>
#include <numbers>
#include <numeric>

namespace breakeven {
namespace {

FeatureRows encoded(const Encoding& encoding, const Trials& trials)
{
    FeatureRows rows;
    rows.reserve(trials.size());
    for (const Trial* trial : trials)
        rows.push_back(encoding.encode(trial->device, trial->config));
    return rows;
}

/// A column for each row.
Eigen::MatrixXd columnsOf(const FeatureRows& rows)
{
    Eigen::MatrixXd matrix(rows.front().size(), rows.size());
    for (Eigen::Index i = 0; i < matrix.cols(); ++i)
        std::ranges::copy(rows[i], matrix.col(i).begin());
    return matrix;
}

/// Numbers as they are, not their logarithms.
std::vector<float> rawFeatures(const Encoding& encoding, const Trials& trials)
{
    std::vector<float> all;
    for (const std::vector<double>& row : encoded(encoding, trials)) {
        auto feature = row.begin();
        for (const ModelInput& input : encoding.inputs) {
            for (int i = 0; i < input.width(); ++i, ++feature)
                all.push_back(static_cast<float>(input.isNumber() ? std::exp(*feature * input.scale) : *feature));
        }
    }
    return all;
}

} // namespace

LinearModel linearBaseline(const FeatureRows& rows, const std::vector<double>& y)
{
    return ridgeRegression(rows, y, 0.3 + 0.01 * static_cast<double>(rows.size()));
}

std::vector<double> nearestNeighbourSeconds(const Encoding& encoding, const Trials& seen, const Trials& unseen)
{
    const Eigen::MatrixXf known = columnsOf(encoded(encoding, seen)).cast<float>();
    const Eigen::MatrixXf asked = columnsOf(encoded(encoding, unseen)).cast<float>();
    std::vector<double> seconds;
    for (const auto& question : asked.colwise()) {
        Eigen::Index nearest = 0;
        (known.colwise() - question).colwise().squaredNorm().minCoeff(&nearest);
        seconds.push_back(seen[nearest]->kernelSeconds());
    }
    return seconds;
}

std::optional<double> noiseFloor(const Encoding& encoding, const Trials& trials, const std::vector<double>& predicted)
{
    constexpr std::size_t fewest = 30;
    if (trials.size() < fewest)
        return std::nullopt;
    const auto residual = [&](Eigen::Index i) { return std::log(trials[i]->kernelSeconds() / predicted[i]); };
    const Eigen::MatrixXf places = columnsOf(encoded(encoding, trials)).cast<float>();
    std::vector<double> differences;
    std::vector<double> residuals;
    for (Eigen::Index i = 0; i < places.cols(); ++i) {
        Eigen::RowVectorXf distances = (places.colwise() - places.col(i)).colwise().squaredNorm();
        distances[i] = std::numeric_limits<float>::max();
        Eigen::Index nearest = 0;
        distances.minCoeff(&nearest);
        differences.push_back(std::abs(residual(i) - residual(nearest)) / std::numbers::sqrt2);
        residuals.push_back(std::abs(residual(i)));
    }
    return std::min(median(differences), median(residuals));
}

std::vector<double> logLinearSeconds(const Encoding& encoding, const Trials& seen, const Trials& unseen)
{
    std::vector<double> logarithms(seen.size());
    std::ranges::transform(seen, logarithms.begin(),
                           [](const Trial* trial) { return std::log(trial->kernelSeconds()); });
    const LinearModel fit = linearBaseline(encoded(encoding, seen), logarithms);
    std::vector<double> seconds(unseen.size());
    std::ranges::transform(encoded(encoding, unseen), seconds.begin(),
                           [&](const auto& row) { return std::exp(fit.at(row)); });
    return seconds;
}

std::vector<double> compoffSeconds(Trainer& trainer, const Encoding& encoding, const Trials& seen, const Trials& unseen)
{
    Examples examples{rawFeatures(encoding, seen), {}};
    for (const Trial* trial : seen)
        examples.targets.push_back(static_cast<float>(trial->kernelSeconds()));
    const std::vector<float> seconds = trainer.askCompoff(examples, rawFeatures(encoding, unseen));
    return {seconds.begin(), seconds.end()};
}

std::vector<double> rooflineSeconds(const Trials& seen, const Trials& unseen)
{
    Roofline roofline;
    for (const Trial* trial : seen)
        roofline.learn(*trial);
    std::map<std::tuple<QString, double, double>, double> known; // its medians are slow to find
    std::vector<double> seconds;
    for (const Trial* trial : unseen) {
        const auto [entry, isNew] = known.try_emplace({trial->device, trial->work->flops, trial->work->bytes});
        if (isNew)
            entry->second = roofline.estimate(trial->device, *trial->work).value_or(0);
        seconds.push_back(entry->second);
    }
    return seconds;
}

} // namespace breakeven
