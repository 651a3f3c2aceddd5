#include "core/costmodel/Correction.h"

namespace breakeven {
namespace {

using Eigen::ArrayXd;
using Eigen::ArrayXXd;
using Eigen::Index;

/// The hyperparameters are these variances, and then a weight for each coordinate.
enum Variance : std::uint8_t { OfBoth, OfKnobs, OfSizes, OfDrift, OfDriftAtSize, OfNoise, VarianceCount };

/// Wide enough for any device's speed to be learned from its first trial.
constexpr double varianceOfLevel = 10;
constexpr double turnsOfDrift = 10;
/// The noise is Student's t, since a hiccup of the machine or a freak config must not drag its neighbours along.
constexpr double degreesOfFreedom = 3;
constexpr double deviationOfLogs = 1.5;

} // namespace

struct Correction::Terms
{
    std::vector<ArrayXXd> distances; ///< weighted, by coordinate
    std::array<ArrayXXd, OfNoise> parts;

    Eigen::MatrixXd sum() const
    {
        return parts[OfBoth] + parts[OfKnobs] + parts[OfSizes] + parts[OfDrift] + parts[OfDriftAtSize]
            + varianceOfLevel;
    }
};

Correction::Correction(Coordinates coordinates)
    : m_coordinates(std::move(coordinates))
    , m_places(0, m_coordinates.axes().size())
    , m_usual(ArrayXd::Constant(VarianceCount + m_places.cols(), -1))
{
    m_usual.head<VarianceCount>() = Eigen::Array<double, VarianceCount, 1>(0.1, 0.1, 0.1, 0.005, 0.003, 0.002).log();
    m_logs = m_usual;
}

void Correction::add(const Config& config, const Work& work)
{
    const Index kept = std::min<Index>(m_places.rows(), maxObservations - 1);
    ArrayXXd places(kept + 1, m_places.cols());
    places.topRows(kept) = m_places.bottomRows(kept);
    places.row(kept) = m_coordinates.of(config, work);
    m_places = std::move(places);
    m_noiseScales = (ArrayXd(kept + 1) << m_noiseScales.tail(kept), 1).finished();
}

ArrayXd Correction::observedTurns() const
{
    return ArrayXd::LinSpaced(m_places.rows(), 0, static_cast<double>(m_places.rows() - 1));
}

Correction::Terms Correction::termsFor(const ArrayXXd& places, const ArrayXd& turns) const
{
    const auto apart = [](const ArrayXd& rows, const ArrayXd& columns) -> ArrayXXd {
        return (rows.replicate(1, columns.size()).rowwise() - columns.transpose()).abs();
    };
    const ArrayXd values = m_logs.exp();
    Terms terms;
    ArrayXXd ofKnobs = ArrayXXd::Zero(m_places.rows(), places.rows());
    ArrayXXd ofSizes = ofKnobs;
    for (Index i = 0; const Coordinates::Axis& axis : m_coordinates.axes()) {
        const ArrayXXd distance = apart(m_places.col(i), places.col(i));
        (axis.isOfSize ? ofSizes : ofKnobs) += terms.distances.emplace_back(
            values[VarianceCount + i++] * (axis.isWord ? ArrayXXd(distance.min(1)) : distance));
    }
    ofKnobs = (-ofKnobs).exp();
    const ArrayXXd isSameSize = (ofSizes == 0).cast<double>();
    ofSizes = (-ofSizes).exp();
    const ArrayXXd ofDrift = (-apart(observedTurns(), turns) / turnsOfDrift).exp();
    terms.parts = {values[OfBoth] * ofKnobs * ofSizes, values[OfKnobs] * ofKnobs, values[OfSizes] * ofSizes,
                   values[OfDrift] * ofDrift, values[OfDriftAtSize] * ofDrift * isSameSize};
    return terms;
}

void Correction::fit(const Eigen::VectorXd& residuals, int steps)
{
    constexpr double longestStep = 0.3;
    const double rate = 0.15 / (1 + static_cast<double>(m_places.rows()) / 100);
    for (int step = 0;; ++step) {
        const Terms terms = termsFor(m_places, observedTurns());
        const ArrayXd noise = std::exp(m_logs[OfNoise]) * m_noiseScales;
        m_process = {terms.sum(), Eigen::VectorXd(noise), residuals};
        if (step == steps)
            return;
        const ArrayXXd pull = m_process.gradient().array() / 2;
        ArrayXd slopes = (m_usual - m_logs) / (deviationOfLogs * deviationOfLogs);
        for (Index part = 0; part < OfNoise; ++part)
            slopes[part] += (pull * terms.parts.at(part)).sum();
        slopes[OfNoise] += (noise * pull.matrix().diagonal().array()).sum();
        // A step of expectation maximisation: each observation's expected squared noise, given all the others.
        const ArrayXd expected = noise + 2 * noise.square() * pull.matrix().diagonal().array();
        m_noiseScales = (degreesOfFreedom + expected / std::exp(m_logs[OfNoise])) / (degreesOfFreedom + 1);
        const ArrayXXd onKnobs = pull * (terms.parts[OfBoth] + terms.parts[OfKnobs]);
        const ArrayXXd onSizes = pull * (terms.parts[OfBoth] + terms.parts[OfSizes]);
        for (Index i = 0; i < m_places.cols(); ++i)
            slopes[VarianceCount + i] -=
                (terms.distances[i] * (m_coordinates.axes()[i].isOfSize ? onSizes : onKnobs)).sum();
        m_logs += (rate * slopes).min(longestStep).max(-longestStep);
    }
}

Correction::Weighing Correction::weigh(const Config& config, const Work& work) const
{
    const Eigen::VectorXd across =
        termsFor(m_coordinates.of(config, work).transpose(), ArrayXd::Constant(1, static_cast<double>(m_places.rows())))
            .sum();
    const Eigen::VectorXd weights = m_process.weightsFor(across);
    const double unexplained = varianceOfLevel + m_logs.head<OfNoise>().exp().sum() - weights.dot(across);
    return {weights, std::sqrt(std::max(unexplained, 0.0) + std::exp(m_logs[OfNoise]) * m_noiseScales.mean())};
}

} // namespace breakeven
