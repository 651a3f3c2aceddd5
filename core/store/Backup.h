// A project is one file, so a backup is kept beside it against damage to that file. It goes where the project goes.
#pragma once

#include <QString>

namespace SQLite {
class Database;
}

namespace breakeven {

/// Replaces the backup, and gives it the project's permissions. A project of over 1 GiB, or one for whose backup there
/// is no room, goes without.
void keepBackup(SQLite::Database& database, const QString& path) noexcept;

QString backupPathOf(const QString& path);

/// For a new project that takes the name of an earlier one.
void removeBackup(const QString& path);

/// Earlier releases kept all backups in the user's data folder, under hashes of their projects' paths. This moves the
/// one of this project to its side, and removes the others.
void clearCentralBackups(const QString& path);

} // namespace breakeven
