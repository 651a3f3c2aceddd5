#include "Pipelines.h"

#include "Reading.h"

namespace breakeven::worker {
namespace {

/// A pipeline's file may give a size by a formula, whose value need not be whole.
std::size_t bytesOf(const Json& json)
{
    return wholeNumber(std::floor(json.get<double>()));
}

Stage::Order orderOf(const Json& json)
{
    using Kind = Stage::Order::Kind;
    if (json.contains("call"))
        return {Kind::Call, wholeNumber(json["call"])};
    if (json.contains("copy")) {
        return {Kind::Copy, wholeNumber(json["copy"]), wholeNumber(json.at("from")), wholeNumber(json.at("to")),
                wholeNumber(json.value("offset", Json(0)))};
    }
    Stage::Order order{json.contains("together") ? Kind::Together : Kind::Repeat};
    order.count = json.contains("repeat") ? wholeNumber<std::int64_t>(json["repeat"]) : 1;
    for (const Json& step : json.is_array() ? json : json.at(order.kind == Kind::Together ? "together" : "steps"))
        order.steps.push_back(orderOf(step));
    return order;
}

} // namespace

Json runPipeline(const Json& line, const Kernels& kernels, const Stage::Devices& devices, const Clock& now)
{
    std::vector<Stage::Array> arrays;
    for (const Json& each : line.at("arrays")) {
        arrays.push_back({each.at("name"), bytesOf(each.at("bytes")), wholeNumber<int>(each.at("start")),
                          wholeNumber<int>(each.at("end"), -1), each.at("show")});
    }
    std::vector<Stage::Call> calls;
    for (const Json& each : line.at("calls")) {
        calls.push_back({kernelOf(each, kernels),
                         parseRequest(each).config,
                         each.at("device"),
                         wholeNumber(each.at("memory")),
                         {}});
        for (const auto& [name, part] : each.at("operands").get<Json::object_t>())
            calls.back().operands[name] = {wholeNumber(part.at("array")), wholeNumber(part.at("offset"))};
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
    for (const Json& bytes : line.at("bytes"))
        seconds.push_back(timeCopy(devices(line.at("from")), devices(line.at("to")), bytesOf(bytes), now));
    return {{"status", "ok"}, {"seconds", seconds}};
}

} // namespace breakeven::worker
