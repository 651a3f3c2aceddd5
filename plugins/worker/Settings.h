#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <vector>

namespace breakeven::worker {

/// What besides hardware and code can change a time, sorted: variables for threads, GPUs and modules, the affinity
/// mask, and a CPU quota. It is empty where nothing is set. Trials are pooled only if theirs are equal.
std::vector<std::string> timingSettings(const std::vector<std::string>& environment, const std::set<int>& cpus,
                                        const std::filesystem::path& root);
/// Of this process.
std::vector<std::string> timingSettings();

} // namespace breakeven::worker
