#pragma once

#include <breakeven/Noise.h>

namespace dwarfs {

/// The rows of a compressed sparse matrix or a graph, whose lengths vary by up to a half around `mean`.
struct Ragged
{
    int rows;
    int mean;

    double entries() const { return static_cast<double>(rows) * mean; }
    int start(int row) const
    {
        return row * mean + (row == 0 || row == rows ? 0 : breakeven::noiseBelow(mean / 2 + 1, 7, row));
    }
};

} // namespace dwarfs
