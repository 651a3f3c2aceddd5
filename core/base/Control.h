#pragma once

#include "core/base/Error.h"

#include <atomic>
#include <chrono>
#include <functional>
#include <optional>

namespace breakeven {

/// Told what a slow step is waiting for, such as a queue.
using Tell = std::function<void(const QString&)>;

/// How another thread, or a signal handler, pauses and stops a job.
struct Control
{
    using Clock = std::chrono::steady_clock;

    std::atomic<bool> paused = false;
    std::atomic<bool> stopped = false;
    /// Set by the job itself, through a TimeLimit.
    mutable std::atomic<Clock::time_point> deadline = Clock::time_point::max();

    void throwIfStopped() const
    {
        if (stopped || Clock::now() > deadline.load())
            throw Cancelled();
    }

    /// For a job that nobody will stop.
    static const Control& none()
    {
        static const Control control;
        return control;
    }
};

/// While it lives, whatever waits under that Control is cancelled once the seconds have passed.
class TimeLimit
{
public:
    TimeLimit(const Control& control, std::optional<double> seconds)
        : m_control(seconds ? &control : nullptr)
    {
        if (seconds)
            control.deadline = Control::Clock::now() + std::chrono::milliseconds(static_cast<qint64>(1e3 * *seconds));
    }

    ~TimeLimit()
    {
        if (m_control)
            m_control->deadline = Control::Clock::time_point::max();
    }
    Q_DISABLE_COPY_MOVE(TimeLimit)

private:
    const Control* m_control;
};

} // namespace breakeven
