#include "Counters.h"

#include <cerrno>
#include <cstring>
#include <linux/perf_event.h>
#include <memory>
#include <sys/syscall.h>
#include <unistd.h>

namespace breakeven::worker {
namespace {

class Event
{
public:
    explicit Event(int descriptor)
        : m_descriptor(descriptor)
    {
    }

    ~Event() { close(m_descriptor); }
    Event(const Event&) = delete;
    Event& operator=(const Event&) = delete;

    /// Events take turns where there are too few registers, so each stretch is scaled by the share that was counted.
    double total()
    {
        Reading now;
        if (read(m_descriptor, &now, sizeof now) != sizeof now || now.countedNanoseconds == m_last.countedNanoseconds)
            return m_total;
        // Unsigned differences are right across a wrap.
        m_total += static_cast<double>(now.count - m_last.count)
            * static_cast<double>(now.enabledNanoseconds - m_last.enabledNanoseconds)
            / static_cast<double>(now.countedNanoseconds - m_last.countedNanoseconds);
        m_last = now;
        return m_total;
    }

private:
    struct Reading
    {
        std::uint64_t count = 0;
        std::uint64_t enabledNanoseconds = 0;
        std::uint64_t countedNanoseconds = 0;
    };

    int m_descriptor;
    Reading m_last;
    double m_total = 0;
};

std::string whyRefused(int error)
{
    if (error == EACCES || error == EPERM)
        return "reading counters is not allowed; that needs kernel.perf_event_paranoid at 2 or less, and in a "
               "container the right to call perf_event_open";
    if (error == ENOENT || error == EOPNOTSUPP || error == ENODEV || error == ENOSYS)
        return "the processor offers no such counter here, as in most virtual machines";
    return std::string("the counter cannot be opened: ") + std::strerror(error);
}

} // namespace

Sensor eventCounter(std::uint32_t type, std::uint64_t event)
{
    perf_event_attr wanted{};
    wanted.size = sizeof wanted;
    wanted.type = type;
    wanted.config = event;
    wanted.read_format = PERF_FORMAT_TOTAL_TIME_ENABLED | PERF_FORMAT_TOTAL_TIME_RUNNING;
    wanted.inherit = 1;
    wanted.exclude_kernel = 1;
    wanted.exclude_hv = 1;
    const auto descriptor = static_cast<int>(syscall(SYS_perf_event_open, &wanted, 0, -1, -1, PERF_FLAG_FD_CLOEXEC));
    if (descriptor < 0)
        return {{}, whyRefused(errno)};
    return {[opened = std::make_shared<Event>(descriptor)] { return opened->total(); }};
}

std::map<std::string, Sensor> hardwareCounters(bool deviceIsHost)
{
    const auto counter = [&](std::uint64_t event) {
        return deviceIsHost ? eventCounter(PERF_TYPE_HARDWARE, event)
                            : Sensor{{}, "under CUDA, HIP and SYCL they are read only by the maker's profiler"};
    };
    return {{"instructions", counter(PERF_COUNT_HW_INSTRUCTIONS)},
            {"cycles", counter(PERF_COUNT_HW_CPU_CYCLES)},
            {"cache_misses", counter(PERF_COUNT_HW_CACHE_MISSES)},
            {"branch_misses", counter(PERF_COUNT_HW_BRANCH_MISSES)}};
}

} // namespace breakeven::worker
