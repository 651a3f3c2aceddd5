# The SDK, the worker and the kernels. Also a project of its own, for one Kokkos installation and with no Qt,
# which scripts/build.sh builds.
cmake_minimum_required(VERSION 3.22)

if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
    include(cmake/KokkosCompiler.cmake)
endif()
project(BreakevenWorker CXX)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_EXTENSIONS OFF)
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release)
endif()

find_package(Kokkos 3.4 REQUIRED)
find_package(Threads REQUIRED)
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
if(backend MATCHES "cuda|hip|sycl")
    # The libraries of a module or of a vendor's set-up script are then found without it.
    string(REPLACE ":" ";" CMAKE_BUILD_RPATH "$ENV{LD_LIBRARY_PATH}")
    list(FILTER CMAKE_BUILD_RPATH INCLUDE REGEX "^/")
    list(FILTER CMAKE_BUILD_RPATH EXCLUDE REGEX "/stubs/?$")
endif()
if(backend STREQUAL "sycl") # its compiler links its runtime from a folder of its own, and does not record which
    find_library(BREAKEVEN_SYCL_RUNTIME sycl PATHS ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES} NO_DEFAULT_PATH)
    if(BREAKEVEN_SYCL_RUNTIME)
        cmake_path(GET BREAKEVEN_SYCL_RUNTIME PARENT_PATH folder)
        list(APPEND CMAKE_BUILD_RPATH "${folder}")
    endif()
elseif(backend STREQUAL "cuda")
    find_package(CUDAToolkit REQUIRED)
    # A toolkit from conda lies beside another GCC's OpenMP, which would hide the one that has this GCC's GPU plugin.
    if(OpenMP_gomp_LIBRARY AND EXISTS "${CUDAToolkit_LIBRARY_DIR}/libgomp.so.1")
        file(REAL_PATH "${OpenMP_gomp_LIBRARY}" own_openmp)
        cmake_path(GET own_openmp PARENT_PATH folder)
        if(NOT EXISTS "${folder}/libcudart.so.${CUDAToolkit_VERSION_MAJOR}") # which would hide the toolkit's in turn
            list(PREPEND CMAKE_BUILD_RPATH "${folder}")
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

# breakeven_host_only(TARGET...): they hold no device code, and nvcc would take minutes over their JSON.
function(breakeven_host_only)
    if(CMAKE_CXX_COMPILER MATCHES "nvcc_wrapper$")
        foreach(target IN LISTS ARGN)
            target_compile_options(${target} PRIVATE --host-only)
        endforeach()
    endif()
endfunction()

add_subdirectory(sdk)
add_subdirectory(worker)
add_subdirectory(batch)
if(NOT CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR) # a cluster compiles it by itself, and a GPU needs none
    add_subdirectory(launcher)
endif()
add_subdirectory(../kernels "${CMAKE_CURRENT_BINARY_DIR}/kernels")

# With the one library header that they need, these sources build offline: only a compiler, CMake and Kokkos.
install(DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}" ../kernels DESTINATION . COMPONENT worker-sources EXCLUDE_FROM_ALL)
install(DIRECTORY "${BREAKEVEN_JSON_INCLUDE}/nlohmann" DESTINATION include COMPONENT worker-sources EXCLUDE_FROM_ALL)
