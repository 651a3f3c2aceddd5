#pragma once

#include "Device.h"

namespace breakeven::worker {

/// A cache or the memory, and how much of it the device's threads have.
struct Level
{
    std::string name;
    double bytes;
};

/// The smallest pieces of work that show what a device can do. None of them fences.
class Probes
{
public:
    virtual ~Probes() = default;

    /// Nearest first.
    virtual std::vector<Level> caches() const = 0;
    virtual void launchNothing() = 0;
    /// Returns its flops.
    virtual double arithmetic(bool isDouble, int rounds) = 0;
    /// Sets aside two arrays of about so many bytes together, each part touched first by the thread that will use it.
    virtual void prepareStream(double bytes) = 0;
    /// Reads both and writes one, so many times. Returns the bytes moved.
    virtual double stream(int passes) = 0;
};

std::unique_ptr<Probes> makeProbes(const std::string& deviceId, double gpuCacheBytes);

} // namespace breakeven::worker
