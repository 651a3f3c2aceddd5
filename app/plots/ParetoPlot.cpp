#include "app/plots/ParetoPlot.h"

#include "app/plots/Axes.h"
#include "core/base/Wording.h"
#include "core/study/TradeOffs.h"

namespace breakeven {
namespace {

Metric metricShown(const Setup& setup)
{
    return setup.against.value_or(setup.limits.empty() ? Metric::Energy : setup.limits.rbegin()->first);
}

QString scopeOf(Metric metric)
{
    if (metric == Metric::Energy)
        return ParetoPlot::tr("A CPU's energy is that of all its packages; a GPU's is its board's.");
    return metric == Metric::Memory
        ? ParetoPlot::tr("A kernel's memory is its operands and the scratch that it declares.")
        : ParetoPlot::tr("The error is the greatest difference from the reference, over its peak.");
}

} // namespace

ParetoPlot::ParetoPlot(QWidget* parent)
    : Plot(parent)
{
    makeLogarithmic(xAxis, formatSeconds);
}

void ParetoPlot::build(const PlotData& data)
{
    const Metric metric = data.study ? metricShown(data.study->setup) : Metric::Energy;
    makeLogarithmic(yAxis, [metric](double value) { return formatReading(value, metric); });
    setTexts(tr("%1 against time").arg(metricLabel(metric)), objectiveLabel(Objective::Time),
             metric == Metric::Energy ? tr("Energy of one call") : metricLabel(metric));
    if (!data.focus || data.focus->best.empty()) {
        setEmpty(tr("Nothing has been measured yet. Press Run."));
        return;
    }
    const Study& study = *data.study;
    std::vector<std::size_t> shown;
    for (std::size_t i = 0; i < study.trials.size(); ++i) {
        const Trial& trial = study.trials[i];
        if (trial.perCall(metric) && study.isUsable(trial) && study.groupOf(trial).sizes == data.focus->group.sizes)
            shown.push_back(i);
    }
    if (shown.empty()) {
        const QString why = study.trials[data.focus->best.front()].whyUnavailable(metric);
        setEmpty((why.isEmpty() ? tr("%1 was not read in these trials.").arg(metricLabel(metric))
                                : tr("%1 is unavailable: %2.").arg(metricLabel(metric), why))
                 + ' ' + tr("For another trade-off, choose Against in the setup."));
        return;
    }

    constexpr double exact = 1e-18; // where a logarithmic axis can show no error at all
    const auto markOf = [&](std::size_t i) {
        return Mark{study.trials[i].kernelSeconds(), std::max(study.trials[i].perCall(metric).value_or(0), exact), i};
    };
    std::ranges::sort(shown, {}, [&](std::size_t i) { return study.trials[i].kernelSeconds(); });
    const std::vector<std::size_t> front = paretoFront(study, shown, Objective::Time, metric);
    Table table{{"trial", "device", "kernel_s", metricKey(metric), "on_front", "knobs"}, {}};
    const Parameter* precision = study.space.find("precision");
    std::map<std::pair<QString, QString>, std::vector<Mark>> byDevice; // and precision, where that is tuned
    std::vector<double> seconds;
    std::vector<double> readings;
    for (const std::size_t i : shown) {
        const Trial& trial = study.trials[i];
        const bool isTuned = precision && precision->isKnob() && trial.config.contains(precision->name);
        const Mark& mark =
            byDevice[{trial.device, isTuned ? trial.config.at(precision->name).text() : QString()}].emplace_back(
                markOf(i));
        seconds.push_back(mark.x);
        readings.push_back(mark.y);
        if (data.wantsTable)
            table.rows.push_back(
                {{QString::number(i + 1), trial.device, Value(mark.x).text(),
                  Value(trial.perCall(metric).value_or(0)).text(), std::ranges::count(front, i) > 0 ? "true" : "false",
                  study.space.describeKnobs(trial.config)}});
    }
    std::vector<Mark> steps;
    std::ranges::transform(front, std::back_inserter(steps), markOf);
    QCPRange x = readableRange(seconds);
    QCPRange y = readableRange(readings);
    constexpr double margin = 1.1;
    for (const Mark& step : steps) { // which are the outliers that matter
        x.expand(QCPRange(step.x / margin, step.x * margin));
        y.expand(QCPRange(step.y / margin, step.y * margin));
    }
    setTable(std::move(table));
    setRanges(x, y);
    const QString sizes = study.describeSizes(data.focus->group.sizes);
    setBasis(QString("%1: %2. %3")
                 .arg(sizes.isEmpty() ? study.name : study.name + ", " + sizes,
                      basisLabel(study.basisOf(study.trials[shown.front()])), scopeOf(metric)));
    for (const auto& [key, points] : byDevice) {
        const auto& [device, word] = key;
        addPoints(word.isEmpty() ? device : device + ", " + word, points,
                  seriesOf(study, device) + (word == "float32" ? std::ssize(study.devices) : 0));
    }
    addLine(tr("unbeaten in both"), steps, theme().faded(0.6F), Qt::DashLine)->setLineStyle(QCPGraph::lsStepLeft);
    if (const auto limit = study.setup.limits.find(metric);
        limit != study.setup.limits.end() && y.contains(limit->second))
        addLine(tr("your limit"), {{x.lower, limit->second}, {x.upper, limit->second}}, theme().faded(0.3F),
                Qt::DotLine);
}

} // namespace breakeven
