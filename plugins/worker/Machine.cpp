#include "Machine.h"

#include <algorithm>
#include <fstream>
#include <limits>
#include <set>
#include <sys/utsname.h>
#include <thread>

#ifdef _OPENMP
#include <omp.h>
#endif

namespace fs = std::filesystem;

namespace breakeven::worker {
namespace {

/// What follows the colon on the first line of a /proc file that starts with `key`.
std::string procValue(const fs::path& path, const std::string& key)
{
    std::ifstream file(path);
    for (std::string line; std::getline(file, line);) {
        const std::size_t start = line.find_first_not_of(": \t", line.find(':'));
        if (line.rfind(key, 0) == 0 && start != std::string::npos)
            return line.substr(start);
    }
    return {};
}

/// Where one version of control groups keeps its accounts of memory.
struct Accounts
{
    const char* folder;
    const char* limit;
    const char* usage;
    std::set<std::string> reclaimable; ///< the caches in memory.stat, which count as usage but give way
};

/// The least that is left to a group or to any above it: Slurm limits a job, and runs its tasks further down.
double bytesLeftIn(const fs::path& root, const Accounts& accounts, const fs::path& ownGroup)
{
    double least = std::numeric_limits<double>::infinity();
    for (fs::path group = ownGroup.relative_path();; group = group.parent_path()) {
        const fs::path folder = root / accounts.folder / group;
        if (double limit = 0; std::ifstream(folder / accounts.limit) >> limit) {
            double used = 0;
            std::ifstream(folder / accounts.usage) >> used;
            std::ifstream kinds(folder / "memory.stat");
            std::string kind;
            for (double bytes = 0; kinds >> kind >> bytes;)
                used -= accounts.reclaimable.count(kind) > 0 ? bytes : 0;
            least = std::min(least, std::max(limit - used, 0.0));
        }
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

double availableHostBytes(const fs::path& root)
{
    const Accounts version1{"sys/fs/cgroup/memory",
                            "memory.limit_in_bytes",
                            "memory.usage_in_bytes",
                            {"total_active_file", "total_inactive_file"}};
    const Accounts version2{
        "sys/fs/cgroup", "memory.max", "memory.current", {"active_file", "inactive_file", "slab_reclaimable"}};
    double least = 1024 * std::stod(procValue(root / "proc/meminfo", "MemAvailable"));
    std::ifstream groups(root / "proc/self/cgroup");
    for (std::string id, controllers, group;
         std::getline(groups, id, ':') && std::getline(groups, controllers, ':') && std::getline(groups, group);) {
        if (controllers.empty() || controllers.find("memory") != std::string::npos)
            least = std::min(least, bytesLeftIn(root, controllers.empty() ? version2 : version1, group));
    }
    return least;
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
