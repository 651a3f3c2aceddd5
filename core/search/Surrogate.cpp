#include "core/search/Surrogate.h"

#include "core/numerics/GaussianProcess.h"
#include "core/search/Covariance.h"

namespace breakeven {
namespace {

using Eigen::ArrayXf;
using Eigen::ArrayXXf;
using Eigen::Index;

constexpr float noise = 0.02F;
/// Configs that a prior found alike are taken to be alike, whichever of them it preferred.
constexpr float priorDistance = 0.4F;
constexpr float priorWeight = 1;
/// The trials must speak this clearly, as a logarithm of odds, before the priors are set aside.
constexpr double oddsForPriors = 3;
/// Matrices for all points at once are megabytes, which leave the heap larger whenever they no longer fit a gap in it.
constexpr Index pointsAtOnce = 256;

ArrayXf toArray(const std::vector<float>& values)
{
    return Eigen::Map<const ArrayXf>(values.data(), std::ssize(values));
}

void addApart(ArrayXXf& distances, const ArrayXf& rows, const ArrayXf& columns, float weight)
{
    for (Index j = 0; j < distances.cols(); ++j)
        distances.col(j) += weight * (rows - columns[j]).abs();
}

/// A row and a column for each observation. There are few sizes, so each pair of them is worked out once.
ArrayXXf sizesApart(const std::vector<Observation>& seen)
{
    std::map<std::pair<const Config*, const Config*>, float> known;
    return ArrayXXf::NullaryExpr(std::ssize(seen), std::ssize(seen), [&](Index i, Index j) {
        const auto [pair, isNew] = known.try_emplace({seen[i].sizes, seen[j].sizes});
        if (isNew)
            pair->second = static_cast<float>(sizeDistance(*seen[i].sizes, *seen[j].sizes));
        return pair->second;
    });
}

/// The slowness in a prior that the trials have not spoken against.
struct AcceptedPrior
{
    ArrayXf ofKnown;
    ArrayXf ofPoints;
};

GaussianProcess<float> conditioned(const ArrayXXf& distances, const Eigen::VectorXf& utilities)
{
    return {(-distances).exp().matrix(), noise, utilities};
}

/// From 0 to 1: how well slowness in the prior has gone with slowness here.
float agreement(const ArrayXf& slowness, const Eigen::VectorXf& standardUtilities)
{
    const Eigen::VectorXf centred = slowness - slowness.mean();
    return std::max(0.0F, -centred.dot(standardUtilities) / (centred.norm() * standardUtilities.norm() + 1e-9F));
}

Eigen::VectorXf logSpeeds(const std::vector<Observation>& seen)
{
    constexpr double ofFailure = 0.1;
    Eigen::VectorXf logarithms(seen.size());
    std::ranges::transform(seen, logarithms.begin(), [&](const Observation& each) {
        return static_cast<float>(std::log(std::max(each.speed, ofFailure)));
    });
    return logarithms.array() - logarithms.mean();
}

} // namespace

std::vector<Posterior> posteriorOf(const KnobSpace& space, const std::vector<Observation>& seen,
                                   const std::vector<Prior>& priors, const std::vector<Point>& points,
                                   double utilityPower, const PriorUtilities& expected)
{
    const Index count = std::ssize(seen);
    std::vector<Point> known;
    Eigen::VectorXf utilities(count);
    for (Index i = 0; i < count; ++i) {
        known.push_back(seen[i].point);
        utilities[i] = static_cast<float>(std::pow(seen[i].speed, utilityPower));
    }
    const float centre = utilities.mean();
    utilities.array() -= centre;
    const float unit = std::max(1e-4F, utilities.norm() / std::sqrt(static_cast<float>(count)));
    utilities /= unit;

    KnobDistances distances(space);
    distances.weigh(known, logSpeeds(seen), noise);
    ArrayXXf within = distances.between(known, known) + sizesApart(seen);
    const ArrayXf fromThisSize = ArrayXf::NullaryExpr(
        count, [&](Index i) { return static_cast<float>(sizeDistance(space.sizes(), *seen[i].sizes)); });

    GaussianProcess<float> fit = conditioned(within, utilities);
    std::vector<AcceptedPrior> accepted;
    ArrayXf priorShift = ArrayXf::Zero(std::ssize(points));
    const float share = 1 / std::sqrt(static_cast<float>(priors.size()));
    for (const Prior& prior : priors) {
        const ArrayXf ofKnown = toArray(prior.slowness(known));
        ArrayXXf informed = within;
        addApart(informed, ofKnown, ofKnown, share * priorDistance);
        if (GaussianProcess<float> with = conditioned(informed, utilities);
            with.profileLogLikelihood() + oddsForPriors > fit.profileLogLikelihood()) {
            accepted.push_back({ofKnown, toArray(prior.slowness(points))});
            priorShift -= share * priorWeight * agreement(ofKnown, utilities) * accepted.back().ofPoints;
            within = std::move(informed);
            fit = std::move(with);
        }
    }

    // The variances stay those of the utilities, since the model has seen them, and its residuals are too small.
    Eigen::VectorXf weights = fit.weights();
    ArrayXf priorMeans = ArrayXf::Constant(std::ssize(points), centre);
    if (!expected.ofSeen.empty()) {
        const ArrayXf ofSeen = toArray(expected.ofSeen);
        weights -= fit.weightsFor((ofSeen - ofSeen.mean()) / unit);
        priorMeans += toArray(expected.ofPoints) - ofSeen.mean();
    }

    std::vector<Posterior> posteriors;
    posteriors.reserve(points.size());
    for (Index first = 0; first < std::ssize(points); first += pointsAtOnce) {
        const Index some = std::min(pointsAtOnce, std::ssize(points) - first);
        ArrayXXf across = distances.between(known, std::span(points).subspan(first, some));
        across.colwise() += fromThisSize;
        for (const AcceptedPrior& prior : accepted)
            addApart(across, prior.ofKnown, prior.ofPoints.segment(first, some), share * priorDistance);
        Eigen::MatrixXf cross = (-across).exp();
        const Eigen::RowVectorXf means = weights.transpose() * cross;
        const Eigen::VectorXf explained = fit.explainedVariances(std::move(cross));
        for (Index j = 0; j < some; ++j) {
            const double mean = priorMeans[first + j] + unit * means[j];
            const double deviation = unit * std::sqrt(std::max(0.0F, 1 - explained[j]));
            // The best so far has a speed of 1.
            posteriors.push_back({mean, deviation, unit * priorShift[first + j],
                                  expectedImprovement(mean, deviation, 1) / utilityPower});
        }
    }
    return posteriors;
}

} // namespace breakeven
