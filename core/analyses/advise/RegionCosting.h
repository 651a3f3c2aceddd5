#pragma once

#include "core/analyses/advise/Advisor.h"
#include "core/loopanalysis/regions/DataRegions.h"

namespace breakeven {

/// What one execution of a data region costs, with all its steps.
struct RegionCost
{
    double cpuSeconds = 0;
    Estimate offloaded;
    double bytesTo = 0;
    double bytesFrom = 0;
};

/// The variant that a region gives the loop: the cheapest with no copies, and if possible one that tests nothing first.
/// Null if none is legal.
const VariantCost* residentVariantOf(const Advice& advice);

/// `advice` is by the index of the nest.
class RegionCosting
{
public:
    RegionCosting(const nests::Outline& outline, const nests::DataRegion& region, const std::vector<Advice>& advice,
                  const Profile& profile);

    /// The loop with the most launches in it; null if there is none.
    const nests::Step* timeLoop() const { return m_timeLoop; }
    std::optional<double> steps() const { return m_timeLoop ? m_outline->tripsOf(*m_timeLoop) : std::nullopt; }
    /// Empty while a question about one of its loops is open.
    std::optional<RegionCost> costAt(double steps) const;
    /// The nests that the planner leaves on the CPU. The cost must be known.
    std::set<int> betterOnHost(double steps) const;
    /// The names of the answers that would tell how often its parts run, each with whether that is known.
    std::map<QString, bool> questions() const;
    QStringList notes() const;

private:
    bool holdsOnce(const nests::Step& branch) const;
    std::optional<double> known(const nests::Step& step) const;
    double timesOf(const nests::Path& path, double steps) const;
    double bytesOf(const nests::Owner& owner) const;
    void copy(RegionCost& cost, double bytes, Cost way, double times) const;
    /// With the copies of those of its arrays that do not stay.
    void addLaunch(RegionCost& cost, int nest, double times) const;

    const nests::Outline* m_outline;
    const nests::DataRegion* m_region;
    const std::vector<Advice>* m_advice;
    const Profile* m_profile;
    const nests::Step* m_timeLoop = nullptr;
};

} // namespace breakeven
