#include "Pipelines.h"

#include "Machine.h"
#include "Reading.h"

namespace breakeven::worker {
namespace {

/// A pipeline's file may give a size by a formula, whose value need not be whole.
std::size_t bytesOf(const Json& json)
{
    return wholeNumber(std::floor(json.get<double>()));
}

Order orderOf(const Json& json)
{
    using Kind = Order::Kind;
    if (json.contains("call"))
        return {Kind::Call, wholeNumber(json["call"])};
    if (json.contains("copy")) {
        return {Kind::Copy, wholeNumber(json["copy"]), wholeNumber(json.at("from")), wholeNumber(json.at("to")),
                wholeNumber(json.value("offset", Json(0)))};
    }
    Order order{json.contains("together") ? Kind::Together : Kind::Repeat};
    order.count = json.contains("repeat") ? wholeNumber<std::int64_t>(json["repeat"]) : 1;
    for (const Json& step : json.is_array() ? json : json.at(order.kind == Kind::Together ? "together" : "steps"))
        order.steps.push_back(orderOf(step));
    return order;
}

Stage::Pipeline pipelineOf(const Json& line, const Kernels& kernels)
{
    Stage::Pipeline pipeline{line.at("memories"),
                             {},
                             {},
                             orderOf(line.at("reference")),
                             {},
                             line.value("pinned", false),
                             line.value("time_calls", false)};
    for (const Json& each : line.at("arrays")) {
        pipeline.arrays.push_back({each.at("name"), bytesOf(each.at("bytes")), wholeNumber<int>(each.at("start")),
                                   wholeNumber<int>(each.at("end"), -1), each.at("show")});
    }
    for (const Json& each : line.at("calls")) {
        pipeline.calls.push_back({[&kernels, &each] { return kernelOf(each, kernels); },
                                  parseRequest(each).config,
                                  each.at("device"),
                                  wholeNumber(each.at("memory")),
                                  {}});
        for (const auto& [name, part] : each.at("operands").get<Json::object_t>())
            pipeline.calls.back().operands[name] = {wholeNumber(part.at("array")), wholeNumber(part.at("offset"))};
    }
    for (const Json& each : line.at("programs"))
        pipeline.programs.push_back(orderOf(each));
    return pipeline;
}

/// The median seconds of a copy between two devices' memories, of which one is the host's.
double timeCopy(Device& from, Device& to, std::size_t bytes, bool isPinned, const Clock& now)
{
    constexpr int samples = 9;
    const std::size_t copies = 1 + (std::size_t{1} << 16) / (bytes + 256);
    const int onHost = from.hasOwnMemory() || to.hasOwnMemory() ? 2 : 3; // with what the source is filled from
    requireRoom("host", onHost * static_cast<double>(bytes), availableHostBytes());
    const auto allocate = [&](Device& own, Device& other) {
        return isPinned && other.hasOwnMemory() ? other.allocatePinned(bytes) : own.allocate(bytes);
    };
    const Device::Memory source = allocate(from, to);
    const Device::Memory target = allocate(to, from);
    from.upload(source.get(), std::vector<char>(bytes, 1).data(), bytes);
    std::vector<double> seconds;
    while (seconds.size() < samples) {
        const double start = now();
        for (std::size_t i = 0; i < copies; ++i)
            copyBetween(&from, &to, static_cast<const char*>(source.get()), static_cast<char*>(target.get()), bytes);
        seconds.push_back((now() - start) / static_cast<double>(copies));
    }
    std::sort(seconds.begin(), seconds.end());
    return seconds[samples / 2];
}

} // namespace

Json runPipeline(const Json& line, const Kernels& kernels, const std::string& ownDevice, const Stage::Devices& devices,
                 const Clock& now)
{
    Stage::Role role;
    std::optional<Partner> partner;
    if (const auto given = line.find("partner"); given != line.end()) {
        const std::string gpu = given->at("device");
        role = {&partner.emplace(given->at("orders"), given->at("answers"), gpu != ownDevice), gpu, gpu == ownDevice};
    }
    Stage stage(devices, pipelineOf(line, kernels), role, now);
    if (role.follows) {
        stage.followLeader();
        return {{"status", "ok"}};
    }
    Json runs = Json::array();
    for (const Measurement& each : stage.run())
        runs.push_back(describeMeasurement(each));
    return {{"status", "ok"}, {"runs", runs}, {"call_s", stage.callSeconds()}};
}

Json timeCopies(const Json& line, const Stage::Devices& devices, const Clock& now)
{
    std::vector<double> seconds;
    for (const Json& bytes : line.at("bytes"))
        seconds.push_back(timeCopy(devices(line.at("from")), devices(line.at("to")), bytesOf(bytes),
                                   line.value("pinned", false), now));
    return {{"status", "ok"}, {"seconds", seconds}};
}

} // namespace breakeven::worker
