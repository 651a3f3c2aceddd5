#include "Calibration.h"

#include "Machine.h"
#include "Topology.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstring>

namespace breakeven::worker {
namespace {

constexpr int visits = 4;
constexpr double leastMemoryBytes = 0x1p28;
constexpr std::size_t largeTransferBytes = 64 << 20;

class Calibrator
{
public:
    Calibrator(Device& device, Probes& probes, const Clock& now)
        : m_device(&device)
        , m_probes(&probes)
        , m_now(&now)
    {
    }

    /// The cause, if a figure could not be had without other work in its way.
    const std::string& disturbedBy() const { return m_disturbedBy; }

    /// The best sample, not the median: a roof is what the device can do when nothing disturbs it.
    double peakRate(const std::function<double(int)>& work) const
    {
        double amountOfOne = 0;
        const std::vector<double> seconds = time([&](int count) { amountOfOne = work(count) / count; });
        return amountOfOne / seconds.front();
    }

    double typicalSeconds(const std::function<void()>& action) const
    {
        const std::vector<double> seconds = time([&](int count) {
            for (int i = 0; i < count; ++i) {
                action();
                m_device->fence();
            }
        });
        return seconds[seconds.size() / 2];
    }

    Json levels() const
    {
        const auto level = [&](const std::string& name, double capacity, double workingSet) {
            m_probes->prepareStream(workingSet);
            return Json{{"name", name},
                        {"bytes", capacity},
                        {"bytes_per_s", peakRate([&](int passes) { return m_probes->stream(passes); })}};
        };
        Json all = Json::array();
        double nearer = 0;
        for (const Level& cache : m_probes->caches()) {
            // Well inside this level, and well beyond the one before.
            all.push_back(
                level(cache.name, cache.bytes, nearer > 0 ? std::min(cache.bytes / 2, 8 * nearer) : cache.bytes / 2));
            nearer = cache.bytes;
        }
        const double free = m_device->hasOwnMemory() ? m_device->freeBytes() : availableHostBytes();
        all.push_back(level("memory", free, std::min(std::max(8 * nearer, leastMemoryBytes), free / 4)));
        m_probes->prepareStream(0);
        return all;
    }

    Json transfers() const
    {
        const Device::Memory onDevice = m_device->allocate(largeTransferBytes);
        const Device::Memory pinned = m_device->allocatePinned(largeTransferBytes);
        std::vector<char> pageable(largeTransferBytes, 1);
        std::memset(pinned.get(), 1, largeTransferBytes);
        Json all = Json::object();
        for (const bool isPinned : {false, true}) {
            void* const host = isPinned ? pinned.get() : pageable.data();
            const char* const kind = isPinned ? "pinned" : "pageable";
            all[kind]["upload"] = link([&](std::size_t bytes) { m_device->upload(onDevice.get(), host, bytes); });
            all[kind]["download"] = link([&](std::size_t bytes) { m_device->download(host, onDevice.get(), bytes); });
        }
        return all;
    }

private:
    Json link(const std::function<void(std::size_t)>& copy) const
    {
        const double latency = typicalSeconds([&] { copy(1); });
        const double large = typicalSeconds([&] { copy(largeTransferBytes); });
        return {{"latency_s", latency}, {"bytes_per_s", largeTransferBytes / std::max(large - latency, large / 2)}};
    }

    /// The sorted seconds of one unit of work.
    std::vector<double> time(const std::function<void(int)>& work) const
    {
        const Batch batch = [&](int count) {
            m_device->fence();
            Timing timing;
            timing.disturbance = m_device->watch([&] {
                const double start = (*m_now)();
                work(count);
                m_device->fence();
                timing.seconds = (*m_now)() - start;
            });
            return timing;
        };
        batch(1);
        // Several short visits, since one ends as soon as its samples agree, even if all were disturbed alike.
        std::vector<double> seconds;
        int disturbedVisits = 0;
        for (int visit = 0; visit < visits; ++visit) {
            const Sampled more = sample({0.1}, {}, batch, *m_now);
            seconds.insert(seconds.end(), more.seconds.begin(), more.seconds.end());
            if (more.disturbance && ++disturbedVisits == visits)
                m_disturbedBy = more.disturbance.cause;
        }
        std::sort(seconds.begin(), seconds.end());
        return seconds;
    }

    Device* m_device;
    Probes* m_probes;
    const Clock* m_now;
    mutable std::string m_disturbedBy;
};

} // namespace

Json calibrate(Device& device, Probes& probes, const Clock& now)
{
    const Calibrator calibrator(device, probes, now);
    const Topology host = readTopology();
    Json result{{"topology",
                 {{"sockets", host.sockets},
                  {"memory_nodes", host.memoryNodes},
                  {"cores", host.cores},
                  {"hardware_threads", host.hardwareThreads}}}};
    result["levels"] = calibrator.levels();
    result["fp32_flops"] = calibrator.peakRate([&](int rounds) { return probes.arithmetic(false, 16 * rounds); });
    if (device.hasFloat64())
        result["fp64_flops"] = calibrator.peakRate([&](int rounds) { return probes.arithmetic(true, 16 * rounds); });
    result["launch_s"] = calibrator.typicalSeconds([&] { probes.launchNothing(); });
    if (device.hasOwnMemory())
        result["transfers"] = calibrator.transfers();
    if (!calibrator.disturbedBy().empty())
        result["disturbed"] = calibrator.disturbedBy();
    return result;
}

} // namespace breakeven::worker
