#pragma once

#include <array>
#include <optional>
#include <vector>

namespace breakeven {

/// The model, and what it must beat.
enum class Method : std::uint8_t { Model, NearestNeighbour, LogLinear, Compoff, Roofline };
constexpr std::array allMethods{Method::Model, Method::NearestNeighbour, Method::LogLinear, Method::Compoff,
                                Method::Roofline};

/// As in JSON: "nearest_neighbour".
QString methodName(Method method);
QString methodLabel(Method method);

/// How well a model predicted the kernel time of trials that it was not trained on.
struct Evaluation
{
    /// Of |predicted / measured - 1|.
    struct Errors
    {
        double median = 0;
        double mean = 0;
    };

    struct Check
    {
        std::size_t trial; ///< an index into the study's
        double predictedSeconds;
    };

    /// The share of measurements inside the intervals of a stated level.
    struct Coverage
    {
        double stated;
        double observed;
    };

    struct LearningPoint
    {
        int trials;
        double modelError; ///< medians, on the same held-out trials
        double neighbourError;
    };

    struct Influence
    {
        QString input;
        double factor; ///< by which a prediction typically changes when this input alone does
    };

    bool bySize = false; ///< whole sizes were held out, not single trials
    int count = 0;
    std::array<Errors, allMethods.size()> errors{};
    std::optional<double> noiseFloor; ///< the median error that noise alone would leave, at most
    std::vector<Check> checks;
    std::vector<Coverage> coverages;
    std::vector<LearningPoint> learningCurve;
    std::vector<Influence> influences; ///< the greatest first

    const Errors& errorsOf(Method method) const { return errors.at(static_cast<std::size_t>(method)); }
    /// Of the 90% intervals; 0 if too few trials were held out to tell.
    double coverage() const;
};

} // namespace breakeven
