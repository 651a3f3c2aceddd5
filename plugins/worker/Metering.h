#pragma once

#include "Sampler.h"
#include "Sensor.h"

#include <optional>

namespace breakeven::worker {

struct Readings
{
    std::map<std::string, double> perCall;
    std::map<std::string, std::string> unavailable; ///< with the reason
};

/// Reads a device's sensors around the batches in which one config is timed.
class Metering
{
public:
    Metering(const Sensors& sensors, Clock now);

    /// `timed` makes so many calls, and returns their seconds.
    double around(int calls, const std::function<double()>& timed);
    /// The calls of another batch, if the energy sensor has not been watched for long enough; otherwise 0.
    int callsWanted() const;
    /// Whether enough of the watched time lay between the batches for its energy to matter.
    bool hasGaps() const;
    /// The mean power over the watched time, if the sensor has moved.
    std::optional<double> watts() const;
    /// The energy of the time between the batches is left out: at that power if it is given, and else at the mean.
    Readings readings(std::optional<double> wattsBetween = {}) const;

private:
    struct Moment
    {
        double seconds = 0;
        double joules = 0;
        double busySeconds = 0;
        double calls = 0;
    };

    void poll();
    bool hasWindow() const;

    const Sensors* m_sensors;
    Clock m_now;
    double m_startSeconds;
    Moment m_present;
    int m_lastCalls = 1;
    int m_polls = 0;
    std::optional<Moment> m_firstStep;
    std::optional<Moment> m_lastStep;
    std::map<std::string, double> m_counts;
};

} // namespace breakeven::worker
