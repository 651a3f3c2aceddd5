#include "Machine.h"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <limits>
#include <sys/utsname.h>
#include <thread>

#ifdef _OPENMP
#include <omp.h>
#endif

namespace breakeven::worker {
namespace {

/// What follows the colon on the first line of a /proc file that starts with `key`.
std::string procValue(const char* path, const std::string& key)
{
    std::ifstream file(path);
    for (std::string line; std::getline(file, line);) {
        const std::size_t start = line.find_first_not_of(": \t", line.find(':'));
        if (line.rfind(key, 0) == 0 && start != std::string::npos)
            return line.substr(start);
    }
    return {};
}

double controlGroupLimitBytes()
{
    double least = std::numeric_limits<double>::infinity();
    const std::filesystem::path own = procValue("/proc/self/cgroup", "0::");
    for (auto group = own.relative_path();; group = group.parent_path()) {
        double limit = 0;
        if (std::ifstream("/sys/fs/cgroup" / group / "memory.max") >> limit)
            least = std::min(least, limit);
        if (group.empty())
            return least;
    }
}

} // namespace

std::string processorName()
{
    std::string name = procValue("/proc/cpuinfo", "model name");
    if (utsname system{}; name.empty() && uname(&system) == 0)
        name = system.machine; // Arm kernels give no model name
    return name;
}

int coreCount()
{
#ifdef _OPENMP
    return omp_get_num_procs();
#else
    return static_cast<int>(std::thread::hardware_concurrency());
#endif
}

double availableHostBytes()
{
    return std::min(1024 * std::stod(procValue("/proc/meminfo", "MemAvailable")), controlGroupLimitBytes());
}

std::vector<std::string> instructionSets()
{
    std::vector<std::string> sets{"native"};
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq"))
        sets.emplace_back("x86-64-v4");
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") && __builtin_cpu_supports("bmi2"))
        sets.emplace_back("x86-64-v3");
#endif
    sets.emplace_back("generic");
    return sets;
}

} // namespace breakeven::worker
