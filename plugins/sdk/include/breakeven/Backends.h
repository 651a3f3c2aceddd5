// Everything in which Kokkos's versions (3.4 to 5) and back ends differ.
#pragma once

#include <Kokkos_Core.hpp>

#include <string>
#include <type_traits>

#ifdef _OPENMP
#include <omp.h>
#endif

namespace breakeven {

template <class Space>
constexpr bool isHost = Kokkos::SpaceAccessibility<Space, Kokkos::HostSpace>::accessible;

/// For sums and coefficients: float64 on a CPU, and the kernel's own precision on a GPU, which may have no other.
template <class Space, class Real>
using Precise = std::conditional_t<isHost<Space>, double, Real>;

/// Whether a kernel that uses float64 can be launched; some of Intel's GPUs have none. True until Kokkos has started.
template <class Space>
bool hasFloat64()
{
#ifdef KOKKOS_ENABLE_SYCL
    if constexpr (!isHost<Space>)
        return !Kokkos::is_initialized() || Space().sycl_queue().get_device().has(sycl::aspect::fp64);
#endif
    return true;
}

namespace detail {

#if defined(KOKKOS_ENABLE_CUDA)
#define BREAKEVEN_GPU "cuda"
using GpuSpace = Kokkos::Cuda;
using PinnedSpace = Kokkos::CudaHostPinnedSpace;
#elif defined(KOKKOS_ENABLE_HIP) && KOKKOS_VERSION >= 40000
#define BREAKEVEN_GPU "hip"
using GpuSpace = Kokkos::HIP;
using PinnedSpace = Kokkos::HIPHostPinnedSpace;
#elif defined(KOKKOS_ENABLE_HIP)
#define BREAKEVEN_GPU "hip"
using GpuSpace = Kokkos::Experimental::HIP;
using PinnedSpace = Kokkos::Experimental::HIPHostPinnedSpace;
#elif defined(KOKKOS_ENABLE_SYCL) && KOKKOS_VERSION >= 40500
#define BREAKEVEN_GPU "sycl"
using GpuSpace = Kokkos::SYCL;
using PinnedSpace = Kokkos::SYCLHostUSMSpace;
#elif defined(KOKKOS_ENABLE_SYCL)
#define BREAKEVEN_GPU "sycl"
using GpuSpace = Kokkos::Experimental::SYCL;
using PinnedSpace = Kokkos::Experimental::SYCLHostUSMSpace;
#else
using PinnedSpace = Kokkos::HostSpace;
#endif

/// Calls `Action<Space>::run(arguments...)` for the named back end; false if this Kokkos lacks it.
template <template <class> class Action, class... Arguments>
bool onBackend(const std::string& backend, Arguments&... arguments)
{
#ifdef KOKKOS_ENABLE_SERIAL
    if (backend == "serial") {
        Action<Kokkos::Serial>::run(arguments...);
        return true;
    }
#endif
#ifdef KOKKOS_ENABLE_OPENMP
    if (backend == "openmp") {
        Action<Kokkos::OpenMP>::run(arguments...);
        return true;
    }
#endif
#ifdef BREAKEVEN_GPU
    if (backend == BREAKEVEN_GPU) {
        Action<GpuSpace>::run(arguments...);
        return true;
    }
#endif
    return false;
}

inline void initializeKokkos(int threads, int gpuIndex)
{
#ifdef _OPENMP
    omp_set_default_device(gpuIndex); // so that a kernel's target regions find Kokkos's memory
#endif
#if KOKKOS_VERSION >= 30700
    Kokkos::initialize(
        Kokkos::InitializationSettings().set_num_threads(threads).set_device_id(gpuIndex).set_disable_warnings(true));
#else
    Kokkos::InitArguments arguments;
    arguments.num_threads = threads;
    arguments.device_id = gpuIndex;
    arguments.disable_warnings = true;
    Kokkos::initialize(arguments);
#endif
}

} // namespace detail
} // namespace breakeven
