#pragma once

#include "Cgroups.h"
#include "Disturbance.h"

#include <functional>
#include <map>
#include <set>

namespace breakeven::worker {

/// Notices other work on the CPUs during a timing, from the accounts of Linux's scheduler.
class Interference
{
public:
    enum class Watched : unsigned char { OwnThreads, Descendants };

    /// `root` holds /proc and /sys.
    Interference(Watched watched, std::function<double()> now, std::set<int> cpus, std::filesystem::path root = "/");

    void begin();
    /// A thread's account ends with it, so descendants must be looked at while they run, and before they are reaped.
    void look();
    Disturbance end();

private:
    struct Thread
    {
        double ranSeconds = 0;
        double waitedSeconds = 0; ///< on a run queue
        double timeslices = 0;
    };

    struct Cpu
    {
        double idleSeconds = 0;
        double stolenSeconds = 0;
    };

    /// Linux gives these in hundredths of a second, so they are compared over longer times than a sample may take.
    struct Load
    {
        double moment = 0;
        double ownSeconds = 0;
        std::map<int, Cpu> cpus;
    };

    /// As shares of the time between two loads.
    struct Shares
    {
        double others = 0; ///< of one CPU, which other processes used at least
        double stolen = 0;
        double sibling = 0;
    };

    void lookAt(const std::filesystem::path& process, bool counts);
    Load load() const;
    Shares sharesSince(const Load& earlier, const Load& present, const std::set<int>& used) const;
    double throttled() const;

    Watched m_watched;
    std::function<double()> m_now;
    std::set<int> m_cpus;
    std::filesystem::path m_root;
    std::vector<Cgroup> m_quotas;
    std::map<int, std::string> m_coreOf;
    std::map<int, Thread> m_before;
    std::map<int, Thread> m_threads;
    double m_start = 0; ///< of the present timing, and between two the end of the last
    double m_throttledBefore = 0;
    double m_switchesBefore = 0;
    double m_ownBefore = 0;
    Load m_load;
    Shares m_shares;
};

} // namespace breakeven::worker
