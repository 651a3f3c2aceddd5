#include "core/base/Files.h"

#include "core/base/Error.h"

#include <QFile>
#include <QSaveFile>

namespace breakeven {

QByteArray readFile(const QString& path, qint64 mostBytes)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw InputError(Text::tr("Cannot read %1: %2").arg(path, file.errorString()));
    if (file.size() > mostBytes)
        throw InputError(Text::tr("%1 is larger than the limit of %2 MiB").arg(path).arg(mostBytes >> 20));
    return file.readAll();
}

void writeFile(const QString& path, const QByteArray& contents)
{
    QSaveFile file(path);
    // Flushed first, because Qt 6.4's commit overlooks a write that fails while it closes the file.
    if (!file.open(QIODevice::WriteOnly) || file.write(contents) != contents.size() || !file.flush() || !file.commit())
        throw Error(Text::tr("Cannot write %1: %2").arg(path, file.errorString()));
}

} // namespace breakeven
