#pragma once

#include "Sensor.h"

#include <cstdint>

namespace breakeven::worker {

/// One of Linux's perf events, in user code, over this thread and those that it starts from now on.
Sensor eventCounter(std::uint32_t type, std::uint64_t event);

/// Instructions, cycles, and misses of the last cache and of the branch predictor. Call it before threads are started.
std::map<std::string, Sensor> hardwareCounters(bool deviceIsHost);

} // namespace breakeven::worker
