#include "core/runners/worker/WorkerRunner.h"

#include "core/base/Wording.h"
#include "core/json/SpaceJson.h"
#include "core/runners/worker/Protocol.h"

#include <QJsonArray>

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
    if (m_command.site
        && deviceFromGreeting(m_worker->greeting()["device"], m_command.site->name()).fingerprint
            != m_target.device.fingerprint) {
        m_worker.reset();
        throw otherHardware(m_target.device.id);
    }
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

void WorkerRunner::send(const char* operation, const Request& request)
{
    QJsonObject line{{"op", operation},
                     {"kernel", m_kernel},
                     {"config", toJson(request.config)},
                     {"load", pathsJson(request.load)},
                     {"save", pathsJson(request.save)},
                     {"expect", pathsJson(request.expect)},
                     {"rtol", request.relativeTolerance},
                     {"atol", request.absoluteTolerance},
                     {"record", request.onlyRecords},
                     {"slice", request.wantsSlice},
                     {"caches", cachesName(request.caches)},
                     {"limit_s", request.timeoutSeconds / 2}}; // a slow config gets fewer samples, not a timeout
    if (request.isFirstLook)
        line["brief"] = true;
    if (request.hopelessSeconds)
        line["announce_call"] = true;
    if (request.isProjected)
        line["projected"] = true;
    if (request.samplingSeconds)
        line["budget_s"] = *request.samplingSeconds;
    if (request.cutoffSeconds)
        line["cutoff_s"] = *request.cutoffSeconds;
    m_worker->send(line);
}

template <class Action>
auto WorkerRunner::persistently(const Action& action)
{
    return breakeven::persistently(m_command.site.get(), *m_control, action, [this] { m_worker.reset(); });
}

Inspection WorkerRunner::inspect(const Request& request)
{
    if (!m_command.canStart())
        return {};
    if (m_command.site && !(request.load.empty() && request.save.empty()))
        throw InputError(Text::tr("Arrays can be loaded and saved only on this machine's devices"));
    return persistently([&]() -> Inspection {
        if (!m_worker)
            start(threadsFor(request.config));
        send("inspect", request);
        const Child::Answer answer = m_worker->receive(inspectionSeconds, *m_control);
        if (answer.outcome != Child::Outcome::Line)
            m_worker.reset(); // measuring the config will show the same fault, and record it as a trial
        Inspection inspection = inspectionFromAnswer(answer.line);
        return inspection.wholeSize && std::exchange(m_parked, {}) ? inspect(request) : inspection;
    });
}

void WorkerRunner::begin()
{
    const int threads = threadsFor(m_request.config);
    // The threads are set when a worker starts. A search mostly comes back to the last number, and finds its operands
    // there.
    if (threads != m_threads && !m_command.site && (m_worker || threads == m_parkedThreads)) {
        std::swap(m_worker, m_parked);
        std::swap(m_threads, m_parkedThreads);
    }
    if (!m_worker || threads != m_threads)
        start(threads);
    m_worker->takeOutput();
    send("measure", m_request);
}

void WorkerRunner::submit(const Request& request)
{
    m_sinceSubmit.start();
    m_request = request;
    persistently([&] { begin(); });
}

Outcome WorkerRunner::collect()
{
    return persistently([&] {
        if (!m_worker)
            begin();
        Outcome outcome = awaitOutcome();
        if (outcome.status != Status::Invalid || !std::exchange(m_parked, {}))
            return outcome;
        begin(); // it may have lacked the other worker's memory
        return awaitOutcome();
    });
}

Outcome WorkerRunner::awaitOutcome()
{
    Worker& process = *m_worker;
    double allowedSeconds = std::max(m_request.timeoutSeconds, inspectionSeconds);
    bool inReference = false;
    Child::Answer answer = process.receive(allowedSeconds, *m_control);
    while (answer.line.contains("event")) {
        inReference = answer.line["event"] == "reference";
        allowedSeconds = inReference         ? timeoutsForReference * m_request.timeoutSeconds
            : answer.line["event"] == "call" ? m_request.patienceSeconds()
                                             : m_request.timeoutSeconds;
        answer = process.receive(allowedSeconds, *m_control);
    }

    Outcome outcome = outcomeFromAnswer(answer.line, process.greeting()["device"], kernelGreeting());
    outcome.output = process.takeOutput();
    if (answer.outcome == Child::Outcome::TimedOut) {
        outcome.status = Status::TimedOut;
        outcome.message = (inReference ? Text::tr("its reference was not computed within %1; raise the timeout")
                                       : Text::tr("it did not end within %1"))
                              .arg(formatStoredSeconds(allowedSeconds));
    } else if (answer.outcome == Child::Outcome::Died) {
        outcome.status = process.diedOfSignal() ? Status::Crashed : Status::Failed;
        outcome.message = Text::tr("the worker ended with %1").arg(process.causeOfDeath());
    }
    const int threadsInUse = outcome.provenance.threads;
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
