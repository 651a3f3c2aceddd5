cmake_minimum_required(VERSION 3.22)
project(myKernel CXX Fortran)

find_package(Breakeven REQUIRED)
find_package(OpenMP REQUIRED COMPONENTS Fortran)
breakeven_add_plugin(myKernel myKernel.cpp routine.F90)
target_link_libraries(plugin_myKernel PRIVATE OpenMP::OpenMP_Fortran)
