#pragma once

#include "Orders.h"

#include <filesystem>

namespace breakeven::launcher {

/// Runs every `parts`th of the planned trials in `folder` that has no result yet, for at most `seconds` unless that is
/// 0.
void runJob(const std::filesystem::path& folder, const std::string& scratch, double seconds, int part, int parts);

} // namespace breakeven::launcher
