#include "core/json/SetupJson.h"

#include "core/study/TradeOffs.h"

namespace breakeven {

QJsonObject toJson(const CommandSpec& spec)
{
    const CommandSpec stored = spec.masked();
    QJsonObject json;
    for (const CommandSpec::Field& field : CommandSpec::fields()) {
        if (const QStringList given = stored.values(field); !given.isEmpty())
            json[field.key] = field.list ? QJsonValue(jsonArray(given)) : given.first();
    }
    return json;
}

CommandSpec specFromJson(const QJsonObject& json)
{
    CommandSpec spec;
    for (const CommandSpec::Field& field : CommandSpec::fields()) {
        const QJsonValue value = json[field.key];
        spec.set(field, value.isDouble() ? QStringList{Value(value.toDouble()).text()} : stringsOf(value));
    }
    return spec;
}

QJsonObject toJson(const Setup& setup)
{
    QJsonObject lists;
    for (const auto& [name, values] : setup.settings)
        lists[name] = jsonArray(values, asJson);
    QJsonObject limits;
    for (const auto& [metric, most] : setup.limits)
        limits[metricName(metric)] = most;
    return {{"code", toJson(setup.spec)},
            {"devices", jsonArray(setup.devices)},
            {"set", lists},
            {"where", jsonArray(setup.constraints)},
            {"strategy", strategyName(setup.strategy)},
            {"trials", orNull(setup.trials)},
            {"time_s", orNull(setup.seconds)},
            {"timeout_s", setup.timeoutSeconds},
            {"seed", static_cast<qint64>(setup.seed)},
            {"stop_early", setup.stopsEarly},
            {"priors", jsonArray(setup.priors)},
            {"afresh", setup.startsAfresh},
            {"caches", cachesName(setup.caches)},
            {"calls", setup.usage.calls},
            {"resident", jsonArray(setup.usage.resident)},
            {"host_memory", hostMemoryName(setup.usage.hostMemory)},
            {"objective", objectiveName(setup.objective)},
            {"against", setup.against ? metricName(*setup.against) : QJsonValue()},
            {"limits", limits},
            {"footprints", toJson(setup.footprints)}};
}

Setup setupFromJson(const QJsonObject& json)
{
    Setup setup;
    setup.spec = specFromJson(json["code"].toObject());
    setup.devices = stringsOf(json["devices"]);
    const QJsonObject lists = json["set"].toObject();
    for (const QString& name : lists.keys())
        setup.settings[name] = fromJsonArray(lists[name], valueFromJson);
    setup.constraints = stringsOf(json["where"]);
    setup.strategy = strategyFromName(json["strategy"].toString());
    if (json["trials"].isDouble())
        setup.trials = json["trials"].toInt();
    setup.seconds = optionalNumber(json["time_s"]);
    setup.timeoutSeconds = json["timeout_s"].toDouble();
    setup.seed = static_cast<quint32>(json["seed"].toInteger());
    setup.stopsEarly = json["stop_early"].toBool();
    setup.priors = stringsOf(json["priors"]);
    setup.startsAfresh = json["afresh"].toBool();
    setup.caches = cachesFromName(json["caches"].toString("warm"));
    setup.usage = {json["calls"].toInteger(1), stringsOf(json["resident"]),
                   hostMemoryFromName(json["host_memory"].toString("pageable"))};
    setup.objective = objectiveFromName(json["objective"].toString("time"));
    if (json["against"].isString())
        setup.against = tradedMetricFromName(json["against"].toString());
    const QJsonObject limits = json["limits"].toObject();
    for (const QString& name : limits.keys())
        setup.limits[tradedMetricFromName(name)] = limits[name].toDouble();
    setup.footprints = footprintsFromJson(json["footprints"]);
    return setup;
}

} // namespace breakeven
