// What a device's id says: serial, openmp, cuda:0, hip:0, sycl:0, or sycl-cpu:0 for a SYCL device that is a CPU.
#pragma once

#include <string>

namespace breakeven::worker {

inline bool isCpuThroughSycl(const std::string& id)
{
    return id.rfind("sycl-cpu:", 0) == 0;
}

inline bool isGpu(const std::string& id)
{
    return id.find(':') != std::string::npos && !isCpuThroughSycl(id);
}

/// "cuda" for "cuda:0".
inline std::string backendOf(const std::string& id)
{
    return isCpuThroughSycl(id) ? "sycl" : id.substr(0, id.find(':'));
}

} // namespace breakeven::worker
