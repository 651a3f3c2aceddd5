#include "app/plots/Plot.h"

#include "core/base/Wording.h"

#include <QTextLayout>

#include <array>

namespace breakeven {
namespace {

constexpr std::size_t crowd = 4000;

QString wrapped(const QString& text, const QFont& font, int pixels)
{
    QStringList lines;
    for (const QString& paragraph : text.split('\n')) {
        QTextLayout layout(paragraph, font);
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(pixels);
            lines << paragraph.sliced(line.textStart(), line.textLength()).trimmed();
        }
    }
    return lines.join('\n');
}

} // namespace

Plot::Plot(QWidget* parent)
    : QCustomPlot(parent)
    , m_title(new QCPTextElement(this))
    , m_note(new QCPTextElement(this))
{
    plotLayout()->insertRow(0);
    plotLayout()->insertRow(0);
    plotLayout()->addElement(0, 0, m_title);
    plotLayout()->addElement(1, 0, m_note);
    plotLayout()->addElement(3, 0, legend);
    plotLayout()->setRowStretchFactors({1e-3, 1e-3, 1, 1e-3});
    plotLayout()->setRowSpacing(0);
    axisRect()->insetLayout()->simplify();
    for (QCPTextElement* text : {m_title, m_note})
        text->setTextFlags(Qt::AlignLeft | Qt::AlignVCenter);
    legend->setBorderPen(Qt::NoPen);
    legend->setBrush(Qt::NoBrush);
    legend->setRowSpacing(0);
    setMinimumHeight(6 * fontMetrics().height()); // or else a note that wraps would make the window taller
    setLocale(QLocale());
    setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);

    connect(this, &QCustomPlot::mouseWheel, this, [this] { m_zoomed = true; });
    // A crowd is thinned for the range in sight, so it is made again once the user has settled on another.
    auto* settling = new QTimer(this);
    settling->setSingleShot(true);
    settling->setInterval(250);
    connect(xAxis, qOverload<const QCPRange&>(&QCPAxis::rangeChanged), settling, [this, settling] {
        if (m_zoomed && m_marks.size() >= crowd)
            settling->start();
    });
    connect(settling, &QTimer::timeout, this, &Plot::rebuildRequested);
    connect(this, &QCustomPlot::mouseMove, this,
            [this](QMouseEvent* event) { m_zoomed |= event->buttons() == Qt::LeftButton; });
    connect(this, &QCustomPlot::mouseDoubleClick, this, [this] {
        resetZoom();
        emit rebuildRequested();
    });
    connect(this, &QCustomPlot::mousePress, this, [this](QMouseEvent* event) {
        m_pressed = event->position();
        if (const auto trial = trialAt(event->position()))
            emit trialClicked(*trial);
    });
    connect(this, &QCustomPlot::mouseRelease, this, [this](QMouseEvent* event) {
        const bool isClick = event->button() == Qt::LeftButton && (event->position() - m_pressed).manhattanLength() < 4;
        if (isClick && m_emptyReason.isEmpty() && axisRect()->rect().contains(m_pressed.toPoint()))
            emit placeClicked(xAxis->pixelToCoord(m_pressed.x()), yAxis->pixelToCoord(m_pressed.y()));
    });
}

void Plot::present(const PlotData& data)
{
    clearPlottables();
    clearItems();
    m_marks.clear();
    m_table = {};
    m_basis.clear();
    m_emptyReason.clear();
    m_omitted = 0;
    build(data);
    markSelection(data.selected);
    if (m_omitted > 0)
        m_basis = tr("%1; %2 not shown").arg(m_basis).arg(m_omitted);
    applyLook();
    wrapTexts(width());
    setAccessibleName(m_title->text());
    setAccessibleDescription(m_emptyReason.isEmpty() ? m_basis : m_emptyReason);
}

void Plot::showAfresh(const PlotData& data)
{
    setLook({PlotTheme::of(palette()), fontInfo().pixelSize(), true});
    resetZoom();
    present(data);
    replot(rpQueuedRefresh);
}

QFont Plot::fontOfSize(double relative) const
{
    // In pixels, so that neither a screen's resolution nor a file's changes the layout.
    QFont sized = font();
    sized.setPixelSize(qRound(relative * m_look.fontPixels));
    sized.setHintingPreference(QFont::PreferVerticalHinting);
    return sized;
}

