#include "Operands.h"

#include "Refusal.h"

#include <breakeven/Elements.h>

#include <cstring>

namespace breakeven::worker {
namespace {

Device::Memory allocateOnHost(std::size_t bytes)
{
    constexpr std::align_val_t cacheLine{64};
    return {::operator new(bytes, cacheLine), [](void* data) { ::operator delete(data, cacheLine); }};
}

/// Pinning gigabytes takes seconds, and a copy has long reached its full speed at this size.
constexpr double maxPinnedBytes = 0x1p28;

} // namespace

std::size_t Operand::expectedBytes() const
{
    return layout.hasReference ? static_cast<std::size_t>(detail::elementCount(layout)) * sizeof(double) : 0;
}

Operands::Operands(Device& device, const BreakevenFacts& facts)
    : m_device(&device)
    , m_held(need(device, facts))
{
    for (std::size_t i = 0; i < facts.operandCount; ++i) {
        const BreakevenOperand& layout = facts.operands[i];
        Operand operand{layout.name, layout, {}, static_cast<std::size_t>(detail::byteCount(layout))};
        BreakevenMemory& memory = operand.memory;
        const auto placed = [&](Device::Memory array) {
            device.touchFirst(array.get(), operand.bytes);
            return own(std::move(array));
        };
        if (operand.isRead())
            memory.original = placed(allocateOnHost(operand.bytes));
        const bool needsOwn = device.hasOwnMemory() || operand.isWritten();
        memory.device = needsOwn ? placed(device.allocate(operand.bytes)) : memory.original;
        if (operand.isWritten())
            memory.result = device.hasOwnMemory() ? own(allocateOnHost(operand.bytes)) : memory.device;
        if (layout.hasReference)
            memory.expected = static_cast<double*>(own(allocateOnHost(operand.expectedBytes())));
        m_operands.push_back(std::move(operand));
    }
}

MemoryNeed Operands::need(const Device& device, const BreakevenFacts& facts)
{
    MemoryNeed need;
    for (std::size_t i = 0; i < facts.operandCount; ++i) {
        const BreakevenOperand& layout = facts.operands[i];
        const double bytes = detail::byteCount(layout);
        need.hostBytes += layout.access == BREAKEVEN_READ_WRITE ? 2 * bytes : bytes;
        need.hostBytes += layout.hasReference ? detail::elementCount(layout) * sizeof(double) : 0;
        need.deviceBytes += device.hasOwnMemory() ? bytes : 0;
    }
    need.hostBytes += std::min(need.deviceBytes, maxPinnedBytes);
    return need;
}

const Operand& Operands::named(const std::string& name) const
{
    for (const Operand& operand : m_operands) {
        if (operand.name == name)
            return operand;
    }
    throw Refusal(BREAKEVEN_INVALID_SIZE, "the kernel has no operand " + name);
}

std::vector<BreakevenMemory> Operands::memory() const
{
    std::vector<BreakevenMemory> all;
    all.reserve(m_operands.size());
    for (const Operand& operand : m_operands)
        all.push_back(operand.memory);
    return all;
}

void Operands::upload()
{
    for (const Operand& operand : m_operands) {
        if (operand.isRead() && operand.memory.device != operand.memory.original)
            m_device->upload(operand.memory.device, operand.memory.original, operand.bytes);
    }
    m_device->fence();
}

void Operands::download()
{
    for (const Operand& operand : m_operands) {
        if (operand.isWritten() && operand.memory.device != operand.memory.result)
            m_device->download(operand.memory.result, operand.memory.device, operand.bytes);
    }
    m_device->fence();
}

bool Operands::preparePinned()
{
    try {
        m_pinnedBytes = static_cast<std::size_t>(std::min(m_held.deviceBytes, maxPinnedBytes));
        if (!m_pinned && m_pinnedBytes > 0)
            std::memset((m_pinned = m_device->allocatePinned(m_pinnedBytes)).get(), 1, m_pinnedBytes);
    } catch (const std::exception&) {
        return false;
    }
    return m_pinned != nullptr;
}

void Operands::uploadPinned()
{
    copyPinned(true);
}

void Operands::downloadPinned()
{
    copyPinned(false);
}

void Operands::copyPinned(bool uploads)
{
    std::size_t next = 0; // each operand has a place of its own while they fit, so that none is found in a cache
    for (const Operand& operand : m_operands) {
        for (std::size_t done = 0; done < operand.bytes && (uploads ? operand.isRead() : operand.isWritten());) {
            const std::size_t bytes = std::min(operand.bytes - done, m_pinnedBytes);
            next = next + bytes > m_pinnedBytes ? 0 : next;
            char* const host = static_cast<char*>(m_pinned.get()) + next;
            char* const device = static_cast<char*>(operand.memory.device) + done;
            uploads ? m_device->upload(device, host, bytes) : m_device->download(host, device, bytes);
            done += bytes;
            next += bytes;
        }
    }
    m_device->fence();
}

void Operands::poisonOutputs()
{
    for (const Operand& operand : m_operands) {
        if (operand.isRead())
            continue;
        std::memset(operand.memory.result, 0xff, operand.bytes); // a NaN in both precisions
        if (operand.memory.device != operand.memory.result)
            m_device->upload(operand.memory.device, operand.memory.result, operand.bytes);
    }
}

void Operands::reset()
{
    const Device::Memory originals = m_originals.lock();
    std::size_t offset = 0;
    for (const Operand& operand : m_operands) {
        if (!operand.isChangedInPlace())
            continue;
        if (originals)
            m_device->copyWithin(operand.memory.device, static_cast<char*>(originals.get()) + offset, operand.bytes);
        else
            m_device->upload(operand.memory.device, operand.memory.original, operand.bytes);
        offset += operand.bytes;
    }
}

Device::Memory Operands::keepOriginalsOnDevice()
{
    std::size_t bytes = 0;
    for (const Operand& operand : m_operands)
        bytes += operand.isChangedInPlace() ? operand.bytes : 0;
    if (bytes == 0 || !m_device->hasOwnMemory() || 2 * static_cast<double>(bytes) > m_device->freeBytes())
        return {};
    Device::Memory originals;
    try {
        originals = m_device->allocate(bytes);
    } catch (const std::exception&) {
        return {}; // not every device tells truly what is free
    }
    std::size_t offset = 0;
    for (const Operand& operand : m_operands) {
        if (!operand.isChangedInPlace())
            continue;
        m_device->upload(static_cast<char*>(originals.get()) + offset, operand.memory.original, operand.bytes);
        offset += operand.bytes;
    }
    m_originals = originals;
    return originals;
}

void* Operands::own(Device::Memory memory)
{
    return m_allocations.emplace_back(std::move(memory)).get();
}

} // namespace breakeven::worker
