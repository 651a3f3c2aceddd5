# Configures only if CMake can find a Kokkos with OpenMP.
cmake_minimum_required(VERSION 3.22)
project(KokkosProbe CXX)
find_package(Kokkos REQUIRED)
if(NOT "OPENMP" IN_LIST Kokkos_DEVICES)
    message(FATAL_ERROR "This Kokkos has no OpenMP")
endif()
