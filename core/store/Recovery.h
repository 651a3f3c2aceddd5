#pragma once

#include <QDateTime>
#include <QStringList>

namespace breakeven {

struct Recovered
{
    QDateTime copyMadeAt;           ///< invalid if there was none
    bool copyDiverged = false;      ///< it went on differently from the file, and only their common start was used
    QStringList unconfirmedStudies; ///< those of a copy with which nothing in the file could be compared
    qint64 trials = 0;
    qint64 trialsFromCopy = 0;
    qint64 tracedRuns = 0;

    QString text() const;
};

/// Writes a new project from the copy that was kept under either path, and from what else the damaged file still
/// yields. That file is only read, and may be gone.
Recovered recoverProject(const QString& damagedPath, const QString& newPath);

} // namespace breakeven
