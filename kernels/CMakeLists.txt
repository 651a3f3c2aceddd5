add_subdirectory(basic)
add_subdirectory(seismic)
