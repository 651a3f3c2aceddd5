# Before project(): finds Kokkos, refuses one that plugins cannot be built with, and takes the compiler that it was built
# with. A GPU's Kokkos hands out flags that only nvcc_wrapper, hipcc or icpx knows.
string(REPLACE ":" ";" prefixes "${Kokkos_ROOT};$ENV{Kokkos_ROOT};${CMAKE_PREFIX_PATH};$ENV{CMAKE_PREFIX_PATH};$ENV{PATH}")
list(TRANSFORM prefixes REPLACE "/bin/?$" "")
find_file(BREAKEVEN_KOKKOS_CONFIG KokkosConfigCommon.cmake NO_DEFAULT_PATH
    PATHS ${Kokkos_DIR} $ENV{Kokkos_DIR} ${prefixes} PATH_SUFFIXES lib/cmake/Kokkos lib64/cmake/Kokkos)
if(NOT BREAKEVEN_KOKKOS_CONFIG)
    return()
endif()
cmake_path(GET BREAKEVEN_KOKKOS_CONFIG PARENT_PATH folder)
set(Kokkos_DIR "${folder}" CACHE PATH "The Kokkos whose compiler is used")
cmake_path(SET prefix NORMALIZE "${folder}/../../..")

file(READ "${BREAKEVEN_KOKKOS_CONFIG}" text)
foreach(name IN ITEMS DEVICES OPTIONS CXX_COMPILER CXX_COMPILER_ID CXX_COMPILER_VERSION)
    string(REGEX MATCH "[Ss][Ee][Tt]\\(Kokkos_${name} \"?([^\")]*)" _ "${text}")
    set(its_${name} "${CMAKE_MATCH_1}")
endforeach()

if(its_OPTIONS MATCHES "(CUDA|HIP)_RELOCATABLE_DEVICE_CODE")
    message(FATAL_ERROR "The Kokkos in ${prefix} has relocatable device code, which cannot be linked across plugins. "
        "Install one with Kokkos_ENABLE_${CMAKE_MATCH_1}_RELOCATABLE_DEVICE_CODE=OFF.")
elseif(its_OPTIONS MATCHES "COMPILE_AS_CMAKE_LANGUAGE")
    message(FATAL_ERROR "The Kokkos in ${prefix} is compiled as a CMake language, and kernels are compiled as C++. "
        "Install one with Kokkos_ENABLE_COMPILE_AS_CMAKE_LANGUAGE=OFF.")
endif()

# Modules set CXX to the host's compiler, which will do only for a Kokkos without a GPU.
if(CMAKE_CXX_COMPILER OR (DEFINED ENV{CXX} AND NOT its_DEVICES MATCHES "CUDA|HIP|SYCL"))
    return()
endif()
cmake_path(GET its_CXX_COMPILER FILENAME name)
if(EXISTS "${its_CXX_COMPILER}")
    # Beside CUDA this may be the host's compiler, from which Kokkos itself redirects to its nvcc_wrapper.
    set(CMAKE_CXX_COMPILER "${its_CXX_COMPILER}")
elseif(its_DEVICES MATCHES "CUDA|HIP|SYCL")
    # Its sources, which hold nvcc_wrapper, may be gone; or it may have been moved here from another machine.
    find_program(BREAKEVEN_KOKKOS_COMPILER "${name}" HINTS "${prefix}/bin")
    if(NOT BREAKEVEN_KOKKOS_COMPILER)
        message(FATAL_ERROR "The Kokkos in ${prefix} was built with ${its_CXX_COMPILER}, which is not here. Put ${name} on the PATH.")
    endif()
    set(CMAKE_CXX_COMPILER "${BREAKEVEN_KOKKOS_COMPILER}")
endif()

if(its_CXX_COMPILER_ID STREQUAL "NVIDIA")
    find_program(BREAKEVEN_NVCC nvcc HINTS "$ENV{CUDA_ROOT}/bin" NO_CMAKE_SYSTEM_PATH)
    execute_process(COMMAND "${BREAKEVEN_NVCC}" --version OUTPUT_VARIABLE version ERROR_QUIET)
    string(REGEX MATCH "^[0-9]+" wanted "${its_CXX_COMPILER_VERSION}")
    if(wanted AND NOT version MATCHES "release ${wanted}\\.")
        message(FATAL_ERROR "The Kokkos in ${prefix} was built with CUDA ${its_CXX_COMPILER_VERSION}. "
            "Put an nvcc of CUDA ${wanted} first on the PATH, or load its module.")
    endif()
endif()
