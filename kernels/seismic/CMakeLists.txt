include(Offload.cmake)

# Two plugins, so that an edit of one kernel leaves the other's trials current.
foreach(kernel IN ITEMS Iso Tti)
    string(TOLOWER ${kernel} name)
    set_source_files_properties(${kernel}Directives.cpp PROPERTIES COMPILE_OPTIONS "${offload_compiling}")
    breakeven_add_plugin(${name} ${kernel}.cpp ${kernel}Directives.cpp Medium.cpp Problem.cpp Walk.cpp)
    target_compile_definitions(plugin_${name} PRIVATE $<$<BOOL:${BREAKEVEN_OFFLOADS_TO_NVPTX}>:SEISMIC_OFFLOADS>)
    target_link_options(plugin_${name} PRIVATE ${offload_linking})
endforeach()
