#include "core/formats/TableImport.h"

#include "core/formats/Source.h"
#include "core/run/Runner.h"

#include <cmath>
#include <unordered_set>

namespace breakeven {
namespace {

/// A column of words is one feature of the model for each word, so names or notes must not be taken for one.
constexpr std::size_t mostWords = 500;
constexpr std::size_t mostDevices = 500;
/// Checking is the quicker of the two passes.
constexpr double shareOfChecking = 0.2;

bool isMissing(const QString& cell)
{
    static const QStringList missing{"", "nan", "na", "n/a", "inf", "-inf", "null", "none", "-"};
    return cell.isEmpty() || (!cell.back().isDigit() && missing.contains(cell, Qt::CaseInsensitive));
}

/// What the cells of one parameter have been so far.
struct Census
{
    qsizetype column;
    bool hasWords = false;
    bool hasNumbers = false;
    Table::Row firstWord = {};
    double least = std::numeric_limits<double>::max();
    QStringList first = {}; ///< different ones, up to one more than a column of words may have
    std::unordered_set<QString> seen = {};
};

/// Reads a table in two passes: the first finds its parameters and devices, and the second makes its trials.
class Timings
{
public:
    Timings(const Table& head, const ImportOptions& options)
        : m_table(head)
        , m_roles(rolesOf(head, options))
        , m_name(sourceName(head.path))
        , m_isOwn(head.header[columnOf(ColumnRole::Time)].compare("kernel_s", Qt::CaseInsensitive) == 0)
        , m_status(head.column("status"))
        , m_knowsStatuses(!options.ignoredColumns.contains("status", Qt::CaseInsensitive))
        , m_stale(m_isOwn ? head.column("stale") : -1)
        , m_disturbed(m_isOwn ? head.column("disturbed") : -1)
        , m_message(m_isOwn ? head.column("message") : -1)
    {
        const QString time = head.header[columnOf(ColumnRole::Time)];
        const QString unit = options.unit.isEmpty() ? unitInName(time) : unitInName("in " + options.unit);
        if (unit.isEmpty())
            throw InputError(
                Text::tr("Give the unit of the column %1 with --unit: %2").arg(time, timeUnits().join(", ")));
        for (const auto& [cost, role] : {std::pair{Cost::Kernel, ColumnRole::Time},
                                         {Cost::Upload, ColumnRole::Upload},
                                         {Cost::Download, ColumnRole::Download}}) {
            const QString own = cost == Cost::Kernel ? unit : unitInName(head.header.value(columnOf(role)));
            m_times[cost] = {columnOf(role), std::pow(1e3, timeUnits().indexOf(own.isEmpty() ? unit : own))};
        }
        for (qsizetype column = 0; column < head.header.size(); ++column) {
            const QString& name = head.header[column];
            if (name.isEmpty() || (m_roles[column] != ColumnRole::Knob && m_roles[column] != ColumnRole::Size))
                continue;
            if (isResultColumn(name))
                throw InputError(
                    Text::tr(
                        "A parameter cannot be named \"%1\"; rename the column, or leave it out with --ignore-columns")
                        .arg(name));
            m_censuses.push_back({column});
        }
        m_commasAreDecimal = head.separator != ',' || std::ranges::any_of(head.rows, [&](const Table::Row& row) {
                                 return row.cells[m_times[Cost::Kernel].column].contains(',');
                             });
    }

    /// The first pass. Returns whether the row is an ok trial.
    bool check(const Table::Row& row)
    {
        const Trial trial = resultOf(row);
        std::size_t hash = qHash(trial.device);
        for (Census& census : m_censuses) {
            count(census, row);
            hash = qHashMulti(hash, row.cells[census.column], census.column);
        }
        m_configHashes.push_back(hash);
        m_last = row;
        m_isHost.try_emplace(trial.device, true).first->second &=
            trial.samples[Cost::Upload].isEmpty() && trial.samples[Cost::Download].isEmpty();
        if (m_isHost.size() > mostDevices)
            m_table.reject(row, Text::tr("there are over %1 devices; is that the column of devices?").arg(mostDevices));
        return trial.isOk();
    }

