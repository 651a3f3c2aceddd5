#pragma once

#include "core/nests/Trace.h"

namespace breakeven::nests {

/// Two iterations of a loop touch one element, and at least one writes it.
struct Dependence
{
    const Access* write;
    const Access* other;
    bool isFound; ///< otherwise it could only not be ruled out
};

/// Between iterations that differ in that loop, whatever the other loops do. One that is found comes before any other.
std::optional<Dependence> dependenceAcross(const Trace& trace, int loop, const std::vector<double>& values,
                                           const std::set<int>& exemptArrays);

} // namespace breakeven::nests
