#include "Protocol.h"

#include "Machine.h"
#include "Settings.h"

#include <breakeven/Elements.h>

#include <nlohmann/json.hpp>

#include <array>
#include <cstdlib>

namespace breakeven::worker {
namespace {

Json toJson(const BreakevenValue& value)
{
    return value.text ? Json(value.text) : Json(value.number);
}

Json toJson(const BreakevenValue* values, std::size_t count)
{
    Json list = Json::array();
    for (std::size_t i = 0; i < count; ++i)
        list.push_back(toJson(values[i]));
    return list;
}

Json toJson(const BreakevenParameter& parameter)
{
    constexpr std::array types{"integer", "real", "text"};
    return {{"name", parameter.name},
            {"summary", parameter.summary},
            {"role", parameter.role == BREAKEVEN_SIZE ? "size" : "knob"},
            {"type", types.at(parameter.type)},
            {"values", toJson(parameter.values, parameter.valueCount)},
            {"default", toJson(parameter.value)},
            {"listed_only", parameter.listedOnly != 0},
            {"minimum", parameter.minimum},
            {"maximum", parameter.maximum},
            {"follows", parameter.follows},
            {"when", parameter.whenName},
            {"when_values", toJson(parameter.whenValues, parameter.whenCount)}};
}

/// Kokkos fixes its threads when it starts, so this knob is the worker's and takes effect at its start.
Json threadsKnob()
{
    constexpr int mostThreads = 1024;
    std::vector<int> counts;
    for (int count = 1; count < coreCount(); count *= 2)
        counts.push_back(count);
    counts.push_back(coreCount());
    return {{"name", "threads"}, {"summary", "OpenMP threads"}, {"role", "knob"}, {"type", "integer"},
            {"values", counts},  {"default", coreCount()},      {"minimum", 1},   {"maximum", mostThreads},
            {"stage", "start"}};
}

/// The size that each footprint gives on this machine, in each precision. Breakeven sends sizes and not footprints, so
/// that devices with other caches get the same problem.
Json footprintsOf(Instance& instance, Json& parameters, bool isGpu)
{
    const auto with = [&](const char* key, const char* value) {
        return std::find_if(parameters.begin(), parameters.end(),
                            [&](const Json& each) { return each.value(key, "") == value; });
    };
    const auto size = with("follows", "footprint");
    if (size == parameters.end())
        return nullptr;
    const auto precision = with("name", "precision");
    Json table = Json::array();
    for (const Json& word : precision == parameters.end() ? Json::array({nullptr}) : precision->at("values")) {
        instance.bind(word.is_string() ? Config{{"precision", word.get<std::string>()}} : Config(), {});
        const Json bound = toJson(instance.facts().parameters[size - parameters.begin()]);
        table.push_back({{"precision", word}, {"values", bound["values"]}});
        if (table.size() == 1)
            size->update({{"values", bound["values"]},
                          {"default", isGpu ? bound["values"].back() : bound["default"]},
                          {"follows", ""}});
    }
    const Json footprints{{"size", size->at("name")}, {"table", table}, {"default", isGpu ? "large" : "small"}};
    parameters.erase(with("name", "footprint"));
    return footprints;
}

std::string environment(const char* name)
{
    const char* value = std::getenv(name);
    return std::string(name) + '=' + (value ? value : "");
}

} // namespace

const KernelEntry& kernelOf(const Json& line, const Kernels& kernels)
{
    const std::string name = line.at("kernel");
    if (kernels.count(name) == 0)
        throw std::runtime_error("this worker has no kernel " + name);
    return kernels.at(name);
}

Request parseRequest(const Json& line)
{
    Request request;
    for (const auto& [name, value] : line.at("config").get<Json::object_t>()) {
        if (value.is_string())
            request.config[name] = value.get<std::string>();
        else
            request.config[name] = value.get<double>();
    }
    request.load = line.value("load", request.load);
    request.save = line.value("save", request.save);
    request.expect = line.value("expect", request.expect);
    request.relativeTolerance = line.value("rtol", 0.0);
    request.absoluteTolerance = line.value("atol", 0.0);
    request.onlyRecords = line.value("record", false);
    request.isProjected = line.value("projected", false);
    request.readsSensors = line.value("sensors", true);
    request.wantsSlice = line.value("slice", false);
    request.coldCaches = line.value("caches", "warm") == "cold";
    request.plan.budgetSeconds = line.value("budget_s", request.plan.budgetSeconds);
    request.plan.limitSeconds = line.value("limit_s", request.plan.limitSeconds);
    request.announcesCall = line.value("announce_call", false);
    request.isBrief = line.value("brief", false);
    request.plan.cutoffSeconds = line.value("cutoff_s", request.plan.cutoffSeconds);
    return request;
}

Json describeDevice(const std::string& id, const OpenDevice& opened)
{
    return {{"id", id},
            {"name", opened.name},
            {"host", !opened.device->hasOwnMemory()},
            {"processor", processorName()},
            {"cores", coreCount()},
            {"threads", opened.threads},
            {"binding", environment("OMP_PROC_BIND") + ' ' + environment("OMP_PLACES")},
            {"settings", timingSettings()},
            {"kokkos", opened.kokkosVersion},
            {"unavailable", opened.device->sensors().unavailable()}};
}

Json describeKernel(const KernelEntry& kernel, const std::string& backend, const std::optional<GpuSize>& gpu)
{
    Instance instance(kernel, backend);
    instance.describe();
    const BreakevenFacts& facts = instance.facts();
    Json parameters = Json::array();
    for (std::size_t i = 0; i < facts.parameterCount; ++i)
        parameters.push_back(toJson(facts.parameters[i]));
    if (backend == "openmp")
        parameters.push_back(threadsKnob());
    Json constraints = Json::array();
    for (std::size_t i = 0; i < facts.constraintCount; ++i)
        constraints.push_back(
            {{"expression", facts.constraints[i].expression}, {"reason", facts.constraints[i].reason}});
    const Json footprints = footprintsOf(instance, parameters, gpu.has_value());
    const auto mainSize = std::find_if(parameters.begin(), parameters.end(), [](const Json& each) {
        return each["role"] == "size" && each["type"] == "integer" && each["listed_only"] == false
            && each["values"].size() > 1;
    });
    if (gpu && footprints.is_null() && mainSize != parameters.end())
        (*mainSize)["default"] =
            defaultSizeOn(*gpu, kernel.footprintBytes.back(), instance, mainSize - parameters.begin());
    return {{"name", kernel.about().name},    {"summary", kernel.about().summary},
            {"dwarf", kernel.about().dwarf},  {"source_hash", kernel.plugin->sourceHash},
            {"build_hash", kernel.buildHash}, {"compiler", kernel.plugin->compiler},
            {"flags", kernel.plugin->flags},  {"parameters", parameters},
            {"constraints", constraints},     {"footprints", footprints}};
}

Json describeInspection(const BreakevenFacts& facts)
{
    constexpr std::array elements{"float32", "float64", "int32",  "uint8", "int8",      "int16",      "uint16",
                                  "uint32",  "int64",   "uint64", "bool",  "complex64", "complex128", "struct"};
    Json operands = Json::array();
    double held = facts.scratchBytes;
    for (std::size_t i = 0; i < facts.operandCount; ++i) {
        const BreakevenOperand& operand = facts.operands[i];
        held += static_cast<double>(detail::byteCount(operand));
        Json members = Json::array();
        std::for_each(operand.members, operand.members + operand.memberCount, [&](const BreakevenMember& each) {
            members.push_back({{"name", each.name},
                               {"element", elements.at(each.element)},
                               {"offset", each.offset},
                               {"count", each.count}});
        });
        operands.push_back({{"name", operand.name},
                            {"members", members},
                            {"layout", operand.isColumnMajor ? "left" : "right"},
                            {"element", elements.at(operand.element)},
                            {"read", (operand.access & BREAKEVEN_READ) != 0},
                            {"written", (operand.access & BREAKEVEN_WRITE) != 0},
                            {"verified", operand.hasReference != 0 || facts.hasCheck != 0},
                            {"shape", std::vector<std::int64_t>(operand.extents, operand.extents + operand.rank)},
                            {"bytes", static_cast<std::uint64_t>(detail::byteCount(operand))}});
    }
    return {{"status", "ok"},
            {"flops", facts.flops},
            {"bytes", facts.bytes},
            {"items", facts.items},
            {"item_name", facts.itemName},
            {"remark", facts.remark},
            {"launches", facts.launches},
            {"footprint_bytes", facts.footprintBytes > 0 ? facts.footprintBytes : held},
            {"access", facts.access ? facts.access : ""},
            {"operands", operands}};
}

/// A float's seven digits are all that a clock knows of a batch, and Breakeven holds such samples in half the memory.
Json describeSamples(const std::vector<double>& seconds)
{
    return std::vector<float>(seconds.begin(), seconds.end());
}

Json describeMeasurement(const Measurement& measurement)
{
    Json answer = describeStatus(measurement.status, measurement.message);
    answer["kernel_s"] = describeSamples(measurement.kernelSeconds);
    answer["upload_s"] = describeSamples(measurement.uploadSeconds);
    answer["download_s"] = describeSamples(measurement.downloadSeconds);
    answer["pinned_upload_s"] = describeSamples(measurement.pinnedUploadSeconds);
    answer["pinned_download_s"] = describeSamples(measurement.pinnedDownloadSeconds);
    answer["per_call"] = measurement.readings.perCall;
    answer["unavailable"] = measurement.readings.unavailable;
    for (const Launch& each : measurement.launches.size() > 1 ? measurement.launches : std::vector<Launch>())
        answer["launches"].push_back({{"label", each.label}, {"count", each.count}, {"time_s", each.seconds}});
    if (!measurement.throttledSeconds.empty()) {
        answer["throttled"] = measurement.throttling;
        answer["throttled_s"] = describeSamples(measurement.throttledSeconds);
    }
    if (measurement.disturbance) {
        answer["disturbed"] = measurement.disturbance.cause;
        answer["least_share"] = measurement.disturbance.leastShare;
    }
    if (const auto& slice = measurement.slice) {
        answer["slice"] = {{"operand", slice->operand},
                           {"width", slice->width},
                           {"height", slice->height},
                           {"peak", slice->peak},
                           {"levels", slice->levels}};
    }
    return answer;
}

Json describeStatus(BreakevenStatus status, const std::string& message)
{
    constexpr std::array names{"ok", "invalid", "invalid", "wrong_result", "failed"};
    return {{"status", names.at(status)}, {"message", message}, {"whole_size", status == BREAKEVEN_INVALID_SIZE}};
}

} // namespace breakeven::worker
