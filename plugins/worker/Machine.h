// What the worker needs to know of the host. `root` holds /proc and /sys.
#pragma once

#include <filesystem>
#include <sched.h>
#include <set>
#include <string>
#include <vector>

namespace breakeven::worker {

std::string processorName(const std::filesystem::path& root = "/");

std::set<int> cpusIn(const cpu_set_t& mask);
/// The hardware threads that this process was given, even after OpenMP has bound its first thread to one of them.
std::set<int> allowedCpus();
/// The CPUs' worth of time that a container or a batch job may use; infinite if there is no quota.
double cpuQuota(const std::filesystem::path& root);
/// The threads that can run at once, within both.
int coreCount(const std::filesystem::path& root = "/");

/// Host memory that can be had without swapping, within what is left to a container or a batch job.
double availableHostBytes(const std::filesystem::path& root = "/");

/// The names of the plugin folders whose code this processor can run, best first.
std::vector<std::string> instructionSets();

} // namespace breakeven::worker
