// What nlohmann's JSON does not check by itself. The batch runner and the launcher read with it too.
#pragma once

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <stdexcept>

namespace breakeven::worker {

/// The library parses any depth, but copies, compares and prints by recursion, which would overflow the stack.
inline void requireShallow(const nlohmann::json& json, int levelsLeft = 64)
{
    if (!json.is_structured())
        return;
    if (levelsLeft == 0)
        throw std::invalid_argument("the JSON is nested too deeply");
    for (const nlohmann::json& each : json)
        requireShallow(each, levelsLeft - 1);
}

template <class Input>
nlohmann::json parseJson(Input&& input)
{
    nlohmann::json json = nlohmann::json::parse(std::forward<Input>(input));
    requireShallow(json);
    return json;
}

/// The library would cast any number, so that -1 became a huge index and 0.5 became 0.
template <class Integer = std::size_t>
Integer wholeNumber(const nlohmann::json& json, Integer least = 0)
{
    // Up to 2^53 a double is exact, and the sum of two does not wrap around.
    constexpr double most = std::min(0x1p53, static_cast<double>(std::numeric_limits<Integer>::max()));
    const double number = json.get<double>();
    if (number < static_cast<double>(least) || number > most || number != std::floor(number)) {
        throw std::invalid_argument(json.dump() + " is not a whole number from " + std::to_string(least) + " to "
                                    + std::to_string(static_cast<Integer>(most)));
    }
    return static_cast<Integer>(number);
}

} // namespace breakeven::worker
