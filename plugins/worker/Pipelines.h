// The answers to the two requests that serve plans: `pipeline` and `copies`.
#pragma once

#include "Protocol.h"
#include "Stage.h"

namespace breakeven::worker {

Json runPipeline(const Json& line, const Kernels& kernels, const std::string& ownDevice, const Stage::Devices& devices,
                 const Clock& now);
Json timeCopies(const Json& line, const Stage::Devices& devices, const Clock& now);

} // namespace breakeven::worker
