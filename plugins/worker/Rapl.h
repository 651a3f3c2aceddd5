#pragma once

#include "Sensor.h"

namespace breakeven::worker {

/// The energy of all the host's processor packages and their memory, from a folder like /sys/class/powercap.
Sensor raplSensor(const std::string& powercapFolder);

} // namespace breakeven::worker
