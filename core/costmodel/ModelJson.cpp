#include "core/costmodel/ModelJson.h"

namespace breakeven {
namespace {

Encoding encodingFromJson(const QJsonValue& json)
{
    return {fromJsonArray(json, [](const QJsonValue& input) {
        return ModelInput{
            input["name"].toString(),       stringsOf(input["words"]),
            input["shift"].toDouble(),      input["centre"].toDouble(),
            input["scale"].toDouble(),      input["fallback"].toDouble(),
            input["follows"].toString(),    input["size"].toBool(),
            input["varies"].toBool(),       input["when"].toString(),
            stringsOf(input["when_words"]), {input["measured"][0].toDouble(), input["measured"][1].toDouble()}};
    })};
}

QJsonObject toJson(const Evaluation& evaluation)
{
    return {{"by_size", evaluation.bySize},
            {"count", evaluation.count},
            {"noise_floor", orNull(evaluation.noiseFloor)},
            {"errors",
             jsonArray(evaluation.errors,
                       [](const Evaluation::Errors& each) { return QJsonArray{each.median, each.mean}; })},
            {"checks",
             jsonArray(evaluation.checks,
                       [](const Evaluation::Check& each) {
                           return QJsonArray{static_cast<qint64>(each.trial), each.predictedSeconds};
                       })},
            {"coverages",
             jsonArray(evaluation.coverages,
                       [](const Evaluation::Coverage& each) { return QJsonArray{each.stated, each.observed}; })},
            {"curve",
             jsonArray(evaluation.learningCurve,
                       [](const Evaluation::LearningPoint& each) {
                           return QJsonArray{each.trials, each.modelError, each.neighbourError};
                       })},
            {"influences", jsonArray(evaluation.influences, [](const Evaluation::Influence& each) {
                 return QJsonArray{each.input, each.factor};
             })}};
}

Evaluation evaluationFromJson(const QJsonValue& json)
{
    Evaluation evaluation;
    evaluation.bySize = json["by_size"].toBool();
    evaluation.count = json["count"].toInt();
    evaluation.noiseFloor = optionalNumber(json["noise_floor"]);
    for (int i = 0; i < std::ssize(allMethods); ++i)
        evaluation.errors.at(i) = {json["errors"][i][0].toDouble(), json["errors"][i][1].toDouble()};
    evaluation.checks = fromJsonArray(json["checks"], [](const QJsonValue& each) {
        return Evaluation::Check{static_cast<std::size_t>(each[0].toInteger()), each[1].toDouble()};
    });
    evaluation.coverages = fromJsonArray(json["coverages"], [](const QJsonValue& each) {
        return Evaluation::Coverage{each[0].toDouble(), each[1].toDouble()};
    });
    evaluation.learningCurve = fromJsonArray(json["curve"], [](const QJsonValue& each) {
        return Evaluation::LearningPoint{each[0].toInt(), each[1].toDouble(), each[2].toDouble()};
    });
    evaluation.influences = fromJsonArray(json["influences"], [](const QJsonValue& each) {
        return Evaluation::Influence{each[0].toString(), each[1].toDouble()};
    });
    return evaluation;
}

} // namespace

QJsonArray toJson(const Encoding& encoding)
{
    return jsonArray(encoding.inputs, [](const ModelInput& input) {
        return QJsonObject{{"name", input.name},
                           {"words", jsonArray(input.words)},
                           {"shift", input.shift},
                           {"centre", input.centre},
                           {"scale", input.scale},
                           {"fallback", input.fallback},
                           {"follows", input.follows},
                           {"size", input.isSize},
                           {"varies", input.varies},
                           {"when", input.whenName},
                           {"when_words", jsonArray(input.whenWords)},
                           {"measured", QJsonArray{input.measured.low, input.measured.high}}};
    });
}

QJsonObject toJson(const Model& model)
{
    QJsonObject json{
        {"inputs", toJson(model.encoding)},
        {"weights", packFloats(model.ensemble.weights)},
        {"devices", jsonArray(model.devices.items, [](const QStringList& ids) { return jsonArray(ids); })},
        {"scores",
         jsonArray(model.recentScores.items, [](const std::vector<double>& each) { return jsonArray(each); })},
        {"factors", jsonArray(model.intervalFactors.items)},
        {"source_hash", model.sourceHash},
        {"trials", model.trialCount},
        {"history",
         jsonArray(model.history, [](const Model::Checkpoint& at) { return QJsonArray{at.trials, at.fitError}; })}};
    if (model.heldOut)
        json["held_out"] = toJson(*model.heldOut);
    return json;
}

Model modelFromJson(const QJsonObject& json)
{
    Model model;
    model.encoding = encodingFromJson(json["inputs"]);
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
    model.history = fromJsonArray(
        json["history"], [](const QJsonValue& at) { return Model::Checkpoint{at[0].toInt(), at[1].toDouble()}; });
    if (json["held_out"].isObject())
        model.heldOut = evaluationFromJson(json["held_out"]);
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
