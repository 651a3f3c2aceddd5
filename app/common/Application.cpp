#include "app/common/Application.h"

#include "core/base/Affinity.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <csignal>

namespace breakeven {

void initialiseApplication()
{
    restoreStartingCores();
    QCoreApplication::setOrganizationName("Breakeven");
    QCoreApplication::setApplicationVersion(BREAKEVEN_VERSION);
    std::signal(SIGXFSZ, SIG_IGN); // a file size limit is then an error that can be reported, like a full disk

    // Qt's own buttons follow only where Breakeven has the language, so that a dialog never mixes two.
    auto* own = new QTranslator(QCoreApplication::instance());
    if (!own->load(QLocale(), "breakeven", "_", ":/i18n"))
        return;
    QCoreApplication::installTranslator(own);
    auto* qt = new QTranslator(own);
    if (qt->load(QLocale(), "qtbase", "_", QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(qt);
}

} // namespace breakeven