void Plot::applyLook()
{
    const bool hasData = m_emptyReason.isEmpty();
    const int gap = qRound(scaled(4));
    setBackground(theme().background);
    QFont bold = fontOfSize(1.08);
    bold.setBold(true);
    m_title->setFont(bold);
    m_title->setTextColor(theme().text);
    m_title->setMargins({2 * gap, gap, 0, 0});
    if (!m_look.hasTitle) {
        m_title->setVisible(false);
        m_title->setMinimumSize(1, 1);
        m_title->setMaximumSize(QWIDGETSIZE_MAX, 1);
    }
    m_note->setFont(fontOfSize(0.92));
    m_note->setTextColor(theme().faded(0.7F));
    m_note->setMargins({2 * gap, 0, 0, 0});
    for (QCPTextElement* text : {m_title, m_note})
        text->setMinimumSize(1, text->minimumSize().height()); // a long text is cut, and does not widen the plot

    legend->setVisible(hasData);
    legend->setMaximumSize(QWIDGETSIZE_MAX / 2, QWIDGETSIZE_MAX); // an empty one would cap the width of the plot
    legend->setFont(fontOfSize(0.92));
    legend->setTextColor(theme().text);
    legend->setIconSize(qRound(scaled(18)), qRound(scaled(10)));
    legend->setIconTextPadding(gap);
    legend->setMargins({2 * gap, 0, gap, gap});
    axisRect()->setMinimumMargins({gap, 2 * gap, 5 * gap, gap});
    for (QCPAxis* axis : {xAxis, yAxis}) {
        axis->setVisible(hasData && (axis == xAxis || m_hasYAxis));
        axis->setBasePen(QPen(theme().faded(0.5F), scaled(1)));
        axis->setTickPen(axis->basePen());
        axis->setTickLength(0, gap * 3 / 4);
        axis->setSubTicks(false);
        axis->setTickLabelPadding(gap / 2);
        axis->setLabelPadding(gap / 2);
        axis->setTickLabelFont(fontOfSize(0.92));
        axis->setTickLabelColor(theme().faded(0.8F));
        axis->setLabelFont(fontOfSize(1));
        axis->setLabelColor(theme().text);
        axis->grid()->setPen(QPen(theme().faded(0.1F), scaled(1)));
        axis->grid()->setZeroLinePen(Qt::NoPen);
    }
}

void Plot::wrapTexts(int pixels)
{
    m_note->setText(wrapped(m_basis, m_note->font(), pixels - m_note->margins().left()));
    std::vector<int> widths;
    for (int i = 0; i < legend->itemCount(); ++i) {
        if (QCPLayoutElement* item = legend->item(i)) {
            item->setMargins({0, 0, 0, 2}); // an underscore lies below the line, where it would be cut off
            widths.push_back(item->minimumOuterSizeHint().width() + legend->columnSpacing());
        }
    }
    const auto widthWith = [&](std::size_t columns) {
        std::vector<int> widest(columns);
        for (std::size_t i = 0; i < widths.size(); ++i)
            widest[i % columns] = std::max(widest[i % columns], widths[i]);
        return std::accumulate(widest.begin(), widest.end(), legend->margins().left() + legend->margins().right());
    };
    std::size_t columns = std::max<std::size_t>(1, widths.size());
    while (columns > 1 && widthWith(columns) > pixels)
        --columns;
    legend->setWrap(static_cast<int>(columns));
    legend->setFillOrder(QCPLayoutGrid::foColumnsFirst, true);
}

void Plot::resizeEvent(QResizeEvent* event)
{
    wrapTexts(width());
    QCustomPlot::resizeEvent(event);
}

void Plot::setTexts(const QString& title, const QString& xLabel, const QString& yLabel)
{
    m_title->setText(title);
    xAxis->setLabel(xLabel);
    yAxis->setLabel(yLabel);
}

void Plot::setRanges(const QCPRange& x, const QCPRange& y)
{
    m_x = x;
    m_y = y;
    if (!m_zoomed) {
        xAxis->setRange(x);
        yAxis->setRange(y);
    }
}

bool Plot::isInRange(const Mark& mark) const
{
    return m_x.contains(mark.x) && m_y.contains(mark.y);
}

void Plot::addPoints(const QString& name, const std::vector<Mark>& marks, qsizetype series)
{
    constexpr std::array shapes{QCPScatterStyle::ssCircle, QCPScatterStyle::ssTriangle, QCPScatterStyle::ssSquare,
                                QCPScatterStyle::ssDiamond, QCPScatterStyle::ssTriangleInverted};
    QCPGraph* graph = addLine(name, thinned(marks), theme().series(series), Qt::SolidLine);
    QColor fill = theme().series(series);
    fill.setAlpha(110);
    graph->setLineStyle(QCPGraph::lsNone);
    graph->setScatterStyle({shapes.at(series % shapes.size()), QPen(theme().series(series), scaled(1)), fill,
                            scaled(marks.size() > 2000 ? 3 : 6.5)});
    m_omitted += static_cast<int>(std::ranges::count_if(marks, [this](const Mark& mark) { return !isInRange(mark); }));
    std::ranges::copy_if(marks, std::back_inserter(m_marks), [this](const Mark& mark) { return isInRange(mark); });
}

