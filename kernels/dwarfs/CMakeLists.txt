breakeven_add_plugin(dwarfs Bfs.cpp Cfd.cpp Crc.cpp Csr.cpp Dwt.cpp Fft.cpp Gem.cpp Hmm.cpp Kmeans.cpp Nqueens.cpp Nw.cpp Srad.cpp
    Tdm.cpp Gemm.cpp Lud.cpp)
# Reading Kokkos's headers takes longer than compiling any of these, so they are one plugin, compiled in two batches.
set_target_properties(plugin_dwarfs PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 8)

# Square roots and selections are vectorised only if they need set neither errno nor a floating-point exception.
target_compile_options(plugin_dwarfs PRIVATE -fno-math-errno -fno-trapping-math)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
    target_compile_options(plugin_dwarfs PRIVATE -mprefer-vector-width=512)
endif()
