#pragma once

#include "core/space/KnobSpace.h"

namespace breakeven {

enum class Strategy : std::uint8_t { Model, Random, Grid };

const QStringList& strategyNames();
QString strategyName(Strategy strategy);
/// Throws InputError for an unknown name.
Strategy strategyFromName(const QString& name);

/// What a sweep is asked to do.
struct Setup
{
    static constexpr int usualTrials = 60;
    static constexpr int mostTrials = 1'000'000;

    QStringList devices;
    Settings settings;
    QStringList constraints;
    Strategy strategy = Strategy::Model;
    std::optional<int> trials;     ///< the study's total on this machine
    std::optional<double> seconds; ///< of sweeping
    double timeoutSeconds = 120;   ///< of one trial
    quint32 seed = 1;

    /// The total at which the sweep ends, if there is one.
    std::optional<int> trialBudget() const;

    QJsonObject toJson() const;
    static Setup fromJson(const QJsonObject& json);

    bool operator==(const Setup&) const = default;
};

} // namespace breakeven
