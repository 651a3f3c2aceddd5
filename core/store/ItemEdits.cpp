#include "core/store/ItemEdits.h"

#include "core/base/Wording.h"
#include "core/store/Query.h"
#include "core/store/Rows.h"

namespace breakeven {
namespace {

ProjectItem::Kind itemKindNamed(const QString& name)
{
    using enum ProjectItem::Kind;
    for (const ProjectItem::Kind kind : {Program, Tuning, Source, Pipeline}) {
        if (name == kindName(kind))
            return kind;
    }
    return Study;
}

StoredAnalysis::Kind analysisKindOf(const ProjectItem& item)
{
    if (item.kind == ProjectItem::Kind::Tuning)
        return StoredAnalysis::Kind::Tuning;
    return item.kind == ProjectItem::Kind::Source ? StoredAnalysis::Kind::Advice : StoredAnalysis::Kind::Pipeline;
}

QStringList namesLike(const Project& project, const ProjectItem& item)
{
    QStringList names;
    if (item.kind == ProjectItem::Kind::Program) {
        std::ranges::transform(project.traces(), std::back_inserter(names), &Trace::name);
        return names;
    }
    for (const StoredAnalysis& each : project.analyses()) {
        if (each.kind == analysisKindOf(item))
            names << each.name;
    }
    return names;
}

void requireItem(const Project& project, const ProjectItem& item)
{
    if (const QStringList names = namesLike(project, item); !names.contains(item.name))
        throw InputError(
            Text::tr("%1 holds no \"%2\". %3").arg(project.path(), item.name, suggestName(item.name, names)));
}

/// With its note.
void storeUnder(SQLite::Database& database, const ProjectItem& item, const QString& storedName)
{
    if (item.kind == ProjectItem::Kind::Program)
        Query(database, "UPDATE traces SET name = ? WHERE name = ?", storedName, item.name).run();
    else
        Query(database, "UPDATE analyses SET name = ? WHERE name = ? AND kind = ?", storedName, item.name,
              kindName(analysisKindOf(item)))
            .run();
    // Where a file has been opened again since it was deleted, its newer note stays.
    Query(database,
          "UPDATE OR IGNORE items SET stored_name = ?1, name = ?1, deleted_at = NULL WHERE kind = ?2 AND stored_name = "
          "?3",
          storedName, kindName(item.kind), item.name)
        .run();
    Query(database, "DELETE FROM items WHERE kind = ? AND stored_name = ?", kindName(item.kind), item.name).run();
    Query(database, "UPDATE OR REPLACE view_states SET key = ? WHERE key = ?", viewKey({item.kind, storedName}),
          viewKey(item))
        .run();
}

} // namespace

std::vector<DeletedItem> rows::readDeletedItems(SQLite::Database& database)
{
    std::vector<DeletedItem> all;
    Query row(database,
              "SELECT kind, name, stored_name, deleted_at FROM items WHERE deleted_at NOT NULL UNION ALL "
              "SELECT 'study', gone.name, studies.name, deleted_at FROM deleted_studies gone JOIN studies ON id = "
              "study ORDER BY deleted_at DESC");
    while (row.next())
        all.push_back({{itemKindNamed(row.text(0)), row.text(1)}, row.text(2), row.time(3)});
    return all;
}

std::map<ProjectItem, QString> rows::readNotes(SQLite::Database& database)
{
    std::map<ProjectItem, QString> notes;
    for (Query row(database, "SELECT kind, name, note FROM items WHERE deleted_at IS NULL"); row.next();)
        notes[{itemKindNamed(row.text(0)), row.text(1)}] = row.text(2);
    return notes;
}

void requireFreeName(const QString& name, const QStringList& taken)
{
    constexpr qsizetype longest = 200;
    if (name.trimmed() != name || name.isEmpty() || name.size() > longest
        || std::ranges::any_of(name, [](QChar each) { return each.category() == QChar::Other_Control; }))
        throw InputError(
            Text::tr("A name is one line of at most %1 characters, with no space at its ends").arg(longest));
    if (taken.contains(name))
        throw InputError(Text::tr("The name %1 is taken already").arg(name));
}

void requireShortNote(const QString& note)
{
    constexpr qsizetype longest = 10'000;
    if (note.size() > longest)
        throw InputError(Text::tr("A note has at most %L1 characters").arg(longest));
}

std::vector<DeletedItem> deletedAs(const Project& project, const ProjectItem& item)
{
    std::vector<DeletedItem> all = project.deletedItems();
    QStringList names;
    for (const DeletedItem& each : all) {
        if (each.item.kind == item.kind)
            names << each.item.name;
    }
    std::erase_if(all, [&](const DeletedItem& each) { return each.item != item; });
    if (all.empty())
        throw InputError(Text::tr("No \"%1\" has been deleted. %2").arg(item.name, suggestName(item.name, names)));
    return all;
}

void saveUnlessDeleted(Project& project, const StoredAnalysis& analysis, const std::vector<DeletedItem>& deletedBefore)
{
    project.change([&](SQLite::Database& database) {
        const auto isNews = [&](const DeletedItem& each) {
            return each.item.name == analysis.name && std::ranges::count(deletedBefore, each) == 0;
        };
        if (std::ranges::none_of(rows::readDeletedItems(database), isNews))
            rows::writeAnalysis(database, analysis);
    });
}

void renameProgram(Project& project, const QString& name, const QString& newName)
{
    const ProjectItem item{ProjectItem::Kind::Program, name};
    requireItem(project, item);
    requireFreeName(newName, namesLike(project, item));
    project.change([&](SQLite::Database& database) { storeUnder(database, item, newName); });
}

void copyProgram(Project& project, const QString& name, const QString& newName)
{
    const ProjectItem item{ProjectItem::Kind::Program, name};
    requireItem(project, item);
    requireFreeName(newName, namesLike(project, item));
    project.change([&](SQLite::Database& database) {
        const qint64 copy = Query(database,
                                  "INSERT INTO traces (name, recipe, mpi, kokkos) SELECT ?, recipe, mpi, kokkos FROM "
                                  "traces WHERE name = ? RETURNING id",
                                  newName, name)
                                .run();
        Query(database,
              "INSERT INTO traced_runs (trace, body) SELECT ?, body FROM traced_runs WHERE trace = (SELECT id FROM "
              "traces WHERE name = ?) ORDER BY id",
              copy, name)
            .run();
        Query(
            database,
            "INSERT INTO items SELECT kind, ?1, ?1, note, NULL FROM items WHERE kind = 'program' AND stored_name = ?2",
            newName, name)
            .run();
    });
}

void annotateItem(Project& project, const ProjectItem& item, const QString& note)
{
    requireItem(project, item);
    requireShortNote(note);
    project.change([&](SQLite::Database& database) {
        Query(database, "INSERT OR REPLACE INTO items VALUES (?1, ?2, ?2, ?3, NULL)", kindName(item.kind), item.name,
              note)
            .run();
    });
}

void deleteItem(Project& project, const ProjectItem& item)
{
    requireItem(project, item);
    const QString stored = item.name + " (deleted " + QUuid::createUuid().toString(QUuid::WithoutBraces) + ')';
    project.change([&](SQLite::Database& database) {
        storeUnder(database, item, stored);
        Query(database,
              "INSERT INTO items VALUES (?1, ?2, ?3, '', ?4) ON CONFLICT DO UPDATE SET name = ?3, deleted_at = ?4",
              kindName(item.kind), stored, item.name, QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs))
            .run();
    });
}

QString restoreItem(Project& project, const ProjectItem& item)
{
    const QString stored = deletedAs(project, item).front().storedName;
    const QString name =
        item.kind == ProjectItem::Kind::Program ? unusedName(item.name, namesLike(project, item)) : item.name;
    project.change([&](SQLite::Database& database) { storeUnder(database, {item.kind, stored}, name); });
    return name;
}

void purgeItem(Project& project, const ProjectItem& item)
{
    const std::vector<DeletedItem> all = deletedAs(project, item);
    project.change([&](SQLite::Database& database) {
        for (const DeletedItem& each : all) {
            for (const char* sql : {"DELETE FROM traces WHERE name = ?", "DELETE FROM analyses WHERE name = ?",
                                    "DELETE FROM items WHERE stored_name = ?"})
                Query(database, sql, each.storedName).run();
            Query(database, "DELETE FROM view_states WHERE key = ?", viewKey({item.kind, each.storedName})).run();
        }
    });
    project.compact();
}

} // namespace breakeven
