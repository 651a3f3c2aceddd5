// For programs of your own: calls that choose their implementation, and arrays that move only when a call needs them.
// It needs C++17 and nothing else. Use one component, and one array, from one thread at a time.
#pragma once

#include <algorithm>
#include <cstring>
#include <functional>
#include <limits>
#include <memory>
#include <stdexcept>
#include <string>
#include <unordered_map>
#include <vector>

namespace breakeven::runtime {

/// As it is made, one that the processor can reach. It must outlast the arrays that use it.
struct Memory
{
    using Copy = std::function<void(void* to, const void* from, std::size_t bytes)>;

    double latencySeconds = 0;
    double bytesPerSecond = std::numeric_limits<double>::infinity();
    std::function<std::shared_ptr<void>(std::size_t bytes)> allocate = [](std::size_t bytes) {
        return std::shared_ptr<void>(::operator new(bytes), [](void* data) { ::operator delete(data); });
    };
    Copy upload = [](void* to, const void* from, std::size_t bytes) { std::memcpy(to, from, bytes); };
    Copy download = upload;

    double secondsFor(std::size_t bytes) const { return latencySeconds + static_cast<double>(bytes) / bytesPerSecond; }
};

inline const Memory& host()
{
    static const Memory memory;
    return memory;
}

/// Bytes that know which memories have a valid copy. They start as zeros, on the host.
class Storage
{
public:
    explicit Storage(std::size_t bytes)
        : m_bytes(bytes)
        , m_copies{{&host(), host().allocate(bytes), true}}
    {
        std::memset(m_copies.front().data.get(), 0, bytes);
    }
    Storage(const Storage&) = delete;
    Storage& operator=(const Storage&) = delete;

    bool isValidIn(const Memory& memory) const
    {
        return std::any_of(m_copies.begin(), m_copies.end(),
                           [&](const Copy& copy) { return copy.memory == &memory && copy.isValid; });
    }

    double secondsToBring(const Memory& memory) const
    {
        return isValidIn(memory)
            ? 0
            : (isValidIn(host()) ? 0 : valid().memory->secondsFor(m_bytes)) + memory.secondsFor(m_bytes);
    }

    /// How many copies between memories it has made.
    std::size_t transfers() const { return m_transfers; }

    /// Reading brings the contents there, through the host, and writing makes every other copy stale.
    void* use(const Memory& memory, bool reads, bool writes)
    {
        if (std::none_of(m_copies.begin(), m_copies.end(), [&](const Copy& copy) { return copy.memory == &memory; }))
            m_copies.push_back({&memory, memory.allocate(m_bytes), false});
        Copy& home = m_copies.front();
        Copy& there =
            *std::find_if(m_copies.begin(), m_copies.end(), [&](const Copy& copy) { return copy.memory == &memory; });
        if (reads && !there.isValid && !home.isValid) {
            valid().memory->download(home.data.get(), valid().data.get(), m_bytes);
            home.isValid = true;
            ++m_transfers;
        }
        if (reads && !there.isValid) {
            memory.upload(there.data.get(), home.data.get(), m_bytes);
            ++m_transfers;
        }
        for (Copy& copy : m_copies)
            copy.isValid = &copy == &there || (copy.isValid && !writes);
        return there.data.get();
    }

private:
    struct Copy
    {
        const Memory* memory;
        std::shared_ptr<void> data;
        bool isValid;
    };

    const Copy& valid() const
    {
        return *std::find_if(m_copies.begin(), m_copies.end(), [](const Copy& copy) { return copy.isValid; });
    }

    std::size_t m_bytes;
    std::vector<Copy> m_copies;
    std::size_t m_transfers = 0;
};

template <class T>
class Array : public Storage
{
public:
    static_assert(std::is_trivially_copyable_v<T>, "elements are copied as bytes");

    explicit Array(std::size_t count)
        : Storage(count * sizeof(T))
    {
    }

