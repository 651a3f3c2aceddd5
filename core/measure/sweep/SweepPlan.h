#pragma once

#include "core/measure/sweep/Budget.h"
#include "core/runners/worker/Catalog.h"
#include "core/search/Pools.h"
#include "core/search/Search.h"

namespace breakeven {

/// A setup that has been checked against its devices. Making one writes nothing, so a mistake leaves no trace.
class SweepPlan
{
public:
    /// Throws InputError for a bad parameter or constraint, an empty space, or a size that cannot run.
    SweepPlan(Runners runners, Setup setup);

    const Setup& setup() const { return m_setup; }
    Search& search() { return m_search; }
    /// With their spaces as the setup tunes them.
    std::vector<Target> targets() const;
    Runner& runner(const QString& device) const;
    /// Frees the other devices' memory if that is what it takes.
    Inspection inspect(const Proposal& proposal) const;
    /// Of each group's default.
    const std::map<Group, Work>& defaultWork() const { return m_defaultWork; }

    /// Gives the study this setup, its space and its devices, and how its work grows with each size.
    void applyTo(Study& study);

private:
    /// Inspects the first default with each size changed in turn, from which the model learns how work grows.
    void probeSizes(Study& study);

    Runners m_runners;
    Setup m_setup;
    Search m_search;
    std::map<Group, Work> m_defaultWork;
};

struct SweepEstimate
{
    ConfigCount configs;
    qint64 untried = 0;
    int trialsLeft = 0;
    double seconds = 0; ///< a rough guess
};

/// What pressing Run would do.
SweepEstimate estimateSweep(const SweepPlan& plan, const Study& study);

} // namespace breakeven
