add_subdirectory(basic)
add_subdirectory(dwarfs)
add_subdirectory(lattice)
add_subdirectory(seismic)
