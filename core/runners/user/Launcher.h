#pragma once

#include "core/base/Template.h"
#include "core/runners/Site.h"
#include "core/study/Device.h"
#include "core/study/Trial.h"

namespace breakeven {

/// How one run of a program ended.
struct Launched
{
    Status status;
    QString cause; ///< empty if it is ok
    double seconds;
    QString output;
    double cpuSeconds = 0;
    Disturbance disturbance = {};
    double peakBytes = 0;

    /// From the launcher's answer to an order.
    static Launched fromJson(const QJsonValue& order, const QJsonValue& answer);
};

/// What becomes of the processes that a program leaves in the background.
enum class Orphans : std::uint8_t { Ended, Awaited };

/// Throws InputError for a credential that is not known.
QJsonObject launchOrder(const Invocation& invocation, const QString& folder, double timeoutSeconds,
                        Orphans orphans = Orphans::Ended);

/// What a launcher says of its machine.
struct LaunchSite
{
    QString cpu;
    int cores = 0;
    QString scratch; ///< a folder that ends with the launcher
    QStringList settings = {};

    static LaunchSite fromJson(const QJsonValue& greeting);
    /// A command's device, with this hardware.
    Device hosting(Device device) const;
};

/// The helper that runs programs, here or on a site, where any call may throw Disconnected.
class Launcher
{
public:
    Launcher(std::shared_ptr<Site> site, const Control& control);
    ~Launcher();
    Q_DISABLE_COPY_MOVE(Launcher)

    const LaunchSite& greeting() const { return m_greeting; }
    Launched run(const Invocation& invocation, const QString& folder, double timeoutSeconds, const QString& input = {},
                 Orphans orphans = Orphans::Ended);

private:
    QJsonObject answer(double timeoutSeconds);

    std::shared_ptr<Site> m_site;
    const Control* m_control;
    std::unique_ptr<Child> m_child;
    LaunchSite m_greeting;
};

} // namespace breakeven
