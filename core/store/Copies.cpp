#include "core/store/Copies.h"

#include "core/base/Digest.h"
#include "core/base/Files.h"
#include "core/store/Schema.h"

#include <QDir>
#include <SQLiteCpp/Backup.h>

#include <filesystem>

namespace breakeven {
namespace {

constexpr qint64 mostCopiedBytes = qint64{1} << 30;

} // namespace

QString copyPathOf(const QString& path)
{
    const QFileInfo file(path);
    const QString whole =
        file.exists() ? file.canonicalFilePath() : QDir(file.dir().canonicalPath()).filePath(file.fileName());
    return userPath("copies/" + digestOf({whole}) + ".breakeven");
}

void forgetCopy(const QString& path)
{
    QFile::remove(copyPathOf(path));
}

void keepCopy(SQLite::Database& database, const QString& path) noexcept
{
    const QString target = copyPathOf(path);
    const QDir folder = QFileInfo(target).dir();
    if (QFileInfo(path).size() > mostCopiedBytes || !folder.mkpath("."))
        return;
    QFile::setPermissions(folder.path(),
                          QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner); // a project may be private
    try {
        QFile::remove(target + ".part");
        SQLite::Database copy((target + ".part").toStdString(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
        SQLite::Backup(copy, database).executeStep();
        if (isSound(copy))
            std::filesystem::rename((target + ".part").toStdString(), target.toStdString());
    } catch (const std::exception&) {
        QFile::remove(target + ".part"); // the project itself is stored, and its last copy stays
    }
    qint64 bytes = 0;
    for (const QFileInfo& file : folder.entryInfoList(QDir::Files, QDir::Time)) {
        if ((bytes += file.size()) > 2 * mostCopiedBytes)
            QFile::remove(file.filePath());
    }
}

} // namespace breakeven
