// The JSON of the worker's lines; docs/worker.md describes it.
#pragma once

#include "Bench.h"

#include <nlohmann/json_fwd.hpp>

namespace breakeven::worker {

using Json = nlohmann::json;

constexpr int protocolVersion = 1;

using Kernels = std::map<std::string, KernelEntry>;

const KernelEntry& kernelOf(const Json& line, const Kernels& kernels);
Request parseRequest(const Json& line);

Json describeDevice(const std::string& id, const OpenDevice& opened);
/// For a GPU, the default sizes are those that keep it busy.
Json describeKernel(const KernelEntry& kernel, const std::string& backend, const std::optional<GpuSize>& gpu);
Json describeInspection(const BreakevenFacts& facts);
Json describeMeasurement(const Measurement& measurement);
Json describeStatus(BreakevenStatus status, const std::string& message);

} // namespace breakeven::worker
