#include "Machine.h"

#include "Cgroups.h"

#include <algorithm>
#include <cmath>
#include <fstream>
#include <limits>
#include <map>
#include <sched.h>
#include <sys/utsname.h>

namespace fs = std::filesystem;

namespace breakeven::worker {
namespace {

cpu_set_t startingMask;

void rememberMask(int, char**, char**)
{
    sched_getaffinity(0, sizeof startingMask, &startingMask);
}

/// Functions in this section run before OpenMP's library is initialised, which binds the first thread.
[[gnu::used, gnu::section(".preinit_array")]] constexpr auto atStart = &rememberMask;

/// What follows the colon on each line of a /proc file that starts with `key`.
std::vector<std::string> procValues(const fs::path& path, const std::string& key)
{
    std::vector<std::string> values;
    std::ifstream file(path);
    for (std::string line; std::getline(file, line);) {
        const std::size_t start = line.find_first_not_of(": \t", line.find(':'));
        if (line.rfind(key, 0) == 0 && start != std::string::npos)
            values.push_back(line.substr(start));
    }
    return values;
}

/// Arm's kernels give the numbers of each core's maker and design in place of a name.
std::string armDesigns(const fs::path& cpuinfo)
{
    const std::map<std::string, std::string> known{{"0x41:0xd0c", "Neoverse N1"},
                                                   {"0x41:0xd40", "Neoverse V1"},
                                                   {"0x41:0xd49", "Neoverse N2"},
                                                   {"0x41:0xd4f", "Neoverse V2"},
                                                   {"0x46:0x001", "A64FX"}};
    const std::vector<std::string> makers = procValues(cpuinfo, "CPU implementer");
    const std::vector<std::string> parts = procValues(cpuinfo, "CPU part");
    std::set<std::string> designs;
    for (std::size_t i = 0; i < std::min(makers.size(), parts.size()); ++i)
        designs.insert(makers[i] + ':' + parts[i]);
    std::string text;
    for (const std::string& design : designs)
        text += (text.empty() ? "Arm " : " + ") + (known.count(design) > 0 ? known.at(design) : design);
    return text;
}

double bytesLeftIn(const Cgroup& group)
{
    double limit = 0;
    if (!(std::ifstream(group.folder / (group.isVersion2 ? "memory.max" : "memory.limit_in_bytes")) >> limit))
        return std::numeric_limits<double>::infinity();
    double used = 0;
    std::ifstream(group.folder / (group.isVersion2 ? "memory.current" : "memory.usage_in_bytes")) >> used;
    // Caches count as usage, but give way.
    const std::set<std::string> reclaimable = group.isVersion2
        ? std::set<std::string>{"active_file", "inactive_file", "slab_reclaimable"}
        : std::set<std::string>{"total_active_file", "total_inactive_file"};
    std::ifstream kinds(group.folder / "memory.stat");
    std::string kind;
    for (double bytes = 0; kinds >> kind >> bytes;)
        used -= reclaimable.count(kind) > 0 ? bytes : 0;
    return std::max(limit - used, 0.0);
}

} // namespace

std::string processorName(const fs::path& root)
{
    const fs::path cpuinfo = root / "proc/cpuinfo";
    if (std::string designs = armDesigns(cpuinfo); !designs.empty())
        return designs;
    for (const char* key : {"model name", "cpu\t"}) { // the second is POWER's
        if (const std::vector<std::string> names = procValues(cpuinfo, key); !names.empty())
            return names.front();
    }
    utsname system{};
    uname(&system);
    return system.machine;
}

std::set<int> cpusIn(const cpu_set_t& mask)
{
    std::set<int> cpus;
    for (int cpu = 0, count = CPU_COUNT(&mask); static_cast<int>(cpus.size()) < count; ++cpu) {
        if (CPU_ISSET(cpu, &mask))
            cpus.insert(cpu);
    }
    return cpus;
}

std::set<int> allowedCpus()
{
    return cpusIn(startingMask);
}

double cpuQuota(const fs::path& root)
{
    double least = std::numeric_limits<double>::infinity();
    for (const Cgroup& group : cgroupsOf("cpu", root))
        least = std::min(least, cpuQuota(group));
    return least;
}

int coreCount(const fs::path& root)
{
    return static_cast<int>(std::max(1.0, std::min<double>(CPU_COUNT(&startingMask), std::floor(cpuQuota(root)))));
}

double availableHostBytes(const fs::path& root)
{
    double least = 1024 * std::stod(procValues(root / "proc/meminfo", "MemAvailable").at(0));
    for (const Cgroup& group : cgroupsOf("memory", root))
        least = std::min(least, bytesLeftIn(group));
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
