#pragma once

#include <QString>

namespace SQLite {
class Database;
}

namespace breakeven {

/// The format that this version writes: SQLite's `user_version`.
int projectFormat();

/// Throws InputError for the format of a newer Breakeven.
void requireKnownFormat(const QString& path, qint64 format);
bool isOfOlderFormat(SQLite::Database& database);
/// Whether the structure of every page is in order. It reads the whole file.
bool isSound(SQLite::Database& database);

/// Gives an empty file the schema and migrates an older project, in one transaction. Throws InputError for a
/// database of another program, and for a project of a later format.
void prepareSchema(SQLite::Database& database, const QString& path, bool mayCreate);

} // namespace breakeven
