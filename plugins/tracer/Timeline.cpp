#include "Timeline.h"

#include <algorithm>

namespace breakeven::tracer {
namespace {

thread_local int depth = 0;
thread_local bool isFirstThread = false;
bool hasFirstThread = false;
EntryId previous = startEdge;

bool isOnTimeline()
{
    isFirstThread |= !hasFirstThread;
    hasFirstThread = true;
    return isFirstThread;
}

void advance(EntryId id, double begin, double end)
{
    Entry& gap = entry(gapBetween(previous, id));
    ++gap.count;
    gap.seconds += begin - ledger().elapsedSeconds;
    previous = id;
    ledger().elapsedSeconds = end;
}

[[gnu::destructor(101)]] void recordEnd()
{
    if (!isRecording())
        return;
    if (const Lock lock; lock) {
        const double moment = now();
        advance(endEdge, moment, moment);
    }
}

} // namespace

bool enterEvent()
{
    return depth++ == 0;
}

bool leaveEvent()
{
    return depth > 0 && --depth == 0;
}

Kind onThisThread(Kind kind)
{
    return isOnTimeline() ? kind : Kind::Beside;
}

void recordEvent(EntryId id, double begin, double end, double bytes)
{
    if (isOnTimeline())
        advance(id, begin, end);
    Entry& event = entry(id);
    const double seconds = end - begin;
    // Falling three times as fast as it rises, this settles near the lower quartile.
    double& typical = event.typicalSeconds;
    typical = event.count == 0 || typical == 0 ? seconds : std::clamp(seconds, 0.85 * typical, 1.05 * typical);
    ++event.count;
    event.seconds += seconds;
    event.unhinderedSeconds += std::min(seconds, 2 * typical);
    event.bytes += bytes;
}

void recordBoundary(EntryId id, double moment)
{
    if (depth == 0 && isOnTimeline())
        advance(id, moment, moment);
}

} // namespace breakeven::tracer
