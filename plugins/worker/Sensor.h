#pragma once

#include <functional>
#include <map>
#include <string>

namespace breakeven::worker {

/// A total that only grows, such as joules or instructions; or the reason why this machine does not offer it.
struct Sensor
{
    std::function<double()> read = {};
    std::string whyNot = {};
    double windowSeconds = 0; ///< for one that moves in steps: the time that holds enough of them
};

struct Sensors
{
    Sensor energy = {{}, "the device has no energy sensor"}; ///< in joules
    std::map<std::string, Sensor> counters = {};

    /// The reasons, by the name of what is missing.
    std::map<std::string, std::string> unavailable() const
    {
        std::map<std::string, std::string> reasons;
        if (!energy.read)
            reasons["energy"] = energy.whyNot;
        for (const auto& [name, counter] : counters) {
            if (!counter.read)
                reasons[name] = counter.whyNot;
        }
        return reasons;
    }
};

} // namespace breakeven::worker
