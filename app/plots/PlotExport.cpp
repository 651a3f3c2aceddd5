#include "app/plots/PlotExport.h"

#include "app/plots/AccuracyPlot.h"
#include "app/plots/ConvergencePlot.h"
#include "app/plots/ForecastPlots.h"
#include "app/plots/HeatmapPlot.h"
#include "app/plots/KnobPlot.h"
#include "app/plots/MachinesPlot.h"
#include "app/plots/OffloadPlot.h"
#include "app/plots/ParallelPlot.h"
#include "app/plots/ParetoPlot.h"
#include "app/plots/PartsPlot.h"
#include "app/plots/ReplayPlot.h"
#include "app/plots/RooflinePlot.h"
#include "app/plots/SamplesPlot.h"
#include "app/plots/TrainingPlot.h"
#include "app/plots/VariantsPlot.h"
#include "app/plots/WinnerPlot.h"
#include "core/base/Files.h"

#include "app/plots/BreakdownPlot.h"
#include "app/plots/OverlayPlot.h"
#include <QBuffer>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace breakeven {
namespace {

/// Plots are laid out in whole units. At this many to the inch, a font size is exact to half a point.
constexpr int unitsPerInch = 144;
constexpr double millimetresPerInch = 25.4;
constexpr double pngDotsPerInch = 300;

void paint(Plot& plot, QPaintDevice& device, QSize size, double scale, bool vector)
{
    QCPPainter painter(&device);
    painter.setMode(QCPPainter::pmNonCosmetic);
    painter.setMode(QCPPainter::pmVectorized, vector);
    painter.scale(scale, scale);
    plot.toPainter(&painter, size.width(), size.height());
}

QByteArray render(Plot& plot, const QString& suffix, double widthMillimetres)
{
    const QSizeF millimetres(widthMillimetres, widthMillimetres * plot.heightOverWidth());
    const QSize size = (millimetres / millimetresPerInch * unitsPerInch).toSize();
    plot.wrapTexts(size.width());

    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (suffix == "png") {
        QImage image((millimetres / millimetresPerInch * pngDotsPerInch).toSize(), QImage::Format_RGB32);
        image.fill(plot.theme().background);
        paint(plot, image, size, static_cast<double>(image.width()) / size.width(), false);
        image.setDotsPerMeterX(qRound(1000 * pngDotsPerInch / millimetresPerInch));
        image.setDotsPerMeterY(image.dotsPerMeterX());
        image.save(&buffer, "PNG");
    } else if (suffix == "svg") {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setResolution(unitsPerInch);
        svg.setSize(size);
        svg.setViewBox(QRect({}, size));
        svg.setTitle(plot.accessibleName());
        paint(plot, svg, size, 1, true);
    } else {
        QPdfWriter pdf(&buffer);
        pdf.setResolution(unitsPerInch);
        pdf.setPageSize(QPageSize(millimetres, QPageSize::Millimeter, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        pdf.setTitle(plot.accessibleName());
        pdf.setCreator("Breakeven");
        paint(plot, pdf, size, 1, true);
    }
    return buffer.data();
}

std::unique_ptr<Plot> plotForPaper(const QString& name, const PlotData& data, const PaperOptions& options)
{
    std::unique_ptr<Plot> plot = makePlot(name);
    plot->setLook({options.dark ? PlotTheme::dark() : PlotTheme::light(),
                   qRound(options.fontPoints * unitsPerInch / 72), options.hasTitle});
    plot->present(data);
    return plot;
}

std::optional<PlotKind> plotKindNamed(const QString& name)
{
    for (const PlotKind::Subject subject :
         {PlotKind::Subject::Study, PlotKind::Subject::Trace, PlotKind::Subject::Machines}) {
        for (const PlotKind& kind : plotKinds(subject)) {
            if (kind.name == name)
                return kind;
        }
    }
    return std::nullopt;
}

template <class T>
std::unique_ptr<Plot> make()
{
    return std::make_unique<T>();
}

} // namespace

std::vector<PlotKind> plotKinds(PlotKind::Subject subject)
{
    using enum PlotKind::Need;
    if (subject == PlotKind::Subject::Machines)
        return {{"machines", Text::tr("Time of the job"), Trials, make<MachinesPlot>}};
    if (subject == PlotKind::Subject::Trace) {
        return {{"growth", Text::tr("Where the time goes"), Trials, make<GrowthPlot>},
                {"forecast", Text::tr("Forecast against measured"), Trials, make<ForecastPlot>}};
    }
    return {{"accuracy", Text::tr("Predicted against measured"), Predictions, make<AccuracyPlot>},
            {"breakdown", Text::tr("Where the time goes"), Trials, make<BreakdownPlot>},
            {"convergence", Text::tr("Best so far"), Trials, make<ConvergencePlot>},
            {"training", Text::tr("Training"), Predictions, make<TrainingPlot>},
            {"samples", Text::tr("Samples of the trial"), Trials, make<SamplesPlot>},
            {"offload", Text::tr("Cost against size"), Comparison, make<OffloadPlot>},
            {"parts", Text::tr("Parts of the cost"), Comparison, make<PartsPlot>},
            {"winners", Text::tr("Map of the winner"), Comparison, make<WinnerPlot>},
            {"heatmap", Text::tr("Heat map"), Trials, make<HeatmapPlot>},
            {"slice", Text::tr("Slice through the best config"), Trials, make<KnobPlot>},
            {"parallel", Text::tr("Parallel coordinates"), Trials, make<ParallelPlot>},
            {"roofline", Text::tr("Roofline"), Trials, make<RooflinePlot>},
            {"variants", Text::tr("Variants over sizes"), Trials, make<VariantsPlot>},
            {"overlay", Text::tr("Studies overlaid"), Trials, make<OverlayPlot>},
            {"pareto", Text::tr("Pareto front"), Trials, make<ParetoPlot>},
            {"learning", Text::tr("Learning curve"), HeldOut, make<LearningPlot>},
            {"residuals", Text::tr("Residuals"), HeldOut, make<ResidualsPlot>},
            {"coverage", Text::tr("Coverage of the intervals"), HeldOut, make<CoveragePlot>},
            {"influence", Text::tr("What matters"), HeldOut, make<InfluencePlot>},
            {"replay", Text::tr("Replayed searches"), Replays, make<ReplayPlot>}};
}

QStringList plotNames(PlotKind::Subject subject)
{
    QStringList names;
    for (const PlotKind& kind : plotKinds(subject))
        names << kind.name;
    return names;
}

bool plotNeeds(const QString& name, PlotKind::Need need)
{
    return std::ranges::any_of(plotKinds(),
                               [&](const PlotKind& kind) { return kind.name == name && kind.need == need; });
}

std::unique_ptr<Plot> makePlot(const QString& name)
{
    const std::optional<PlotKind> kind = plotKindNamed(name);
    return kind ? kind->make() : nullptr;
}

QString plotTitle(const QString& name)
{
    const std::optional<PlotKind> kind = plotKindNamed(name);
    return kind ? kind->title : QString();
}

QByteArray plotImage(const QString& name, const PlotData& data, const PaperOptions& options, const QString& suffix)
{
    const std::unique_ptr<Plot> plot = plotForPaper(name, data, options);
    return plot->emptyReason().isEmpty() ? render(*plot, suffix, options.widthMillimetres) : QByteArray();
}

void exportPlot(const QString& name, const PlotData& data, const PaperOptions& options, const QString& path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (!QStringList{"png", "svg", "pdf", "csv"}.contains(suffix))
        throw InputError(Plot::tr("A plot is exported as .png, .svg or .pdf, and its numbers as .csv"));
    const std::unique_ptr<Plot> plot = plotForPaper(name, data, options);
    if (!plot->emptyReason().isEmpty())
        throw Error(Plot::tr("The plot would be empty. %1").arg(plot->emptyReason()));
    writeFile(path, suffix == "csv" ? toCsv(plot->table()) : render(*plot, suffix, options.widthMillimetres));
}

} // namespace breakeven
