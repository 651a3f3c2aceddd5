// What Kokkos does not tell of a GPU or do for it, from its maker's runtime.
#pragma once

#include "Device.h"
#include "Nvml.h"

namespace breakeven::worker::gpu {

struct Facts
{
    std::string name;
    GpuSize size = {0, 0, 0};
    ThrottleSensor throttling = {};
    Sensor energy = {{}, "of GPUs, only NVIDIA's are asked for their energy"};
};

/// Works before Kokkos is initialised. If there is none, the one entry says why.
std::vector<DeviceEntry> list();
Facts describe(int index);
/// These are of the GPU in use.
double freeBytes();
Device::Memory pin(void* host, std::size_t bytes);

} // namespace breakeven::worker::gpu
