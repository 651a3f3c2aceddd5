#include "Buffers.h"

#include <cstring>
#include <fcntl.h>
#include <sys/mman.h>
#include <system_error>
#include <unistd.h>

namespace breakeven::worker {
namespace {

std::size_t roundedUp(std::size_t bytes, std::size_t unit)
{
    return (bytes + unit - 1) / unit * unit;
}

} // namespace

void copyBetween(Device* from, Device* to, const char* source, char* target, std::size_t bytes)
{
    if (from && from->hasOwnMemory())
        from->download(target, source, bytes);
    else if (to && to->hasOwnMemory())
        to->upload(target, source, bytes);
    else if (target != source)
        std::memcpy(target, source, bytes);
}

Buffers::Buffers(std::vector<Device*> memories, std::vector<std::size_t> bytes, std::optional<std::size_t> gpuMemory)
    : m_memories(std::move(memories))
    , m_bytes(std::move(bytes))
    , m_gpuMemory(gpuMemory)
    , m_offsets{0}
{
    constexpr std::size_t stagger = 128; // arrays whose sizes are powers of two would share their cache sets
    for (const std::size_t each : m_bytes)
        m_offsets.push_back(m_offsets.back() + roundedUp(each, stagger) + stagger);
    m_offsets.back() = roundedUp(m_offsets.back() + 1, sysconf(_SC_PAGESIZE));
}

std::string Buffers::share()
{
    const int file = memfd_create("pipeline", MFD_CLOEXEC);
    map(file);
    return "/proc/" + std::to_string(getpid()) + "/fd/" + std::to_string(file);
}

void Buffers::attach(const std::string& path)
{
    map(open(path.c_str(), O_RDWR | O_CLOEXEC));
}

/// Only the pages that are touched take memory.
void Buffers::map(int file)
{
    const std::size_t bytes = (m_memories.size() + 1) * m_offsets.back();
    void* const block = file >= 0 && ftruncate(file, static_cast<off_t>(bytes)) == 0
        ? mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0)
        : MAP_FAILED;
    if (block == MAP_FAILED)
        throw std::system_error(errno, std::generic_category(), "the workers cannot share the host's arrays");
    m_block = {block, [=](void* mapped) {
                   munmap(mapped, bytes);
                   close(file);
               }};
}

char* Buffers::inBlock(std::size_t memory, std::size_t array) const
{
    return static_cast<char*>(m_block.get()) + memory * m_offsets.back() + m_offsets[array];
}

char* Buffers::firstContents(std::size_t array)
{
    if (m_block)
        return inBlock(m_memories.size(), array);
    Device::Memory& first = m_made[{m_memories.size(), array}];
    if (!first)
        first = {::operator new(m_bytes.at(array)), [](void* data) { ::operator delete(data); }};
    return static_cast<char*>(first.get());
}

char* Buffers::at(std::size_t memory, std::size_t array)
{
    const std::size_t bytes = m_bytes.at(array);
    Device* const holder = device(memory);
    const std::lock_guard lock(m_inUse);
    Device::Memory& made = m_made[{memory, array}];
    if (!made && m_block && !(holder && memory == m_gpuMemory))
        made = {m_block, inBlock(memory, array)};
    else if (!made)
        made = holder->allocate(bytes);
    return static_cast<char*>(made.get());
}

bool Buffers::exists(std::size_t memory, std::size_t array)
{
    const std::lock_guard lock(m_inUse);
    return m_made.count({memory, array}) > 0;
}

void Buffers::copy(std::size_t array, std::size_t from, std::size_t to, std::size_t offset)
{
    if (m_pins && m_block && isOnDevice(from) != isOnDevice(to)) {
        // A memory's whole part, since two arrays may share a page, and a page is pinned once.
        char* const part = inBlock(isOnDevice(from) ? to : from, 0);
        if (m_pinned.count(part) == 0)
            m_pinned[part] = device(isOnDevice(from) ? from : to)->pin(part, m_offsets.back());
    }
    copyBetween(device(from), device(to), at(from, array) + offset, at(to, array) + offset, m_bytes[array] - offset);
}

void Buffers::write(std::size_t memory, std::size_t array, std::size_t offset, const char* source, std::size_t bytes)
{
    // By the device's own means even on the host, where each thread then touches the part that it will use.
    if (device(memory))
        device(memory)->upload(at(memory, array) + offset, source, bytes);
    else
        std::memcpy(at(memory, array) + offset, source, bytes);
}

void Buffers::fetch(std::size_t array)
{
    const std::size_t memory = m_gpuMemory.value_or(0);
    copyBetween(device(memory), nullptr, at(memory, array), inBlock(memory, array), m_bytes.at(array));
}

} // namespace breakeven::worker
