// The entries of this process, found by their keys. Call these while holding a Lock that is open.
#pragma once

#include "Layout.h"

#include <string_view>

namespace breakeven::tracer {

using EntryId = std::uint32_t;

constexpr EntryId startEdge = 0;
constexpr EntryId endEdge = 1;

/// Keeps threads apart. The first one makes the file.
class Lock
{
public:
    Lock();
    ~Lock();
    Lock(const Lock&) = delete;
    Lock& operator=(const Lock&) = delete;

    /// False if nothing is recorded: there is no folder or no room, this is a forked child, or a signal's handler has
    /// interrupted the tracer.
    explicit operator bool() const;

private:
    bool m_isNested;
};

/// Needs no lock, and makes no file.
bool isRecording();
/// Since the tracer was loaded.
double now();

Layout& ledger();
Entry& entry(EntryId id);
/// Labels that differ only in their digits are one entry once there are many, as with a label for each step.
EntryId labelled(Kind kind, std::string_view label);
EntryId callFrom(Kind kind, const char* function, const void* address);
EntryId gapBetween(EntryId from, EntryId to);

} // namespace breakeven::tracer