    const T* read(const Memory& memory = host()) { return static_cast<const T*>(use(memory, true, false)); }
    /// For all of it to be written, so nothing is copied.
    T* write(const Memory& memory = host()) { return static_cast<T*>(use(memory, false, true)); }
    T* update(const Memory& memory = host()) { return static_cast<T*>(use(memory, true, true)); }
};

/// A line of an exported plan: a call and its implementation, or else `count` times the next `length` lines.
struct Turn
{
    const char* call;
    const char* implementation;
    long long count;
    std::size_t length;
};

/// Goes through an exported plan, one call after another.
class Plan
{
public:
    template <std::size_t Count>
    explicit Plan(const Turn (&turns)[Count]) // NOLINT(modernize-avoid-c-arrays)
        : m_next(turns)
        , m_repeats{{turns, turns + Count, 1}}
    {
    }

    /// Throws std::logic_error unless the plan has that call next.
    const char* next(const std::string& call)
    {
        while (!m_repeats.empty() && (m_next == m_repeats.back().end || !m_next->call)) {
            if (m_next != m_repeats.back().end)
                m_repeats.push_back({m_next + 1, m_next + 1 + m_next->length, m_next->count + 1});
            if (--m_repeats.back().left > 0)
                m_next = m_repeats.back().first;
            else
                m_repeats.pop_back();
        }
        if (m_repeats.empty() || call != m_next->call)
            throw std::logic_error("the plan does not have \"" + call + "\" next");
        return m_next++->implementation;
    }

private:
    struct Repeat
    {
        const Turn* first;
        const Turn* end;
        long long left;
    };

    const Turn* m_next;
    std::vector<Repeat> m_repeats;
};

/// Interchangeable implementations of one call.
template <class... Arguments>
class Component
{
public:
    struct Implementation
    {
        std::string name; ///< as a plan has it: its own name, or else its device's
        const Memory* memory;
        std::function<void(const Memory&, Arguments...)> run;
        /// From an exported model. Infinity or NaN rules it out for that size. It is not needed to follow a plan.
        std::function<double(std::size_t size)> seconds = {};
    };

    Component(std::string name, std::vector<Implementation> implementations)
        : m_name(std::move(name))
        , m_implementations(std::move(implementations))
    {
    }

    /// From now on the plan chooses. It must outlast the calls.
    void follow(Plan& plan) { m_plan = &plan; }

    /// The plan's next; or else the cheapest, with the copies of the arrays that the call reads.
    const Implementation& choose(std::size_t size, std::initializer_list<const Storage*> reads)
    {
        const char* const planned = m_plan ? m_plan->next(m_name) : nullptr;
        const Implementation* best = nullptr;
        double least = std::numeric_limits<double>::infinity();
        const std::vector<double>* const costs = planned ? nullptr : &costsAt(size);
        for (std::size_t i = 0; i < m_implementations.size(); ++i) {
            const Implementation& each = m_implementations[i];
            if (planned && each.name == planned)
                return each;
            double seconds = costs ? (*costs)[i] : least;
            for (const Storage* array : reads)
                seconds += array->secondsToBring(*each.memory);
            best = seconds < least ? &each : best;
            least = seconds < least ? seconds : least;
        }
        if (!best)
            throw std::logic_error(m_name + " has no implementation " + (planned ? planned : "for this size"));
        return *best;
    }

    void operator()(std::size_t size, std::initializer_list<const Storage*> reads, Arguments... arguments)
    {
        const Implementation& chosen = choose(size, reads);
        chosen.run(*chosen.memory, std::forward<Arguments>(arguments)...);
    }

private:
    const std::vector<double>& costsAt(std::size_t size)
    {
        constexpr std::size_t mostSizes = 1 << 16;
        if (const auto known = m_costs.find(size); known != m_costs.end())
            return known->second;
        if (m_costs.size() == mostSizes)
            m_costs.clear();
        std::vector<double> costs;
        for (const Implementation& each : m_implementations)
            costs.push_back(each.seconds ? each.seconds(size) : std::numeric_limits<double>::infinity());
        return m_costs[size] = std::move(costs);
    }

    std::string m_name;
    std::vector<Implementation> m_implementations;
    std::unordered_map<std::size_t, std::vector<double>> m_costs;
    Plan* m_plan = nullptr;
};

} // namespace breakeven::runtime
