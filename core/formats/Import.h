#pragma once

#include "core/base/Control.h"
#include "core/formats/Columns.h"
#include "core/study/Study.h"

namespace breakeven {

/// A file that has been checked to its end. Its trials are made as they are taken, so a million need no memory.
struct Import
{
    Study study; ///< named after the file, with its space and its devices, and without trials
    QString format;
    qint64 rows = 0;
    qint64 failed = 0; ///< of those: their status says so, or their time is missing or not positive
    QStringList notes = {};
    TrialSource trials = [](const TrialSink&) { };

    Study whole() const;
    QString text() const;
};

/// The device of that id in the file at `path`.
Device importedDevice(const QString& id, const QString& path, bool isHost);

/// A table, T4, a Kernel Tuner cache, KTT results or a T1 space. Throws InputError, naming the line or the entry that
/// cannot be read. `progressed` is told the share that is done, here and as the trials are taken.
Import openImport(
    const QString& path, const ImportOptions& options = {}, const Control& control = Control::none(),
    const std::function<void(double)>& progressed = [](double) { });

/// What a file is, before it is imported.
struct ImportPreview
{
    Table table;                   ///< its first rows
    std::vector<ColumnRole> roles; ///< as guessed; empty if the format settles them
    QString summary = {};          ///< in that case
};

ImportPreview previewImport(const QString& path);

} // namespace breakeven
