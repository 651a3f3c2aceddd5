// A project is one file, so a copy of it is kept elsewhere against damage to that file.
#pragma once

#include <QDateTime>

namespace SQLite {
class Database;
}

namespace breakeven {

/// Replaces this user's copy of the project, and removes the oldest others beyond 2 GiB. A project of over 1 GiB, or
/// one for whose copy there is no room, goes without.
void keepCopy(SQLite::Database& database, const QString& path) noexcept;

/// Where that copy is, if there is one.
QString copyPathOf(const QString& path);

struct Recovered
{
    QDateTime copyMadeAt; ///< invalid if there was none
    qint64 trials = 0;
    qint64 trialsFromCopy = 0;
    qint64 tracedRuns = 0;

    QString text() const;
};

/// Writes a new project from the copy, and from what else the damaged file still yields. That file is only read.
Recovered recoverProject(const QString& damagedPath, const QString& newPath);

} // namespace breakeven
