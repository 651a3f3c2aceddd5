# Only what includes Kokkos is compiled with its flags, which for a GPU take far longer.
add_library(breakeven_bench STATIC
    Bench.cpp Buffers.cpp Calibration.cpp Cgroups.cpp Counters.cpp Files.cpp Instance.cpp Interference.cpp Machine.cpp
    Metering.cpp Nvml.cpp Operands.cpp Order.cpp Partner.cpp Pipelines.cpp Plugins.cpp Protocol.cpp Rapl.cpp
    ReferenceCache.cpp Sampler.cpp Shelf.cpp Settings.cpp Sizing.cpp Slice.cpp Stage.cpp Topology.cpp Transpose.cpp)
# Reading the JSON library takes longer than compiling most of these.
set_target_properties(breakeven_bench PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 14)
add_library(breakeven_worker_main OBJECT HostLoops.cpp main.cpp)
target_include_directories(breakeven_bench SYSTEM PUBLIC "${BREAKEVEN_JSON_INCLUDE}")
target_link_libraries(breakeven_bench PUBLIC breakeven_abi ${CMAKE_DL_LIBS} $<TARGET_NAME_IF_EXISTS:OpenMP::OpenMP_CXX>)
target_link_libraries(breakeven_worker_main PUBLIC breakeven_bench)
breakeven_host_only(breakeven_bench breakeven_worker_main)

add_executable(breakeven-worker Gpu.cpp KokkosDevice.cpp KokkosProbes.cpp)
# Plugins take Kokkos from the worker, so it holds and exports all of it, not only the parts that it calls.
set(core "$<TARGET_FILE:Kokkos::kokkoscore>")
set(containers "$<TARGET_FILE:Kokkos::kokkoscontainers>")
get_target_property(kind Kokkos::kokkoscore TYPE)
if(backend STREQUAL "cuda" AND kind STREQUAL "STATIC_LIBRARY")
    # nvcc moves the linker's options behind all archives, where --whole-archive encloses nothing. An object needs none.
    add_custom_command(OUTPUT whole_kokkos.o DEPENDS "${core}" "${containers}" VERBATIM
        COMMAND "${CMAKE_LINKER}" -r -o whole_kokkos.o --whole-archive "${core}" "${containers}")
    target_sources(breakeven-worker PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/whole_kokkos.o")
else()
    target_link_libraries(breakeven-worker PRIVATE "-Wl,--push-state,--whole-archive,--no-as-needed,${core},${containers},--pop-state")
endif()
target_link_libraries(breakeven-worker PRIVATE breakeven_worker_main Threads::Threads Kokkos::kokkos)
set_target_properties(breakeven-worker PROPERTIES ENABLE_EXPORTS ON RUNTIME_OUTPUT_DIRECTORY "${BREAKEVEN_WORKER_DIR}")

# With the toolkit's stub in the driver's place, the worker describes its kernels on a machine that has no GPU.
if(backend STREQUAL "cuda")
    find_file(BREAKEVEN_CUDA_STUB libcuda.so NO_DEFAULT_PATH
        PATHS "${CUDAToolkit_LIBRARY_DIR}" "${CUDAToolkit_TARGET_DIR}/lib" "${CUDAToolkit_TARGET_DIR}/lib64" PATH_SUFFIXES stubs)
    if(BREAKEVEN_CUDA_STUB MATCHES "/stubs/")
        configure_file("${BREAKEVEN_CUDA_STUB}" "${BREAKEVEN_WORKER_DIR}/stubs/libcuda.so.1" COPYONLY)
    endif()
endif()
