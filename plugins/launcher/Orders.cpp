#include "Orders.h"

#include "../worker/Machine.h"
#include "../worker/Settings.h"
#include "Launch.h"

namespace breakeven::launcher {

Json greeting(const std::string& scratch)
{
    return {{"processor", worker::processorName()},
            {"cores", worker::coreCount()},
            {"settings", worker::timingSettings()},
            {"scratch", scratch}};
}

std::optional<Json> obey(const Json& order)
{
    constexpr std::array kinds{"exited", "signalled", "timed_out", "left_running", "not_started"};
    const Ending ending = launch(
        {order.at("words").get<std::vector<std::string>>(), order.at("environment").get<std::vector<std::string>>(),
         order.at("folder"), order.value("input", ""), order.at("timeout_s"), order.value("awaits_orphans", false)});
    if (ending.kind == Ending::Kind::Abandoned)
        return std::nullopt;
    return Json{{"end", kinds.at(static_cast<std::size_t>(ending.kind))},
                {"number", ending.number},
                {"seconds", ending.seconds},
                {"processor_s", ending.processorSeconds},
                {"peak_bytes", ending.peakBytes},
                {"disturbed", ending.disturbance.cause},
                {"least_share", ending.disturbance.leastShare},
                {"output", ending.output}};
}

} // namespace breakeven::launcher
