#pragma once

#include "app/plots/Plot.h"

namespace breakeven {

/// The cost of each variant of a nest as its sizes grow, and where offloading begins to pay.
class ScalingPlot : public Plot
{
    Q_OBJECT

public:
    explicit ScalingPlot(QWidget* parent = nullptr);

protected:
    void build(const PlotData& data) override;
};

} // namespace breakeven
