#include "Stage.h"

#include "Machine.h"

#include <breakeven/Elements.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <future>
#include <sstream>
#include <utility>

namespace breakeven::worker {

namespace {

constexpr char poison = '\xff'; // a NaN in both precisions

void copy(Device& from, Device& to, const char* source, char* target, std::size_t bytes)
{
    if (from.hasOwnMemory())
        from.download(target, source, bytes);
    else if (to.hasOwnMemory())
        to.upload(target, source, bytes);
    else if (target != source)
        std::memcpy(target, source, bytes);
}

/// Devices round differently, and a pipeline carries that along, so half the digits must agree.
template <class T>
std::string differenceOf(const T* found, const T* right, std::size_t count)
{
    double largest = 0;
    for (std::size_t i = 0; i < count; ++i) {
        if (!std::isfinite(static_cast<double>(right[i])))
            throw std::runtime_error(
                "the pipeline's result is not finite even on one device, so no plan can be verified");
        largest = std::max(largest, std::abs(static_cast<double>(right[i])));
    }
    const double allowed = std::sqrt(static_cast<double>(std::numeric_limits<T>::epsilon())) * largest;
    for (std::size_t i = 0; i < count; ++i) {
        if (!(std::abs(static_cast<double>(found[i]) - static_cast<double>(right[i])) <= allowed)) {
            std::ostringstream text;
            text << "element " << i << " is " << +found[i] << " and should be " << +right[i];
            return text.str();
        }
    }
    return {};
}

} // namespace

Stage::Stage(const Devices& devices, const std::vector<std::string>& memories, std::vector<Array> arrays,
             const std::vector<Call>& calls)
    : m_arrays(std::move(arrays))
    , m_layouts(m_arrays.size())
{
    for (const std::string& id : memories)
        m_memories.push_back(&devices(id));
    if (m_memories.empty())
        throw std::runtime_error("a pipeline needs a memory");
    double leastBytes = 0; // the first contents, the reference's buffer, and the right result of those that have one
    for (const Array& array : m_arrays)
        leastBytes += static_cast<double>(array.bytes) * (array.end >= 0 ? 3 : 2);
    requireRoom("host", leastBytes, availableHostBytes());
    for (const Array& array : m_arrays)
        m_first.emplace_back(array.bytes, poison);
    for (const Call& call : calls)
        bind(call, devices(call.device));
}

char* Stage::buffer(std::size_t memory, std::size_t array)
{
    const std::lock_guard lock(m_buffersInUse); // lanes that run together may each be first to need one
    auto found = m_buffers.find({memory, array});
    if (found == m_buffers.end())
        found = m_buffers.emplace(std::pair{memory, array}, m_memories.at(memory)->allocate(m_arrays.at(array).bytes))
                    .first;
    return static_cast<char*>(found->second.get());
}

void Stage::bind(const Call& call, Device& device)
{
    Instance instance(call.kernel, device.backend());
    instance.bind(call.config, {});
    std::vector<BreakevenMemory> memory;
    std::vector<std::size_t> unfilled;
    for (const bool isRead : {true, false}) { // one array may be both an input and an output
        memory.clear();
        for (std::size_t i = 0; i < instance.facts().operandCount; ++i) {
            const BreakevenOperand& layout = instance.facts().operands[i];
            const Part& part = call.operands.at(layout.name);
            if (part.offset + static_cast<std::size_t>(detail::byteCount(layout)) > m_arrays.at(part.array).bytes)
                throw std::runtime_error("the array " + m_arrays[part.array].name + " is too small for " + layout.name);
            if (part.offset % detail::visitElements(layout.element, nullptr, [](auto* one) { return sizeof(*one); })
                != 0)
                throw std::runtime_error(std::string(layout.name) + " starts in the middle of an element");
            const bool reads = (layout.access & BREAKEVEN_READ) != 0;
            memory.push_back({buffer(call.memory, part.array) + part.offset,
                              reads ? m_first[part.array].data() + part.offset : nullptr, nullptr, nullptr});
            if (reads == isRead && !m_layouts[part.array]) {
                m_layouts[part.array] = layout;
                if (reads)
                    unfilled.push_back(i);
            }
        }
    }
    instance.bind(call.config, {}, memory.data());
    for (const std::size_t operand : unfilled)
        instance.fill(operand);
    std::vector<std::pair<Part, std::size_t>> writes;
    for (std::size_t i = 0; i < instance.facts().operandCount; ++i) {
        if (const BreakevenOperand& layout = instance.facts().operands[i]; (layout.access & BREAKEVEN_WRITE) != 0)
            writes.emplace_back(call.operands.at(layout.name), static_cast<std::size_t>(detail::byteCount(layout)));
    }
    m_calls.push_back({std::move(instance), &device, call.memory, writes});
}

std::set<const Device*> Stage::check(const Order& order) const
{
    if (order.kind == Order::Kind::Call)
        return {m_calls.at(order.index).device};
    if (order.kind == Order::Kind::Copy && order.offset > m_arrays.at(order.index).bytes)
        throw std::runtime_error("a copy starts beyond the end of " + m_arrays[order.index].name);
    std::set<const Device*> used;
    for (const Order& step : order.steps) {
        for (const Device* device : check(step)) {
            // Kokkos keeps one scratch memory for each device, which two threads would share.
            if (!used.insert(device).second && order.kind == Order::Kind::Together)
                throw std::runtime_error("two lanes that run together both use " + device->backend());
        }
    }
    return used;
}

/// All but an array's first copy is spoilt, so that a transfer that is missed shows.
void Stage::reset(bool isReference)
{
    for (std::size_t array = 0; array < m_arrays.size(); ++array)
        buffer(isReference ? 0 : m_arrays[array].start, array);
    for (const auto& [key, memory] : m_buffers) {
        const auto [where, array] = key;
        const bool isStart = static_cast<int>(where) == (isReference ? 0 : m_arrays[array].start);
        const std::vector<char> spoilt(isStart ? 0 : m_arrays[array].bytes, poison);
        m_memories[where]->upload(memory.get(), (isStart ? m_first[array] : spoilt).data(), m_arrays[array].bytes);
    }
    fence();
}

/// A stale copy may be so near to the right one that its use would pass for rounding. A little of it is enough to show.
void Stage::spoilStale(const Bound& call)
{
    const std::vector<char> spoilt(256, poison);
    const std::lock_guard lock(m_buffersInUse);
    for (const auto& [part, bytes] : call.writes) {
        for (std::size_t memory = 0; memory < m_memories.size(); ++memory) {
            const auto stale = m_buffers.find({memory, part.array});
            if (memory != call.memory && stale != m_buffers.end()
                && m_layouts[part.array]->element <= BREAKEVEN_FLOAT64)
                copy(*m_memories.front(), *m_memories[memory], spoilt.data(),
                     static_cast<char*>(stale->second.get()) + part.offset, std::min(bytes, spoilt.size()));
        }
    }
}

void Stage::fence()
{
    m_memories.front()->fence();
}

void Stage::follow(const Order& order)
{
    switch (order.kind) {
    case Order::Kind::Call: {
        Bound& call = m_calls.at(order.index);
        if (!std::exchange(call.isPrepared, true))
            call.instance.prepare();
        const double start = m_callClock ? m_callClock() : 0;
        call.instance.pack();
        call.instance.call();
        call.instance.unpack();
        if (m_callClock && m_round > 0) {
            if (m_memories[call.memory]->hasOwnMemory())
                fence();
            const double seconds = m_callClock() - start;
            call.secondsAndTimes[m_round].first += seconds;
            ++call.secondsAndTimes[m_round].second;
        }
        return m_round == 0 ? spoilStale(call) : void();
    }
    case Order::Kind::Copy:
        return copy(*m_memories.at(order.from), *m_memories.at(order.to),
                    buffer(order.from, order.index) + order.offset, buffer(order.to, order.index) + order.offset,
                    m_arrays[order.index].bytes - order.offset);
    case Order::Kind::Repeat:
        for (std::int64_t time = 0; time < order.count; ++time) {
            for (const Order& step : order.steps)
                follow(step);
        }
        return;
    case Order::Kind::Together: {
        std::vector<std::future<void>> others;
        for (std::size_t lane = 1; lane < order.steps.size(); ++lane)
            others.push_back(std::async(std::launch::async, [this, &order, lane] { follow(order.steps[lane]); }));
        follow(order.steps.at(0));
        for (std::future<void>& other : others)
            other.get();
        return fence();
    }
    }
}

std::vector<char> Stage::contents(std::size_t memory, std::size_t array)
{
    std::vector<char> bytes(m_arrays[array].bytes);
    m_memories.at(memory)->download(bytes.data(), buffer(memory, array), bytes.size());
    fence();
    return bytes;
}

void Stage::judge(Measurement& measurement)
{
    for (std::size_t array = 0; array < m_arrays.size(); ++array) {
        if (m_arrays[array].end < 0 || !m_layouts[array])
            continue;
        std::vector<char> found = contents(m_arrays[array].end, array);
        BreakevenOperand layout = *m_layouts[array];
        detail::visitElements(layout.element, found.data(), [&](const auto* elements) {
            const std::string difference =
                differenceOf(elements, reinterpret_cast<decltype(elements)>(m_right[array].data()),
                             found.size() / sizeof(*elements));
            if (!difference.empty())
                std::tie(measurement.status, measurement.message) =
                    std::pair{BREAKEVEN_WRONG_RESULT, "in " + m_arrays[array].name + ", " + difference};
        });
        if (m_arrays[array].isShown && (layout.rank == 2 || layout.rank == 3)) {
            layout.extents[2] = layout.rank == 2 ? std::exchange(layout.extents[1], 1) : layout.extents[2];
            measurement.slice =
                takeSlice({m_arrays[array].name, layout, {nullptr, nullptr, found.data(), nullptr}, found.size()});
        }
    }
}

std::vector<Measurement> Stage::run(const Order& reference, const std::vector<Order>& programs, const Clock& now)
{
    constexpr int fewestRounds = 3;
    constexpr int mostRounds = 25;
    constexpr double samplingSeconds = 2;
    check(reference);
    for (const Order& program : programs)
        check(program);
    reset(true);
    follow(reference);
    for (std::size_t array = 0; array < m_arrays.size(); ++array)
        m_right.push_back(m_arrays[array].end >= 0 ? contents(0, array) : std::vector<char>());
    std::vector<Measurement> measurements(programs.size());
    const double began = now();
    for (int round = 0; round <= fewestRounds || (round <= mostRounds && now() - began < samplingSeconds); ++round) {
        for (std::size_t i = 0; i < programs.size(); ++i) {
            reset(false);
            m_round = round;
            const double start = now();
            follow(programs[i]);
            fence();
            if (round > 0)
                measurements[i].kernelSeconds.push_back(now() - start);
            judge(measurements[i]);
        }
    }
    return measurements;
}

std::vector<std::vector<double>> Stage::callSeconds() const
{
    std::vector<std::vector<double>> all;
    for (const Bound& call : m_calls) {
        all.emplace_back();
        for (const auto& [round, sums] : call.secondsAndTimes)
            all.back().push_back(sums.first / sums.second);
    }
    return all;
}

double timeCopy(Device& from, Device& to, std::size_t bytes, const Clock& now)
{
    constexpr int samples = 9;
    const std::size_t copies = 1 + (std::size_t{1} << 16) / (bytes + 256);
    const int onHost = from.hasOwnMemory() || to.hasOwnMemory() ? 2 : 3; // with what the source is filled from
    requireRoom("host", onHost * static_cast<double>(bytes), availableHostBytes());
    const Device::Memory source = from.allocate(bytes);
    const Device::Memory target = to.allocate(bytes);
    from.upload(source.get(), std::vector<char>(bytes, 1).data(), bytes);
    std::vector<double> seconds;
    while (seconds.size() < samples) {
        const double start = now();
        for (std::size_t i = 0; i < copies; ++i)
            copy(from, to, static_cast<const char*>(source.get()), static_cast<char*>(target.get()), bytes);
        seconds.push_back((now() - start) / static_cast<double>(copies));
    }
    std::sort(seconds.begin(), seconds.end());
    return seconds[samples / 2];
}

} // namespace breakeven::worker
