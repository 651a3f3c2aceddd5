#include "core/study/Trace.h"

#include "core/base/Error.h"
#include "core/base/Json.h"

namespace breakeven {
namespace {

const QStringList& activityNames()
{
    static const QStringList names{"startup", "joining", "computation", "kernel",   "copy",  "mpi",
                                   "waiting", "region",  "allocation",  "transfer", "beside"};
    return names;
}

QJsonObject tallyJson(const Tally& tally)
{
    return {{"count", tally.count}, {"time_s", tally.seconds}, {"bytes", tally.bytes}};
}

Tally tallyFrom(const QJsonValue& json)
{
    return {json["count"].toDouble(), json["time_s"].toDouble(), json["bytes"].toDouble()};
}

} // namespace

QString activityName(Activity activity)
{
    return activityNames().at(static_cast<int>(activity));
}

void Tally::add(const Tally& other, double weight)
{
    count += weight * other.count;
    seconds += weight * other.seconds;
    bytes += weight * other.bytes;
}

QJsonObject TracedRun::toJson() const
{
    QJsonArray all;
    for (const auto& [region, tally] : regions) {
        QJsonObject json = tallyJson(tally.mean);
        json["kind"] = activityName(region.activity);
        json["label"] = region.label;
        if (!tally.byRank.empty())
            json["by_rank"] = jsonArray(tally.byRank, tallyJson);
        all.append(json);
    }
    QJsonObject digests;
    for (const auto& [path, digest] : code)
        digests[path] = digest;
    QJsonObject json{{"inputs", breakeven::toJson(inputs)},
                     {"status", statusName(status)},
                     {"message", cause},
                     {"output", output},
                     {"wall_s", seconds},
                     {"ranks", ranks},
                     {"threads", threads},
                     {"uses_gpu", usesGpu},
                     {"peak_bytes", peakBytes},
                     {"turns_per_s", turnsPerSecond},
                     {"regions", all},
                     {"code", digests}};
    json["disturbed"] = static_cast<bool>(disturbance);
    if (disturbance) {
        QJsonObject how;
        disturbance.storeIn(how);
        json["disturbance"] = how;
    }
    if (predicted) {
        json["predicted_s"] = predicted->seconds;
        json["low_s"] = predicted->lowSeconds;
        json["high_s"] = predicted->highSeconds;
    }
    return json;
}

TracedRun TracedRun::fromJson(const QJsonObject& json)
{
    const auto damaged = [] { return Error(Text::tr("A traced run cannot be read")); };
    const std::optional<Status> status = statusFromName(json["status"].toString());
    if (!status)
        throw damaged();
    TracedRun run;
    run.inputs = configFromJson(json["inputs"].toObject());
    run.status = *status;
    run.cause = json["message"].toString();
    run.output = json["output"].toString();
    run.disturbance = Disturbance::storedIn(json["disturbance"].toObject());
    run.seconds = json["wall_s"].toDouble();
    run.ranks = json["ranks"].toInt();
    run.threads = json["threads"].toInt(1);
    run.usesGpu = json["uses_gpu"].toBool();
    run.peakBytes = json["peak_bytes"].toDouble();
    run.turnsPerSecond = json["turns_per_s"].toDouble();
    for (const QJsonValue region : json["regions"].toArray()) {
        const qsizetype activity = activityNames().indexOf(region["kind"].toString());
        if (activity < 0)
            throw damaged();
        run.regions[{static_cast<Activity>(activity), region["label"].toString()}] = {
            tallyFrom(region), fromJsonArray(region["by_rank"], tallyFrom)};
    }
    for (const QJsonObject digests = json["code"].toObject(); const QString& path : digests.keys())
        run.code[path] = digests[path].toString();
    if (json.contains("predicted_s"))
        run.predicted = {json["predicted_s"].toDouble(), json["low_s"].toDouble(), json["high_s"].toDouble()};
    return run;
}

} // namespace breakeven
