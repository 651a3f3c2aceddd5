#pragma once

#include "core/study/CommandSpec.h"
#include "core/study/Objective.h"
#include "core/study/Trial.h"

namespace breakeven {

enum class Strategy : std::uint8_t { Model, Random, Grid };

QString strategyName(Strategy strategy);
/// Throws InputError for an unknown name.
Strategy strategyFromName(const QString& name);

/// Whether a call finds its operands where the call before left them, or in main memory.
enum class Caches : std::uint8_t { Warm, Cold };

QString cachesName(Caches caches);
/// Throws InputError for an unknown name.
Caches cachesFromName(const QString& name);

/// How a program would use a device, which decides what a transfer is worth.
struct Usage
{
    static constexpr qint64 maxCalls = 1'000'000'000;

    qint64 calls = 1;          ///< for each upload and download
    QStringList resident = {}; ///< operands that are on the device already, and stay there
    HostMemory hostMemory = HostMemory::Pageable;

    bool operator==(const Usage&) const = default;
};

/// What a sweep is asked to do.
struct Setup
{
    static constexpr int defaultTrials = 60;
    static constexpr int defaultTrialsIfStopping = 1000;
    static constexpr int maxTrials = 1'000'000;

    CommandSpec spec;
    QStringList devices;
    Settings settings;
    QStringList constraints;
    Strategy strategy = Strategy::Model;
    std::optional<int> trials;     ///< the study's total on this machine and its clusters
    std::optional<double> seconds; ///< of sweeping
    double timeoutSeconds = 120;   ///< of one trial
    quint32 seed = 1;
    bool stopsEarly = false;   ///< once further gain is unlikely
    QStringList priors;        ///< other studies of the project, from which the search starts
    bool startsAfresh = false; ///< otherwise, with no priors named, it starts from the other studies of its kernel
    Caches caches = Caches::Warm;
    Usage usage; ///< for which the search settles the winner
    Objective objective = Objective::Time;
    std::optional<Metric> against;   ///< a second objective, with which the search seeks the Pareto front
    std::map<Metric, double> limits; ///< a trial beyond one is never the best
    Footprints footprints; ///< kept from its first sweep, so that devices that are added later get the same problem

    /// Sets the spec, and with a command's its sizes. Throws InputError for one that cannot be read.
    void take(const CommandSpec& given);
    /// The total at which the sweep ends, if there is one.
    std::optional<int> trialBudget() const;

    bool operator==(const Setup&) const = default;
};

} // namespace breakeven
