#pragma once

#include "Buffers.h"
#include "Order.h"
#include "Partner.h"

#include <set>

namespace breakeven::worker {

/// A pipeline's kernels, bound to its arrays. It makes the calls and the copies that it is told to, and no others.
///
/// With a GPU there are two, in two workers that were given the same pipeline. The CPU's leads, and judges the results.
/// The GPU's follows: it makes the GPU's calls and the copies when it is handed them.
class Stage
{
public:
    using Devices = std::function<Device&(const std::string& id)>;

    struct Array
    {
        std::string name;
        std::size_t bytes;
        int start; ///< the memory that holds it at first
        int end;   ///< the memory in which it is verified, or -1
        bool isShown;
    };

    struct Part
    {
        std::size_t array;
        std::size_t offset;
    };

    struct Call
    {
        std::function<KernelEntry()> kernel; ///< asked only by the worker that makes it
        Config config;
        std::string device;
        std::size_t memory;
        std::map<std::string, Part> operands;
    };

    struct Pipeline
    {
        std::vector<std::string> memories;
        std::vector<Array> arrays; ///< each starts as the first call that reads it would fill it
        std::vector<Call> calls;
        Order reference; ///< it works in the first memory alone
        std::vector<Order> programs;
        bool isPinned = false;
        bool timesCalls = false; ///< each by itself too, which fences it
    };

    struct Role
    {
        Partner* partner = nullptr; ///< null if this worker does it all
        std::string gpu = {};       ///< the follower's device
        bool follows = false;
    };

    Stage(const Devices& devices, Pipeline pipeline, Role role, Clock now);

    /// Runs the programs in turn, and holds each result to the reference's.
    std::vector<Measurement> run();
    /// Does what the leader says, until that has ended.
    void followLeader();
    /// For each call, its mean in each round of runs.
    std::vector<std::vector<double>> callSeconds() const;

private:
    struct Written
    {
        std::size_t array;
        std::size_t offset;
        std::size_t bytes;
    };

    /// The array, the offset and the bytes of each.
    using Stale = std::set<std::array<std::size_t, 3>>;

    struct Bound
    {
        Instance instance;
        Device* device;
        std::vector<Written> floats; ///< what it writes that a NaN can spoil
        bool isPrepared = false;
        std::map<int, std::pair<double, double>> secondsAndTimes = {}; ///< by round
    };

    bool leads() const { return m_role.partner && !m_role.follows; }
    bool isGpus(const Order& step) const;
    void bind(std::size_t index, Device& device);
    /// Throws if following it would do harm. Returns the devices that it calls on.
    std::set<std::string> check(const Order& order);
    void reset(bool isReference);
    void follow(const Order& order);
    void call(std::size_t index);
    void followTogether(const std::vector<Order>& lanes);
    void handOver(const Order& order, const std::function<void()>& meanwhile);
    void spoil(std::size_t memory, const Written& written);
    void fence();
    std::vector<char> contents(std::size_t memory, std::size_t array);
    Timing time(const Order& program);
    void judge(Measurement& measurement);

    Pipeline m_pipeline;
    Role m_role;
    Clock m_now;
    Buffers m_buffers;
    std::vector<std::optional<BreakevenOperand>> m_layouts;
    std::vector<std::vector<char>> m_right;
    std::map<std::size_t, Bound> m_calls; ///< those that this worker makes
    std::vector<Order> m_handed;
    Stale m_staleOnGpu; ///< what the leader has written, and the follower is to spoil before its next step
    std::mutex m_staleInUse;
    double m_handOverSeconds = 0; ///< of the run at hand; a program of one process would not spend them
    int m_round = -1;             ///< the reference; then 0, which prepares the kernels and spoils what is stale
};

} // namespace breakeven::worker
