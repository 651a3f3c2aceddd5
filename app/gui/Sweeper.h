#pragma once

#include "app/gui/Workspace.h"
#include "core/sweep/Budget.h"

#include <deque>

namespace breakeven {

/// Runs sweeps and trainings for the window, in the background, one at a time.
class Sweeper : public QObject
{
    Q_OBJECT

public:
    enum class State : std::uint8_t { Idle, Sweeping, Paused, Training, Stopping };

    /// What Run adds to a study whose budget is spent.
    static constexpr int extraTrials = 20;

    explicit Sweeper(Workspace& workspace);
    ~Sweeper() override;

    State state() const { return m_state; }
    bool isIdle() const { return m_state == State::Idle; }

    /// Sweeps the current study and, if asked, then every other that has not spent its budget. Also ends a pause.
    void run(bool othersToo);
    void pause();
    void stop();
    void train();

signals:
    void stateChanged();
    void progressed(const QString& text, double share);

private:
    class Listener;

    void setState(State state);
    bool hasBudgetLeft(const Study& study) const;
    void sweepNext();
    void finish(const QString& text);
    void fail(const QString& message);

    Workspace* m_workspace;
    Control m_control;
    State m_state = State::Idle;
    std::deque<std::size_t> m_queue;
};

} // namespace breakeven
