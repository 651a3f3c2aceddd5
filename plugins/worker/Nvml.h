// NVIDIA's management library, which comes with the driver.
#pragma once

#include "Sensor.h"

namespace breakeven::worker {

/// Says why a GPU's clocks are lowered at this moment, or nothing if they are not.
using ThrottleSensor = std::function<std::string()>;

/// Empty where the library does not answer.
ThrottleSensor nvidiaThrottleSensor(const std::string& pciBusId);
/// Of the whole board.
Sensor nvidiaEnergySensor(const std::string& pciBusId);

} // namespace breakeven::worker
