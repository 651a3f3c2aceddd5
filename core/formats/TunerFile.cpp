#include "core/formats/TunerFile.h"

#include "core/formats/Columns.h"
#include "core/formats/Source.h"

namespace breakeven::tuner {
namespace {

constexpr int mostDepth = 50;

std::string objectiveOf(const Json& json)
{
    const Json& first = json.is_array() && !json.empty() ? json.front() : json;
    return first.is_string() ? first.get<std::string>() : "time";
}

/// Without a unit, an objective such as GFLOP/s would make the slowest config win.
void requireTime(const std::string& objective)
{
    if (const QString name = QString::fromStdString(objective);
        !name.contains("time", Qt::CaseInsensitive) && unitInName(name).isEmpty())
        throw InputError(Text::tr("it has no time, and its objective %1 is none").arg(name));
}

Status statusOf(const QString& word)
{
    static const std::map<QString, Status> known{{"correct", Status::Ok},
                                                 {"ok", Status::Ok},
                                                 {"compile", Status::BuildFailed},
                                                 {"compilationfailed", Status::BuildFailed},
                                                 {"compilationfailedconfig", Status::BuildFailed},
                                                 {"timeout", Status::TimedOut},
                                                 {"correctness", Status::WrongResult},
                                                 {"validationfailed", Status::WrongResult},
                                                 {"constraints", Status::Invalid},
                                                 {"invalidconfig", Status::Invalid},
                                                 {"devicelimitsexceeded", Status::Invalid}};
    const auto found = known.find(word.trimmed().toLower());
    return found == known.end() ? Status::Failed : found->second;
}

Entry fromT4(const Json& entry)
{
    Entry result{entry.at("configuration"), statusOf(textOf(entry.at("invalidity"))), textOf(entry.at("invalidity"))};
    std::string taken = "time";
    for (const std::string& name : {objectiveOf(member(entry, "objectives")), std::string("time")}) {
        for (const Json& each : member(entry, "measurements")) {
            if (member(each, "name") == name) {
                result.times[Cost::Kernel] = numberOf(member(each, "value"));
                result.units[Cost::Kernel] = textOf(member(each, "unit"));
                taken = name;
            }
        }
    }
    if (result.units[Cost::Kernel].isEmpty())
        requireTime(taken);
    for (const Json& each : member(entry, "measurements")) {
        if (const Json& name = member(each, "name"); name == "upload_time" || name == "download_time") {
            const Cost cost = name == "upload_time" ? Cost::Upload : Cost::Download;
            result.times[cost] = numberOf(member(each, "value"));
            result.units[cost] = textOf(member(each, "unit"));
        }
    }
    return result;
}

Entry fromKtt(const Json& entry)
{
    Entry result{.status = statusOf(textOf(entry.at("Status"))), .message = textOf(entry.at("Status"))};
    for (const Json& each : entry.at("Configuration"))
        result.config[each.at("Name").get<std::string>()] = each.at("Value");
    result.times[Cost::Kernel] = numberOf(entry.at("TotalDuration"));
    return result;
}

Entry fromCache(const Json& entry, const Json& header)
{
    Entry result;
    if (!entry.contains("time") && !entry.contains("__error__"))
        requireTime(objectiveOf(member(header, "objective")));
    for (const Json& name : header.at("tune_params_keys"))
        result.config[name.get<std::string>()] = entry.at(name.get<std::string>());
    result.times[Cost::Kernel] =
        numberOf(entry.contains("time") ? entry["time"] : member(entry, objectiveOf(member(header, "objective"))));
    for (const Json& field : entry) {
        if (const QString word = textOf(field);
            word.endsWith("FailedConfig") || word == "InvalidConfig" || word == "ErrorConfig") {
            result.status = statusOf(word);
            result.message = word;
        }
    }
    return result;
}

/// Takes each entry out as it is parsed, so that the document never holds them, and an interrupted one still gives
/// them.
class Scanner
{
public:
    Json header = Json::object();
    std::string list;        ///< the key of the entries, which tells the format
    std::vector<Json> early; ///< entries of a cache whose header follows them
    std::vector<Entry> results;

    bool see(int depth, Json::parse_event_t event, const Json& parsed)
    {
        using enum Json::parse_event_t;
        if (depth > mostDepth)
            throw InputError(Text::tr("it is nested too deeply"));
        if (depth == 1 && event == key) {
            m_key = parsed.get<std::string>();
            list = m_key == "results" || m_key == "Results" || m_key == "cache" ? m_key : list;
        } else if (depth == 1 && m_key != list && (event == value || event == object_end || event == array_end)) {
            header[m_key] = parsed;
        } else if (depth == 2 && m_key == list && event == object_end) {
            if (list == "cache" && !header.contains("tune_params_keys"))
                early.push_back(parsed);
            else
                take(parsed);
            return false;
        }
        return true;
    }

    void take(const Json& entry)
    {
        try {
            results.push_back(list == "cache"         ? fromCache(entry, header)
                                  : list == "results" ? fromT4(entry)
                                                      : fromKtt(entry));
            if (!results.back().config.is_object()
                || !std::ranges::all_of(results.back().config, [](const Json& value) { return value.is_primitive(); }))
                throw InputError(
                    Text::tr("entry %1 has a parameter that is neither a number nor a word").arg(results.size()));
            requireFewColumns(static_cast<qsizetype>(results.back().config.size()));
        } catch (const Json::exception& error) {
            throw InputError(Text::tr("entry %1 cannot be read: %2")
                                 .arg(results.size() + 1)
                                 .arg(QString(error.what()).section("] ", 1)));
        }
    }

private:
    std::string m_key;
};

/// Returns a note if the file is not whole.
QString scan(Scanner& scanner, const QByteArray& text, const Control& control)
{
    try {
        std::ignore =
            Json::parse(text.begin(), text.end(), [&](int depth, Json::parse_event_t event, const Json& parsed) {
                control.throwIfStopped();
                return scanner.see(depth, event, parsed);
            });
    } catch (const Json::parse_error& error) {
        const QByteArray rest = text.mid(static_cast<qsizetype>(error.byte)).trimmed();
        if (scanner.list != "cache" || !rest.isEmpty())
            throw InputError(QString(error.what()).section("] ", 1));
        const QByteArray end = text.right(64).trimmed();
        return end.endsWith("},") || end.endsWith('}') || end.endsWith('{')
            ? Text::tr("The tuner was interrupted; every entry was read.")
            : Text::tr("The tuner was interrupted, and its last entry is torn and left out.");
    } catch (const Json::exception& error) {
        throw InputError(QString(error.what()).section("] ", 1));
    }
    for (const Json& entry : scanner.early)
        scanner.take(entry);
    return {};
}

} // namespace

File parse(const QByteArray& text, const Control& control)
{
    static const std::map<std::string, Format> formats{
        {"", Format::Unknown}, {"results", Format::T4}, {"Results", Format::Ktt}, {"cache", Format::KernelTunerCache}};
    Scanner scanner;
    const QString note = scan(scanner, text, control);
    return {formats.at(scanner.list), std::move(scanner.header), std::move(scanner.results), note};
}

QString textOf(const Json& json)
{
    return json.is_string() ? QString::fromStdString(json.get<std::string>()) : QString();
}

const Json& member(const Json& json, std::string_view key)
{
    static const Json none;
    return json.is_object() && json.contains(key) ? json[key] : none;
}

double numberOf(const Json& json)
{
    return json.is_number() ? json.get<double>() : parseNumber(textOf(json)).value_or(0);
}

} // namespace breakeven::tuner
