#pragma once

#include "core/base/Control.h"

#include <QJsonObject>
#include <QProcess>

namespace breakeven {

/// A helper program that answers in JSON lines. It has a process group of its own, which ends with this object.
/// Use it from one thread only.
class Child
{
public:
    enum class Outcome : std::uint8_t { Line, Died, TimedOut };

    struct Answer
    {
        Outcome outcome;
        QJsonObject line;
    };

    Child(const QString& program, const QStringList& arguments, const QProcessEnvironment& environment);
    ~Child();
    Q_DISABLE_COPY_MOVE(Child)

    void send(const QJsonObject& line);
    /// Throws Cancelled within a moment of a stop.
    Answer receive(double timeoutSeconds, const Control& control);

    /// The end of what it has printed since the last call.
    QString takeOutput();
    /// After Outcome::Died.
    bool diedOfSignal() const { return m_process.exitStatus() == QProcess::CrashExit; }
    QString causeOfDeath() const;

private:
    void drainOutput();

    QProcess m_process;
    qint64 m_group = 0;
    QByteArray m_output;
};

/// A path below the folder of Breakeven's helper programs, which is found relative to the running program.
QString helperPath(const QString& relative);

} // namespace breakeven
