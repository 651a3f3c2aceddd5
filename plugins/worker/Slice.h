#pragma once

#include "Operands.h"

namespace breakeven::worker {

/// The middle x-z plane of an output, thinned to a size that can be stored with a trial.
struct Slice
{
    std::string operand;
    int width = 0;
    int height = 0;
    double peak = 0;
    std::vector<int> levels; ///< row by row: -127 to 127 for -peak to peak, and -128 for what is not finite
};

Slice takeSlice(const Operand& operand);

} // namespace breakeven::worker
