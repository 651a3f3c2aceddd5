#pragma once

#include "core/search/Surrogate.h"
#include "core/study/Ranking.h"

namespace breakeven {

/// An upper confidence bound on a config's utility, whose excess over the best so far is weighed against the seconds
/// that measuring the config would take.
class Acquisition
{
public:
    /// `ranking` has the trials that show what measuring costs, and may be null.
    Acquisition(const Study& study, const Ranking* ranking, double deviations, double utilityPower);

    double operator()(const Posterior& posterior) const;

private:
    double m_deviations;
    double m_utilityPower;
    double m_shareInCalls =
        0; ///< of the wall time of a trial of the best config, the part that grows with a config's time
};

} // namespace breakeven
