#pragma once

#include <Eigen/Cholesky>

namespace breakeven {

/// A Gaussian process with mean 0, conditioned on observations. Its user chooses the covariance function.
template <class Scalar>
class GaussianProcess
{
public:
    using Matrix = Eigen::MatrixX<Scalar>;
    using Vector = Eigen::VectorX<Scalar>;

    GaussianProcess() = default;
    /// `covariance` is that of the observed points, without the noise.
    GaussianProcess(Matrix covariance, const Vector& noiseVariances, const Vector& observations);
    GaussianProcess(Matrix covariance, Scalar noiseVariance, const Vector& observations);

    /// The inverse covariance times the observations. Its product with a point's covariances is the posterior mean.
    const Vector& weights() const { return m_weights; }
    /// The same for other observations at the same points.
    Vector weightsFor(const Vector& observations) const;
    /// How much the observations lower the prior variance of the points, each of which has a column of covariances.
    Vector explainedVariances(Matrix crossCovariance) const;

    /// Both are without their constant terms. The second takes the likeliest scale for the whole covariance.
    double logMarginalLikelihood() const { return -m_misfit / 2 - m_halfLogDeterminant; }
    double profileLogLikelihood() const;
    /// Twice their derivatives by each entry of the covariance.
    Matrix gradient() const;
    Matrix profileGradient() const;

private:
    Eigen::LLT<Matrix> m_cholesky;
    Vector m_weights;
    double m_misfit = 0;
    double m_halfLogDeterminant = 0;
};

extern template class GaussianProcess<float>;
extern template class GaussianProcess<double>;

/// Matérn's correlation of order 3/2, at distances in units of its length scale.
Eigen::ArrayXXd matern32(const Eigen::ArrayXXd& distances);

/// Of a normal variable over `best`.
double expectedImprovement(double mean, double deviation, double best);

} // namespace breakeven
