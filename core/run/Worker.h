#pragma once

#include "core/base/Child.h"

namespace breakeven {

/// How to start a worker for one device.
struct WorkerCommand
{
    QString program;
    QString device;
    QStringList skippedPlugins; ///< those that crash a worker as it loads them
};

/// A worker died while it loaded this plugin.
class PluginCrash : public Error
{
public:
    PluginCrash(QString plugin, const QString& cause)
        : Error(cause)
        , plugin(std::move(plugin))
    {
    }

    QString plugin;
};

/// A running worker that has said what it can do.
class Worker
{
public:
    static constexpr int protocolVersion = 1;

    /// With 0 threads it uses every core. Throws if it does not start.
    Worker(const WorkerCommand& command, int threads, const Control& control);

    const QJsonObject& greeting() const { return m_greeting; }
    Child& process() { return m_child; }

    /// The devices that a worker program was built for, as it lists them.
    static QJsonArray listDevices(const QString& program, const Control& control);

private:
    Child m_child;
    QJsonObject m_greeting;
};

} // namespace breakeven
