#pragma once

#include "Instance.h"
#include "Metering.h"
#include "ReferenceCache.h"
#include "Shelf.h"
#include "Slice.h"

#include <optional>

namespace breakeven::worker {

struct Request
{
    Config config;
    std::map<std::string, std::string> load; ///< operand, and a file of its raw elements
    std::map<std::string, std::string> save;
    std::map<std::string, std::string> expect; ///< likewise, with the right values of an output
    double relativeTolerance = 0;
    double absoluteTolerance = 0;
    bool onlyRecords = false; ///< one call that is neither verified nor sampled, for an output to `expect` of others
    SamplingPlan plan;
    bool wantsSlice = false;
    bool coldCaches = false;
    bool readsSensors = true;   ///< energy needs half a second of calls, which a check of the result can do without
    bool isProjected = false;   ///< only inspected, for another machine, so it need not fit this one
    bool announcesCall = false; ///< the stages "call" and "verify" stand around the first call
    bool isBrief = false;       ///< a long call gets few samples, and its launches are not timed apart
};

struct Measurement
{
    BreakevenStatus status = BREAKEVEN_OK;
    std::string message;
    std::vector<double> kernelSeconds;
    std::vector<double> uploadSeconds; ///< from pageable memory; empty on a host device
    std::vector<double> downloadSeconds;
    std::vector<double> pinnedUploadSeconds;
    std::vector<double> pinnedDownloadSeconds;
    std::vector<Launch> launches;
    std::optional<Slice> slice;
    std::string throttling;               ///< why the device had lowered its clocks
    std::vector<double> throttledSeconds; ///< the kernel's samples that were taken then
    Readings readings;
    Disturbance disturbance;
};

/// Throws a Refusal unless it fits: the host would grant the memory, and kill the worker for using it.
void requireRoom(const char* where, double neededBytes, double availableBytes);

/// Verifies and times configs on one device. It owns the clock, the fences, the transfers and the resets.
class Bench
{
public:
    /// Told "reference" before a reference is computed and "measure" before the kernel's own code runs.
    using StageListener = std::function<void(const char* stage)>;

    Bench(Device& device, ReferenceCache cache, Clock clock, StageListener onStage);

    /// Binds the config without allocating. Throws a Refusal if it is invalid or would not fit in memory.
    Instance inspect(const KernelEntry& kernel, const Request& request) const;
    Measurement measure(const KernelEntry& kernel, const Request& request);

private:
    /// What a config needs with its scratch memory, and what would be free if no problem were held.
    std::pair<MemoryNeed, MemoryNeed> needAndRoom(const BreakevenFacts& facts) const;
    void setUp(Instance& instance, const Request& request);
    void run(Instance& instance, const Request& request, Measurement& measurement);
    void timeTransfers(const SamplingPlan& plan, Measurement& measurement);
    void sampleKernel(Instance& instance, const SamplingPlan& plan, bool readsSensors, const Timing& warmUp,
                      Measurement& measurement);
    std::optional<double> wattsBetweenBatches(Instance& instance);
    void readyCalls(Instance& instance, bool coldCaches);
    double timeCalls(Instance& instance, int calls);
    Timing watched(const std::function<double()>& timed);
    void keepOutputs(const Request& request) const;
    std::optional<Slice> slice() const;

    Device* m_device;
    ReferenceCache m_cache;
    Clock m_now;
    StageListener m_onStage;
    Problem m_problem;
    Shelf m_shelf;
};

} // namespace breakeven::worker
