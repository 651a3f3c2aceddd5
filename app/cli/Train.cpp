#include "app/cli/Command.h"
#include "app/common/ModelFacts.h"
#include "core/jobs/TrainJob.h"

namespace breakeven::cli {
namespace {

Output showTrain(const TrainJob&, const TrainJob::Report& report)
{
    const auto& [study, model] = report;
    QJsonObject json{{"trials", model.trialCount}, {"held_out", QJsonValue()}};
    if (!model.heldOut)
        return {json, Cli::tr("Trained, but on too few trials to hold any out; its error is unknown.")};
    const Evaluation& held = *model.heldOut;
    QJsonObject medians;
    QJsonObject means;
    for (const Method method : allMethods) {
        medians[methodName(method)] = held.errorsOf(method).median;
        means[methodName(method)] = held.errorsOf(method).mean;
    }
    QJsonObject influences;
    for (const auto& [input, factor] : held.influences)
        influences[input] = factor;
    json["held_out"] = held.bySize ? "sizes" : "trials";
    json["median_error"] = medians;
    json["mean_error"] = means;
    json["noise_floor"] = orNull(held.noiseFloor);
    json["coverage"] = held.coverage();
    json["influence"] = influences;
    return {json, aligned(accuracyRows(study, &model))};
}

} // namespace

Command trainCommand()
{
    return commandOf(showTrain);
}

} // namespace breakeven::cli
