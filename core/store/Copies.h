// A project is one file, so a copy of it is kept elsewhere against damage to that file.
#pragma once

#include <QString>

namespace SQLite {
class Database;
}

namespace breakeven {

/// Replaces this user's copy of the project, and removes the oldest others beyond 2 GiB. A project of over 1 GiB, or
/// one for whose copy there is no room, goes without.
void keepCopy(SQLite::Database& database, const QString& path) noexcept;

/// Where that copy is, if there is one.
QString copyPathOf(const QString& path);

/// For a new project that takes the name of an earlier one.
void forgetCopy(const QString& path);

} // namespace breakeven
