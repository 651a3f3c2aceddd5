#include "core/model/WorkLaw.h"

#include <Eigen/Cholesky>

#include <cmath>

namespace breakeven {
namespace {

double amountOf(const Work& work, Cost cost)
{
    if (cost == Cost::Kernel)
        return work.bytes > 0 ? work.bytes : work.flops;
    return cost == Cost::Upload ? work.uploadBytes : work.downloadBytes;
}

} // namespace

PerCost<std::vector<double>> fitWorkLaw(const Study& study, const Encoding& encoding)
{
    const int width = encoding.width();
    const std::vector<bool> isSize = encoding.perFeature(&ModelInput::isSize);
    PerCost<std::vector<double>> slopes;
    for (const Cost cost : allCosts) {
        // Least squares with an intercept. The slight ridge settles the features that no sample varies.
        Eigen::MatrixXd normal = 1e-6 * Eigen::MatrixXd::Identity(width + 1, width + 1);
        normal(width, width) = 1e-12;
        Eigen::VectorXd right = Eigen::VectorXd::Zero(width + 1);
        for (const WorkSample& sample : study.workSamples) {
            const double amount = amountOf(sample.work, cost);
            if (amount <= 0)
                continue;
            const std::vector<double> features = encoding.encode({}, sample.sizes);
            Eigen::VectorXd row = Eigen::VectorXd::Ones(width + 1);
            for (int i = 0; i < width; ++i)
                row[i] = isSize[i] ? features[i] : 0;
            normal += row * row.transpose();
            right += row * std::log(amount);
        }
        const Eigen::VectorXd solution = normal.llt().solve(right);
        slopes[cost].assign(solution.begin(), solution.begin() + width);
    }
    return slopes;
}

} // namespace breakeven
