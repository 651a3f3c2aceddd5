#include "Device.h"
#include "Machine.h"

#include <breakeven/Array.h>

#include <cstdlib>
#include <stdexcept>

#if defined(KOKKOS_ENABLE_CUDA)
#define GPU_CALL(name) cuda##name
using GpuProperties = cudaDeviceProp;
#elif defined(KOKKOS_ENABLE_HIP)
#define GPU_CALL(name) hip##name
using GpuProperties = hipDeviceProp_t;
#endif

namespace breakeven::worker {
namespace {

template <class Space>
class KokkosDevice : public Device
{
public:
    using Where = typename Space::memory_space;

    explicit KokkosDevice(std::string backend)
        : m_backend(std::move(backend))
    {
    }

    std::string backend() const override { return m_backend; }
    bool hasOwnMemory() const override { return !isHost<Space>; }
    void fence() override { Kokkos::fence(); }

    double freeBytes() const override
    {
        std::size_t free = 0;
#ifdef BREAKEVEN_GPU
        std::size_t total = 0;
        if (GPU_CALL(MemGetInfo)(&free, &total) != GPU_CALL(Success))
            throw std::runtime_error("the GPU does not answer");
#endif
        return static_cast<double>(free);
    }

    Memory allocate(std::size_t bytes) override
    {
        return {Kokkos::kokkos_malloc<Where>("operand", bytes), [](void* data) { Kokkos::kokkos_free<Where>(data); }};
    }

    void upload(void* device, const void* host, std::size_t bytes) override
    {
        copy<Where, Kokkos::HostSpace>(device, host, bytes);
    }

    void download(void* host, const void* device, std::size_t bytes) override
    {
        copy<Kokkos::HostSpace, Where>(host, device, bytes);
    }

private:
    template <class To, class From>
    static void copy(void* to, const void* from, std::size_t bytes)
    {
        Kokkos::deep_copy(Array<char, 1, To>(static_cast<char*>(to), bytes),
                          Array<const char, 1, From>(static_cast<const char*>(from), bytes));
    }

    std::string m_backend;
};

template <class Space>
struct Open
{
    static void run(const std::string& backend, OpenDevice& opened)
    {
        opened.device = std::make_unique<KokkosDevice<Space>>(backend);
        opened.threads = isHost<Space> ? Space().concurrency() : 1;
    }
};

std::string nameOf([[maybe_unused]] const Device& device, [[maybe_unused]] int gpuIndex)
{
#ifdef BREAKEVEN_GPU
    GpuProperties properties{};
    if (device.hasOwnMemory() && GPU_CALL(GetDeviceProperties)(&properties, gpuIndex) == GPU_CALL(Success))
        return properties.name;
#endif
    return processorName();
}

} // namespace

std::vector<DeviceEntry> listDevices()
{
    std::vector<DeviceEntry> devices;
    std::string problem;
#ifdef BREAKEVEN_GPU
    int count = 0;
    const auto status = GPU_CALL(GetDeviceCount)(&count);
    if (status != GPU_CALL(Success) || count == 0) {
        // Such a Kokkos cannot start without its GPU, so this rules out its host devices too.
        problem = std::string("no GPU answers (") + GPU_CALL(GetErrorString)(status) + "); check its driver";
        count = 1;
    }
    for (int index = 0; index < count; ++index)
        devices.push_back({BREAKEVEN_GPU ":" + std::to_string(index), problem});
#endif
#ifdef KOKKOS_ENABLE_SERIAL
    devices.push_back({"serial", problem});
#endif
#ifdef KOKKOS_ENABLE_OPENMP
    devices.push_back({"openmp", problem});
#endif
    return devices;
}

OpenDevice openDevice(const std::string& id, int threads)
{
    const std::vector<DeviceEntry> devices = listDevices();
    const auto entry = std::find_if(devices.begin(), devices.end(), [&](const auto& each) { return each.id == id; });
    if (entry == devices.end())
        throw std::runtime_error("this worker has no device " + id);
    if (!entry->problem.empty())
        throw std::runtime_error(entry->problem);

    const std::size_t colon = id.find(':');
    const std::string backend = id.substr(0, colon);
    const int gpuIndex = colon == std::string::npos ? 0 : std::stoi(id.substr(colon + 1));
    detail::initializeKokkos(threads > 0 ? threads : coreCount(), gpuIndex);

    OpenDevice opened;
    detail::onBackend<Open>(backend, backend, opened);
    opened.name = nameOf(*opened.device, gpuIndex);
    opened.kokkosVersion = std::to_string(KOKKOS_VERSION / 10000) + '.' + std::to_string(KOKKOS_VERSION / 100 % 100)
        + '.' + std::to_string(KOKKOS_VERSION % 100);
    return opened;
}

} // namespace breakeven::worker
