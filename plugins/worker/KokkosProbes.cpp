#include "HostLoops.h"
#include "Machine.h"
#include "Probes.h"
#include "Topology.h"

#include <breakeven/Backends.h>

#include <algorithm>

namespace breakeven::worker {
namespace probes { // named, because nvcc wants that of the types that it launches

struct Nothing
{
    KOKKOS_INLINE_FUNCTION void operator()(int) const { }
};

template <class Real>
struct GpuArithmetic
{
    static constexpr int chains = 8;
    float* sink;
    Real half;
    int rounds;

    KOKKOS_INLINE_FUNCTION void operator()(int thread) const
    {
        Kokkos::Array<Real, chains> sums;
        for (int chain = 0; chain < chains; ++chain)
            sums[chain] = static_cast<Real>(thread + chain);
        for (int round = 0; round < rounds; ++round) {
            for (int step = 0; step < 16 * chains; ++step)
                sums[step % chains] = sums[step % chains] * half + half;
        }
        Real total = 0;
        for (int chain = 0; chain < chains; ++chain)
            total += sums[chain];
        if (total < 0) // never, but the compiler cannot know
            *sink = static_cast<float>(total);
    }
};

/// All passes are one launch: a pass over a cache is shorter than a launch takes.
struct GpuStream
{
    struct alignas(16) Four
    {
        float x, y, z, w;
    };
    Four* a;
    const Four* b;
    std::int64_t mask;

    KOKKOS_INLINE_FUNCTION void operator()(std::int64_t index) const
    {
        const Four left = a[index & mask];
        const Four right = b[index & mask];
        a[index & mask] = {left.x / 2 + right.x, left.y / 2 + right.y, left.z / 2 + right.z, left.w / 2 + right.w};
    }
};

template <class Space>
class KokkosProbes : public Probes
{
public:
    explicit KokkosProbes(double gpuCacheBytes)
        : m_gpuCacheBytes(gpuCacheBytes)
    {
    }

    std::vector<Level> caches() const override
    {
        if (m_gpuCacheBytes > 0)
            return {{"L2", m_gpuCacheBytes}};
        const Topology topology = readTopology();
        std::vector<Level> levels;
        levels.reserve(topology.caches.size());
        for (const Cache& cache : topology.caches)
            levels.push_back({cache.name, topology.capacity(cache, isHost<Space> ? m_threads : coreCount())});
        return levels;
    }

    void launchNothing() override
    {
        Kokkos::parallel_for("nothing", Range(0, isHost<Space> ? m_threads : 1), Nothing());
    }

    double arithmetic(bool isDouble, int rounds) override
    {
        if constexpr (isHost<Space>) {
            std::vector<double> flops(m_threads);
            onEachThread([&](std::int64_t thread) { flops[thread] = hostArithmetic(isDouble, rounds); });
            return flops.front() * m_threads;
        } else {
            const Range all(0, 4 * m_threads);
            if (isDouble)
                Kokkos::parallel_for("arithmetic", all, GpuArithmetic<double>{m_arrays.data(), 0.5, rounds});
            else
                Kokkos::parallel_for("arithmetic", all, GpuArithmetic<float>{m_arrays.data(), 0.5F, rounds});
            return 2.0 * 16 * GpuArithmetic<float>::chains * rounds * 4 * m_threads;
        }
    }

    void prepareStream(double bytes) override
    {
        const double floats = std::max(bytes / 2 / sizeof(float) / parts(), 64.0);
        m_count = isHost<Space> ? static_cast<std::int64_t>(floats / 64) * 64 : std::int64_t{1} << std::ilogb(floats);
        m_arrays = {};
        m_arrays = Floats(Kokkos::ViewAllocateWithoutInitializing("stream"), 2 * m_count * parts());
        if constexpr (isHost<Space>)
            onEachThread([&](std::int64_t thread) { std::fill_n(partOf(thread), 2 * m_count, 1.0F); });
        else
            Kokkos::deep_copy(m_arrays, 1.0F);
    }

    double stream(int passes) override
    {
        if constexpr (isHost<Space>) {
            onEachThread(
                [&](std::int64_t thread) { hostStream(partOf(thread), partOf(thread) + m_count, m_count, passes); });
        } else {
            auto* const fours = reinterpret_cast<GpuStream::Four*>(m_arrays.data());
            const std::int64_t count = m_count / 4;
            Kokkos::parallel_for("stream", Range(0, count * passes), GpuStream{fours, fours + count, count - 1});
        }
        return 3.0 * sizeof(float) * static_cast<double>(m_count) * parts() * passes;
    }

private:
    using Range = Kokkos::RangePolicy<Space, Kokkos::IndexType<std::int64_t>>;
    using Floats = Kokkos::View<float*, Space>;

    int parts() const { return isHost<Space> ? m_threads : 1; }
    float* partOf(std::int64_t thread) const { return m_arrays.data() + 2 * m_count * thread; }

    template <class Action>
    void onEachThread(const Action& action) const
    {
        Kokkos::parallel_for("probe", Range(0, m_threads).set_chunk_size(1), action);
    }

    double m_gpuCacheBytes;
    int m_threads = static_cast<int>(Space().concurrency());
    Floats m_arrays;
    std::int64_t m_count = 0; ///< floats in each array of each part
};

template <class Space>
struct Make
{
    static void run(double gpuCacheBytes, std::unique_ptr<Probes>& made)
    {
        made = std::make_unique<KokkosProbes<Space>>(gpuCacheBytes);
    }
};

} // namespace probes

std::unique_ptr<Probes> makeProbes(const std::string& deviceId, double gpuCacheBytes)
{
    std::unique_ptr<Probes> made;
    double cacheBytes = isGpu(deviceId) ? std::max(gpuCacheBytes, 0x1p16) : 0; // a CPU has the host's caches
    detail::onBackend<probes::Make>(backendOf(deviceId), cacheBytes, made);
    return made;
}

} // namespace breakeven::worker
