#pragma once

#include "app/plots/Plot.h"

namespace breakeven {

/// The trials of one size on one device, and the best time so far.
class ConvergencePlot : public Plot
{
    Q_OBJECT

public:
    explicit ConvergencePlot(QWidget* parent = nullptr);

protected:
    void build(const PlotData& data) override;
};

} // namespace breakeven
