# The C interface, which is all that the worker shares with a plugin.
add_library(breakeven_abi INTERFACE)
target_include_directories(breakeven_abi INTERFACE include)
target_compile_features(breakeven_abi INTERFACE cxx_std_17)

add_library(breakeven_declaration STATIC
    src/Declaration.cpp src/Facts.cpp src/Parameter.cpp src/Registry.cpp src/Verify.cpp)
target_link_libraries(breakeven_declaration PUBLIC breakeven_abi)
# Hidden, so that each plugin has a list of kernels of its own.
set_target_properties(breakeven_declaration PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)

# A plugin compiles against Kokkos but does not link it: it uses the one that the worker has initialised.
add_library(breakeven_sdk INTERFACE)
add_library(Breakeven::sdk ALIAS breakeven_sdk)
target_link_libraries(breakeven_sdk INTERFACE breakeven_declaration $<TARGET_NAME_IF_EXISTS:CUDA::cudart>)
foreach(property IN ITEMS COMPILE_DEFINITIONS COMPILE_FEATURES COMPILE_OPTIONS LINK_OPTIONS)
    set_property(TARGET breakeven_sdk APPEND PROPERTY INTERFACE_${property}
        "$<TARGET_PROPERTY:Kokkos::kokkos,INTERFACE_${property}>")
endforeach()
target_include_directories(breakeven_sdk SYSTEM INTERFACE
    "$<TARGET_PROPERTY:Kokkos::kokkos,INTERFACE_INCLUDE_DIRECTORIES>")

include(cmake/BreakevenPlugin.cmake)
