#pragma once

#include "core/measure/sweep/SweepMeasurer.h"

#include <list>

namespace breakeven {

/// Where a device's calls are slow, tries configs at a size with about an eighth of the work first. Those screens are
/// not stored. They only guide the search, and only while they rank configs as the study's own trials do.
class Screening
{
public:
    Screening(const Study& study, SweepPlan& plan, SweepMeasurer& measurer, const Budget& budget,
              SweepListener& listener);

    /// After each new trial of the search.
    void follow(const Trial& trial);
    /// Screens the config, if its device has screens, and keeps it back if it is clearly slow there.
    bool admits(const Proposal& proposal);
    /// For a search that has nothing else left.
    std::optional<Proposal> takeKeptBack(const QStringList& devices);
    /// Null if the device has none, or they have misled.
    const Study* screensOn(const QString& device) const;

private:
    bool isWorthwhile(const Trial& trial) const;
    std::optional<Config> smallerSizes(const Trial& trial) const;
    void begin(const Trial& usual, const Config& sizes);
    bool ranksAlike(const Study& screens) const;

    const Study* m_study;
    SweepPlan* m_plan;
    SweepMeasurer* m_measurer;
    const Budget* m_budget;
    SweepListener* m_listener;
    std::map<QString, Study> m_screens; ///< by device
    std::list<Proposal> m_keptBack;
    int m_keptBackInRow = 0;
};

} // namespace breakeven
