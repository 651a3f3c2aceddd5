#include "Gpu.h"

#include <breakeven/Backends.h>

#include <array>
#include <stdexcept>

#if defined(KOKKOS_ENABLE_CUDA)
#define GPU_CALL(name) cuda##name
using GpuProperties = cudaDeviceProp;
#elif defined(KOKKOS_ENABLE_HIP)
#define GPU_CALL(name) hip##name
using GpuProperties = hipDeviceProp_t;
#endif

namespace breakeven::worker::gpu {

#if defined(GPU_CALL)

int count(std::string& problem)
{
    int found = 0;
    const auto status = GPU_CALL(GetDeviceCount)(&found);
    if (status == GPU_CALL(Success) && found > 0)
        return found;
    problem = std::string("no GPU answers (") + GPU_CALL(GetErrorString)(status) + "); check its driver";
    return 0;
}

Facts describe(int index)
{
    GpuProperties properties{};
    if (GPU_CALL(GetDeviceProperties)(&properties, index) != GPU_CALL(Success))
        throw std::runtime_error("the GPU does not answer");
    Facts facts{properties.name, static_cast<double>(properties.l2CacheSize)};
#ifdef KOKKOS_ENABLE_CUDA
    // By its place on the bus, because CUDA and the management library number GPUs differently.
    if (std::array<char, 32> bus{}; cudaDeviceGetPCIBusId(bus.data(), bus.size(), index) == cudaSuccess) {
        facts.throttling = nvidiaThrottleSensor(bus.data());
        facts.energy = nvidiaEnergySensor(bus.data());
    }
#endif
    return facts;
}

double freeBytes()
{
    std::size_t free = 0;
    std::size_t total = 0;
    if (GPU_CALL(MemGetInfo)(&free, &total) != GPU_CALL(Success))
        throw std::runtime_error("the GPU does not answer");
    return static_cast<double>(free);
}

#elif defined(KOKKOS_ENABLE_SYCL)

int count(std::string& problem)
{
    const auto found = static_cast<int>(sycl::device::get_devices(sycl::info::device_type::gpu).size());
    if (found == 0)
        problem = "SYCL finds no GPU; check its driver with sycl-ls";
    return found;
}

Facts describe(int)
{
    const sycl::device device = detail::GpuSpace().sycl_queue().get_device();
    return {device.get_info<sycl::info::device::name>(),
            static_cast<double>(device.get_info<sycl::info::device::global_mem_cache_size>())};
}

/// SYCL has no portable way to ask what is free. An allocation that fails is still an invalid trial.
double freeBytes()
{
    const sycl::device device = detail::GpuSpace().sycl_queue().get_device();
    return static_cast<double>(device.get_info<sycl::info::device::global_mem_size>());
}

#else

Facts describe(int)
{
    throw std::logic_error("this worker has no GPU");
}

double freeBytes()
{
    return 0;
}

#endif

} // namespace breakeven::worker::gpu
