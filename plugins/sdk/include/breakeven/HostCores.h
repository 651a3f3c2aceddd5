#pragma once

#include <breakeven/Backends.h>

#include <algorithm>
#include <atomic>
#include <functional>
#include <future>
#include <thread>
#include <vector>

namespace breakeven {

/// Calls `body(item)` for each item below `count` on the host's cores: for inputs, references and checks.
inline void parallelOnHost(std::int64_t count, const std::function<void(std::int64_t)>& body)
{
    if (count <= 1)
        return count == 1 ? body(0) : void();
#ifdef KOKKOS_ENABLE_OPENMP
    using Items =
        Kokkos::RangePolicy<Kokkos::OpenMP, Kokkos::Schedule<Kokkos::Dynamic>, Kokkos::IndexType<std::int64_t>>;
    Kokkos::parallel_for("breakeven::host", Items(0, count).set_chunk_size(1), [&](std::int64_t item) { body(item); });
#else
    // A GPU's Kokkos often has no threads on the host, and its problems are the largest.
    std::atomic<std::int64_t> next = 0;
    const auto work = [&] {
        for (std::int64_t item = next++; item < count; item = next++)
            body(item);
    };
    std::vector<std::future<void>> others;
    for (std::int64_t thread = 1; thread < std::min<std::int64_t>(count, std::thread::hardware_concurrency()); ++thread)
        others.push_back(std::async(std::launch::async, work));
    work();
    for (std::future<void>& other : others)
        other.get();
#endif
}

} // namespace breakeven