    /// After the first pass.
    void describe(Import& import)
    {
        static const QStringList totals{"total", "totals", "average", "summe", "gesamt", "mittelwert"};
        if (totals.contains(m_last.cells.value(0), Qt::CaseInsensitive)
            || (m_last.cells.size() > 2 && m_last.cells.count(QString()) == m_last.cells.size() - 1))
            m_table.reject(m_last, Text::tr("this looks like a total or a footer, not a trial; delete it"));
        for (const Census& census : m_censuses) {
            if (census.hasWords && census.hasNumbers && m_roles[census.column] == ColumnRole::Size)
                rejectCell(census.firstWord, census.column);
            if (census.hasWords && census.hasNumbers)
                import.notes << Text::tr("The column %1 is taken as words, because of line %2.")
                                    .arg(m_table.header[census.column])
                                    .arg(census.firstWord.line);
        }
        std::ranges::sort(m_configHashes);
        if (const std::size_t repeats = std::ranges::unique(m_configHashes).size(); repeats > 0)
            import.notes << Text::tr(
                                "Rows that repeat a config: %L1. Each is a trial, so the fastest counts as the best.")
                                .arg(repeats);
        import.study.name = m_name;
        for (const auto& [id, isHost] : m_isHost)
            import.study.devices.push_back(importedDevice(id, m_table.path, isHost));
        std::erase_if(m_censuses, [&](const Census& census) {
            const bool isLabel = census.hasWords && census.seen.size() > mostWords;
            if (isLabel)
                import.notes << Text::tr("The column %1 has over %2 different words, and is left out.")
                                    .arg(m_table.header[census.column])
                                    .arg(mostWords);
            return isLabel || census.seen.empty();
        });
        for (const Census& census : m_censuses)
            import.study.space.parameters.push_back(parameterOf(census));
    }

    /// The second pass.
    Trial trialOf(const Table::Row& row) const
    {
        Trial trial = resultOf(row);
        for (const Census& census : m_censuses) {
            if (const QString& cell = row.cells[census.column];
                !cell.isEmpty() && (isWords(census) || !isMissing(cell)))
                trial.config[m_table.header[census.column]] = valueOf(census, row);
        }
        return trial;
    }

    QString guessedRoles() const
    {
        QStringList parts;
        for (qsizetype i = 0; i < m_table.header.size(); ++i) {
            if (m_roles[i] != ColumnRole::Knob && !m_table.header[i].isEmpty()
                && !(m_isOwn && isResultColumn(m_table.header[i])))
                parts << QString("%1 (%2)").arg(m_table.header[i], roleLabel(m_roles[i]));
        }
        return parts.isEmpty() ? QString() : Text::tr("Columns were taken as: %1.").arg(parts.join(", "));
    }

private:
    struct TimeColumn
    {
        qsizetype column = -1;
        double perSecond = 1;
    };

    qsizetype columnOf(ColumnRole role) const
    {
        const auto found = std::ranges::find(m_roles, role);
        return found == m_roles.end() ? -1 : found - m_roles.begin();
    }

    /// In a table that commas separate, "4,4" is a pair, unless the times have decimal commas too.
    bool isNumber(const QString& cell) const
    {
        return (m_commasAreDecimal || !cell.contains(',')) && parseDecimal(cell);
    }

    void count(Census& census, const Table::Row& row) const
    {
        const QString& cell = row.cells[census.column];
        if (cell.isEmpty() || (census.seen.size() <= mostWords ? !census.seen.insert(cell).second : census.hasWords))
            return;
        if (std::cmp_less(census.first.size(), census.seen.size()))
            census.first << cell;
        if (isNumber(cell)) {
            census.hasNumbers = true;
            census.least = std::min(census.least, census.hasWords ? 0 : m_table.number(row, census.column).value_or(0));
        } else if (!isMissing(cell) && !std::exchange(census.hasWords, true)) {
            census.firstWord = row;
        }
    }

    static bool isWords(const Census& census) { return census.hasWords || !census.hasNumbers; }

    [[noreturn]] void rejectCell(const Table::Row& row, qsizetype column) const
    {
        m_table.reject(
            row, Text::tr("\"%1\" in the column %2 is not a number").arg(row.cells[column], m_table.header[column]));
    }

    Status statusOf(const Table::Row& row) const
    {
        if (m_status < 0)
            return Status::Ok;
        static const QStringList good{"", "success", "succeeded", "correct", "passed", "pass", "valid", "done"};
        static const QStringList bad{"fail", "failure", "error", "timeout", "oom", "planned", "running"};
        const QString word = row.cells.value(m_status).toLower();
        if (good.contains(word) || bad.contains(word))
            return good.contains(word) ? Status::Ok : Status::Failed;
        const std::optional<Status> status = statusFromName(word);
        if (!status && m_knowsStatuses)
            m_table.reject(row,
                           Text::tr("the status \"%1\" is none of ok, success, failed and the like; rename that "
                                    "column, or leave it out with --ignore-columns")
                               .arg(word));
        return status.value_or(Status::Ok);
    }

