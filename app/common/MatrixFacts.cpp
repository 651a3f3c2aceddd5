#include "app/common/MatrixFacts.h"

#include "core/base/Wording.h"

namespace breakeven {
namespace {

QString timesText(double factor)
{
    return Text::tr("%1×").arg(factor < 0.1 ? formatNumber(factor, 2)
                                            : QLocale().toString(factor, 'f',
                                                                 factor < 9.995       ? 2
                                                                     : factor < 99.95 ? 1
                                                                                      : 0));
}

QStringList caveats(const Matrix& matrix, const MatrixView& view)
{
    QStringList all;
    for (const Matrix::Row& row : matrix.rows()) {
        for (const auto& [column, result] : row.cells) {
            const auto speedUp = matrix.speedUp(row, column, view);
            if (!speedUp && view.timingOf(result) && !view.secondsOf(result))
                all << Text::tr("A device whose transfers were not timed has no figure.");
            if (!result.remark.isEmpty())
                all << QString("%1, %2: %3").arg(row.kernel, row.footprint, result.remark);
            if (speedUp && speedUp->byRate)
                all << Text::tr("~ marks problems of other sizes, compared by their work per second.");
            if (speedUp && speedUp->baseline != matrix.baselineOf(view))
                all << Text::tr("A row without that device is compared with its own first.");
        }
    }
    all.removeDuplicates();
    return all;
}

} // namespace

QString speedUpText(const Matrix& matrix, const Matrix::Row& row, std::size_t column, const MatrixView& view)
{
    if (const auto speedUp = matrix.speedUp(row, column, view))
        return (speedUp->byRate ? "~" : "") + timesText(speedUp->factor);
    const auto cell = row.cells.find(column);
    return cell == row.cells.end() || view.timingOf(cell->second) || row.isImported ? QString() : Text::tr("failed");
}

QString matrixCaption(const Matrix& matrix, const MatrixView& view)
{
    const auto imported = std::ranges::count(matrix.columns(), true, &Matrix::Column::isImported);
    const QString measured = view.tuned ? Text::tr("measured, tuned") : Text::tr("measured, with default knobs");
    QString basis = Text::tr("%1, and imported").arg(measured);
    if (imported == 0 || imported == std::ssize(matrix.columns()))
        basis = imported == 0 ? measured : Text::tr("imported");
    const QString cost = view.withTransfers ? Text::tr("with transfers (calls for each: %L1)").arg(view.calls)
                                            : Text::tr("without transfers");
    const QString baseline = matrix.columns().at(matrix.baselineOf(view)).name;
    return (QStringList{Text::tr("Speed-up over %1: %2; %3.").arg(baseline, basis, cost)} + caveats(matrix, view))
        .join(' ');
}

QList<QStringList> winnerRows(const Matrix& matrix, const MatrixView& view)
{
    const std::vector<Matrix::Winner> winners = matrix.winners(view);
    QStringList footprints = QStringList{QString()} + Footprints::names();
    footprints.removeIf(
        [&](const QString& name) { return std::ranges::count(winners, name, &Matrix::Winner::footprint) == 0; });
    QList<QStringList> rows{QStringList{Text::tr("Dwarf")} + footprints};
    std::ranges::replace(rows.first(), QString(), Text::tr("Winner, and its lead"));
    const bool isMixed = !winners.empty() && winners.front().isImported != winners.back().isImported;
    for (const Matrix::Winner& winner : winners) {
        const QString dwarf = isMixed && winner.isImported ? Text::tr("%1 (imported)").arg(winner.dwarf) : winner.dwarf;
        if (rows.size() == 1 || rows.last().first() != dwarf)
            rows.append(QStringList{dwarf} + QStringList(footprints.size()));
        const QString& name = matrix.columns()[winner.column].name;
        rows.last()[1 + footprints.indexOf(winner.footprint)] = winner.lead < Matrix::clearLead
            ? Text::tr("%1 ties with %2").arg(name, matrix.columns()[winner.runnerUp].name)
            : name + ", " + timesText(winner.lead);
        if (winner.rowsLeftOut > 0)
            rows.last()[1 + footprints.indexOf(winner.footprint)] +=
                Text::tr(" (%1 of %2 rows)").arg(winner.rows).arg(winner.rows + winner.rowsLeftOut);
    }
    return rows;
}

std::vector<Fact> cellFacts(const Matrix& matrix, const Matrix::Row& row, std::size_t column, const MatrixView& view)
{
    const Matrix::Column& device = matrix.columns().at(column);
    std::vector<Fact> facts{
        {Text::tr("Device"), device.hardware.isEmpty() ? device.name : device.name + ": " + device.hardware}};
    const auto cell = row.cells.find(column);
    if (cell == row.cells.end())
        return {facts.front(), {Text::tr("Status"), Text::tr("not measured")}};
    const Result& result = cell->second;
    facts.push_back({Text::tr("Size"), result.sizes});
    facts.push_back({row.isImported ? Text::tr("Imported") : Text::tr("Default"),
                     result.usual ? formatSeconds(result.usual->kernelSeconds) : result.failure});
    if (result.tuned && !row.isImported) {
        const QString gain =
            result.usual ? ", " + timesText(result.usual->kernelSeconds / result.tuned->kernelSeconds) : QString();
        facts.push_back(
            {Text::tr("Tuned"),
             Text::tr("%1; trials: %2").arg(formatSeconds(result.tuned->kernelSeconds) + gain).arg(result.trials)});
    }
    if (const std::optional<Timing>& timing = view.timingOf(result)) {
        facts.push_back({Text::tr("Knobs"), timing->knobs});
        if (timing->transferSeconds != 0.0)
            facts.push_back(
                {Text::tr("Transfers"),
                 timing->transferSeconds ? formatSeconds(*timing->transferSeconds) : Text::tr("not timed")});
    }
    for (MatrixView each = view; const bool withTransfers : {false, true}) {
        each.withTransfers = withTransfers;
        if (const auto speedUp = matrix.speedUp(row, column, each); speedUp && speedUp->baseline != column)
            facts.push_back(
                {withTransfers ? Text::tr("With transfers") : Text::tr("Speed-up"),
                 Text::tr("%1 over %2")
                     .arg(speedUpText(matrix, row, column, each), matrix.columns()[speedUp->baseline].name)});
    }
    facts.push_back({Text::tr("Note"), result.remark});
    std::erase_if(facts, [](const Fact& fact) { return fact.value.isEmpty(); });
    return facts;
}

} // namespace breakeven
