#include "Topology.h"

#include <algorithm>
#include <bitset>
#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>

namespace fs = std::filesystem;

namespace breakeven::worker {
namespace {

std::string wordIn(const fs::path& file)
{
    std::string word;
    std::ifstream(file) >> word;
    return word;
}

/// The entries named `prefix` and a number.
std::set<fs::path> numbered(const fs::path& folder, const std::string& prefix)
{
    std::set<fs::path> found;
    std::error_code missing;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, missing)) {
        const std::string name = entry.path().filename();
        if (name.rfind(prefix, 0) == 0 && std::isdigit(name[prefix.size()]) != 0)
            found.insert(entry);
    }
    return found;
}

int bitsIn(const std::string& hexadecimalMask)
{
    std::size_t bits = 0;
    for (const char digit : hexadecimalMask)
        bits += digit == ',' ? 0 : std::bitset<4>(std::stoul(std::string(1, digit), nullptr, 16)).count();
    return static_cast<int>(bits);
}

} // namespace

double Topology::capacity(const Cache& cache, int threads) const
{
    return cache.bytes * std::clamp(hardwareThreads / cache.sharedBy, 1, threads);
}

std::array<double, 4> Topology::footprintBytes() const
{
    std::array<double, 4> bytes{0x1p15, 0x1p18, 0x1p23, 0};
    for (std::size_t level = 0; level < 3; ++level)
        bytes[level] =
            level < caches.size() ? caches[level].bytes : std::max(bytes[level], level > 0 ? 2 * bytes[level - 1] : 0);
    bytes[3] = 4 * std::max(bytes[2], caches.empty() ? 0 : capacity(caches.back(), std::max(hardwareThreads, 1)));
    return bytes;
}

const std::array<double, 4>& footprintBytes()
{
    static const std::array<double, 4> bytes = [] {
        const char* const given = std::getenv("BREAKEVEN_CACHES");
        if (!given)
            return readTopology().footprintBytes();
        Topology stated;
        std::istringstream list(given);
        for (double kibibytes = 0; list >> kibibytes && kibibytes > 0; list.ignore())
            stated.caches.push_back({{}, 1024 * kibibytes});
        if (stated.caches.size() != 3)
            throw std::runtime_error("BREAKEVEN_CACHES must be three sizes in KiB, such as 32,256,8192");
        return stated.footprintBytes();
    }();
    return bytes;
}

Topology readTopology(const std::string& systemFolder)
{
    const fs::path system = systemFolder;
    Topology topology;
    std::set<std::string> sockets;
    std::set<std::string> cores;
    for (const fs::path& cpu : numbered(system / "cpu", "cpu")) {
        const std::string siblings = wordIn(cpu / "topology/thread_siblings_list");
        if (siblings.empty()) // it is offline
            continue;
        sockets.insert(wordIn(cpu / "topology/physical_package_id"));
        cores.insert(siblings);
        ++topology.hardwareThreads;
    }
    topology.sockets = static_cast<int>(sockets.size());
    topology.cores = static_cast<int>(cores.size());
    topology.memoryNodes = static_cast<int>(numbered(system / "node", "node").size());
    for (const fs::path& index : numbered(system / "cpu/cpu0/cache", "index")) {
        const std::string kibibytes = wordIn(index / "size");
        if (wordIn(index / "type") != "Instruction" && !kibibytes.empty()) {
            topology.caches.push_back({"L" + wordIn(index / "level"), 1024 * std::stod(kibibytes),
                                       std::max(1, bitsIn(wordIn(index / "shared_cpu_map")))});
        }
    }
    return topology;
}

} // namespace breakeven::worker
