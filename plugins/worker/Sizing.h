// How large a problem must be for a GPU.
#pragma once

#include <array>

namespace breakeven::worker {

class Instance;

/// As it is made, that of a large current GPU: for describing kernels where the device cannot be asked.
struct GpuSize
{
    double cacheBytes = 0x1p26; ///< of its last level
    double residentThreads = 0x1p18;
    double memoryBytes = 0x1p35;
};

/// Tiny and small stay the host's. Medium fills the GPU's cache, and large leaves it and keeps every multiprocessor
/// busy.
std::array<double, 4> footprintBytesOn(const GpuSize& gpu, const std::array<double, 4>& ofHost);

/// The least listed value of a size, from its default up, at which the operands take so many bytes; or else the last at
/// which they fit the GPU well and a CPU beside it still ends a call in seconds. It leaves the instance bound.
double defaultSizeOn(const GpuSize& gpu, double wantedBytes, Instance& described, std::size_t parameter);

} // namespace breakeven::worker
