// Divides the time of the first thread that has an event into events and the gaps between them, with nothing counted
// twice: an event inside another belongs to the outer one.
#pragma once

#include "Ledger.h"

namespace breakeven::tracer {

/// These two pair up, on each thread, and need no lock. They are true for the outermost event.
bool enterEvent();
bool leaveEvent();

/// `kind`, or Kind::Beside on another thread than the first. These three need an open Lock.
Kind onThisThread(Kind kind);
void recordEvent(EntryId id, double begin, double end, double bytes);
/// A moment that divides a gap.
void recordBoundary(EntryId id, double moment);

} // namespace breakeven::tracer
