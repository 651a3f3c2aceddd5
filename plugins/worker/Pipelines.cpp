#include "Pipelines.h"

#include <nlohmann/json.hpp>

namespace breakeven::worker {
namespace {

Stage::Order orderOf(const Json& json)
{
    using Kind = Stage::Order::Kind;
    if (json.contains("call"))
        return {Kind::Call, json["call"]};
    if (json.contains("copy"))
        return {Kind::Copy, json["copy"], json.at("from"), json.at("to"), json.value("offset", std::size_t{0})};
    Stage::Order order{json.contains("together") ? Kind::Together : Kind::Repeat};
    order.count = json.contains("repeat") ? json["repeat"].get<std::int64_t>() : 1;
    for (const Json& step : json.is_array() ? json : json.at(order.kind == Kind::Together ? "together" : "steps"))
        order.steps.push_back(orderOf(step));
    return order;
}

} // namespace

Json runPipeline(const Json& line, const Kernels& kernels, const Stage::Devices& devices, const Clock& now)
{
    std::vector<Stage::Array> arrays;
    for (const Json& each : line.at("arrays"))
        arrays.push_back({each.at("name"), each.at("bytes"), each.at("start"), each.at("end"), each.at("show")});
    std::vector<Stage::Call> calls;
    for (const Json& each : line.at("calls")) {
        calls.push_back(
            {kernels.at(each.at("kernel")), parseRequest(each).config, each.at("device"), each.at("memory"), {}});
        for (const auto& operand : each.at("operands").items())
            calls.back().operands[operand.key()] = {operand.value().at("array"), operand.value().at("offset")};
    }
    std::vector<Stage::Order> programs;
    for (const Json& each : line.at("programs"))
        programs.push_back(orderOf(each));
    Json runs = Json::array();
    Stage stage(devices, line.at("memories"), arrays, calls);
    if (line.value("time_calls", false))
        stage.timeCalls(now);
    for (const Measurement& each : stage.run(orderOf(line.at("reference")), programs, now))
        runs.push_back(describeMeasurement(each));
    return {{"status", "ok"}, {"runs", runs}, {"call_s", stage.callSeconds()}};
}

Json timeCopies(const Json& line, const Stage::Devices& devices, const Clock& now)
{
    std::vector<double> seconds;
    for (const std::size_t bytes : line.at("bytes"))
        seconds.push_back(timeCopy(devices(line.at("from")), devices(line.at("to")), bytes, now));
    return {{"status", "ok"}, {"seconds", seconds}};
}

} // namespace breakeven::worker
