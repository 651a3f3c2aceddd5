#pragma once

#include "core/own/Template.h"
#include "core/run/Site.h"
#include "core/study/Trial.h"

namespace breakeven {

/// How one run of a program ended.
struct Launched
{
    Status status;
    QString cause; ///< empty if it is ok
    double seconds;
    QString output;
};

/// The helper that runs programs, here or on a site, where any call may throw Disconnected.
class Launcher
{
public:
    Launcher(std::shared_ptr<Site> site, const Control& control);
    ~Launcher();
    Q_DISABLE_COPY_MOVE(Launcher)

    /// "AMD EPYC, 2 cores"
    QString hardware() const;
    int cores() const { return m_greeting["cores"].toInt(); }
    /// A folder on its machine that ends with it.
    QString scratch() const { return m_greeting["scratch"].toString(); }
    Launched run(const Invocation& invocation, const QString& folder, double timeoutSeconds, const QString& input = {});

private:
    QJsonObject answer(double timeoutSeconds);

    std::shared_ptr<Site> m_site;
    const Control* m_control;
    std::unique_ptr<Child> m_child;
    QJsonObject m_greeting;
};

} // namespace breakeven
