#include "Counters.h"
#include "Device.h"
#include "Gpu.h"
#include "Machine.h"
#include "Probes.h"
#include "Rapl.h"

#include <breakeven/Array.h>

#include <cstdlib>
#include <stdexcept>

namespace breakeven::worker {
namespace {

template <class Space>
class KokkosDevice : public Device
{
public:
    using Where = typename Space::memory_space;

    KokkosDevice(std::string backend, gpu::Facts gpu, Sensors sensors)
        : m_backend(std::move(backend))
        , m_gpu(std::move(gpu))
        , m_sensors(std::move(sensors))
    {
    }

    std::string backend() const override { return m_backend; }
    bool hasOwnMemory() const override { return !isHost<Space>; }
    void fence() override { Kokkos::fence(); }
    double freeBytes() const override { return gpu::freeBytes(); }
    std::string throttling() override { return m_gpu.throttling ? m_gpu.throttling() : std::string(); }
    const Sensors& sensors() const override { return m_sensors; }

    void evictCaches() override
    {
        if (!m_evictor) {
            m_evictor = makeProbes(m_backend, m_gpu.cacheBytes);
            double bytes = 0;
            for (const Level& cache : m_evictor->caches())
                bytes += cache.bytes;
            // Caches do not simply drop their oldest line, so their own size would not clear them.
            m_evictor->prepareStream(std::max(4 * bytes, 0x1p26));
        }
        m_evictor->stream(1);
        fence();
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
    gpu::Facts m_gpu;
    Sensors m_sensors;
    std::unique_ptr<Probes> m_evictor;
};

template <class Space>
struct Open
{
    static void run(const std::string& backend, int gpuIndex, const std::map<std::string, Sensor>& counters,
                    OpenDevice& opened)
    {
        const gpu::Facts facts = isHost<Space> ? gpu::Facts() : gpu::describe(gpuIndex);
        const char* const powercap = std::getenv("BREAKEVEN_POWERCAP");
        const Sensor energy = isHost<Space> ? raplSensor(powercap ? powercap : "/sys/class/powercap") : facts.energy;
        opened.device = std::make_unique<KokkosDevice<Space>>(backend, facts, Sensors{energy, counters});
        opened.probes = makeProbes(backend, facts.cacheBytes);
        opened.name = isHost<Space> ? processorName() : facts.name;
        opened.threads = isHost<Space> ? Space().concurrency() : 1;
    }
};

} // namespace

std::vector<DeviceEntry> listDevices()
{
    std::vector<DeviceEntry> devices;
    std::string problem;
#ifdef BREAKEVEN_GPU
    const int count = gpu::count(problem);
    // Such a Kokkos cannot start without its GPU, so a problem rules out its host devices too.
    for (int index = 0; index < std::max(count, 1); ++index)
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
    const std::string backend = backendOf(id);
    const int gpuIndex = colon == std::string::npos ? 0 : std::stoi(id.substr(colon + 1));
    const std::map<std::string, Sensor> counters = hardwareCounters(colon == std::string::npos);
    detail::initializeKokkos(threads > 0 ? threads : coreCount(), gpuIndex);

    OpenDevice opened;
    detail::onBackend<Open>(backend, backend, gpuIndex, counters, opened);
    opened.kokkosVersion = std::to_string(KOKKOS_VERSION / 10000) + '.' + std::to_string(KOKKOS_VERSION / 100 % 100)
        + '.' + std::to_string(KOKKOS_VERSION % 100);
    return opened;
}

std::unique_ptr<Device> openHostDevice(const std::string& id)
{
    OpenDevice opened;
    int gpuIndex = 0;
    std::map<std::string, Sensor> counters;
    if (id != backendOf(id) || !detail::onBackend<Open>(id, id, gpuIndex, counters, opened))
        throw std::runtime_error("this worker cannot also open " + id);
    return std::move(opened.device);
}

} // namespace breakeven::worker
