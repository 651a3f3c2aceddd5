#include "core/numerics/GaussianProcess.h"

#include <numbers>

namespace breakeven {
namespace {

/// Observations that are all alike have no likeliest scale.
constexpr double minMisfit = 1e-9;

} // namespace

template <class Scalar>
GaussianProcess<Scalar>::GaussianProcess(Matrix covariance, const Vector& noiseVariances, const Vector& observations)
{
    covariance.diagonal() += noiseVariances;
    m_cholesky.compute(covariance);
    m_weights = weightsFor(observations);
    m_misfit = observations.dot(m_weights);
    m_halfLogDeterminant = m_cholesky.matrixLLT().diagonal().array().log().sum();
}

template <class Scalar>
GaussianProcess<Scalar>::GaussianProcess(Matrix covariance, Scalar noiseVariance, const Vector& observations)
    : GaussianProcess(std::move(covariance), Vector::Constant(observations.size(), noiseVariance), observations)
{
}

template <class Scalar>
auto GaussianProcess<Scalar>::weightsFor(const Vector& observations) const -> Vector
{
    return m_cholesky.solve(observations);
}

template <class Scalar>
auto GaussianProcess<Scalar>::explainedVariances(Matrix crossCovariance) const -> Vector
{
    m_cholesky.matrixL().solveInPlace(crossCovariance);
    return crossCovariance.colwise().squaredNorm();
}

template <class Scalar>
double GaussianProcess<Scalar>::profileLogLikelihood() const
{
    return -0.5 * static_cast<double>(m_weights.size()) * std::log(m_misfit + minMisfit) - m_halfLogDeterminant;
}

template <class Scalar>
auto GaussianProcess<Scalar>::profileGradient() const -> Matrix
{
    const Eigen::Index count = m_weights.size();
    const auto scale = static_cast<Scalar>(static_cast<double>(count) / (m_misfit + minMisfit));
    return m_weights * m_weights.transpose() * scale - m_cholesky.solve(Matrix::Identity(count, count));
}

template <class Scalar>
auto GaussianProcess<Scalar>::gradient() const -> Matrix
{
    return m_weights * m_weights.transpose() - m_cholesky.solve(Matrix::Identity(m_weights.size(), m_weights.size()));
}

template class GaussianProcess<float>;
template class GaussianProcess<double>;

Eigen::ArrayXXd matern32(const Eigen::ArrayXXd& distances)
{
    const Eigen::ArrayXXd scaled = std::numbers::sqrt3 * distances;
    return (1 + scaled) * (-scaled).exp();
}

double expectedImprovement(double mean, double deviation, double best)
{
    const double z = (mean - best) / std::max(deviation, 1e-9);
    return deviation
        * (z * std::erfc(-z / std::numbers::sqrt2) / 2 + std::exp(-z * z / 2) / std::sqrt(2 * std::numbers::pi));
}

} // namespace breakeven
