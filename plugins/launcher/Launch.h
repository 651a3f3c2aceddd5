#pragma once

#include "../worker/Disturbance.h"

#include <string>
#include <vector>

namespace breakeven::launcher {

struct Order
{
    std::vector<std::string> words;
    std::vector<std::string> environment; ///< NAME=VALUE, beside those that are inherited
    std::string folder;
    std::string input;
    double timeoutSeconds;
    bool awaitsOrphans; ///< what it leaves running in the background is part of its time
};

struct Ending
{
    enum class Kind : unsigned char { Exited, Signalled, TimedOut, LeftRunning, NotStarted, Abandoned };

    Kind kind = Kind::Exited;
    int number = 0; ///< the status, the signal, or errno
    double seconds = 0;
    double processorSeconds = 0; ///< of it and all that it started
    double peakBytes = 0;        ///< resident in the largest of those processes
    std::string output = {};     ///< standard output and error together; of a long one, the two ends
    worker::Disturbance disturbance = {};
};

/// Runs a program with no shell, and ends whatever it has started. It is abandoned when our own input closes.
Ending launch(const Order& order);

} // namespace breakeven::launcher
