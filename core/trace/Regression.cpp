#include "core/trace/Regression.h"

#include "core/base/Error.h"
#include "core/base/Wording.h"

#include <Eigen/Cholesky>

namespace breakeven {
namespace {

using Slopes = std::vector<LogLinear::Slope>;

double featureOf(const LogLinear::Slope& slope, const InputPoint& point)
{
    return slope.isLogged ? std::log(point[slope.input]) : std::asinh(point[slope.input]);
}

Slopes varyingInputs(const std::vector<InputPoint>& points)
{
    Slopes slopes;
    for (int input = 0; input < std::ssize(points.front()); ++input) {
        const auto [least, most] =
            std::ranges::minmax(points, {}, [input](const InputPoint& point) { return point[input]; });
        if (least[input] < most[input])
            slopes.push_back({input, least[input] > 0, 0});
    }
    return slopes;
}

/// Features with mean 0 and deviation 1, and last a column of ones.
struct Standardised
{
    Standardised(const std::vector<InputPoint>& points, Slopes inputs)
        : slopes(std::move(inputs))
        , rows(Eigen::MatrixXd::Ones(std::ssize(points), std::ssize(slopes) + 1))
    {
        auto features = rows.leftCols(std::ssize(slopes));
        features =
            Eigen::MatrixXd::NullaryExpr(features.rows(), features.cols(), [&](Eigen::Index row, Eigen::Index at) {
                return featureOf(slopes[at], points[row]);
            });
        means = features.colwise().mean();
        features.rowwise() -= means;
        deviations = features.colwise().norm().array().max(1e-300) / std::sqrt(features.rows());
        features.array().rowwise() /= deviations.array();
    }

    /// It keeps the weights finite where the classes are apart, and where two inputs always moved together.
    Eigen::MatrixXd ridge(double strength) const
    {
        Eigen::VectorXd diagonal = Eigen::VectorXd::Constant(rows.cols(), strength);
        diagonal[rows.cols() - 1] = 1e-9;
        return diagonal.asDiagonal();
    }

    LogLinear model(const Eigen::VectorXd& weights) const
    {
        LogLinear plain{weights[rows.cols() - 1], slopes};
        for (Eigen::Index i = 0; i < std::ssize(slopes); ++i) {
            plain.slopes[i].weight = weights[i] / deviations[i];
            plain.bias -= plain.slopes[i].weight * means[i];
        }
        return plain;
    }

    Slopes slopes;
    Eigen::MatrixXd rows;
    Eigen::RowVectorXd means;
    Eigen::RowVectorXd deviations;
};

Presence logistic(const std::vector<InputPoint>& points, const std::vector<bool>& ran, const Slopes& inputs)
{
    const Standardised design(points, inputs);
    const Eigen::MatrixXd ridge = design.ridge(1e-4);
    const Eigen::VectorXd labels =
        Eigen::VectorXd::NullaryExpr(std::ssize(ran), [&](Eigen::Index row) { return ran[row] ? 1.0 : 0.0; });
    Eigen::VectorXd weights = Eigen::VectorXd::Zero(design.rows.cols());
    for (int turn = 0; turn < 200; ++turn) {
        const Eigen::ArrayXd chance = 1 / (1 + (-design.rows * weights).array().exp());
        const Eigen::MatrixXd curvature =
            design.rows.transpose() * (chance * (1 - chance)).matrix().asDiagonal() * design.rows + ridge;
        const Eigen::VectorXd step =
            curvature.ldlt().solve(design.rows.transpose() * (labels - chance.matrix()) - ridge * weights);
        weights += step / std::max(1.0, step.norm() / 4); // Newton's method overshoots from far away
        if (step.norm() < 1e-8)
            break;
    }
    Presence presence{design.model(weights), false, -HUGE_VAL, HUGE_VAL};
    for (std::size_t i = 0; i < points.size(); ++i) {
        const double odds = (*presence.odds)(points[i]);
        double& bound = ran[i] ? presence.lowestPresent : presence.highestAbsent;
        bound = ran[i] ? std::min(bound, odds) : std::max(bound, odds);
    }
    presence.isSharp = presence.highestAbsent < 0 && presence.lowestPresent > 0;
    return presence;
}

} // namespace

double LogLinear::operator()(const InputPoint& point) const
{
    double sum = bias;
    for (const Slope& slope : slopes)
        sum += slope.weight * featureOf(slope, point);
    return sum;
}

QString LogLinear::code() const
{
    QString text = QString::number(bias, 'e', 8);
    for (const Slope& slope : slopes)
        text += QString(slope.isLogged ? " + %1 * std::log(x[%2])" : " + %1 * std::asinh(x[%2])")
                    .arg(slope.weight, 0, 'e', 8)
                    .arg(slope.input);
    return text;
}

LogLinear fitPowerLaw(const std::vector<InputPoint>& points, const std::vector<double>& values)
{
    const Standardised design(points, varyingInputs(points));
    const Eigen::VectorXd logarithms = Eigen::VectorXd::Map(values.data(), std::ssize(values)).array().log();
    return design.model((design.rows.transpose() * design.rows + design.ridge(1e-9))
                            .ldlt()
                            .solve(design.rows.transpose() * logarithms));
}

Presence Presence::fit(const std::vector<InputPoint>& points, const std::vector<bool>& ran)
{
    if (std::ranges::count(ran, false) == 0)
        return {};
    const Slopes inputs = varyingInputs(points);
    for (const LogLinear::Slope& input : inputs) {
        if (Presence simple = logistic(points, ran, {input}); simple.isSharp)
            return simple;
    }
    return logistic(points, ran, inputs);
}

double Presence::weight(const InputPoint& point) const
{
    if (!odds)
        return 1;
    return isSharp ? ((*odds)(point) > 0 ? 1 : 0) : 1 / (1 + std::exp(-(*odds)(point)));
}

bool Presence::isInDoubt(const InputPoint& point) const
{
    return odds && (!isSharp || ((*odds)(point) > highestAbsent && (*odds)(point) < lowestPresent));
}

QString Presence::text(const QStringList& names, bool isExact) const
{
    const auto number = [isExact](double value) { return isExact ? QString::number(value) : formatNumber(value); };
    if (!odds)
        return {};
    if (!isSharp || odds->slopes.empty())
        return isExact ? QString("at times") : Text::tr("at times");
    const auto strongest = std::ranges::max(odds->slopes, {}, [](const auto& slope) { return std::abs(slope.weight); });
    const bool isProduct = std::ranges::all_of(odds->slopes, &LogLinear::Slope::isLogged);
    const bool isAlone = odds->slopes.size() == 1;
    QStringList parts;
    for (const LogLinear::Slope& slope : odds->slopes) {
        const QString share = number(slope.weight / strongest.weight);
        if (const QString& name = names[slope.input]; isProduct || isAlone)
            parts << (slope == strongest ? name : name + '^' + share);
        else
            parts << share + (slope.isLogged ? "·log(" : "·asinh(") + name + ')';
    }
    const double bound = -odds->bias / strongest.weight;
    return parts.join(isProduct ? "·" : " + ") + (strongest.weight > 0 ? " > " : " < ")
        + number(isProduct     ? std::exp(bound)
                     : isAlone ? std::sinh(bound)
                               : bound);
}

QString Presence::code() const
{
    if (!odds)
        return "1";
    return QString(isSharp ? "(%1 > 0 ? 1 : 0)" : "(1 / (1 + std::exp(-(%1))))").arg(odds->code());
}

} // namespace breakeven
