#pragma once

#include "core/store/Project.h"

namespace breakeven {

// What people do to a traced program, a source or a pipeline in a project; the files themselves are never touched.
// Each is one transaction, and throws InputError for what cannot be done.

void renameProgram(Project& project, const QString& name, const QString& newName);
void copyProgram(Project& project, const QString& name, const QString& newName);
void annotateItem(Project& project, const ProjectItem& item, const QString& note);
void deleteItem(Project& project, const ProjectItem& item);
/// Saves the result of work that began when the project had these deleted items. If its item has been deleted since,
/// it is dropped, as it would bring the item back.
void saveUnlessDeleted(Project& project, const StoredAnalysis& analysis, const std::vector<DeletedItem>& deletedBefore);
/// The latest of that name. Returns the name that it has now.
QString restoreItem(Project& project, const ProjectItem& item);
/// Removes all deleted items of that kind and name for good.
void purgeItem(Project& project, const ProjectItem& item);

// These hold for studies too.

void requireFreeName(const QString& name, const QStringList& taken);
void requireShortNote(const QString& note);
/// The latest first. It throws if there is none.
std::vector<DeletedItem> deletedAs(const Project& project, const ProjectItem& item);

} // namespace breakeven
