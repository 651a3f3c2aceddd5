#pragma once

#include "Device.h"

#include <map>
#include <mutex>

namespace breakeven::worker {

/// A pipeline's arrays in each of its memories, made as they are first asked for, and their first contents.
///
/// Where two workers run a plan, the host's lie in one block that both have mapped.
class Buffers
{
public:
    /// A memory without a device is the other worker's. `gpuMemory` is the one that the follower holds, if there are
    /// two.
    Buffers(std::vector<Device*> memories, std::vector<std::size_t> bytes, std::optional<std::size_t> gpuMemory);

    /// Makes the shared block, and returns the path at which the other worker finds it.
    std::string share();
    void attach(const std::string& path);
    /// From now on the host's arrays are pinned before they are first copied to or from a device.
    void pinHostArrays() { m_pins = true; }

    std::size_t memoryCount() const { return m_memories.size(); }
    /// Null if it is the other worker's.
    Device* device(std::size_t memory) const { return m_memories.at(memory); }
    /// On the host.
    char* firstContents(std::size_t array);
    /// For the leader, the GPU's memory is the place in the shared block to which `fetch` brings an array.
    char* at(std::size_t memory, std::size_t array);
    bool exists(std::size_t memory, std::size_t array);

    /// All of the array from `offset` on.
    void copy(std::size_t array, std::size_t from, std::size_t to, std::size_t offset);
    void write(std::size_t memory, std::size_t array, std::size_t offset, const char* source, std::size_t bytes);
    /// Brings the follower's array to where the leader can read it.
    void fetch(std::size_t array);

private:
    void map(int file);
    char* inBlock(std::size_t memory, std::size_t array) const;
    bool isOnDevice(std::size_t memory) const { return device(memory) && device(memory)->hasOwnMemory(); }

    std::vector<Device*> m_memories;
    std::vector<std::size_t> m_bytes;
    std::optional<std::size_t> m_gpuMemory;
    std::vector<std::size_t> m_offsets; ///< in the block's part for one memory, and then that part's length
    Device::Memory m_block;
    bool m_pins = false;
    std::map<const void*, Device::Memory> m_pinned;
    std::map<std::pair<std::size_t, std::size_t>, Device::Memory> m_made;
    std::mutex m_inUse; ///< lanes that run together may each be first to need a buffer
};

/// Either device may be null, for the host.
void copyBetween(Device* from, Device* to, const char* source, char* target, std::size_t bytes);

} // namespace breakeven::worker
