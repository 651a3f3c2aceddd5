#include "core/costmodel/Ensemble.h"

#include <Eigen/Core>

#include <algorithm>
#include <cmath>

namespace breakeven {
namespace {

/// sum += x W, for one member's part.
void addProduct(std::vector<double>& sum, const std::vector<double>& x, const Ensemble& ensemble, Ensemble::Part part,
                std::size_t member)
{
    const std::span<const float> matrix = ensemble[part].subspan(member * x.size() * sum.size());
    const Eigen::Map<const Eigen::MatrixXf> transposed(matrix.data(), std::ssize(sum), std::ssize(x));
    Eigen::Map<Eigen::VectorXd> total(sum.data(), std::ssize(sum));
    for (Eigen::Index row = 0; row < transposed.cols(); ++row)
        total += x[row] * transposed.col(row).cast<double>();
}

std::vector<double> layer(const std::vector<double>& x, const Ensemble& ensemble, Ensemble::Part matrix,
                          Ensemble::Part bias, std::size_t member)
{
    std::vector<double> y(ensemble.shape(bias)[2]);
    addProduct(y, {1}, ensemble, bias, member);
    addProduct(y, x, ensemble, matrix, member);
    return y;
}

std::vector<double> silu(std::vector<double> values)
{
    for (double& value : values)
        value /= 1 + std::exp(-value);
    return values;
}

double logSumExp(std::span<const double> values)
{
    const double top = std::ranges::max(values);
    double sum = 0;
    for (const double value : values)
        sum += std::exp(value - top);
    return top + std::log(sum);
}

} // namespace

Ensemble::Shape Ensemble::shape(Part part) const
{
    const std::array<std::int64_t, PartCount> rows{width, 1, hidden, 1, hidden, 1, width};
    return {members, rows.at(part), part < W3 ? hidden : outputs * terms};
}

std::size_t Ensemble::offset(Part part) const
{
    std::size_t sum = 0;
    for (int before = 0; before < part; ++before) {
        const Shape extents = shape(static_cast<Part>(before));
        sum += extents[0] * extents[1] * extents[2];
    }
    return sum;
}

std::span<const float> Ensemble::operator[](Part part) const
{
    return std::span(weights).subspan(offset(part), offset(static_cast<Part>(part + 1)) - offset(part));
}

Ensemble::Opinion Ensemble::evaluate(const std::vector<double>& features) const
{
    Opinion opinion;
    std::array<Outputs, members> each{};
    for (std::size_t member = 0; member < members; ++member) {
        const std::vector<double> inner =
            silu(layer(silu(layer(features, *this, W1, B1, member)), *this, W2, B2, member));
        std::vector<double> logTerms = layer(inner, *this, W3, B3, member);
        addProduct(logTerms, features, *this, Linear, member);
        for (std::size_t output = 0; output < outputs; ++output)
            each.at(member).at(output) = logSumExp(std::span(logTerms).subspan(output * terms, terms));
    }
    for (std::size_t output = 0; output < outputs; ++output) {
        for (const Outputs& y : each)
            opinion.mean.at(output) += y[output] / members;
        for (const Outputs& y : each)
            opinion.variance.at(output) += std::pow(y[output] - opinion.mean.at(output), 2) / members;
    }
    return opinion;
}

void Ensemble::shift(std::size_t output, const std::vector<double>& slopes, double intercept)
{
    for (const Part part : {B3, Linear}) {
        const std::size_t first = offset(part);
        const auto rows = static_cast<std::size_t>(shape(part)[1]);
        for (std::size_t row = 0; row < members * rows; ++row) {
            for (std::size_t term = 0; term < terms; ++term)
                weights[first + (row * outputs + output) * terms + term] +=
                    static_cast<float>(part == Linear ? slopes[row % rows] : intercept);
        }
    }
}

} // namespace breakeven
