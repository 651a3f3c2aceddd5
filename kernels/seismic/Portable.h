// All that the equations need to compile for a GPU, with or without Kokkos.
#pragma once

#if defined(__CUDACC__) || defined(__HIPCC__)
#define SEISMIC_INLINE __host__ __device__ inline __attribute__((always_inline))
#else
#define SEISMIC_INLINE __attribute__((always_inline)) inline
#endif

namespace seismic {

/// Since std::array is not for device code.
template <class T, int Count>
struct Few
{
    T items[Count]; // NOLINT(modernize-avoid-c-arrays)

    SEISMIC_INLINE T& operator[](int index) { return items[index]; }
    SEISMIC_INLINE const T& operator[](int index) const { return items[index]; }
};

} // namespace seismic
