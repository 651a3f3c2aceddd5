# A cluster's first build is shorter if this variable names only the folders that are wanted, between commas.
set(folders basic dwarfs lattice pipelines seismic)
if(NOT "$ENV{BREAKEVEN_KERNELS}" STREQUAL "")
    string(REPLACE "," ";" folders "$ENV{BREAKEVEN_KERNELS}")
endif()
foreach(folder IN LISTS folders)
    add_subdirectory(${folder})
endforeach()
