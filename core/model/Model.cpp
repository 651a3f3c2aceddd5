#include "core/model/Model.h"

#include "core/base/Json.h"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace breakeven {
namespace {

double doubtOf(const Ensemble::Opinion& opinion, Cost cost)
{
    return std::sqrt(opinion.variance.at(static_cast<std::size_t>(cost)) + Model::leastVariance);
}

double logSecondsOf(const Ensemble::Opinion& opinion, Cost cost)
{
    return opinion.mean.at(static_cast<std::size_t>(cost));
}

double conformalFactor(std::vector<double> sorted)
{
    // Conformal prediction needs nine scores for 90%. Until then an interval spans at least a factor of 2.7 each way.
    constexpr double uninformed = 20;
    std::ranges::sort(sorted);
    const std::size_t rank = (9 * (sorted.size() + 1) + 9) / 10;
    if (rank <= sorted.size())
        return sorted[rank - 1];
    return sorted.empty() ? uninformed : std::max(uninformed, sorted.back());
}

} // namespace

std::optional<Prediction> Model::predict(const QString& device, const Config& config) const
{
    if (!devices[Cost::Kernel].contains(device))
        return std::nullopt;
    const Ensemble::Opinion opinion = ensemble.evaluate(encoding.encode(device, config));
    Prediction prediction;
    for (const Cost cost : allCosts) {
        const double mean = logSecondsOf(opinion, cost);
        const double reach = intervalFactors[cost] * doubtOf(opinion, cost);
        if (devices[cost].contains(device))
            prediction[cost] = {std::exp(mean), std::exp(mean - reach), std::exp(mean + reach)};
    }
    return prediction;
}

void Model::calibrate(const Scores& scores)
{
    constexpr std::ptrdiff_t kept = 40; // a learning model's older errors are not its present ones
    for (const Cost cost : allCosts) {
        const std::vector<double>& all = scores[cost];
        intervalFactors[cost] = conformalFactor(all);
        recentScores[cost].assign(all.end() - std::min(kept, std::ssize(all)), all.end());
    }
}

void Model::score(const Trial& trial, Scores& to) const
{
    if (!devices[Cost::Kernel].contains(trial.device))
        return;
    const Ensemble::Opinion opinion = ensemble.evaluate(encoding.encode(trial.device, trial.config));
    for (const Cost cost : allCosts) {
        const double seconds = trial.samples[cost].median();
        if (seconds > 0 && devices[cost].contains(trial.device))
            to[cost].push_back(std::abs(std::log(seconds) - logSecondsOf(opinion, cost)) / doubtOf(opinion, cost));
    }
}

bool Model::isCurrent(const Study& study) const
{
    const auto isKnown = [&](const Trial& trial) {
        return study.isUsable(trial) && devices[Cost::Kernel].contains(trial.device);
    };
    const auto usable = std::ranges::count_if(study.trials, [&](const Trial& trial) { return study.isUsable(trial); });
    return sourceHash == study.sourceHash && usable == trialCount
        && std::ranges::count_if(study.trials, isKnown) == usable;
}

QJsonObject Model::toJson() const
{
    QJsonObject json{
        {"inputs", encoding.toJson()},
        {"weights", packFloats(ensemble.weights)},
        {"devices", jsonArray(devices.items, [](const QStringList& ids) { return jsonArray(ids); })},
        {"scores", jsonArray(recentScores.items, [](const std::vector<double>& each) { return jsonArray(each); })},
        {"factors", jsonArray(intervalFactors.items)},
        {"source_hash", sourceHash},
        {"trials", trialCount},
        {"history", jsonArray(history, [](const Checkpoint& at) { return QJsonArray{at.trials, at.fitError}; })}};
    if (heldOut) {
        const Accuracy& accuracy = heldOut->accuracy;
        json["held_out"] = QJsonObject{{"by_size", heldOut->bySize},
                                       {"count", accuracy.count},
                                       {"model", accuracy.modelError},
                                       {"roofline", accuracy.rooflineError},
                                       {"coverage", accuracy.coverage}};
    }
    return json;
}

Model Model::fromJson(const QJsonObject& json)
{
    Model model;
    model.encoding = Encoding::fromJson(json["inputs"]);
    model.ensemble = {model.encoding.width(), unpackFloats(json["weights"])};
    if (model.ensemble.weights.size() != model.ensemble.offset(Ensemble::PartCount))
        throw Error(Text::tr("The stored model is damaged; train it again"));
    for (const Cost cost : allCosts) {
        model.devices[cost] = stringsOf(json["devices"][static_cast<int>(cost)]);
        model.intervalFactors[cost] = json["factors"][static_cast<int>(cost)].toDouble();
        model.recentScores[cost] = numbersOf(json["scores"][static_cast<int>(cost)]);
    }
    model.sourceHash = json["source_hash"].toString();
    model.trialCount = json["trials"].toInt();
    model.history = fromJsonArray(json["history"],
                                  [](const QJsonValue& at) { return Checkpoint{at[0].toInt(), at[1].toDouble()}; });
    if (const QJsonValue held = json["held_out"]; held.isObject()) {
        model.heldOut = {
            {held["count"].toInt(), held["model"].toDouble(), held["roofline"].toDouble(), held["coverage"].toDouble()},
            held["by_size"].toBool()};
    }
    return model;
}

QString packFloats(const std::vector<float>& values)
{
    const std::span bytes = std::as_bytes(std::span(values));
    return QString::fromLatin1(QByteArrayView(bytes).toByteArray().toBase64());
}

std::vector<float> unpackFloats(const QJsonValue& packed)
{
    const QByteArray bytes = QByteArray::fromBase64(packed.toString().toLatin1());
    std::vector<float> values(bytes.size() / sizeof(float));
    std::copy_n(bytes.constData(), values.size() * sizeof(float), reinterpret_cast<char*>(values.data()));
    return values;
}

} // namespace breakeven
