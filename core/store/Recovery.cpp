#include "core/store/Recovery.h"

#include "core/base/Digest.h"
#include "core/base/Files.h"
#include "core/store/Query.h"
#include "core/store/Schema.h"

#include <QDir>
#include <QLocale>
#include <QTemporaryDir>
#include <SQLiteCpp/Backup.h>

#include <filesystem>

namespace breakeven {
namespace {

constexpr qint64 mostCopiedBytes = qint64{1} << 30;

struct Salvage
{
    const char* table;
    const char* sound; ///< the condition under which a row of the damaged file is believed
};

/// Parents first. Models are left out, since they can be trained again.
constexpr std::array<Salvage, 7> salvages{
    {{"devices", "json_valid(calibration)"},
     {"studies",
      "json_valid(space) AND json_valid(setup) AND json_valid(default_knobs) AND json_valid(work_samples) "
      "AND json_valid(jobs) AND json_valid(origin)"},
     {"trials",
      "json_valid(config) AND json_valid(work) AND json_valid(provenance) "
      "AND json_valid(coalesce(prediction, '{}'))"},
     {"measurements", "json_valid(samples)"},
     {"slices", "1"},
     {"traces", "json_valid(recipe)"},
     {"traced_runs", "json_valid(body)"}}};

/// Nothing if the file is too damaged for it.
std::optional<qint64> tryToAsk(SQLite::Database& database, const std::string& sql)
{
    try {
        return Query(database, sql.c_str()).run();
    } catch (const SQLite::Exception&) {
        return std::nullopt;
    }
}

/// Row by row, since a scan would end at the first bad page.
void salvage(SQLite::Database& database, const Salvage& what, qint64 fileBytes)
{
    const std::string source = std::string(" FROM damaged.") + what.table;
    const std::string insert =
        std::string("INSERT OR IGNORE INTO main.") + what.table + " SELECT *" + source + " WHERE " + what.sound;
    if (tryToAsk(database, insert) || !tryToAsk(database, "SELECT 0" + source + " LIMIT 0"))
        return;
    const qint64 longestHole = std::min<qint64>(fileBytes / 128, 100'000); // after so many rows it is given up
    for (qint64 row = 1, lastFound = 0; row - lastFound < longestHole; ++row) {
        const std::string thisRow = "rowid = " + std::to_string(row);
        if (tryToAsk(database, "SELECT 1" + source + " WHERE " + thisRow) == 1) {
            lastFound = row;
            tryToAsk(database, insert + " AND " + thisRow);
        }
    }
}

} // namespace

QString copyPathOf(const QString& path)
{
    const QFileInfo file(path);
    const QString whole =
        file.exists() ? file.canonicalFilePath() : QDir(file.dir().canonicalPath()).filePath(file.fileName());
    return userPath("copies/" + digestOf({whole}) + ".breakeven");
}

void keepCopy(SQLite::Database& database, const QString& path) noexcept
{
    const QString target = copyPathOf(path);
    const QDir folder = QFileInfo(target).dir();
    if (QFileInfo(path).size() > mostCopiedBytes || !folder.mkpath("."))
        return;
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

QString Recovered::text() const
{
    const QString counts = Text::tr("Trials recovered: %L1; traced runs: %L2.").arg(trials).arg(tracedRuns);
    if (!copyMadeAt.isValid())
        return counts + ' '
            + Text::tr("There was no copy of this project, so what lay in its damaged parts is missing.");
    return counts + ' '
        + Text::tr("The copy of %1 gave %L2 of the trials; later ones are there if they could still be read.")
              .arg(QLocale().toString(copyMadeAt, QLocale::ShortFormat))
              .arg(trialsFromCopy);
}

Recovered recoverProject(const QString& damagedPath, const QString& newPath)
{
    if (!QFileInfo(damagedPath).isFile())
        throw InputError(Text::tr("There is no project %1").arg(damagedPath));
    if (QFileInfo::exists(newPath))
        throw InputError(Text::tr("%1 exists already; choose another name").arg(newPath));
    const QTemporaryDir work(QFileInfo(newPath).absoluteFilePath() + ".part");
    // SQLite rolls a journal back, so it is given copies.
    if (!work.isValid() || !QFile::copy(damagedPath, work.filePath("damaged")))
        throw Error(
            Text::tr("Cannot write in the folder %1; the disk may be full").arg(QFileInfo(newPath).absolutePath()));
    QFile::copy(damagedPath + "-journal", work.filePath("damaged-journal"));
    Recovered recovered;
    if (QFile::copy(copyPathOf(damagedPath), work.filePath("new")))
        recovered.copyMadeAt = QFileInfo(copyPathOf(damagedPath)).lastModified();
    try {
        SQLite::Database database(work.filePath("new").toStdString(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
        prepareSchema(database, newPath, true);
        // The second lets SQLite read a file that is shorter than its header says.
        database.exec("PRAGMA foreign_keys = OFF; PRAGMA writable_schema = ON; PRAGMA synchronous = OFF");
        const auto finished = [&] {
            return Query(database, "SELECT count(*) FROM main.trials WHERE status NOT IN ('planned', 'running')").run();
        };
        const bool isReadable =
            tryToAsk(database, "ATTACH '" + work.filePath("damaged").replace('\'', "''").toStdString() + "' AS damaged")
                .has_value();
        // A trial that was running when the copy was made may have ended since.
        database.exec("DELETE FROM main.trials WHERE status = 'running'");
        recovered.trialsFromCopy = finished();
        if (tryToAsk(database,
                     "SELECT count(*) > 0 AND total(a.uuid = b.uuid) = 0 FROM main.trials a JOIN damaged.trials b "
                     "USING (id)")
            == 1)
            throw Error(Text::tr("The copy that was kept is of an earlier project of that name. Rename %1, and recover "
                                 "it under the new name.")
                            .arg(damagedPath));
        for (const Salvage& each : salvages) {
            if (isReadable)
                salvage(database, each, QFileInfo(damagedPath).size());
        }
        database.exec(R"(
DELETE FROM main.trials WHERE study NOT IN (SELECT id FROM main.studies) OR device NOT IN (SELECT id FROM main.devices)
    OR status = 'ok' AND id NOT IN (SELECT trial FROM main.measurements WHERE metric = 'kernel');
DELETE FROM main.measurements WHERE trial NOT IN (SELECT id FROM main.trials);
DELETE FROM main.slices WHERE trial NOT IN (SELECT id FROM main.trials);
DELETE FROM main.traced_runs WHERE trace NOT IN (SELECT id FROM main.traces);
DELETE FROM main.traces WHERE id NOT IN (SELECT trace FROM main.traced_runs);)");
        recovered.trials = finished();
        recovered.tracedRuns = Query(database, "SELECT count(*) FROM main.traced_runs").run();
    } catch (const SQLite::Exception& error) {
        throw Error(Text::tr("Cannot recover %1: %2").arg(damagedPath, error.what()));
    }
    if (recovered.trials + recovered.tracedRuns == 0)
        throw Error(
            Text::tr("No trial can be read from %1, and this user has no copy of it that holds any").arg(damagedPath));
    if (!QFile::rename(work.filePath("new"), newPath))
        throw Error(
            Text::tr("Cannot write in the folder %1; the disk may be full").arg(QFileInfo(newPath).absolutePath()));
    return recovered;
}

} // namespace breakeven
