#pragma once

#include <breakeven/Declaration.h>

namespace breakeven::detail {

struct Verification
{
    std::string fault;                        ///< what is wrong with the outputs of a call; empty if nothing is
    std::optional<double> relativeError = {}; ///< of the output in which it is greatest; empty without a reference
};

Verification verifyOutputs(const Declared& declared);

} // namespace breakeven::detail
