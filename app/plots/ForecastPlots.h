#pragma once

#include "app/plots/Plot.h"

namespace breakeven {

/// The shares of a traced program's time as one input grows, with the others at the target's.
class GrowthPlot : public Plot
{
    Q_OBJECT

public:
    explicit GrowthPlot(QWidget* parent = nullptr);

protected:
    void build(const PlotData& data) override;
};

/// The wall times of a trace's runs and checks, as predicted and as measured.
class ForecastPlot : public Plot
{
    Q_OBJECT

public:
    explicit ForecastPlot(QWidget* parent = nullptr);

    double heightOverWidth() const override { return 0.95; }

protected:
    void build(const PlotData& data) override;
};

} // namespace breakeven
