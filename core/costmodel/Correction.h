#pragma once

#include "core/costmodel/Coordinates.h"
#include "core/numerics/GaussianProcess.h"

namespace breakeven {

/// A Gaussian process over one device's latest trials, which corrects a prediction of log seconds near the configs that
/// were measured, and follows the machine's drift. docs/methods.md gives its covariance.
class Correction
{
public:
    /// What the observations say of a new config. Its posterior mean is a prior mean plus `weights` times that one's
    /// residuals, so several prior means can share it.
    struct Weighing
    {
        Eigen::VectorXd weights;
        double deviation;
    };

    static constexpr std::size_t maxObservations = 160;

    explicit Correction(Coordinates coordinates);

    /// The oldest gives way if there are too many.
    void add(const Config& config, const Work& work);
    /// A few steps up the marginal likelihood of these, one for each observation, from where the last call ended.
    void fit(const Eigen::VectorXd& residuals, int steps);
    Weighing weigh(const Config& config, const Work& work) const;

private:
    struct Terms;

    /// Between the observations and some places, which were measured in those turns.
    Terms termsFor(const Eigen::ArrayXXd& places, const Eigen::ArrayXd& turns) const;
    Eigen::ArrayXd observedTurns() const;

    Coordinates m_coordinates;
    Eigen::ArrayXXd m_places; ///< a row for each observation
    Eigen::ArrayXd m_usual;   ///< the logarithms of the hyperparameters, beforehand
    Eigen::ArrayXd m_logs;
    Eigen::ArrayXd m_noiseScales; ///< by observation; large for an outlier
    GaussianProcess<double> m_process;
};

} // namespace breakeven
