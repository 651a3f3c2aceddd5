#pragma once

#include "Topology.h"

#include <breakeven/plugin.h>

#include <filesystem>
#include <string>
#include <vector>

namespace breakeven::worker {

struct KernelEntry
{
    const BreakevenPlugin* plugin;
    std::size_t index;
    std::string buildHash;
    std::array<double, 4> footprintBytes = worker::footprintBytes(); ///< of the device that it is loaded for

    const BreakevenKernel& about() const { return plugin->kernels[index]; }
};

/// The plugins in BREAKEVEN_PLUGIN_PATH, then those beside the worker. Of two with one file name, the first counts.
/// Or else those of one folder alone, which may be relative to the worker's.
std::vector<std::filesystem::path> findPlugins(const std::string& only = {});

/// Starts the program again if the folder's plugins need a library that must be loaded before all others.
void preloadFor(const std::string& folder, char** arguments);

/// Throws with the reason if the plugin cannot be used. It stays loaded until the process ends.
std::vector<KernelEntry> loadPlugin(const std::filesystem::path& path);

} // namespace breakeven::worker
