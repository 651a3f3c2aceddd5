// What Kokkos does not tell of a GPU, from its maker's runtime.
#pragma once

#include "Nvml.h"

namespace breakeven::worker::gpu {

struct Facts
{
    std::string name;
    double cacheBytes = 0; ///< of its last level
    ThrottleSensor throttling = {};
    Sensor energy = {{}, "of GPUs, only NVIDIA's are asked for their energy"};
};

/// Works before Kokkos is initialised. If there is none, `problem` says why.
int count(std::string& problem);
Facts describe(int index);
/// Of the GPU in use.
double freeBytes();

} // namespace breakeven::worker::gpu
