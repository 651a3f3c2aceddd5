# breakeven_add_plugin(NAME SOURCE... [DIRECTORY folder]): builds NAME.so, by default where the worker looks for it.
function(breakeven_add_plugin name)
    cmake_parse_arguments(PARSE_ARGV 1 plugin "" "DIRECTORY" "")
    if(NOT plugin_DIRECTORY)
        set(plugin_DIRECTORY "${BREAKEVEN_WORKER_DIR}/${BREAKEVEN_ISA}")
    endif()
    set(target "plugin_${name}")
    set(entry "${CMAKE_CURRENT_BINARY_DIR}/${name}_entry.cpp")
    set(sources "")
    foreach(source IN LISTS plugin_UNPARSED_ARGUMENTS)
        cmake_path(ABSOLUTE_PATH source)
        list(APPEND sources "${source}")
    endforeach()

    string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
    set(options "$<FILTER:$<TARGET_PROPERTY:${target},COMPILE_OPTIONS>,EXCLUDE,^-W|^-frandom-seed>")
    set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/WritePluginEntry.cmake")
    add_custom_command(OUTPUT "${entry}"
        COMMAND "${CMAKE_COMMAND}" "-DSOURCES=${sources}" "-DOUTPUT=${entry}"
            "-DINCLUDES=$<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>"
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
