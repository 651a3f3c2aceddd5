#pragma once

#include "app/plots/Plot.h"

namespace breakeven {

/// What the plots of a comparison share.
class ComparisonPlot : public Plot
{
    Q_OBJECT

public:
    explicit ComparisonPlot(QWidget* parent = nullptr);

protected:
    void build(const PlotData& data) final;
    virtual void draw(const Comparison& comparison, const PlotData& data) = 0;

    qsizetype seriesOf(const Side& side) const { return side.device == m_to ? m_toSeries : m_fromSeries; }
    QColor colourOf(const Side& side) const { return theme().series(seriesOf(side)); }
    /// "1 call per transfer from pinned memory"
    static QString usageText(const Comparison& comparison, const Study& study);

private:
    QString m_to;
    qsizetype m_fromSeries = 0;
    qsizetype m_toSeries = 0;
};

} // namespace breakeven
