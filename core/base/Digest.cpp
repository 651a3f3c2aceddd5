#include "core/base/Digest.h"

#include <QCryptographicHash>
#include <QFile>

namespace breakeven {

QString digestOf(const QStringList& texts)
{
    return QCryptographicHash::hash(texts.join(QChar::Null).toUtf8(), QCryptographicHash::Sha256).toHex().left(16);
}

QString digestOfFiles(const QStringList& paths)
{
    QString digests;
    for (const QString& path : paths) {
        QCryptographicHash hash(QCryptographicHash::Sha256);
        if (QFile file(path); file.open(QIODevice::ReadOnly))
            hash.addData(&file);
        digests += hash.result().toHex();
    }
    return digestOf({digests});
}

} // namespace breakeven
