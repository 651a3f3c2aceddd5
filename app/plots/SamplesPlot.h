#pragma once

#include "app/plots/Plot.h"

namespace breakeven {

/// The selected trial's samples, in the order in which they were taken.
class SamplesPlot : public Plot
{
    Q_OBJECT

public:
    explicit SamplesPlot(QWidget* parent = nullptr);

protected:
    void build(const PlotData& data) override;
};

} // namespace breakeven
