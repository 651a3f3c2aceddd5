#pragma once

#include <array>
#include <string>
#include <vector>

namespace breakeven::worker {

struct Cache
{
    std::string name; ///< "L2"
    double bytes = 0; ///< of one
    int sharedBy = 1; ///< hardware threads
};

/// The host's processors, as Linux describes them. Where it does not, the lists are empty and the counts 0.
struct Topology
{
    int sockets = 0;
    int memoryNodes = 0;
    int cores = 0;
    int hardwareThreads = 0;
    std::vector<Cache> caches; ///< those that hold data, nearest first

    /// How much of a level so many threads have between them, if they are spread over the machine.
    double capacity(const Cache& cache, int threads) const;
    /// L1, L2, L3, and four times all of the last level. A level that is not described gets a usual size.
    std::array<double, 4> footprintBytes() const;
};

Topology readTopology(const std::string& systemFolder = "/sys/devices/system");

/// This machine's, or those of the three sizes in KiB that BREAKEVEN_CACHES gives.
const std::array<double, 4>& footprintBytes();

} // namespace breakeven::worker
