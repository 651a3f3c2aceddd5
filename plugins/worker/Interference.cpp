#include "Interference.h"

#include "Machine.h"

#include <algorithm>
#include <cmath>
#include <fstream>
#include <sstream>
#include <sys/resource.h>
#include <unistd.h>

namespace fs = std::filesystem;

namespace breakeven::worker {
namespace {

constexpr double maxDelayShare = 0.05;
/// A shared virtual machine loses less than this as a matter of course, and must still give answers.
constexpr double maxStolenShare = 0.25;
constexpr double maxSiblingShare = 0.5;
/// Even on an idle CPU, a thread that wakes waits a little.
constexpr double wakingSeconds = 20e-6;
constexpr double timesliceSeconds = 3e-3;
constexpr double loadSeconds = 0.05;

double tickSeconds()
{
    return 1 / static_cast<double>(sysconf(_SC_CLK_TCK));
}

struct Usage
{
    double seconds = 0;
    double involuntarySwitches = 0;
};

/// Of this process and the descendants that have been reaped.
Usage usage()
{
    Usage sum;
    for (const auto who : {RUSAGE_SELF, RUSAGE_CHILDREN}) {
        rusage used{};
        getrusage(who, &used);
        for (const timeval& time : {used.ru_utime, used.ru_stime})
            sum.seconds += static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_usec);
        sum.involuntarySwitches += static_cast<double>(used.ru_nivcsw);
    }
    return sum;
}

} // namespace

Interference::Interference(Watched watched, std::function<double()> now, std::set<int> cpus, fs::path root)
    : m_watched(watched)
    , m_now(std::move(now))
    , m_cpus(std::move(cpus))
    , m_root(std::move(root))
{
    for (const Cgroup& group : cgroupsOf("cpu", m_root)) {
        if (std::isfinite(cpuQuota(group)))
            m_quotas.push_back(group);
    }
    for (const int cpu : m_cpus)
        std::ifstream(m_root / "sys/devices/system/cpu" / ("cpu" + std::to_string(cpu))
                      / "topology/thread_siblings_list")
            >> m_coreOf[cpu];
}

void Interference::begin()
{
    if (m_watched == Watched::Descendants || m_load.cpus.empty() || m_now() - m_start > 2 * loadSeconds) {
        m_load = load();
        m_shares = {};
    }
    m_threads.clear();
    look();
    m_before = m_threads;
    m_throttledBefore = throttled();
    m_switchesBefore = usage().involuntarySwitches;
    m_ownBefore = usage().seconds;
    m_start = m_now();
}

void Interference::look()
{
    lookAt(m_root / "proc/self", m_watched == Watched::OwnThreads);
}

void Interference::lookAt(const fs::path& process, bool counts)
{
    std::error_code gone;
    for (fs::directory_iterator task(process / "task", gone); task != fs::directory_iterator(); task.increment(gone)) {
        Thread thread;
        if (counts
            && std::ifstream(task->path() / "schedstat") >> thread.ranSeconds >> thread.waitedSeconds
                >> thread.timeslices)
            m_threads[std::stoi(task->path().filename())] = {thread.ranSeconds / 1e9, thread.waitedSeconds / 1e9,
                                                             thread.timeslices};
        if (m_watched == Watched::Descendants) {
            std::ifstream children(task->path() / "children");
            for (std::string child; children >> child;)
                lookAt(m_root / "proc" / child, true);
        }
    }
}

Interference::Load Interference::load() const
{
    Load present{m_now(), usage().seconds, {}};
    std::ifstream lines(m_root / "proc/stat");
    std::string line;
    for (std::getline(lines, line); std::getline(lines, line) && line.rfind("cpu", 0) == 0;) {
        std::istringstream words(line.substr(3));
        int cpu = 0;
        double other = 0;
        double idle = 0;
        double waitingForDisk = 0;
        double stolen = 0;
        words >> cpu >> other >> other >> other >> idle >> waitingForDisk >> other >> other >> stolen;
        if (m_cpus.count(cpu) > 0)
            present.cpus[cpu] = {(idle + waitingForDisk) * tickSeconds(), stolen * tickSeconds()};
    }
    return present;
}

