#pragma once

#include "app/plots/PlotData.h"
#include "app/plots/PlotTheme.h"
#include "core/formats/Table.h"

#include <qcustomplot.h>

namespace breakeven {

/// What all plots share: a title, a note on where the numbers come from, a legend below the data, a theme, zooming,
/// and points that stand for trials. The window and the exports use the same classes.
class Plot : public QCustomPlot
{
    Q_OBJECT

public:
    struct Look
    {
        PlotTheme theme = PlotTheme::light();
        int fontPixels = 12;
        bool hasTitle = true;
    };

    explicit Plot(QWidget* parent = nullptr);

    /// Takes effect with the next `present`.
    void setLook(const Look& look) { m_look = look; }
    const PlotTheme& theme() const { return m_look.theme; }
    /// Replaces what is shown. It does not replot.
    void present(const PlotData& data);
    /// On a screen: with the widget's own theme and font, and no zoom.
    void showAfresh(const PlotData& data);
    /// Lets the plot choose its ranges again, from the next `present`.
    void resetZoom() { m_zoomed = false; }
    /// Breaks the note and the legend into rows that fit this width.
    void wrapTexts(int pixels);

    /// The numbers that are drawn, and those that were left out.
    const Table& table() const { return m_table; }
    /// Why there is nothing to show, if so.
    const QString& emptyReason() const { return m_emptyReason; }
    int omittedCount() const { return m_omitted; }
    std::optional<std::size_t> trialAt(QPointF position) const;
    std::optional<QPointF> positionOf(std::size_t trial) const;
    virtual double heightOverWidth() const { return 0.7; }

signals:
    void trialClicked(std::size_t trial);
    /// Any click that is no drag, in the axes' units.
    void placeClicked(double x, double y);
    void rebuildRequested();

protected:
    struct Mark
    {
        double x;
        double y;
        std::optional<std::size_t> trial = {};
    };

    virtual void build(const PlotData& data) = 0;

    void setTexts(const QString& title, const QString& xLabel, const QString& yLabel);
    void setBasis(const QString& basis) { m_basis = basis; }
    void setEmpty(const QString& reason) { m_emptyReason = reason; }
    void setTable(Table table) { m_table = std::move(table); }
    /// Call it before adding data: what lies outside is left out, and counted.
    void setRanges(const QCPRange& x, const QCPRange& y);
    void addPoints(const QString& name, const std::vector<Mark>& marks, qsizetype series);
    /// Places that stand for trials but are drawn otherwise. A click counts within `reach`, in the axes' units.
    void addTargets(const std::vector<Mark>& marks, double reach);
    QCPGraph* addLine(const QString& name, const std::vector<Mark>& marks, const QColor& colour, Qt::PenStyle style);
    void addArea(const QString& name, const QVector<double>& x, const QVector<double>& y, const QColor& colour);
    /// Where predicted equals measured, in a band of that relative error.
    void addDiagonal(const QCPRange& range, double bandShare);
    /// `alignment` is the side of the text that touches the place.
    void addLabel(const QString& text, const Mark& place, Qt::Alignment alignment, const QColor& colour);
    /// For a plot whose rows carry their own labels.
    void hideYAxis() { m_hasYAxis = false; }
    /// The colour and shape of one of the study's devices, the same in every plot; any other has the next.
    static qsizetype seriesOf(const Study& study, const QString& device);

    void resizeEvent(QResizeEvent* event) override;

private:
    double scaled(double pixels) const { return pixels * m_look.fontPixels / 12; }
    QFont fontOfSize(double relative) const;
    bool isInRange(const Mark& mark) const;
    std::vector<Mark> thinned(const std::vector<Mark>& marks) const;
    void applyLook();
    void markSelection(std::optional<std::size_t> trial);

    Look m_look;
    QCPTextElement* m_title;
    QCPTextElement* m_note;
    QString m_basis;
    QString m_emptyReason;
    Table m_table;
    std::vector<Mark> m_marks;
    QCPRange m_x;
    QCPRange m_y;
    double m_reach = 0;
    int m_omitted = 0;
    bool m_zoomed = false;
    bool m_hasYAxis = true;
    QPointF m_pressed;
};

} // namespace breakeven
