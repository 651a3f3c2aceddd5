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

# breakeven_add_plugin(NAME SOURCE... [DIRECTORY folder]): builds NAME.so as the target plugin_NAME, by default
# where the worker looks for it.
function(breakeven_add_plugin name)
    cmake_parse_arguments(PARSE_ARGV 1 plugin "" "DIRECTORY" "")
    if(NOT plugin_DIRECTORY)
        set(plugin_DIRECTORY "${BREAKEVEN_PLUGIN_DIR}")
    endif()
    set(target "plugin_${name}")
    set(entry "${CMAKE_CURRENT_BINARY_DIR}/${name}_entry.cpp")
    set(sources "")
    foreach(source IN LISTS plugin_UNPARSED_ARGUMENTS)
        cmake_path(ABSOLUTE_PATH source)
        list(APPEND sources "${source}")
    endforeach()

    string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
    set(options "$<FILTER:$<TARGET_PROPERTY:${target},COMPILE_OPTIONS>,EXCLUDE,^-W|^-frandom-seed|^SHELL:>")
    set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/WritePluginEntry.cmake")
    add_custom_command(OUTPUT "${entry}"
        COMMAND "${CMAKE_COMMAND}" "-DSOURCES=${sources};$<TARGET_PROPERTY:${target},BREAKEVEN_INPUTS>"
            "-DINCLUDES=$<TARGET_PROPERTY:${target},BREAKEVEN_INCLUDES>" "-DOUTPUT=${entry}"
            "-DLISTING=$<TARGET_PROPERTY:${target},BREAKEVEN_LISTING>"
            "-DCOMPILER=${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}"
            "-DFLAGS=${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${type}} $<JOIN:${options}, >" -P "${script}"
        DEPENDS ${sources} "${script}"
        DEPFILE "${entry}.d"
        VERBATIM)

    add_library(${target} MODULE ${sources} "${entry}")
    target_link_libraries(${target} PRIVATE Breakeven::sdk)
    set_property(GLOBAL APPEND PROPERTY BREAKEVEN_PLUGINS ${target})
    target_compile_options(${target} PRIVATE ${BREAKEVEN_ISA_FLAGS})
    set_target_properties(${target} PROPERTIES
        PREFIX "" OUTPUT_NAME "${name}" LIBRARY_OUTPUT_DIRECTORY "${plugin_DIRECTORY}")
endfunction()
