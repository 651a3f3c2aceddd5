#include "Cgroups.h"

#include <fstream>
#include <limits>

namespace fs = std::filesystem;

namespace breakeven::worker {

std::vector<Cgroup> cgroupsOf(const std::string& controller, const fs::path& root)
{
    std::vector<Cgroup> all;
    std::ifstream lines(root / "proc/self/cgroup");
    for (std::string id, controllers, own;
         std::getline(lines, id, ':') && std::getline(lines, controllers, ':') && std::getline(lines, own);) {
        const bool isVersion2 = controllers.empty();
        if (!isVersion2 && (',' + controllers + ',').find(',' + controller + ',') == std::string::npos)
            continue;
        for (fs::path group = fs::path(own).relative_path();; group = group.parent_path()) {
            all.push_back({root / "sys/fs/cgroup" / (isVersion2 ? "" : controller) / group, isVersion2});
            if (group.empty())
                break;
        }
    }
    return all;
}

double cpuQuota(const Cgroup& group)
{
    double quota = 0;
    double period = 0;
    if (group.isVersion2) {
        std::ifstream(group.folder / "cpu.max") >> quota >> period;
    } else {
        std::ifstream(group.folder / "cpu.cfs_quota_us") >> quota;
        std::ifstream(group.folder / "cpu.cfs_period_us") >> period;
    }
    return quota > 0 && period > 0 ? quota / period : std::numeric_limits<double>::infinity();
}

double throttledSeconds(const Cgroup& group)
{
    std::ifstream counts(group.folder / "cpu.stat");
    std::string name;
    for (double count = 0; counts >> name >> count;) {
        if (name == (group.isVersion2 ? "throttled_usec" : "throttled_time"))
            return count * (group.isVersion2 ? 1e-6 : 1e-9);
    }
    return 0;
}

} // namespace breakeven::worker