Interference::Shares Interference::sharesSince(const Load& earlier, const Load& present,
                                               const std::set<int>& used) const
{
    const double seconds = present.moment - earlier.moment;
    std::set<std::string> usedCores;
    for (const auto& [cpu, core] : m_coreOf) {
        if (used.count(cpu) > 0 && !core.empty())
            usedCores.insert(core);
    }
    Shares shares;
    double busySeconds = 0;
    for (const auto& [cpu, now] : present.cpus) {
        const Cpu then = earlier.cpus.count(cpu) > 0 ? earlier.cpus.at(cpu) : now;
        const double stolen = now.stolenSeconds - then.stolenSeconds;
        const double busy = seconds - (now.idleSeconds - then.idleSeconds) - stolen;
        busySeconds += busy;
        if (used.count(cpu) > 0)
            shares.stolen = std::max(shares.stolen, (stolen - tickSeconds()) / seconds);
        else if (usedCores.count(m_coreOf.at(cpu)) > 0)
            shares.sibling = std::max(shares.sibling, (busy - tickSeconds()) / seconds);
    }
    const double rounding = tickSeconds() * std::sqrt(static_cast<double>(present.cpus.size()));
    shares.others = (busySeconds - (present.ownSeconds - earlier.ownSeconds) - rounding) / seconds;
    return shares;
}

double Interference::throttled() const
{
    double seconds = 0;
    for (const Cgroup& group : m_quotas)
        seconds += throttledSeconds(group);
    return seconds;
}

Disturbance Interference::end()
{
    const double seconds = m_now() - m_start;
    double ofEndedThreads = usage().seconds - m_ownBefore;
    look();
    double longestDelay = 0;
    double allDelays = 0;
    std::size_t busyThreads = 0;
    std::set<int> used;
    for (const auto& [id, thread] : m_threads) {
        const Thread before = m_before[id];
        const double waited = thread.waitedSeconds - before.waitedSeconds;
        if (thread.ranSeconds == before.ranSeconds && waited == 0)
            continue;
        longestDelay = std::max(longestDelay, waited - wakingSeconds * (thread.timeslices - before.timeslices));
        allDelays += waited;
        ofEndedThreads -= thread.ranSeconds - before.ranSeconds;
        ++busyThreads;
        if (cpu_set_t mask; m_watched == Watched::OwnThreads && sched_getaffinity(id, sizeof mask, &mask) == 0)
            used.merge(cpusIn(mask));
    }
    if (used.empty())
        used = m_cpus;
    if (m_watched == Watched::Descendants || m_now() - m_load.moment >= loadSeconds) {
        Load present = load();
        m_shares = sharesSince(m_load, present, used);
        m_load = std::move(present);
    }
    if (m_threads.empty()) // this kernel keeps no account of run queues
        longestDelay = allDelays = timesliceSeconds * (usage().involuntarySwitches - m_switchesBefore);
    // More threads than CPUs, or a program's many processes, also wait for each other. That is the config's own cost.
    // So do threads that end within the call, as those of GCC's target regions on the host do.
    const bool mayDelayItself = m_watched == Watched::Descendants || m_threads.empty() || busyThreads > used.size()
        || ofEndedThreads > maxDelayShare * seconds;
    const double delayShare =
        mayDelayItself ? std::min(longestDelay / seconds, m_shares.others) : longestDelay / seconds;
    const double throttledShare = (throttled() - m_throttledBefore) / seconds;
    m_start = m_now();

    const auto without = [](double share) { return std::max(0.0, 1 - share); };
    if (throttledShare > maxDelayShare)
        return {"quota", without(throttledShare)};
    if (delayShare > maxDelayShare)
        return {"cores", without(allDelays / seconds)};
    if (m_shares.stolen > maxStolenShare)
        return {"steal", without(m_shares.stolen * static_cast<double>(busyThreads))};
    return m_shares.sibling > maxSiblingShare ? Disturbance{"sibling", 0.5} : Disturbance();
}

} // namespace breakeven::worker
