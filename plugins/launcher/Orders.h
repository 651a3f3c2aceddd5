// The launcher's JSON.
#pragma once

#include <nlohmann/json.hpp>

#include <optional>

namespace breakeven::launcher {

using Json = nlohmann::json;

Json greeting(const std::string& scratch);

/// How the ordered program ended. Nothing if it was abandoned.
std::optional<Json> obey(const Json& order);

} // namespace breakeven::launcher
