#include "Settings.h"

#include "Machine.h"

#include <algorithm>
#include <array>
#include <fnmatch.h>
#include <fstream>
#include <sstream>
#include <unistd.h>

namespace fs = std::filesystem;

namespace breakeven::worker {
namespace {

bool matches(const char* pattern, const std::string& text)
{
    return fnmatch(pattern, text.c_str(), 0) == 0;
}

bool changesTimes(const std::string& name)
{
    constexpr std::array patterns{"OMP_*",
                                  "GOMP_*",
                                  "KMP_*",
                                  "*_NUM_THREADS",
                                  "*_MAX_THREADS",
                                  "*_VISIBLE_DEVICES",
                                  "ZE_AFFINITY_MASK",
                                  "ONEAPI_DEVICE_SELECTOR",
                                  "CUDA_LAUNCH_BLOCKING",
                                  "KOKKOS_DEVICE_ID",
                                  "LOADEDMODULES",
                                  "BREAKEVEN_MODULE_LINES"};
    return !matches("OMP_DISPLAY_*", name)
        && std::any_of(patterns.begin(), patterns.end(), [&](const char* pattern) { return matches(pattern, name); });
}

/// What the mask holds, and not its numbers: those differ from one of Slurm's allocations to the next.
std::string maskShape(const std::set<int>& cpus, const fs::path& system)
{
    const auto kinds = [&](const char* file) {
        std::set<std::string> found;
        for (const int cpu : cpus) {
            std::string word;
            std::ifstream(system / ("cpu" + std::to_string(cpu)) / file) >> word;
            found.insert(word);
        }
        return found;
    };
    std::string shape = "affinity=threads:" + std::to_string(cpus.size())
        + ",cores:" + std::to_string(kinds("topology/thread_siblings_list").size())
        + ",sockets:" + std::to_string(kinds("topology/physical_package_id").size());
    for (const std::string& capacity : kinds("cpu_capacity")) // which tells large cores from small ones
        shape += capacity.empty() || capacity == "1024" ? "" : ",capacity:" + capacity;
    return shape;
}

std::size_t onlineCpus(const fs::path& system)
{
    std::size_t count = 0;
    std::error_code missing;
    for (const fs::directory_entry& cpu : fs::directory_iterator(system, missing))
        count += fs::exists(cpu.path() / "topology/thread_siblings_list", missing) ? 1 : 0;
    return count;
}

} // namespace

std::vector<std::string> timingSettings(const std::vector<std::string>& environment, const std::set<int>& cpus,
                                        const fs::path& root)
{
    const bool isInJob = std::any_of(environment.begin(), environment.end(),
                                     [](const std::string& each) { return matches("SLURM_JOB_ID=*", each); });
    std::set<std::string> settings;
    for (const std::string& assignment : environment) {
        const std::string name = assignment.substr(0, assignment.find('='));
        if (!changesTimes(name) || assignment == "LOADEDMODULES=")
            continue;
        // Slurm hands out whichever of a node's GPUs are free.
        if (isInJob && (matches("*_VISIBLE_DEVICES", name) || name == "ZE_AFFINITY_MASK"))
            settings.insert("gpus=" + std::to_string(1 + std::count(assignment.begin(), assignment.end(), ',')));
        else
            settings.insert(assignment);
    }
    // Breakeven binds a worker's threads like this if the user does not.
    if (settings.count("OMP_PROC_BIND=spread") > 0 && settings.erase("OMP_PLACES=threads") > 0)
        settings.erase("OMP_PROC_BIND=spread");
    const fs::path system = root / "sys/devices/system/cpu";
    if (cpus.size() < onlineCpus(system))
        settings.insert(maskShape(cpus, system));
    if (const double quota = cpuQuota(root); quota < static_cast<double>(cpus.size())) {
        std::ostringstream text;
        text << "cpu_quota=" << quota;
        settings.insert(text.str());
    }
    return {settings.begin(), settings.end()};
}

std::vector<std::string> timingSettings()
{
    std::vector<std::string> environment;
    for (char** entry = environ; *entry; ++entry)
        environment.emplace_back(*entry);
    return timingSettings(environment, allowedCpus(), "/");
}

} // namespace breakeven::worker
