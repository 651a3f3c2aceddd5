#include "core/formats/Import.h"

#include "core/formats/Table.h"
#include "core/run/Runner.h"

#include <QFileInfo>
#include <QUuid>

#include <cmath>
#include <set>

namespace breakeven {
namespace {

/// A column of words is one feature of the model for each word, so names or notes must not be taken for one.
constexpr std::size_t mostWords = 500;

qsizetype requireColumn(const Table& table, const QString& name)
{
    const qsizetype column = table.column(name.trimmed());
    if (column < 0)
        throw InputError(
            Text::tr("%1 has no column \"%2\". %3").arg(table.path, name, suggestName(name, table.header)));
    return column;
}

double secondsPerUnit(const QString& timeColumn, const QString& unit)
{
    const QString name = unit.isEmpty() ? timeColumn.section('_', 1).section('_', -1) : unit;
    const qsizetype power = timeUnits().indexOf(name.toLower());
    if (power < 0)
        throw InputError(
            Text::tr("Give the unit of the column %1 with --unit: %2").arg(timeColumn, timeUnits().join(", ")));
    return std::pow(1e-3, power);
}

/// Numbers if every cell that is filled is one, and otherwise words. Adds its value to each trial's config.
Parameter readParameter(const Table& table, qsizetype column, std::vector<Trial>& trials)
{
    Parameter parameter;
    parameter.name = table.header[column];
    parameter.type = ValueType::Real;
    const auto isWord = [&](const Table::Row& row) {
        return !row.cells[column].isEmpty() && !table.number(row, column);
    };
    if (std::ranges::any_of(table.rows, isWord))
        parameter.type = ValueType::Word;

    std::set<Value> values;
    for (std::size_t i = 0; i < trials.size(); ++i) {
        const Table::Row& row = table.rows[i];
        if (row.cells[column].isEmpty())
            continue;
        const Value value =
            parameter.type == ValueType::Word ? Value(row.cells[column]) : Value(table.number(row, column).value_or(0));
        trials[i].config[parameter.name] = value;
        if (values.insert(value).second)
            parameter.values.push_back(value);
    }
    parameter.listedOnly = parameter.type == ValueType::Word;
    if (parameter.listedOnly && values.size() > mostWords)
        throw InputError(Text::tr("The column %1 has over %2 different words; leave it out with --ignore-columns")
                             .arg(parameter.name)
                             .arg(mostWords));
    if (!values.empty()) {
        parameter.defaultValue = parameter.values.front();
        const double least = parameter.listedOnly ? 0 : values.begin()->number();
        parameter.minimum = least > 0 ? std::numeric_limits<double>::min() : least;
        parameter.maximum = std::numeric_limits<double>::max();
    }
    return parameter;
}

struct Columns
{
    qsizetype time;
    double secondsPerUnit;
    qsizetype device;
    bool isOwnTable; ///< it has Breakeven's columns of results
};

Outcome readOutcome(const Table& table, const Table::Row& row, const Columns& columns)
{
    static const QStringList missing{"", "nan", "na", "n/a", "inf", "-inf", "null", "none", "-"};
    const std::optional<double> time = table.number(row, columns.time);
    if (!time && !missing.contains(row.cells[columns.time], Qt::CaseInsensitive))
        table.reject(row, Text::tr("the time \"%1\" is not a number").arg(row.cells[columns.time]));
    Outcome outcome;
    outcome.status = Status::Ok;
    outcome.seconds[Cost::Kernel] = {time.value_or(0) * columns.secondsPerUnit};
    if (!columns.isOwnTable)
        return outcome;
    outcome.status = statusFromName(row.cells.value(table.column("status"), "ok").toLower()).value_or(Status::Failed);
    outcome.message = row.cells.value(table.column("message"));
    for (const auto& [cost, name] : {std::pair{Cost::Upload, "upload_s"}, {Cost::Download, "download_s"}}) {
        if (const double seconds = table.column(name) < 0 ? 0 : table.number(row, table.column(name)).value_or(0);
            seconds > 0)
            outcome.seconds[cost] = {seconds};
    }
    return outcome;
}

void readTrial(Study& study, const Table& table, const Table::Row& row, const Columns& columns)
{
    // The prefix keeps an imported "openmp" from being taken for this machine's.
    const QString source = QFileInfo(table.path).fileName();
    const QString cell = row.cells.value(columns.device);
    Trial& trial = study.trials.emplace_back();
    trial.uuid = QUuid::createUuid().toString(QUuid::WithoutBraces);
    trial.device = study.name + '/' + (cell.isEmpty() ? "device" : cell);
    record(trial, readOutcome(table, row, columns));
    // Only the stale rows of an exported table get a hash that differs from the study's, which has none.
    if (columns.isOwnTable && row.cells.value(table.column("stale")).compare("true", Qt::CaseInsensitive) == 0)
        trial.sourceHash = "stale";

    auto device = std::ranges::find(study.devices, trial.device, &Device::id);
    if (device == study.devices.end())
        device = study.devices.insert(device,
                                      {trial.device, DeviceKind::Imported, source, "imported:" + trial.device, true});
    device->isHost &= trial.samples[Cost::Upload].isEmpty() && trial.samples[Cost::Download].isEmpty();
}

} // namespace

QStringList timeUnits()
{
    return {"s", "ms", "us", "ns"};
}

Study importTable(const QString& path, const ImportOptions& options)
{
    const bool isOwnTable = options.timeColumn.isEmpty() || options.timeColumn == "kernel_s";
    const QString timeColumn = isOwnTable ? "kernel_s" : options.timeColumn;
    const Table table = readTable(path, {timeColumn});
    if (table.rows.empty())
        throw InputError(Text::tr("%1 has no rows below its header").arg(path));
    const Columns columns{requireColumn(table, timeColumn), secondsPerUnit(timeColumn, options.unit),
                          options.deviceColumn.isEmpty() ? table.column("device")
                                                         : requireColumn(table, options.deviceColumn),
                          isOwnTable};
    std::set<qsizetype> skipped{columns.time, columns.device};
    std::set<qsizetype> sizes;
    for (const QString& name : options.ignoredColumns)
        skipped.insert(requireColumn(table, name));
    for (const QString& name : options.sizeColumns)
        sizes.insert(requireColumn(table, name));

    Study study;
    study.name = QFileInfo(path).completeBaseName();
    for (const Table::Row& row : table.rows)
        readTrial(study, table, row, columns);
    for (qsizetype column = 0; column < table.header.size(); ++column) {
        const QString& name = table.header[column];
        if (skipped.contains(column) || name.isEmpty() || (isOwnTable && isResultColumn(name)))
            continue;
        if (isResultColumn(name))
            throw InputError(
                Text::tr("A parameter cannot be named \"%1\"; rename the column, or leave it out with --ignore-columns")
                    .arg(name));
        Parameter parameter = readParameter(table, column, study.trials);
        parameter.role = sizes.contains(column) ? Role::Size : Role::Knob;
        if (!parameter.values.empty())
            study.space.parameters.push_back(std::move(parameter));
    }
    return study;
}

} // namespace breakeven
