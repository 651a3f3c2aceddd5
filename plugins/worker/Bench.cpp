#include "Bench.h"

#include "Files.h"
#include "Machine.h"
#include "Refusal.h"

#include <breakeven/Elements.h>

#include <algorithm>
#include <array>
#include <iomanip>
#include <set>
#include <sstream>
#include <utility>

namespace breakeven::worker {
namespace {

constexpr double longCallSeconds = 0.02;
constexpr double briefSeconds = 0.1;

Overrides overridesOf(const Request& request)
{
    Overrides overrides{{}, {}, request.relativeTolerance, request.absoluteTolerance};
    for (const auto& entry : request.load)
        overrides.loaded.push_back(entry.first.c_str());
    for (const auto& entry : request.expect)
        overrides.expected.push_back(entry.first.c_str());
    return overrides;
}

/// Empty if the kernel's own inputs and references are used. A file's name stands for its contents.
std::string filesKey(const Request& request)
{
    std::string key;
    for (const auto& [operand, path] : request.load)
        key.append("\nload ").append(operand).append("=").append(path);
    for (const auto& [operand, path] : request.expect)
        key.append("\nexpect ").append(operand).append("=").append(path);
    return key;
}

void requireVerified(const BreakevenFacts& facts)
{
    bool any = false;
    for (std::size_t i = 0; i < facts.operandCount && !facts.hasCheck; ++i) {
        const BreakevenOperand& operand = facts.operands[i];
        if ((operand.access & BREAKEVEN_WRITE) && !operand.hasReference)
            throw std::logic_error(std::string("the kernel writes ") + operand.name + " but does not verify it");
        any = any || operand.hasReference;
    }
    if (!any && !facts.hasCheck)
        throw std::logic_error("the kernel has neither an output nor a check");
}

void readExpected(const Operand& operand, const std::string& path)
{
    if (!operand.isWritten())
        throw Refusal(BREAKEVEN_INVALID_SIZE, "the kernel does not write " + operand.name);
    if (!detail::isWidened(operand.layout.element)) {
        readRaw(path, operand.memory.expected, operand.bytes);
        return;
    }
    readRaw(path, operand.memory.result, operand.bytes); // which every call overwrites
    detail::visitElements(operand.layout.element, operand.memory.result, [&](const auto* values) {
        std::copy_n(values, operand.bytes / sizeof(*values), static_cast<double*>(operand.memory.expected));
    });
}

/// A knob may choose an operand's order.
std::string layoutsKey(const BreakevenFacts& facts)
{
    std::string key;
    for (std::size_t i = 0; i < facts.operandCount; ++i)
        key += (facts.operands[i].isColumnMajor ? "\nleft " : "\nright ")
            + std::to_string(detail::byteCount(facts.operands[i]));
    return key;
}

void addMemoryAndError(const BreakevenFacts& facts, Readings& readings)
{
    double& bytes = readings.perCall["memory"] = facts.scratchBytes;
    for (std::size_t i = 0; i < facts.operandCount; ++i)
        bytes += detail::byteCount(facts.operands[i]);
    if (facts.hasError)
        readings.perCall["error"] = facts.relativeError;
    else
        readings.unavailable["error"] = "the kernel is only checked, and gives no estimate of it";
}

/// Kokkos reports a full memory and a launch beyond the device's limits with the same exception as any other fault.
bool isBeyondDevice(const std::string& message)
{
    constexpr std::array signs{"failed to allocate",         "ErrorMemoryAllocation",     "ErrorOutOfMemory",
                               "ErrorLaunchOutOfResources",  "ErrorInvalidConfiguration", "too large team size",
                               "insufficient shared memory", "could not find a valid"};
    return std::any_of(signs.begin(), signs.end(),
                       [&](const char* sign) { return message.find(sign) != std::string::npos; });
}

} // namespace

void requireRoom(const char* where, double neededBytes, double availableBytes)
{
    if (neededBytes <= availableBytes)
        return;
    std::ostringstream text;
    text << std::fixed << std::setprecision(1) << "it needs " << neededBytes / 0x1p30 << " GiB of " << where
         << " memory, and " << availableBytes / 0x1p30 << " GiB are available";
    throw Refusal(BREAKEVEN_INVALID_SIZE, text.str());
}

Bench::Bench(Device& device, ReferenceCache cache, Clock clock, StageListener onStage)
    : m_device(&device)
    , m_cache(std::move(cache))
    , m_now(std::move(clock))
    , m_onStage(std::move(onStage))
{
}

Instance Bench::inspect(const KernelEntry& kernel, const Request& request) const
{
    Instance instance(kernel, m_device->backend());
    instance.bind(request.config, overridesOf(request));
    if (request.isProjected)
        return instance;
    const BreakevenFacts& facts = instance.facts();
    if (!m_device->hasFloat64()
        && std::any_of(facts.operands, facts.operands + facts.operandCount, detail::needsFloat64))
        throw Refusal(BREAKEVEN_INVALID_SIZE, "this device has no float64");
    const auto [need, room] = needAndRoom(facts);
    requireRoom("host", need.hostBytes, room.hostBytes);
    requireRoom("device", need.deviceBytes, room.deviceBytes);
    return instance;
}

std::pair<MemoryNeed, MemoryNeed> Bench::needAndRoom(const BreakevenFacts& facts) const
{
    const MemoryNeed operands = Operands::need(*m_device, facts);
    const MemoryNeed held = m_shelf.held() + (m_problem.operands ? m_problem.operands->held() : MemoryNeed{});
    const bool takesHosts = m_device->takesHostMemory();
    const auto ofHost = [&](const MemoryNeed& each) { return each.hostBytes + (takesHosts ? each.deviceBytes : 0); };
    // The reference has freed its scratch memory before the kernel allocates its own.
    MemoryNeed need{ofHost(operands) + std::max(facts.referenceBytes, takesHosts ? facts.scratchBytes : 0)};
    MemoryNeed room{availableHostBytes() + ofHost(held)};
    if (m_device->hasOwnMemory()) {
        need.deviceBytes = operands.deviceBytes + facts.scratchBytes;
        room.deviceBytes = m_device->freeBytes() + held.deviceBytes;
    }
    return {need, room};
}

Measurement Bench::measure(const KernelEntry& kernel, const Request& request)
{
    Measurement measurement;
    try {
        Instance instance = inspect(kernel, request);
        if (!request.onlyRecords)
            requireVerified(instance.facts());
        setUp(instance, request);
        run(instance, request, measurement);
        return measurement;
    } catch (const Refusal& refusal) {
        measurement.status = refusal.status;
        measurement.message = refusal.what();
    } catch (const std::bad_alloc&) {
        measurement.status = BREAKEVEN_INVALID_KNOBS;
        measurement.message = "out of memory";
    } catch (const std::exception& error) {
        measurement.status = BREAKEVEN_FAILED;
        measurement.message = error.what();
    }
    if (measurement.status == BREAKEVEN_FAILED && isBeyondDevice(measurement.message))
        measurement.status = BREAKEVEN_INVALID_KNOBS;
    if (measurement.status == BREAKEVEN_WRONG_RESULT)
        measurement.slice = slice();
    // A kernel that went wrong may have written where it should not. One that was refused has not.
    if (measurement.status != BREAKEVEN_INVALID_KNOBS && measurement.status != BREAKEVEN_INVALID_SIZE)
        m_problem.key.clear();
    return measurement;
}

void Bench::setUp(Instance& instance, const Request& request)
{
    const std::string key = instance.problemKey() + layoutsKey(instance.facts()) + filesKey(request);
    const auto [need, room] = needAndRoom(instance.facts());
    if (key != m_problem.key) {
        m_shelf.put(std::exchange(m_problem, {}));
        m_problem = m_shelf.take(key);
    }
    m_shelf.makeRoom(need, room);
    const bool reusable = m_problem.operands != nullptr;
    if (!reusable)
        m_problem.operands = std::make_unique<Operands>(*m_device, instance.facts());
    instance.bind(request.config, overridesOf(request), m_problem.operands->memory().data());
    if (reusable)
        return;

    m_onStage("reference");
    for (const auto& [name, path] : request.load) {
        const Operand& operand = m_problem.operands->named(name);
        if (!operand.isRead())
            throw Refusal(BREAKEVEN_INVALID_SIZE, "the kernel does not read " + name);
        readRaw(path, operand.memory.original, operand.bytes);
    }
    for (std::size_t i = 0; i < m_problem.operands->all().size(); ++i) {
        const Operand& operand = m_problem.operands->all()[i];
        if (operand.isRead() && request.load.count(operand.name) == 0)
            instance.fill(i);
    }
    m_problem.operands->arrange();
    std::string cacheKey = instance.problemKey();
    for (const auto& entry : request.load) {
        const Operand& operand = m_problem.operands->named(entry.first);
        cacheKey +=
            ' ' + operand.name + '=' + digest({static_cast<const char*>(operand.memory.original), operand.bytes});
    }
    if (!request.expect.empty()) {
        instance.reference();
        for (const auto& [name, path] : request.expect)
            readExpected(m_problem.operands->named(name), path);
    } else if (!m_cache.load(cacheKey, *m_problem.operands)) {
        instance.reference();
        m_cache.store(cacheKey, *m_problem.operands);
    }
    m_problem.key = key;
}

void Bench::run(Instance& instance, const Request& request, Measurement& measurement)
{
    m_onStage("measure");
    const double start = m_now();
    m_problem.operands->upload();
    m_problem.operands->poisonOutputs();
    instance.prepare();

    // The first call is both the one that is verified and the warm-up.
    readyCalls(instance, request.coldCaches);
    if (request.announcesCall)
        m_onStage("call");
    const Timing warmUp = watched([&] { return timeCalls(instance, 1); });
    if (request.announcesCall)
        m_onStage("verify");
    instance.unpack();
    m_device->fence();
    m_problem.operands->download();
    m_problem.operands->gather();
    keepOutputs(request);
    if (request.onlyRecords)
        return;
    instance.verify();
    if (request.wantsSlice)
        measurement.slice = slice();

    SamplingPlan plan = request.plan;
    plan.limitSeconds -= m_now() - start;
    const bool isBrief = request.isBrief && warmUp.seconds > longCallSeconds;
    if (isBrief)
        plan.budgetSeconds = std::min(plan.budgetSeconds, briefSeconds);
    plan.singleCalls = request.coldCaches; // a second call would find the caches warm
    sampleKernel(instance, plan, request.readsSensors, warmUp, measurement);
    addMemoryAndError(instance.facts(), measurement.readings);
    // In a call of its own, because a fence after each launch changes the time of the whole.
    if (const double seconds = measurement.kernelSeconds.empty() ? 0 : measurement.kernelSeconds.back();
        request.plan.budgetSeconds > 0 && !isBrief && seconds < request.plan.cutoffSeconds
        && m_now() - start + seconds < request.plan.limitSeconds) {
        measurement.launches = m_device->launchesOf(
            [&] {
                m_problem.operands->reset();
                readyCalls(instance, request.coldCaches);
            },
            [&] { instance.call(); });
    }
    if (m_device->hasOwnMemory())
        timeTransfers(plan, measurement);
}

void Bench::sampleKernel(Instance& instance, const SamplingPlan& plan, bool readsSensors, const Timing& warmUp,
                         Measurement& measurement)
{
    const bool coldCaches = plan.singleCalls;
    const Sensors withoutEnergy{
        {{}, coldCaches ? "with cold caches most of it goes to emptying them" : "it was not asked for"},
        m_device->sensors().counters};
    const Device::Memory originals = m_problem.operands->keepOriginalsOnDevice();
    m_device->fence();
    Metering metering(coldCaches || !readsSensors ? withoutEnergy : m_device->sensors(), m_now);
    std::set<double> throttled;
    double allSeconds = 0;
    double disturbedSeconds = 0;
    std::string cause;
    const Batch batch = [&](int calls) {
        m_problem.operands->reset();
        readyCalls(instance, coldCaches);
        const Timing timing =
            watched([&] { return metering.around(calls, [&] { return timeCalls(instance, calls); }); });
        if (std::string reason = m_device->throttling(); !reason.empty()) {
            measurement.throttling = std::move(reason);
            throttled.insert(timing.seconds / calls);
        }
        allSeconds += timing.seconds;
        if (timing.disturbance) {
            disturbedSeconds += timing.seconds;
            cause = timing.disturbance.cause;
        }
        return timing;
    };
    const Sampled sampled = sample(plan, warmUp, batch, m_now);
    measurement.kernelSeconds = sampled.seconds;
    measurement.disturbance = sampled.disturbance;
    std::copy_if(measurement.kernelSeconds.begin(), measurement.kernelSeconds.end(),
                 std::back_inserter(measurement.throttledSeconds),
                 [&](double each) { return throttled.count(each) > 0; });
    while (warmUp.seconds <= plan.limitSeconds && metering.callsWanted() > 0)
        batch(metering.callsWanted());
    measurement.readings = metering.readings(metering.hasGaps() ? wattsBetweenBatches(instance) : std::nullopt);
    // An energy sensor is too slow to leave single batches out, and counts a rival's energy too.
    if (!measurement.disturbance && measurement.readings.perCall.count("energy") > 0
        && disturbedSeconds > allSeconds / 4)
        measurement.disturbance = {cause, 1 - disturbedSeconds / allSeconds};
}

/// The device draws less while its operands are reset than in a kernel. That is measured once for each problem.
std::optional<double> Bench::wattsBetweenBatches(Instance& instance)
{
    if (m_problem.wattsBetweenBatches)
        return m_problem.wattsBetweenBatches;
    const Sensors energy{m_device->sensors().energy};
    Metering metering(energy, m_now);
    do {
        metering.around(1, [&] {
            const double start = m_now();
            m_problem.operands->reset();
            readyCalls(instance, false);
            return m_now() - start;
        });
    } while (metering.callsWanted() > 0);
    return m_problem.wattsBetweenBatches = metering.watts().value_or(0);
}

void Bench::readyCalls(Instance& instance, bool coldCaches)
{
    instance.pack();
    if (coldCaches)
        m_device->evictCaches();
    m_device->fence();
}

double Bench::timeCalls(Instance& instance, int calls)
{
    const double start = m_now();
    for (int call = 0; call < calls; ++call)
        instance.call();
    m_device->fence();
    return m_now() - start;
}

Timing Bench::watched(const std::function<double()>& timed)
{
    Timing timing;
    timing.disturbance = m_device->watch([&] { timing.seconds = timed(); });
    return timing;
}

void Bench::timeTransfers(const SamplingPlan& plan, Measurement& measurement)
{
    const auto time = [&](void (Operands::*transfer)()) {
        const Batch batch = [&](int calls) {
            return watched([&] {
                const double start = m_now();
                for (int call = 0; call < calls; ++call)
                    (*m_problem.operands.*transfer)();
                return m_now() - start;
            });
        };
        SamplingPlan shorter;
        shorter.budgetSeconds = plan.budgetSeconds / 8;
        shorter.limitSeconds = std::max(plan.limitSeconds / 8, 0.0);
        const Sampled sampled = sample(shorter, {}, batch, m_now);
        if (!measurement.disturbance && sampled.disturbance)
            measurement.disturbance = {sampled.disturbance.cause, 1};
        return sampled.seconds;
    };
    measurement.uploadSeconds = time(&Operands::upload);
    measurement.downloadSeconds = time(&Operands::download);
    if (m_problem.operands->preparePinned()) {
        measurement.pinnedUploadSeconds = time(&Operands::uploadPinned);
        measurement.pinnedDownloadSeconds = time(&Operands::downloadPinned);
    }
}

void Bench::keepOutputs(const Request& request) const
{
    for (const auto& [name, path] : request.save) {
        const Operand& operand = m_problem.operands->named(name);
        writeRaw(path, operand.isWritten() ? operand.memory.result : operand.memory.original, operand.bytes);
    }
}

std::optional<Slice> Bench::slice() const
{
    for (const Operand& operand : m_problem.operands->all()) {
        if (operand.layout.shown)
            return takeSlice(operand);
    }
    return std::nullopt;
}

} // namespace breakeven::worker
