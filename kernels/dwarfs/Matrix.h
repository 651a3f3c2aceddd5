#pragma once

#include <breakeven/Sdk.h>

namespace dwarfs::dense {

/// A part of a matrix, from its first element on.
template <class T>
struct Block
{
    T* first;
    std::int64_t rowStride;
    std::int64_t columnStride = 1;

    KOKKOS_FORCEINLINE_FUNCTION T& operator()(int row, int column) const
    {
        return first[row * rowStride + column * columnStride];
    }
    KOKKOS_FORCEINLINE_FUNCTION Block from(int row, int column) const
    {
        return {&(*this)(row, column), rowStride, columnStride};
    }
    KOKKOS_FORCEINLINE_FUNCTION Block transposed() const { return {first, columnStride, rowStride}; }
    Block<const T> readOnly() const { return {first, rowStride, columnStride}; }
};

/// C = A B, or C -= A B. The elements of a row are neighbours in each.
template <class Real>
struct Product
{
    Block<Real> c;
    Block<const Real> a;
    Block<const Real> b;
    int rows;
    int columns;
    int terms;
    bool subtracts;
};

} // namespace dwarfs::dense
