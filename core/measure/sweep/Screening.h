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
    /// Screens the config, if its device has screens, and keeps it back if it is clearly slow there. The default of
    /// much work begins the screens, and waits for a rival.
    bool admits(const Proposal& proposal);
    /// A default that has waited long enough.
    std::optional<Proposal> takeDueDefault(const QStringList& devices);
    /// For a search that has nothing else left.
    std::optional<Proposal> takeKeptBack(const QStringList& devices);
    /// Null if the device has none, or they have misled.
    const Study* screensOn(const QString& device) const;

private:
    int trialsOn(const QString& device) const;
    bool isWorthwhile(const QString& device, const Work& work) const;
    std::optional<Config> smallerSizes(const Proposal& usual, const Work& work) const;
    /// False unless the default has a screen of at least `minSeconds`.
    bool begin(const Proposal& usual, const Work& work, double minSeconds);
    bool defers(const Proposal& usual);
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
