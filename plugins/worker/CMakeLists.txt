add_library(breakeven_bench STATIC
    Bench.cpp Calibration.cpp Counters.cpp Files.cpp Instance.cpp Machine.cpp Metering.cpp Nvml.cpp Operands.cpp Plugins.cpp
    Rapl.cpp ReferenceCache.cpp Sampler.cpp Slice.cpp Stage.cpp Topology.cpp)
target_include_directories(breakeven_bench SYSTEM PUBLIC "${BREAKEVEN_JSON_INCLUDE}")
target_link_libraries(breakeven_bench PUBLIC breakeven_abi ${CMAKE_DL_LIBS} $<TARGET_NAME_IF_EXISTS:OpenMP::OpenMP_CXX>)

add_executable(breakeven-worker Gpu.cpp HostLoops.cpp KokkosDevice.cpp KokkosProbes.cpp Pipelines.cpp Protocol.cpp main.cpp)
find_package(Threads REQUIRED)
# Plugins take Kokkos from the worker, so it holds and exports all of it, not only the parts that it calls.
target_link_libraries(breakeven-worker PRIVATE breakeven_bench Threads::Threads
    -Wl,--push-state,--whole-archive,--no-as-needed $<TARGET_FILE:Kokkos::kokkoscore>
    $<TARGET_FILE:Kokkos::kokkoscontainers> -Wl,--pop-state Kokkos::kokkos)
set_target_properties(breakeven-worker PROPERTIES ENABLE_EXPORTS ON RUNTIME_OUTPUT_DIRECTORY "${BREAKEVEN_WORKER_DIR}")
