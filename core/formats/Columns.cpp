#include "core/formats/Columns.h"

#include "core/space/Space.h"

#include <QRegularExpression>

namespace breakeven {
namespace {

/// A role that only one column can have.
struct Single
{
    ColumnRole role;
    const char* option;
    QString ImportOptions::* name;
};

constexpr std::array singles{Single{ColumnRole::Time, "--time-column", &ImportOptions::timeColumn},
                             Single{ColumnRole::Device, "--device-column", &ImportOptions::deviceColumn},
                             Single{ColumnRole::Upload, "--upload-column", &ImportOptions::uploadColumn},
                             Single{ColumnRole::Download, "--download-column", &ImportOptions::downloadColumn},
                             Single{ColumnRole::Flops, "--flops-column", &ImportOptions::flopsColumn},
                             Single{ColumnRole::Bytes, "--bytes-column", &ImportOptions::bytesColumn}};

/// Lower case, with spaces between its words.
QString wordsOf(QString name)
{
    static const QRegularExpression joint(R"([^\p{L}\p{N}/]+|(?<=\p{Ll}{2})(?=\p{Lu}))");
    return name.replace(joint, " ").trimmed().toLower();
}

bool has(const QString& name, const QString& pattern)
{
    return wordsOf(name).contains(QRegularExpression("(^| )(" + pattern + ")( |$)"));
}

/// A result that is no time, such as "GB / s".
bool isRate(const QString& name)
{
    static const QRegularExpression perSecond(R"((b|bytes?|flops?|ops?|points?|pts|cells?|1)\s*/\s*s(ec)?\b)",
                                              QRegularExpression::CaseInsensitiveOption);
    return name.contains(perSecond) || has(name, "[gtm]flops?|[gm]bps|bandwidth|throughput|speed ?up|per s(ec|econd)?");
}

bool isMostlyNumbers(const Table& table, qsizetype column)
{
    const auto numbers = std::ranges::count_if(
        table.rows, [&](const Table::Row& row) { return parseDecimal(row.cells[column]).has_value(); });
    return 4 * numbers >= std::ssize(table.rows);
}

ColumnRole roleByName(const Table& table, qsizetype column)
{
    const QString& name = table.header[column];
    if (name.compare("device", Qt::CaseInsensitive) == 0)
        return ColumnRole::Device;
    if (name.isEmpty() || isRate(name) || has(name, "timestamp|date|notes?|comments?|remarks?")
        || has(name, "^(id|index|run|rep|repeat)$"))
        return ColumnRole::Ignored;
    if (has(name,
            "^([nmk]\\d?|n[xyz]|nnz|size|problem "
            "size|length|rows|cols|columns|elements|points|steps|outer|inner|loop\\d|größe)$"))
        return ColumnRole::Size;
    if (!isMostlyNumbers(table, column))
        return has(name, "^(gpu|gpu name|device name|platform)$") ? ColumnRole::Device : ColumnRole::Knob;
    const bool isTime =
        has(name, "times?|runtimes?|duration|elapsed|latency|seconds|zeit|laufzeit") || !unitInName(name).isEmpty();
    if (has(name, "upload|h2d|htod") && !has(name, "bytes"))
        return ColumnRole::Upload;
    if (has(name, "download|d2h|dtoh") && !has(name, "bytes"))
        return ColumnRole::Download;
    if (isTime && !has(name, "steps?"))
        return ColumnRole::Time;
    if (has(name, "^flops$") || has(name, "^bytes$"))
        return has(name, "flops") ? ColumnRole::Flops : ColumnRole::Bytes;
    return ColumnRole::Knob;
}

bool isOwnTable(const Table& table, const ImportOptions& options)
{
    return table.column("kernel_s") >= 0
        && (options.timeColumn.isEmpty() || options.timeColumn.compare("kernel_s", Qt::CaseInsensitive) == 0);
}

/// A table that Breakeven exported has columns of results, which are no parameters.
void markOwnColumns(const Table& table, std::vector<ColumnRole>& roles)
{
    const std::map<QString, ColumnRole> known{{"kernel_s", ColumnRole::Time},
                                              {"device", ColumnRole::Device},
                                              {"upload_s", ColumnRole::Upload},
                                              {"download_s", ColumnRole::Download}};
    for (qsizetype i = 0; i < table.header.size(); ++i) {
        if (const auto found = known.find(table.header[i].toLower()); found != known.end())
            roles[i] = found->second;
        else if (isResultColumn(table.header[i]))
            roles[i] = ColumnRole::Ignored;
        else if (roles[i] != ColumnRole::Size)
            roles[i] = ColumnRole::Knob;
    }
}

QStringList timeCandidates(const Table& table)
{
    QStringList names;
    for (qsizetype i = 0; i < table.header.size(); ++i) {
        if (roleByName(table, i) == ColumnRole::Time)
            names << table.header[i];
    }
    return names;
}

} // namespace

QString roleLabel(ColumnRole role)
{
    constexpr std::array labels{
        QT_TRANSLATE_NOOP("Text", "knob"),   QT_TRANSLATE_NOOP("Text", "size"),   QT_TRANSLATE_NOOP("Text", "time"),
        QT_TRANSLATE_NOOP("Text", "device"), QT_TRANSLATE_NOOP("Text", "upload"), QT_TRANSLATE_NOOP("Text", "download"),
        QT_TRANSLATE_NOOP("Text", "flops"),  QT_TRANSLATE_NOOP("Text", "bytes"),  QT_TRANSLATE_NOOP("Text", "ignore")};
    return Text::tr(labels.at(static_cast<std::size_t>(role)));
}

QStringList timeUnits()
{
    return {"s", "ms", "us", "ns"};
}

QString unitInName(const QString& column)
{
    const QStringList spellings{"(?<= )s|secs?|seconds?|sekunden", "ms|msecs?|mill?iseconds?",
                                "[uµμ]s|[uµμ]secs?|microseconds?", "(?<= )ns|nsecs?|nanoseconds?"};
    for (qsizetype i = 0; i < spellings.size(); ++i) {
        if (has(QString(column).replace(" / ", " ").replace("time/", "time ", Qt::CaseInsensitive), spellings[i])
            && !isRate(column))
            return timeUnits()[i];
    }
    return {};
}

QStringList ImportOptions::words() const
{
    QStringList all;
    const auto add = [&](const char* option, const QString& value) {
        if (!value.isEmpty())
            all << option << value;
    };
    for (const Single& single : singles)
        add(single.option, this->*single.name);
    add("--unit", unit);
    add("--size-columns", sizeColumns.join(','));
    add("--ignore-columns", ignoredColumns.join(','));
    add("--space", spaceFile);
    return all;
}

ImportOptions ImportOptions::of(const QStringList& header, const std::vector<ColumnRole>& roles, const QString& unit)
{
    ImportOptions options{.unit = unit};
    for (qsizetype i = 0; i < header.size(); ++i) {
        const auto* const single = std::ranges::find(singles, roles[i], &Single::role);
        if (single != singles.end() && !std::exchange(options.*single->name, header[i]).isEmpty())
            throw InputError(Text::tr("Only one column can be the %1").arg(roleLabel(roles[i])));
        if (roles[i] == ColumnRole::Size || (roles[i] == ColumnRole::Ignored && !header[i].isEmpty()))
            (roles[i] == ColumnRole::Size ? options.sizeColumns : options.ignoredColumns) << header[i];
    }
    if (options.timeColumn.isEmpty())
        throw InputError(Text::tr("Choose the column that holds the time"));
    return options;
}

std::vector<ColumnRole> guessRoles(const Table& table)
{
    std::vector<ColumnRole> roles;
    for (qsizetype i = 0; i < table.header.size(); ++i)
        roles.push_back(roleByName(table, i));
    if (isOwnTable(table, {}))
        markOwnColumns(table, roles);
    if (const qsizetype named = table.column("device"); named >= 0) {
        std::ranges::replace(roles, ColumnRole::Device, ColumnRole::Knob);
        roles[named] = ColumnRole::Device;
    }
    // Rivals for a role are results of some kind, which as inputs would give the answer away.
    for (const Single& single : singles) {
        if (std::ranges::count(roles, single.role) > 1)
            std::ranges::replace(roles, single.role,
                                 single.role == ColumnRole::Device ? ColumnRole::Knob : ColumnRole::Ignored);
    }
    return roles;
}

std::vector<ColumnRole> rolesOf(const Table& table, const ImportOptions& options)
{
    const auto require = [&](const QString& name) {
        if (table.column(name.trimmed()) < 0)
            throw InputError(
                Text::tr("%1 has no column \"%2\". %3").arg(table.path, name, suggestName(name, table.header)));
        return table.column(name.trimmed());
    };
    std::vector<ColumnRole> roles =
        options.timeColumn.isEmpty() ? guessRoles(table) : std::vector(table.header.size(), ColumnRole::Knob);
    if (isOwnTable(table, options))
        markOwnColumns(table, roles);
    if (table.column("device") >= 0)
        roles[table.column("device")] = ColumnRole::Device;
    if (table.column("status") >= 0)
        roles[table.column("status")] = ColumnRole::Ignored; // it is no input, though it is heeded
    if (!options.sizeColumns.isEmpty())
        std::ranges::replace(roles, ColumnRole::Size, ColumnRole::Knob);
    for (const QString& name : options.sizeColumns)
        roles[require(name)] = ColumnRole::Size;
    for (const Single& single : singles) {
        if (const QString& name = options.*single.name; !name.isEmpty()) {
            std::ranges::replace(roles, single.role, ColumnRole::Ignored);
            roles[require(name)] = single.role;
        }
    }
    for (const QString& name : options.ignoredColumns)
        roles[require(name)] = ColumnRole::Ignored;
    if (std::ranges::count(roles, ColumnRole::Time) == 0) {
        const QStringList candidates = timeCandidates(table);
        throw InputError(Text::tr("It is not clear which column of %1 is the time. Name one with --time-column: %2")
                             .arg(table.path, (candidates.isEmpty() ? table.header : candidates).join(", ")));
    }
    return roles;
}

} // namespace breakeven
