#pragma once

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
};

struct Ending
{
    enum class Kind : unsigned char { Exited, Signalled, TimedOut, NotStarted, Abandoned };

    Kind kind = Kind::Exited;
    int number = 0; ///< the status, the signal, or errno
    double seconds = 0;
    double processorSeconds = 0; ///< of it and the children that it waited for
    std::string output = {};     ///< standard output and error together; of a long one, the two ends
};

/// Runs a program with no shell, and ends whatever it has started. It is abandoned when our own input closes.
Ending launch(const Order& order);

} // namespace breakeven::launcher
