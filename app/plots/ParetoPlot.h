#pragma once

#include "app/plots/Plot.h"

namespace breakeven {

/// Time against the setup's second objective, or else energy, for one size, on every device, with the trials that no
/// other beats in both.
class ParetoPlot : public Plot
{
    Q_OBJECT

public:
    explicit ParetoPlot(QWidget* parent = nullptr);

protected:
    void build(const PlotData& data) override;
};

} // namespace breakeven
