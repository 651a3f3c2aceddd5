#pragma once

#include <QByteArray>
#include <QString>

namespace breakeven {

/// Throws InputError if the file cannot be read or is larger than `mostBytes`.
QByteArray readFile(const QString& path, qint64 mostBytes);

/// Replaces the file whole, or throws and leaves it as it was.
void writeFile(const QString& path, const QByteArray& contents);

} // namespace breakeven
