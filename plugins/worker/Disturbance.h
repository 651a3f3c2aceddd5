#pragma once

#include <string>

namespace breakeven::worker {

/// How other work got in the way of a timing.
struct Disturbance
{
    std::string cause = {}; ///< "cores", "sibling", "steal", "quota" or "gpu"; empty if it did not
    double leastShare = 1;  ///< of the measured time, the least that the work itself may have needed

    explicit operator bool() const { return !cause.empty(); }
};

} // namespace breakeven::worker
