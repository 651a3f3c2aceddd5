#pragma once

#include "app/plots/Plot.h"

namespace breakeven {

/// What the model predicted before each trial, against what was then measured.
class AccuracyPlot : public Plot
{
    Q_OBJECT

public:
    explicit AccuracyPlot(QWidget* parent = nullptr);

    double heightOverWidth() const override { return 0.95; }

protected:
    void build(const PlotData& data) override;
};

} // namespace breakeven