/// Of a crowd, one point for each spot is enough, and is drawn many times faster.
std::vector<Plot::Mark> Plot::thinned(const std::vector<Mark>& marks) const
{
    constexpr int spots = 110;
    if (marks.size() < crowd)
        return marks;
    const auto spot = [](const QCPAxis* axis, double value) {
        const auto along = [&](double each) {
            return axis->scaleType() == QCPAxis::stLogarithmic ? std::log(each) : each;
        };
        return static_cast<int>((spots - 1) * (along(value) - along(axis->range().lower))
                                / (along(axis->range().upper) - along(axis->range().lower)));
    };
    std::vector<bool> taken(std::size_t{spots} * spots);
    std::vector<Mark> some;
    for (const Mark& mark : marks) {
        if (!xAxis->range().contains(mark.x) || !yAxis->range().contains(mark.y))
            continue;
        if (auto isTaken = taken[spots * spot(xAxis, mark.x) + spot(yAxis, mark.y)]; !isTaken) {
            isTaken = true;
            some.push_back(mark);
        }
    }
    return some;
}

void Plot::addTargets(const std::vector<Mark>& marks, double reach)
{
    m_marks.insert(m_marks.end(), marks.begin(), marks.end());
    m_reach = reach;
}

QCPGraph* Plot::addLine(const QString& name, const std::vector<Mark>& marks, const QColor& colour, Qt::PenStyle style)
{
    // Nothing may reach beyond the axes, because Qt's SVG files do not clip.
    QVector<QCPGraphData> points;
    for (const Mark& mark : marks) {
        if (isInRange(mark))
            points.append({mark.x, mark.y});
    }
    QCPGraph* graph = addGraph();
    graph->data()->set(points);
    graph->setName(name);
    graph->setPen(QPen(colour, scaled(1.5), style));
    if (name.isEmpty())
        graph->removeFromLegend();
    return graph;
}

void Plot::addArea(const QString& name, const QVector<double>& x, const QVector<double>& y, const QColor& colour)
{
    auto* outline = new QCPCurve(xAxis, yAxis);
    outline->setData(x, y);
    outline->setName(name);
    outline->setPen(Qt::NoPen);
    outline->setBrush(colour);
    outline->setLayer("grid");
    if (name.isEmpty())
        outline->removeFromLegend();
}

void Plot::addDiagonal(const QCPRange& range, double bandShare)
{
    const double low = range.lower;
    const double high = range.upper;
    const double above = 1 + bandShare;
    const double below = 1 - bandShare;
    addArea(tr("within %1").arg(formatPercent(bandShare)), {low, low, high / above, high, high, low / below},
            {low, low * above, high, high, high * below, low}, theme().faded(0.13F));
    addLine({}, {{low, low}, {high, high}}, theme().faded(0.45F), Qt::SolidLine)->setLayer("grid");
}

void Plot::addLabel(const QString& text, const Mark& place, Qt::Alignment alignment, const QColor& colour)
{
    auto* label = new QCPItemText(this);
    label->setText(text);
    label->setFont(fontOfSize(0.92));
    label->setColor(colour);
    label->setPadding(QMargins(1, 0, 1, 0) * scaled(3));
    label->setPositionAlignment(alignment);
    label->position->setCoords(place.x, place.y);
}

qsizetype Plot::seriesOf(const Study& study, const QString& device)
{
    return std::ranges::find(study.devices, device, &Device::id) - study.devices.begin();
}

void Plot::markSelection(std::optional<std::size_t> trial)
{
    const auto mark = std::ranges::find(m_marks, trial, &Mark::trial);
    if (!trial || mark == m_marks.end())
        return;
    QCPGraph* ring = addLine({}, {*mark}, theme().text, Qt::SolidLine);
    ring->setScatterStyle({QCPScatterStyle::ssCircle, ring->pen(), Qt::NoBrush, scaled(14)});
}

std::optional<QPointF> Plot::positionOf(std::size_t trial) const
{
    const auto mark = std::ranges::find(m_marks, std::optional(trial), &Mark::trial);
    if (mark == m_marks.end())
        return std::nullopt;
    return QPointF(xAxis->coordToPixel(mark->x), yAxis->coordToPixel(mark->y));
}

std::optional<std::size_t> Plot::trialAt(QPointF position) const
{
    std::optional<std::size_t> nearest;
    double least = std::max({scaled(9), std::abs(xAxis->coordToPixel(1 + m_reach) - xAxis->coordToPixel(1)),
                             std::abs(yAxis->coordToPixel(1 + m_reach) - yAxis->coordToPixel(1))});
    for (const Mark& mark : m_marks) {
        const double distance = QLineF(position, {xAxis->coordToPixel(mark.x), yAxis->coordToPixel(mark.y)}).length();
        if (distance < least) {
            least = distance;
            nearest = mark.trial;
        }
    }
    return nearest;
}

} // namespace breakeven
