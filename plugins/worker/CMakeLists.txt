# Only what includes Kokkos is compiled with its flags, which for a GPU take far longer.
add_library(breakeven_bench STATIC
    Bench.cpp Buffers.cpp Calibration.cpp Counters.cpp Files.cpp Instance.cpp Machine.cpp Metering.cpp Nvml.cpp Operands.cpp
    Order.cpp Partner.cpp Pipelines.cpp Plugins.cpp Protocol.cpp Rapl.cpp ReferenceCache.cpp Sampler.cpp Sizing.cpp Slice.cpp
    Stage.cpp Topology.cpp)
add_library(breakeven_worker_main OBJECT HostLoops.cpp main.cpp)
target_include_directories(breakeven_bench SYSTEM PUBLIC "${BREAKEVEN_JSON_INCLUDE}")
target_link_libraries(breakeven_bench PUBLIC breakeven_abi ${CMAKE_DL_LIBS} $<TARGET_NAME_IF_EXISTS:OpenMP::OpenMP_CXX>)
target_link_libraries(breakeven_worker_main PUBLIC breakeven_bench)
breakeven_host_only(breakeven_bench breakeven_worker_main)

add_executable(breakeven-worker Gpu.cpp KokkosDevice.cpp KokkosProbes.cpp)
# Plugins take Kokkos from the worker, so it holds and exports all of it, not only the parts that it calls. This is one
# argument, since nvcc_wrapper moves each -Wl, ahead of the archives, where a pair of them would enclose nothing.
set(kokkos "$<TARGET_FILE:Kokkos::kokkoscore>,$<TARGET_FILE:Kokkos::kokkoscontainers>")
target_link_libraries(breakeven-worker PRIVATE breakeven_worker_main Threads::Threads
    "-Wl,--push-state,--whole-archive,--no-as-needed,${kokkos},--pop-state" Kokkos::kokkos)
set_target_properties(breakeven-worker PROPERTIES ENABLE_EXPORTS ON RUNTIME_OUTPUT_DIRECTORY "${BREAKEVEN_WORKER_DIR}")

# With the toolkit's stub in the driver's place, the worker describes its kernels on a machine that has no GPU.
if(backend STREQUAL "cuda")
    find_file(BREAKEVEN_CUDA_STUB libcuda.so NO_DEFAULT_PATH
        PATHS "${CUDAToolkit_LIBRARY_DIR}" "${CUDAToolkit_TARGET_DIR}/lib" "${CUDAToolkit_TARGET_DIR}/lib64" PATH_SUFFIXES stubs)
    if(BREAKEVEN_CUDA_STUB MATCHES "/stubs/")
        configure_file("${BREAKEVEN_CUDA_STUB}" "${BREAKEVEN_WORKER_DIR}/stubs/libcuda.so.1" COPYONLY)
    endif()
endif()
