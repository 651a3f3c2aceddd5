#pragma once

namespace breakeven {

/// A constant of the model or the search that was chosen by comparing values. tests/benchmarks/constants.py makes that
/// comparison, and passes each value as BREAKEVEN_CONSTANT_<name>.
double chosenConstant(const char* name, double chosen);

} // namespace breakeven
