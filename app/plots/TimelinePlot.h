#pragma once

#include "app/plots/Plot.h"

namespace breakeven {

/// For each plan, when each device works and when arrays are copied.
class TimelinePlot : public Plot
{
    Q_OBJECT

public:
    explicit TimelinePlot(QWidget* parent = nullptr);

protected:
    void build(const PlotData& data) override;
};

} // namespace breakeven
