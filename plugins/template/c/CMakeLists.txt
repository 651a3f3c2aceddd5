cmake_minimum_required(VERSION 3.22)
project(myKernel C CXX)

find_package(Breakeven REQUIRED)
find_package(OpenMP REQUIRED COMPONENTS C)
breakeven_add_plugin(myKernel myKernel.cpp routine.c)
target_link_libraries(plugin_myKernel PRIVATE OpenMP::OpenMP_C)
