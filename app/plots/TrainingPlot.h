#pragma once

#include "app/plots/Plot.h"

namespace breakeven {

/// The model's error as it learns, beside the roofline's.
class TrainingPlot : public Plot
{
    Q_OBJECT

public:
    explicit TrainingPlot(QWidget* parent = nullptr);

protected:
    void build(const PlotData& data) override;
};

} // namespace breakeven
