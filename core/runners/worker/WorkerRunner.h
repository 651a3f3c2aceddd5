#pragma once

#include "core/runners/Runner.h"
#include "core/runners/worker/Worker.h"

#include <QElapsedTimer>

namespace breakeven {

/// Runs a plugin's kernel in a worker, here or on a site, and starts another whenever one dies.
class WorkerRunner : public Runner
{
public:
    WorkerRunner(WorkerCommand command, QString kernel, Target target, const Control& control);

    const Target& target() const override { return m_target; }
    Inspection inspect(const Request& request) override;
    void submit(const Request& request) override;
    Outcome collect() override;
    void rest() override
    {
        m_worker.reset();
        m_parked.reset();
    }

private:
    template <class Action>
    auto persistently(const Action& action);
    void start(int threads);
    void begin();
    Outcome awaitOutcome();
    int threadsFor(const Config& config) const;
    void send(const char* operation, const Request& request);
    QJsonObject kernelGreeting() const;

    WorkerCommand m_command;
    QString m_kernel;
    Target m_target;
    const Control* m_control;
    std::unique_ptr<Worker> m_worker;
    int m_threads = 0;
    std::unique_ptr<Worker> m_parked; ///< the one before, with another number of threads
    int m_parkedThreads = 0;
    Request m_request;
    QElapsedTimer m_sinceSubmit;
};

} // namespace breakeven
