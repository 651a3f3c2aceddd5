#include "core/store/Backup.h"

#include "core/base/Digest.h"
#include "core/base/Files.h"
#include "core/store/Schema.h"

#include <QDir>
#include <SQLiteCpp/Backup.h>

#include <filesystem>
#include <sys/stat.h>
#include <unistd.h>

namespace breakeven {
namespace {

constexpr qint64 maxBackupBytes = qint64{1} << 30;

QString wholePath(const QString& path)
{
    const QFileInfo file(path);
    return file.exists() ? file.canonicalFilePath() : QDir(file.dir().canonicalPath()).filePath(file.fileName());
}

/// It stays its owner's alone if it cannot have the project's group.
void takePermissions(const QString& backup, const QString& project)
{
    struct stat original = {};
    const QByteArray name = QFile::encodeName(backup);
    if (stat(QFile::encodeName(project), &original) == 0 && chown(name, static_cast<uid_t>(-1), original.st_gid) == 0)
        chmod(name, original.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
}

} // namespace

QString backupPathOf(const QString& path)
{
    return wholePath(path) + "-backup"; // like SQLite's -journal; ".backup" is what people call copies of their own
}

void removeBackup(const QString& path)
{
    QFile::remove(backupPathOf(path));
}

void keepBackup(SQLite::Database& database, const QString& path) noexcept
{
    const QString target = backupPathOf(path);
    QFile part(target + ".part");
    part.remove();
    if (!QFileInfo::exists(path) || QFileInfo(path).size() > maxBackupBytes
        || !part.open(QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner))
        return;
    part.close();
    try {
        SQLite::Database copy(part.fileName().toStdString(), SQLite::OPEN_READWRITE);
        SQLite::Backup(copy, database).executeStep();
        takePermissions(part.fileName(), path);
        if (isSound(copy))
            std::filesystem::rename(part.fileName().toStdString(), target.toStdString());
    } catch (const std::exception&) { // NOLINT(bugprone-empty-catch): the project is stored, and its last backup stays
    }
    part.remove();
}

void clearCentralBackups(const QString& path)
{
    QDir folder(userPath("copies"));
    if (!folder.exists())
        return;
    if (QFile own(folder.filePath(digestOf({wholePath(path)}) + ".breakeven"));
        own.setPermissions(QFile::ReadOwner | QFile::WriteOwner) && own.rename(backupPathOf(path)))
        takePermissions(backupPathOf(path), path);
    folder.removeRecursively();
}

} // namespace breakeven
