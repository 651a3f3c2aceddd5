#pragma once

#include "app/plots/Plot.h"

namespace breakeven {

/// The samples behind one row of a suite's matrix: a line for each device, default and tuned.
class DistributionPlot : public Plot
{
    Q_OBJECT

public:
    explicit DistributionPlot(QWidget* parent = nullptr);

protected:
    void build(const PlotData& data) override;
};

} // namespace breakeven
