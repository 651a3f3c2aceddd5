# The C interface, which is all that the worker shares with a plugin.
add_library(breakeven_abi INTERFACE)
target_include_directories(breakeven_abi INTERFACE include)
target_compile_features(breakeven_abi INTERFACE cxx_std_17)

add_library(breakeven_declaration STATIC
    src/Declaration.cpp src/Facts.cpp src/Footprint.cpp src/Parameter.cpp src/Registry.cpp src/Verify.cpp)
target_link_libraries(breakeven_declaration PUBLIC breakeven_abi)
breakeven_host_only(breakeven_declaration)
# Hidden, so that each plugin has a list of kernels of its own.
set_target_properties(breakeven_declaration PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)

include(cmake/BreakevenPlugin.cmake)

# Each worker has a package beside it, with which a kernel of the user's is built for exactly that worker.
set(package "${BREAKEVEN_WORKER_DIR}/sdk")
file(GLOB_RECURSE packaged CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" include/* cmake/*.cmake)
foreach(file IN LISTS packaged)
    configure_file("${file}" "${package}/${file}" COPYONLY)
endforeach()
if(BREAKEVEN_PACKAGES) # the packaged kernels are for any processor, but a user's are for their own
    set(BREAKEVEN_ISA_FLAGS -march=native)
endif()
configure_file(cmake/BreakevenConfig.cmake.in "${package}/BreakevenConfig.cmake" @ONLY)
file(CONFIGURE OUTPUT "${package}/compiler" CONTENT "${CMAKE_CXX_COMPILER}")
if(backend MATCHES "cuda|hip|sycl") # a user's kernel is built later, when the module that brought the compiler may be gone
    set(environment "")
    foreach(name IN ITEMS PATH CUDA_ROOT ROCM_PATH HIP_PATH NVCC_WRAPPER_DEFAULT_COMPILER)
        if(DEFINED ENV{${name}})
            string(APPEND environment "${name}=$ENV{${name}}\n")
        endif()
    endforeach()
    file(WRITE "${package}/environment" "${environment}")
endif()
set_target_properties(breakeven_declaration PROPERTIES ARCHIVE_OUTPUT_DIRECTORY "${package}")
