#include "Sizing.h"

#include "Instance.h"
#include "Refusal.h"

#include <breakeven/Elements.h>

#include <algorithm>
#include <set>

namespace breakeven::worker {
namespace {

/// Some hundreds of elements for each thread that can be resident, so that a launch is many full waves of teams.
constexpr double bytesPerResidentThread = 1024;
constexpr double maxDefaultFlops = 1e11;

} // namespace

std::array<double, 4> footprintBytesOn(const GpuSize& gpu, const std::array<double, 4>& ofHost)
{
    const double medium = std::max(gpu.cacheBytes, 2 * ofHost[1]);
    return {ofHost[0], ofHost[1], medium, std::max(4 * medium, bytesPerResidentThread * gpu.residentThreads)};
}

double defaultSizeOn(const GpuSize& gpu, double wantedBytes, Instance& described, std::size_t parameter)
{
    const BreakevenParameter& size = described.facts().parameters[parameter];
    const std::string name = size.name;
    double chosen = size.value.number;
    std::set<double> values{chosen};
    std::for_each_n(size.values, size.valueCount, [&](const BreakevenValue& value) { values.insert(value.number); });
    for (auto value = values.find(chosen); value != values.end(); ++value) {
        try {
            described.bind({{name, *value}}, {});
        } catch (const Refusal&) {
            continue;
        }
        const BreakevenFacts& facts = described.facts();
        double bytes = 0;
        std::for_each_n(facts.operands, facts.operandCount,
                        [&](const auto& each) { bytes += detail::byteCount(each); });
        if (bytes + facts.scratchBytes > gpu.memoryBytes / 2 || facts.flops > maxDefaultFlops)
            break;
        chosen = *value;
        if (bytes >= wantedBytes)
            break;
    }
    return chosen;
}

} // namespace breakeven::worker