    Value valueOf(const Census& census, const Table::Row& row) const
    {
        return isWords(census) ? Value(row.cells[census.column])
                               : Value(m_table.number(row, census.column).value_or(0));
    }

    Parameter parameterOf(const Census& census) const
    {
        Parameter parameter;
        parameter.name = m_table.header[census.column];
        parameter.role = m_roles[census.column] == ColumnRole::Size ? Role::Size : Role::Knob;
        parameter.type = isWords(census) ? ValueType::Word : ValueType::Real;
        parameter.listedOnly = isWords(census);
        for (const QString& cell : census.first) {
            if (!isWords(census) && isMissing(cell))
                continue;
            if (const Value value = valueOf(census, {QStringList(census.column + 1, cell)});
                std::ranges::count(parameter.values, value) == 0)
                parameter.values.push_back(value);
        }
        parameter.defaultValue = parameter.values.front();
        parameter.minimum = census.least > 0 ? std::numeric_limits<double>::min() : census.least;
        parameter.maximum = std::numeric_limits<double>::max();
        return parameter;
    }

    /// 0 where it is missing.
    double amount(const Table::Row& row, qsizetype column) const
    {
        const std::optional<double> number = column < 0 ? 0 : m_table.number(row, column);
        if (!number && !isMissing(row.cells[column]))
            rejectCell(row, column);
        return number.value_or(0);
    }

    Trial resultOf(const Table::Row& row) const
    {
        Outcome outcome;
        outcome.status = statusOf(row);
        outcome.message = row.cells.value(m_message);
        for (const Cost cost : allCosts) {
            if (const double seconds = amount(row, m_times[cost].column) / m_times[cost].perSecond; seconds > 0)
                outcome.seconds[cost] = {seconds};
        }
        Trial trial;
        // The prefix keeps an imported "openmp" from being taken for this machine's.
        const QString device = row.cells.value(columnOf(ColumnRole::Device));
        trial.device = m_name + '/' + (device.isEmpty() ? QStringLiteral("device") : device);
        trial.work = Work{amount(row, columnOf(ColumnRole::Flops)), amount(row, columnOf(ColumnRole::Bytes))};
        record(trial, std::move(outcome));
        // Only the stale rows of an exported table get a hash that differs from the study's, which has none.
        if (row.cells.value(m_stale).compare(u"true", Qt::CaseInsensitive) == 0)
            trial.sourceHash = "stale";
        if (row.cells.value(m_disturbed).compare(u"true", Qt::CaseInsensitive) == 0)
            Disturbance{"cores", 0}.storeIn(trial.provenance);
        return trial;
    }

    Table m_table;
    std::vector<ColumnRole> m_roles;
    QString m_name;
    bool m_isOwn; ///< it has Breakeven's columns of results
    qsizetype m_status;
    bool m_knowsStatuses; ///< otherwise a word that is no known status is passed over
    qsizetype m_stale;
    qsizetype m_disturbed;
    qsizetype m_message;
    PerCost<TimeColumn> m_times;
    std::vector<Census> m_censuses;
    std::map<QString, bool> m_isHost;
    bool m_commasAreDecimal = true;
    std::vector<std::size_t> m_configHashes;
    Table::Row m_last;
};

} // namespace

Import readTimings(const QString& path, const QByteArray& text, const ImportOptions& options, const Control& control,
                   const std::function<void(double)>& progressed)
{
    const TableText table(path, text,
                          options.timeColumn.isEmpty() ? QStringList() : QStringList{options.timeColumn.trimmed()});
    if (table.head().rows.empty())
        throw InputError(Text::tr("%1 has no rows below its header").arg(path));
    const auto within = [&control, progressed](double from, double to) {
        return [=, &control](double share) {
            control.throwIfStopped();
            progressed(std::lerp(from, to, share));
        };
    };
    Timings timings(table.head(), options);
    Import import{{}, Text::tr("A table")};
    table.forEachRow(
        [&](const Table::Row& row) {
            ++import.rows;
            import.failed += timings.check(row) ? 0 : 1;
        },
        within(0, shareOfChecking));
    timings.describe(import);
    if (options.timeColumn.isEmpty() && !timings.guessedRoles().isEmpty())
        import.notes << timings.guessedRoles();
    import.trials = [=](const TrialSink& take) {
        table.forEachRow([&](const Table::Row& row) { take(timings.trialOf(row)); }, within(shareOfChecking, 1));
    };
    return import;
}

} // namespace breakeven
