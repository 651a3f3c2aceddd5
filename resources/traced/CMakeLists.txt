# The program that the Forecast page offers to trace.
add_executable(flame flame.cpp)
target_link_libraries(flame PRIVATE Kokkos::kokkos)
set_target_properties(flame PROPERTIES CXX_STANDARD 17 RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/lib/breakeven")
