#include "Metering.h"

namespace breakeven::worker {
namespace {

/// A reading can take milliseconds, in which the device would rest.
constexpr double pollsInWindow = 20;
constexpr double mostWindows = 4;
constexpr int fewestPolls = 2;

} // namespace

Metering::Metering(const Sensors& sensors, Clock now)
    : m_sensors(&sensors)
    , m_now(std::move(now))
    , m_startSeconds(m_now())
    , m_present{m_startSeconds, sensors.energy.read ? sensors.energy.read() : 0}
{
}

double Metering::around(int calls, const std::function<double()>& timed)
{
    const auto count = [&](double sign) {
        for (const auto& [name, counter] : m_sensors->counters) {
            if (counter.read)
                m_counts[name] += sign * counter.read();
        }
    };
    const Moment before = m_present;
    count(-1);
    const double seconds = timed();
    count(1);
    m_present.busySeconds += seconds;
    m_present.calls += m_lastCalls = calls;
    // A batch that outlasts the window is hardly touched by where the steps fall.
    if (before.calls == 0 && seconds >= m_sensors->energy.windowSeconds)
        m_firstStep = before;
    poll();
    return seconds;
}

/// The sensor moves in steps, so energy is taken from one step to another.
void Metering::poll()
{
    const Sensor& energy = m_sensors->energy;
    if (!energy.read || m_now() - m_present.seconds < energy.windowSeconds / pollsInWindow)
        return;
    ++m_polls;
    const double joules = energy.read();
    const bool hasStepped = joules > m_present.joules;
    m_present.seconds = m_now();
    m_present.joules = joules;
    if (hasStepped)
        (m_firstStep ? m_lastStep : m_firstStep) = m_present;
}

bool Metering::hasWindow() const
{
    return m_firstStep && m_lastStep && m_lastStep->seconds - m_firstStep->seconds >= m_sensors->energy.windowSeconds;
}

int Metering::callsWanted() const
{
    const Sensor& energy = m_sensors->energy;
    // Long batches, or long resets between them, leave few chances to see a step.
    const bool isPatient = m_now() - m_startSeconds < mostWindows * energy.windowSeconds || m_polls < fewestPolls;
    return energy.read && !hasWindow() && isPatient ? m_lastCalls : 0;
}

bool Metering::hasGaps() const
{
    constexpr double negligibleShare = 0.02;
    return m_firstStep && m_lastStep
        && m_lastStep->busySeconds - m_firstStep->busySeconds
        < (1 - negligibleShare) * (m_lastStep->seconds - m_firstStep->seconds);
}

std::optional<double> Metering::watts() const
{
    if (!m_firstStep || !m_lastStep)
        return std::nullopt;
    return (m_lastStep->joules - m_firstStep->joules) / (m_lastStep->seconds - m_firstStep->seconds);
}

Readings Metering::readings(std::optional<double> wattsBetween) const
{
    Readings readings{{}, m_sensors->unavailable()};
    for (const auto& [name, count] : m_counts) {
        if (count > 0 || name.find("misses") != std::string::npos)
            readings.perCall[name] = count / m_present.calls;
        else
            readings.unavailable[name] = "the counter stood still";
    }
    if (const std::optional<double> mean = watts(); mean && m_firstStep && m_lastStep) {
        const double seconds = m_lastStep->seconds - m_firstStep->seconds;
        const double gapSeconds = seconds - (m_lastStep->busySeconds - m_firstStep->busySeconds);
        const double joules = *mean * seconds - wattsBetween.value_or(*mean) * gapSeconds;
        if (joules > 0)
            readings.perCall["energy"] = joules / (m_lastStep->calls - m_firstStep->calls);
        else
            readings.unavailable["energy"] = "it is lost beside that of resetting the operands";
    } else if (m_sensors->energy.read) {
        readings.unavailable["energy"] =
            m_polls == 0 ? "its one call took all the time allowed" : "the sensor stood still";
    }
    return readings;
}

} // namespace breakeven::worker
