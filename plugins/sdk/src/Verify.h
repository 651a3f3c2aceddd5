#pragma once

#include <breakeven/Declaration.h>

namespace breakeven::detail {

/// What is wrong with the outputs of a call, or an empty string.
std::string findFault(const Declared& declared);

} // namespace breakeven::detail
