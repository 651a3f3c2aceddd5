#pragma once

#include "Bench.h"

#include <functional>
#include <mutex>
#include <set>

namespace breakeven::worker {

/// A pipeline's arrays in each memory, and its kernels bound to them. It makes the calls and the copies that it is told
/// to, and no others.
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
        KernelEntry kernel;
        Config config;
        std::string device;
        std::size_t memory;
        std::map<std::string, Part> operands;
    };

    struct Order
    {
        enum class Kind : std::uint8_t { Call, Copy, Repeat, Together };

        Kind kind;
        std::size_t index = 0; ///< of the call or the array
        std::size_t from = 0;
        std::size_t to = 0;
        std::size_t offset = 0; ///< the copy is of all from there on
        std::int64_t count = 1;
        std::vector<Order> steps = {}; ///< for Together, each is one thread's
    };

    /// An array starts as the first call that reads it would fill it.
    Stage(const Devices& devices, const std::vector<std::string>& memories, std::vector<Array> arrays,
          const std::vector<Call>& calls);

    /// The reference works in the first memory alone. The programs run in turn, and each result is held to its.
    std::vector<Measurement> run(const Order& reference, const std::vector<Order>& programs, const Clock& now);
    /// From now on each call is timed by itself too, which fences it.
    void timeCalls(Clock now) { m_callClock = std::move(now); }
    /// For each call, its mean in each round of runs.
    std::vector<std::vector<double>> callSeconds() const;

private:
    struct Bound
    {
        Instance instance;
        const Device* device;
        std::size_t memory;
        std::vector<std::pair<Part, std::size_t>> writes; ///< with their bytes
        bool isPrepared = false;
        std::map<int, std::pair<double, double>> secondsAndTimes = {}; ///< by round
    };

    char* buffer(std::size_t memory, std::size_t array);
    void bind(const Call& call, Device& device);
    /// Throws if following it would do harm. Returns the devices that it calls on.
    std::set<const Device*> check(const Order& order) const;
    void reset(bool isReference);
    void follow(const Order& order);
    void spoilStale(const Bound& call);
    void fence();
    std::vector<char> contents(std::size_t memory, std::size_t array);
    void judge(Measurement& measurement);

    std::vector<Device*> m_memories;
    std::vector<Array> m_arrays;
    std::map<std::pair<std::size_t, std::size_t>, Device::Memory> m_buffers;
    std::mutex m_buffersInUse;
    std::vector<std::vector<char>> m_first;
    std::vector<std::optional<BreakevenOperand>> m_layouts;
    std::vector<std::vector<char>> m_right;
    std::vector<Bound> m_calls;
    int m_round = -1; ///< the reference; then 0, which prepares the kernels and spoils what is stale
    Clock m_callClock;
};

/// The median seconds of a copy between two devices' memories, of which one is the host's.
double timeCopy(Device& from, Device& to, std::size_t bytes, const Clock& now);

} // namespace breakeven::worker
