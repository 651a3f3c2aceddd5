#pragma once

#include "core/base/Error.h"

#include <atomic>

namespace breakeven {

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
