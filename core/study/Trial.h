#pragma once

#include "core/base/Statistics.h"
#include "core/space/Config.h"
#include "core/study/Estimate.h"
#include "core/study/Provenance.h"
#include "core/study/Work.h"

#include <QDateTime>
#include <QUuid>

#include <array>
#include <map>
#include <variant>
#include <vector>

namespace breakeven {

enum class Status : std::uint8_t { Planned, Running, Ok, Invalid, WrongResult, BuildFailed, Failed, Crashed, TimedOut };

/// As in files and JSON: "wrong_result".
QString statusName(Status status);
std::optional<Status> statusFromName(const QString& name);
/// For the screen: "wrong result", translated.
QString statusLabel(Status status);

/// The parts of an offload cost, and the outputs of a model.
enum class Cost : std::uint8_t { Kernel, Upload, Download };
constexpr std::array allCosts{Cost::Kernel, Cost::Upload, Cost::Download};
inline constexpr std::array transferCosts{Cost::Upload, Cost::Download};

template <class T>
struct PerCost
{
    std::array<T, allCosts.size()> items{};

    T& operator[](Cost cost) { return items.at(static_cast<std::size_t>(cost)); }
    const T& operator[](Cost cost) const { return items.at(static_cast<std::size_t>(cost)); }
};

/// The host's end of a copy. A GPU reads page-locked memory directly, and any other through its driver's buffers.
enum class HostMemory : std::uint8_t { Pageable, Pinned };

/// As in files and options: "pinned".
QString hostMemoryName(HostMemory memory);
/// Throws InputError for an unknown name.
HostMemory hostMemoryFromName(const QString& name);

/// What is known of a call beside its time. The first five are read from sensors, where the machine offers them.
enum class Metric : std::uint8_t { Energy, Instructions, Cycles, CacheMisses, BranchMisses, Memory, Error };
inline constexpr std::array sensorMetrics{Metric::Energy, Metric::Instructions, Metric::Cycles, Metric::CacheMisses,
                                          Metric::BranchMisses};
inline constexpr std::array allMetrics{Metric::Energy,       Metric::Instructions, Metric::Cycles, Metric::CacheMisses,
                                       Metric::BranchMisses, Metric::Memory,       Metric::Error};

/// As workers and the project file have it: "energy", "cache_misses".
QString metricName(Metric metric);
/// As in JSON and tables, with its unit: "energy_j", "cycles_per_call".
QString metricKey(Metric metric);
/// For the screen, translated.
QString metricLabel(Metric metric);

using Prediction = PerCost<Estimate>;

/// A plane through an output, to look at.
struct Slice
{
    QString operand;
    int width = 0;
    int height = 0;
    double peak = 0;
    QByteArray levels; ///< row by row: -127 to 127 for -peak to peak, and -128 for what is not finite

    bool isEmpty() const { return levels.isEmpty(); }
};

/// Readings, by the round in which they were measured. Samples of one round share its noise.
class Samples
{
public:
    void addRound(const std::vector<double>& readings);

    std::vector<std::vector<double>> rounds() const;
    std::vector<double> roundMedians() const;
    std::vector<double> all() const;
    bool isEmpty() const;
    /// The median of the rounds' medians. 0 without samples, as for the transfers of a host device.
    double median() const { return m_readings->median; }
    /// The ends of the middle `share` of the readings. Each round weighs the same, so a half or more holds the median.
    Interval middle(double share) const;

private:
    struct Readings
    {
        /// Each after its length, so that they take one block of memory. In floats if that changes none of them, as
        /// with a worker's: a hundred readings are otherwise the largest part of a trial.
        std::variant<std::vector<float>, std::vector<double>> rounds;
        double median = 0;
    };

    Shared<Readings> m_readings;
};

/// One config on one device. A study holds up to a million, so what is large here is Shared.
struct Trial
{
    QUuid uuid;
    QString device;
    Config config;
    Status status = Status::Planned;
    bool isExcluded = false;                ///< by the user, who does not trust it
    PerCost<Samples> samples;               ///< its transfers are those of pageable memory, if a worker timed them
    Shared<PerCost<Samples>> pinnedSamples; ///< of the transfers alone
    Shared<Work> work;
    std::optional<Prediction> predicted;   ///< before it ran
    std::optional<double> rooflineSeconds; ///< likewise
    QString message;                       ///< why it is not ok
    QString output;                        ///< the end of what it printed; if it is ok, only the line with its time
    QString sourceHash;
    Shared<Provenance> provenance;
    QDateTime startedAt; ///< in UTC; invalid if it is not known
    double wallSeconds = 0;
    Shared<Slice> slice;
    Shared<std::map<Metric, Samples>> metrics; ///< for one call, and one from each round

    bool isOk() const { return status == Status::Ok; }
    bool isFinished() const { return status != Status::Planned && status != Status::Running; }
    /// Set if no round found the machine quiet. Its time is then only an upper bound.
    Disturbance disturbance() const { return isOk() ? provenance->disturbance : Disturbance(); }
    bool isDisturbed() const { return isOk() && provenance->disturbance; }
    /// Why the GPU had lowered its clocks during some of its samples; empty if it had not.
    QString throttling() const { return provenance->throttling; }
    double kernelSeconds() const { return samples[Cost::Kernel].median(); }
    const Samples& samplesOf(Cost cost, HostMemory memory) const
    {
        return cost != Cost::Kernel && memory == HostMemory::Pinned ? (*pinnedSamples)[cost] : samples[cost];
    }
    std::optional<double> perCall(Metric metric) const;
    /// What its worker said of a metric that it could not read.
    QString whyUnavailable(Metric metric) const;

    /// Changes no value, but saves memory: trials say much the same, and each has read it afresh from a worker or a
    /// file.
    template <class Trials>
    void shareWith(Trials&& newestFirst)
    {
        constexpr std::size_t lookBack = 32; // which meets most values of most knobs
        std::vector<const Trial*> recent;
        for (const Trial& other : std::forward<Trials>(newestFirst)) {
            if (recent.size() == lookBack)
                break;
            recent.push_back(&other);
        }
        shareWithAny(recent);
    }

private:
    void shareWithAny(const std::vector<const Trial*>& others);
};

} // namespace breakeven
