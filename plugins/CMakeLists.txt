# The SDK, the worker and the kernels. Also a project of its own, for one Kokkos installation and with no Qt,
# which scripts/build.sh builds.
cmake_minimum_required(VERSION 3.22)

# A GPU's Kokkos needs the compiler that it was built with, such as nvcc_wrapper or hipcc.
if(NOT CMAKE_CXX_COMPILER AND NOT DEFINED ENV{CXX})
    file(GLOB configs "${Kokkos_ROOT}/lib*/cmake/Kokkos/KokkosConfigCommon.cmake"
        "$ENV{Kokkos_ROOT}/lib*/cmake/Kokkos/KokkosConfigCommon.cmake")
    foreach(config IN LISTS configs)
        file(READ "${config}" text)
        if(text MATCHES "Kokkos_CXX_COMPILER \"([^\"]+)\"" AND EXISTS "${CMAKE_MATCH_1}")
            set(CMAKE_CXX_COMPILER "${CMAKE_MATCH_1}")
        endif()
    endforeach()
endif()
project(BreakevenWorker CXX)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_EXTENSIONS OFF)
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release)
endif()

find_package(Kokkos 3.4 REQUIRED)
find_path(BREAKEVEN_JSON_INCLUDE nlohmann/json.hpp HINTS "${CMAKE_CURRENT_SOURCE_DIR}/../include" REQUIRED)

set(backend serial)
foreach(candidate IN ITEMS OPENMP CUDA HIP SYCL)
    if(candidate IN_LIST Kokkos_DEVICES)
        string(TOLOWER ${candidate} backend)
    endif()
endforeach()
if("OPENMP" IN_LIST Kokkos_DEVICES)
    find_package(OpenMP REQUIRED)
endif()
if(backend STREQUAL "cuda")
    find_package(CUDAToolkit REQUIRED)
    # A toolkit from conda lies beside another GCC's OpenMP, which would hide the one that has this GCC's GPU plugin.
    if(OpenMP_gomp_LIBRARY AND EXISTS "${CUDAToolkit_LIBRARY_DIR}/libgomp.so.1")
        file(REAL_PATH "${OpenMP_gomp_LIBRARY}" own_openmp)
        cmake_path(GET own_openmp PARENT_PATH folder)
        if(NOT EXISTS "${folder}/libcudart.so.${CUDAToolkit_VERSION_MAJOR}") # which would hide the toolkit's in turn
            set(CMAKE_BUILD_RPATH "${folder}")
        endif()
    endif()
endif()

set(BREAKEVEN_WORKERS "${CMAKE_BINARY_DIR}/lib/breakeven/workers" CACHE PATH "Holds a folder for each back end")
set(BREAKEVEN_WORKER_DIR "${BREAKEVEN_WORKERS}/${backend}")
set(BREAKEVEN_ISA native CACHE STRING "Instruction set of the kernels: native, x86-64-v4, x86-64-v3 or generic")
set(BREAKEVEN_PLUGIN_DIR "${BREAKEVEN_WORKER_DIR}/${BREAKEVEN_ISA}" CACHE INTERNAL "")
if(BREAKEVEN_ISA STREQUAL "native")
    # ccache sees the same flag on every processor; the seed keeps their objects apart.
    file(STRINGS /proc/cpuinfo processor REGEX "^(flags|Features)" LIMIT_COUNT 1)
    string(MD5 processor "${processor}")
    set(BREAKEVEN_ISA_FLAGS -march=native)
    if(backend MATCHES "serial|openmp")
        list(APPEND BREAKEVEN_ISA_FLAGS -frandom-seed=${processor})
    endif()
elseif(NOT BREAKEVEN_ISA STREQUAL "generic")
    set(BREAKEVEN_ISA_FLAGS -march=${BREAKEVEN_ISA})
endif()

add_subdirectory(sdk)
add_subdirectory(worker)
add_subdirectory(batch)
add_subdirectory(launcher)
add_subdirectory(../kernels "${CMAKE_CURRENT_BINARY_DIR}/kernels")

# With the one library header that they need, these sources build offline: only a compiler, CMake and Kokkos.
install(DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}" ../kernels DESTINATION . COMPONENT worker-sources EXCLUDE_FROM_ALL)
install(DIRECTORY "${BREAKEVEN_JSON_INCLUDE}/nlohmann" DESTINATION include COMPONENT worker-sources EXCLUDE_FROM_ALL)
