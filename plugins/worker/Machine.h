// What the worker needs to know of the host.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace breakeven::worker {

std::string processorName();

/// The cores that this process was given, even after OpenMP has bound its first thread to one of them.
int coreCount();

/// Host memory that can be had without swapping, within what is left to a container or a batch job.
/// `root` holds /proc and /sys.
double availableHostBytes(const std::filesystem::path& root = "/");

/// The names of the plugin folders whose code this processor can run, best first.
std::vector<std::string> instructionSets();

} // namespace breakeven::worker
