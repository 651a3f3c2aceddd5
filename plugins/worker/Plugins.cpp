#include "Plugins.h"

#include "Files.h"
#include "Machine.h"

#include <cstdlib>
#include <dlfcn.h>
#include <fstream>
#include <map>
#include <sstream>
#include <unistd.h>

namespace fs = std::filesystem;

namespace breakeven::worker {
namespace {

fs::path ownFolder()
{
    return fs::read_symlink("/proc/self/exe").parent_path();
}

} // namespace

void preloadFor(const std::string& folder, char** arguments)
{
    std::string library;
    const char* const earlier = std::getenv("LD_PRELOAD");
    const std::string preloaded = earlier ? earlier : "";
    if (std::getline(std::ifstream(ownFolder() / folder / "preload"), library) && preloaded.rfind(library, 0) != 0) {
        setenv("LD_PRELOAD", (library + ':' + preloaded).c_str(), 1);
        execv("/proc/self/exe", arguments);
    }
}

std::vector<fs::path> findPlugins(const std::string& only)
{
    std::vector<fs::path> folders;
    const char* extra = std::getenv("BREAKEVEN_PLUGIN_PATH");
    std::istringstream list(extra ? extra : "");
    for (std::string folder; std::getline(list, folder, ':');)
        folders.emplace_back(folder);
    for (const std::string& set : instructionSets())
        folders.push_back(ownFolder() / set);
    if (!only.empty())
        folders = {ownFolder() / only};

    std::map<fs::path, fs::path> byName;
    for (const fs::path& folder : folders) {
        std::error_code missing;
        for (const fs::directory_entry& file : fs::directory_iterator(folder, missing)) {
            if (file.path().extension() == ".so")
                byName.emplace(file.path().filename(), fs::absolute(file));
        }
    }
    std::vector<fs::path> files;
    files.reserve(byName.size());
    for (const auto& entry : byName)
        files.push_back(entry.second);
    return files;
}

std::vector<KernelEntry> loadPlugin(const fs::path& path)
{
    void* library = dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL);
    if (!library)
        throw std::runtime_error(dlerror());
    auto* const entry = reinterpret_cast<decltype(&breakevenPlugin)>(dlsym(library, "breakevenPlugin"));
    if (!entry)
        throw std::runtime_error("it is a library, but no Breakeven plugin");
    const BreakevenPlugin* plugin = entry();
    if (plugin->abi != BREAKEVEN_ABI) {
        throw std::runtime_error("it has plugin interface " + std::to_string(plugin->abi) + " and this worker has "
                                 + std::to_string(BREAKEVEN_ABI) + "; build it again with this SDK");
    }
    const std::string buildHash = fileDigest(path);
    std::vector<KernelEntry> kernels;
    kernels.reserve(plugin->kernelCount);
    for (std::size_t index = 0; index < plugin->kernelCount; ++index)
        kernels.push_back({plugin, index, buildHash});
    return kernels;
}

} // namespace breakeven::worker
