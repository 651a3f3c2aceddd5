#pragma once

#include "Device.h"

#include <breakeven/plugin.h>

namespace breakeven::worker {

struct Operand
{
    std::string name;
    BreakevenOperand layout;
    BreakevenMemory memory;
    std::size_t bytes;
    // The host's ends of the transfers, in the device's order. In C order they are `original` and `result`.
    void* uploaded = nullptr;
    void* downloaded = nullptr;

    bool isRead() const { return (layout.access & BREAKEVEN_READ) != 0; }
    bool isWritten() const { return (layout.access & BREAKEVEN_WRITE) != 0; }
    bool isChangedInPlace() const { return isRead() && isWritten(); }
    std::size_t expectedBytes() const;
};

struct MemoryNeed
{
    double hostBytes = 0;
    double deviceBytes = 0;

    MemoryNeed operator+(const MemoryNeed& other) const
    {
        return {hostBytes + other.hostBytes, deviceBytes + other.deviceBytes};
    }
};

/// The memory of one problem's operands, on the host and on the device. It lasts from trial to trial.
class Operands
{
public:
    Operands(Device& device, const BreakevenFacts& facts);

    /// What the constructor would allocate.
    static MemoryNeed need(const Device& device, const BreakevenFacts& facts);

    const MemoryNeed& held() const { return m_held; }
    const std::vector<Operand>& all() const { return m_operands; }
    const Operand& named(const std::string& name) const;
    std::vector<BreakevenMemory> memory() const;

    /// Once the read operands have their contents: puts them into the device's order.
    void arrange();
    /// After a download: puts the results into C order.
    void gather();
    /// Copies the read operands to the device, and fences.
    void upload();
    /// Copies the written operands to the host, and fences.
    void download();
    /// Copies as many bytes as `upload` and `download` do, from and to pinned memory, and fences. They are for timing
    /// alone: the device's operands are garbage afterwards.
    void uploadPinned();
    void downloadPinned();
    /// False if the host will not pin the memory that those two need.
    bool preparePinned();
    void releasePinned() { m_pinned.reset(); }
    /// Fills the operands that are only written with NaN.
    void poisonOutputs();
    /// Restores the operands that are changed in place.
    void reset();
    /// While the result is kept, `reset` copies within the device, if that has the room. An upload before each sample
    /// would take longer than most kernels do, and let the device's clocks fall.
    Device::Memory keepOriginalsOnDevice();

private:
    void* own(Device::Memory memory);
    void copyPinned(bool uploads);

    Device* m_device;
    MemoryNeed m_held;
    std::vector<Operand> m_operands;
    std::vector<Device::Memory> m_allocations;
    Device::Memory m_pinned;
    std::size_t m_pinnedBytes = 0;
    std::weak_ptr<void> m_originals; ///< on the device, one after another
};

} // namespace breakeven::worker
