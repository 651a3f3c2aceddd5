#include "core/run/WorkerRunner.h"

#include "core/base/Json.h"
#include "core/base/Wording.h"

namespace breakeven {
namespace {

/// A reference is plain float64 code and is computed once for all trials of a size, so it gets several timeouts.
constexpr double timeoutsForReference = 10;
constexpr double inspectionSeconds = 20;

QJsonObject pathsJson(const std::map<QString, QString>& paths)
{
    QJsonObject json;
    for (const auto& [operand, path] : paths)
        json[operand] = path;
    return json;
}

OperandInfo operandFromJson(const QJsonValue& json)
{
    const auto extent = [](const QJsonValue& item) { return static_cast<std::size_t>(item.toInteger()); };
    return {json["name"].toString(), json["element"].toString(), fromJsonArray(json["shape"], extent),
            json["read"].toBool(),   json["written"].toBool(),   json["bytes"].toInteger()};
}

Slice sliceFromJson(const QJsonValue& json)
{
    Slice slice{json["operand"].toString(), json["width"].toInt(), json["height"].toInt(), json["peak"].toDouble(), {}};
    for (const double level : numbersOf(json["levels"]))
        slice.levels.append(static_cast<char>(static_cast<int>(level)));
    return slice;
}

} // namespace

WorkerRunner::WorkerRunner(WorkerCommand command, QString kernel, Target target, const Control& control)
    : m_command(std::move(command))
    , m_kernel(std::move(kernel))
    , m_target(std::move(target))
    , m_control(&control)
{
}

int WorkerRunner::threadsFor(const Config& config) const
{
    const Parameter* knob = m_target.space.find("threads");
    return knob && knob->stage == Stage::Start ? static_cast<int>(config.at(knob->name).number()) : 0;
}

void WorkerRunner::start(int threads)
{
    m_worker.reset();
    m_worker = std::make_unique<Worker>(m_command, threads, *m_control);
    m_threads = threads;
    if (kernelGreeting()["source_hash"] != m_target.sourceHash) {
        m_worker.reset();
        throw Error(Text::tr("The plugin of %1 has changed since it was loaded. Run again, to measure the new code.")
                        .arg(m_kernel));
    }
}

QJsonObject WorkerRunner::kernelGreeting() const
{
    for (const QJsonValue kernel : m_worker->greeting()["kernels"].toArray()) {
        if (kernel["name"] == m_kernel)
            return kernel.toObject();
    }
    return {};
}

QJsonObject WorkerRunner::provenance() const
{
    const QJsonValue device = m_worker->greeting()["device"];
    const QJsonObject kernel = kernelGreeting();
    return {{"threads", device["threads"]},      {"cores", device["cores"]},       {"binding", device["binding"]},
            {"kokkos", device["kokkos"]},        {"compiler", kernel["compiler"]}, {"flags", kernel["flags"]},
            {"build_hash", kernel["build_hash"]}};
}

void WorkerRunner::send(const char* operation, const Request& request)
{
    QJsonObject line{{"protocol", Worker::protocolVersion},
                     {"op", operation},
                     {"kernel", m_kernel},
                     {"config", toJson(request.config)},
                     {"load", pathsJson(request.load)},
                     {"save", pathsJson(request.save)},
                     {"slice", request.wantsSlice},
                     {"limit_s", request.timeoutSeconds / 2}}; // a slow config gets fewer samples, not a timeout
    if (request.samplingSeconds)
        line["budget_s"] = *request.samplingSeconds;
    if (request.cutoffSeconds)
        line["cutoff_s"] = *request.cutoffSeconds;
    m_worker->process().send(line);
}

Inspection WorkerRunner::inspect(const Request& request)
{
    if (!m_worker)
        start(threadsFor(request.config));
    send("inspect", request);
    const Child::Answer answer = m_worker->process().receive(inspectionSeconds, *m_control);
    Inspection inspection;
    if (answer.outcome != Child::Outcome::Line) {
        m_worker.reset(); // measuring the config will show the same fault, and record it as a trial
        return inspection;
    }
    if (answer.line["status"] == "invalid") {
        inspection.refusal = answer.line["message"].toString();
        inspection.wholeSize = answer.line["whole_size"].toBool();
    }
    inspection.work.flops = answer.line["flops"].toDouble();
    inspection.work.bytes = answer.line["bytes"].toDouble();
    inspection.operands = fromJsonArray(answer.line["operands"], operandFromJson);
    for (const OperandInfo& operand : inspection.operands) {
        const auto bytes = static_cast<double>(operand.bytes);
        inspection.work.uploadBytes += operand.isRead ? bytes : 0;
        inspection.work.downloadBytes += operand.isWritten ? bytes : 0;
    }
    return inspection;
}

void WorkerRunner::submit(const Request& request)
{
    m_sinceSubmit.start();
    const int threads = threadsFor(request.config);
    if (!m_worker || threads != m_threads)
        start(threads);
    m_worker->process().takeOutput();
    m_timeoutSeconds = request.timeoutSeconds;
    send("measure", request);
}

Outcome WorkerRunner::collect()
{
    Child& process = m_worker->process();
    double allowedSeconds = std::max(m_timeoutSeconds, inspectionSeconds);
    bool inReference = false;
    Child::Answer answer = process.receive(allowedSeconds, *m_control);
    while (answer.line.contains("event")) {
        inReference = answer.line["event"] == "reference";
        allowedSeconds = inReference ? timeoutsForReference * m_timeoutSeconds : m_timeoutSeconds;
        answer = process.receive(allowedSeconds, *m_control);
    }

    Outcome outcome;
    outcome.provenance = provenance();
    outcome.output = process.takeOutput();
    if (answer.outcome == Child::Outcome::TimedOut) {
        outcome.status = Status::TimedOut;
        outcome.message = (inReference ? Text::tr("its reference was not computed within %1; raise the timeout")
                                       : Text::tr("it did not end within %1"))
                              .arg(formatSeconds(allowedSeconds));
    } else if (answer.outcome == Child::Outcome::Died) {
        outcome.status = process.diedOfSignal() ? Status::Crashed : Status::Failed;
        outcome.message = Text::tr("the worker ended with %1").arg(process.causeOfDeath());
    } else {
        outcome.status = statusFromName(answer.line["status"].toString()).value_or(Status::Failed);
        outcome.message = answer.line["message"].toString();
        outcome.seconds = {{numbersOf(answer.line["kernel_s"]), numbersOf(answer.line["upload_s"]),
                            numbersOf(answer.line["download_s"])}};
        outcome.slice = sliceFromJson(answer.line["slice"]);
    }
    const int threadsInUse = outcome.provenance["threads"].toInt();
    if (m_threads > 0 && threadsInUse != m_threads) {
        outcome.status = Status::Invalid;
        outcome.message =
            Text::tr("OpenMP gave %1 of the %2 threads; see OMP_THREAD_LIMIT").arg(threadsInUse).arg(m_threads);
    }
    // A kernel that went wrong may have damaged its process, and an error on a GPU can be sticky.
    if (outcome.status != Status::Ok && outcome.status != Status::Invalid)
        m_worker.reset();
    outcome.wallSeconds = static_cast<double>(m_sinceSubmit.nsecsElapsed()) / 1e9;
    return outcome;
}

} // namespace breakeven
