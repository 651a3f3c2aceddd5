#include "Gpu.h"

#include "Machine.h"

#include <breakeven/Backends.h>

#include <algorithm>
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

std::vector<DeviceEntry> list()
{
    int count = 0;
    const auto status = GPU_CALL(GetDeviceCount)(&count);
    if (status != GPU_CALL(Success) || count == 0)
        return {{BREAKEVEN_GPU ":0",
                 std::string("no GPU answers (") + GPU_CALL(GetErrorString)(status) + "); check its driver"}};
    std::vector<DeviceEntry> entries;
    for (int index = 0; index < count; ++index)
        entries.push_back({BREAKEVEN_GPU ":" + std::to_string(index), {}, index});
    return entries;
}

Facts describe(int index)
{
    GpuProperties properties{};
    if (GPU_CALL(GetDeviceProperties)(&properties, index) != GPU_CALL(Success))
        throw std::runtime_error("the GPU does not answer");
    Facts facts{properties.name,
                {static_cast<double>(properties.l2CacheSize),
                 1.0 * properties.multiProcessorCount * properties.maxThreadsPerMultiProcessor,
                 static_cast<double>(properties.totalGlobalMem)}};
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

Device::Memory pin(void* host, std::size_t bytes)
{
    if (const auto status = GPU_CALL(HostRegister)(host, bytes, 0); status != GPU_CALL(Success))
        throw std::runtime_error(std::string("the host's arrays cannot be pinned: ")
                                 + GPU_CALL(GetErrorString)(status));
    return {host, [](void* pinned) { static_cast<void>(GPU_CALL(HostUnregister)(pinned)); }};
}

#elif defined(KOKKOS_ENABLE_SYCL)

std::vector<DeviceEntry> list()
{
#if KOKKOS_VERSION >= 40300
    // Kokkos numbers only the devices that it was built for; with no architecture, CPUs too.
    const std::vector<sycl::device> devices = Kokkos::Impl::get_sycl_devices();
#else
    const std::vector<sycl::device> devices = sycl::device::get_devices(sycl::info::device_type::gpu);
#endif
    const auto isNativeGpu = [](const sycl::device& each) {
        return each.is_gpu() && each.get_backend() != sycl::backend::opencl;
    };
    const bool hasNativeGpu = std::any_of(devices.begin(), devices.end(), isNativeGpu);
    std::vector<DeviceEntry> entries;
    int gpus = 0;
    int cpus = 0;
    for (int index = 0; index < static_cast<int>(devices.size()); ++index) {
        const sycl::device& device = devices[index];
        if (device.is_cpu())
            entries.push_back({"sycl-cpu:" + std::to_string(cpus++), {}, index});
        else if (hasNativeGpu ? isNativeGpu(device) : device.is_gpu()) // OpenCL would list the same GPU again
            entries.push_back({"sycl:" + std::to_string(gpus++), {}, index});
    }
    if (entries.empty())
        entries.push_back({"sycl:0", "SYCL finds no device; check its driver with sycl-ls"});
    return entries;
}

Facts describe(int)
{
    const detail::GpuSpace space;
    const sycl::device device = space.sycl_queue().get_device();
    return {device.is_cpu() ? processorName() + " (CPU, through SYCL)" : device.get_info<sycl::info::device::name>(),
            {static_cast<double>(device.get_info<sycl::info::device::global_mem_cache_size>()),
             // Kokkos counts a whole work-group for each compute unit, of which one of Intel's holds 256 lanes at most.
             256.0 * device.get_info<sycl::info::device::max_compute_units>(),
             static_cast<double>(device.get_info<sycl::info::device::global_mem_size>())}};
}

/// SYCL has no portable way to ask what is free. An allocation that fails is still an invalid trial.
double freeBytes()
{
    const sycl::device device = detail::GpuSpace().sycl_queue().get_device();
    const auto total = static_cast<double>(device.get_info<sycl::info::device::global_mem_size>());
    return device.is_cpu() ? std::min(total, availableHostBytes()) : total;
}

Device::Memory pin([[maybe_unused]] void* host, [[maybe_unused]] std::size_t bytes)
{
    const sycl::queue queue = detail::GpuSpace().sycl_queue();
    if (queue.get_device().is_cpu()) // it copies all of the host's memory alike
        return {};
#ifdef SYCL_EXT_ONEAPI_COPY_OPTIMIZE
    if (queue.get_backend() == sycl::backend::ext_oneapi_level_zero) {
        namespace oneapi = sycl::ext::oneapi::experimental;
        oneapi::prepare_for_device_copy(host, bytes, queue);
        return {host, [queue](void* pinned) { oneapi::release_from_device_copy(pinned, queue); }};
    }
#endif
    throw std::runtime_error("SYCL can pin a plan's arrays only under Level Zero; choose pageable host memory");
}

#else

std::vector<DeviceEntry> list()
{
    return {};
}

Facts describe(int)
{
    throw std::logic_error("this worker has no GPU");
}

double freeBytes()
{
    return 0;
}

Device::Memory pin(void*, std::size_t)
{
    return {};
}

#endif

} // namespace breakeven::worker::gpu
