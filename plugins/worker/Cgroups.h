// The control groups that limit this process. `root` holds /proc and /sys.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace breakeven::worker {

struct Cgroup
{
    std::filesystem::path folder;
    bool isVersion2;
};

/// Its own group for that controller, and all above it: Slurm limits a job, and runs its tasks further down.
std::vector<Cgroup> cgroupsOf(const std::string& controller, const std::filesystem::path& root);

/// The CPUs' worth of time that a group may use; infinite if it has no quota.
double cpuQuota(const Cgroup& group);

/// For how long its quota has stopped a group so far.
double throttledSeconds(const Cgroup& group);

} // namespace breakeven::worker
