#pragma once

#include "app/cli/Command.h"

namespace breakeven::cli {

/// breakeven(1) in roff, from what the commands say of themselves.
QString manualPage(const std::vector<Command>& commands);

} // namespace breakeven::cli
