#pragma once

#include "core/base/Error.h"

#include <atomic>
#include <functional>

namespace breakeven {

/// Told what a slow step is waiting for, such as a queue.
using Tell = std::function<void(const QString&)>;

/// How another thread, or a signal handler, pauses and stops a job.
struct Control
{
    std::atomic<bool> paused = false;
    std::atomic<bool> stopped = false;

    void throwIfStopped() const
    {
        if (stopped)
            throw Cancelled();
    }

    /// For a job that nobody will stop.
    static const Control& none()
    {
        static const Control control;
        return control;
    }
};

} // namespace breakeven
