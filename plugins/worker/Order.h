#pragma once

#include <cstdint>
#include <functional>
#include <vector>

namespace breakeven::worker {

/// A step of a plan, as a worker follows it.
struct Order
{
    enum class Kind : std::uint8_t { Call, Copy, Repeat, Together, HandOver };

    Kind kind;
    std::size_t index = 0; ///< of the call, the array, or what is handed over
    std::size_t from = 0;
    std::size_t to = 0;
    std::size_t offset = 0; ///< the copy is of all from there on
    std::int64_t count = 1;
    std::vector<Order> steps = {}; ///< for Together, each is one thread's
};

/// Moves each longest stretch of the calls and copies that `isPartners` into `handed`, and leaves a HandOver with its
/// index. A loop that is all the partner's is handed over whole.
void handOver(Order& order, const std::function<bool(const Order&)>& isPartners, std::vector<Order>& handed);

} // namespace breakeven::worker
