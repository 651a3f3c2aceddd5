#include "Order.h"

#include <algorithm>
#include <stdexcept>

namespace breakeven::worker {
namespace {

using Test = std::function<bool(const Order&)>;

bool holdsAny(const Order& order, const Test& test)
{
    if (order.kind == Order::Kind::Call || order.kind == Order::Kind::Copy)
        return test(order);
    return std::any_of(order.steps.begin(), order.steps.end(), [&](const Order& step) { return holdsAny(step, test); });
}

} // namespace

void handOver(Order& order, const Test& isPartners, std::vector<Order>& handed)
{
    if (!holdsAny(order, isPartners))
        return;
    if (!holdsAny(order, std::not_fn(isPartners))) {
        handed.push_back({Order::Kind::Repeat, 0, 0, 0, 0, 1, {std::move(order)}});
        order = {Order::Kind::HandOver, handed.size() - 1};
        return;
    }
    const bool isTogether = order.kind == Order::Kind::Together;
    std::vector<Order> kept;
    for (Order& step : order.steps) {
        const std::size_t handedBefore = handed.size();
        handOver(step, isPartners, handed);
        const bool isHanded = step.kind == Order::Kind::HandOver;
        const bool followsAnother = !kept.empty() && kept.back().kind == Order::Kind::HandOver;
        if (isTogether && !isHanded && handed.size() > handedBefore)
            throw std::runtime_error("a lane that runs beside others is the CPU's or the GPU's, not both");
        if (isHanded && followsAnother) {
            handed[kept.back().index].steps.push_back(std::move(handed.back()));
            handed.pop_back();
        } else {
            kept.push_back(std::move(step));
        }
    }
    order.steps = std::move(kept);
}

} // namespace breakeven::worker
