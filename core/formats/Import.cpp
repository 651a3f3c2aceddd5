#include "core/formats/Import.h"

#include "core/formats/Source.h"
#include "core/formats/T1.h"
#include "core/formats/TableImport.h"
#include "core/formats/Trials.h"
#include "core/formats/TunerResults.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace breakeven {
namespace {

constexpr std::size_t previewRows = 30;

bool isJson(const QByteArray& text)
{
    static const QRegularExpression opening(R"(\A\s*(\[\s*)?\{)");
    return QString::fromLatin1(text.left(4096)).contains(opening);
}

} // namespace

Study Import::whole() const
{
    Study all = study;
    trials([&](Trial&& trial) { all.trials.add(std::move(trial)); });
    return all;
}

QString Import::text() const
{
    return (QStringList{Text::tr("%1. Rows: %L2, of which failed trials: %L3.").arg(format).arg(rows).arg(failed)}
            + notes)
        .join(' ');
}

Device importedDevice(const QString& id, const QString& path, bool isHost)
{
    return {id, DeviceKind::Imported, QFileInfo(path).fileName(), "imported:" + id, isHost};
}

Import openImport(const QString& path, const ImportOptions& options, const Control& control,
                  const std::function<void(double)>& progressed)
{
    const QByteArray text = readSource(path);
    Import import = isJson(text) ? readTunerResults(path, text, options, control)
                                 : readTimings(path, text, options, control, progressed);
    if (!options.spaceFile.isEmpty())
        describeBy(import.study, readT1(options.spaceFile, readSource(options.spaceFile)).study.space);
    return import;
}

ImportPreview previewImport(const QString& path)
{
    const QByteArray text = readSource(path);
    if (!isJson(text)) {
        Table table = TableText(path, text, {}).head();
        const std::vector<ColumnRole> roles = guessRoles(table);
        table.rows.resize(std::min(table.rows.size(), previewRows));
        return {table, roles};
    }
    const Import import = readTunerResults(path, text, {}, Control::none());
    Study first = import.study;
    import.trials([&](const Trial& trial) {
        if (first.trials.size() < previewRows)
            first.trials.add(trial);
    });
    return {trialsTable(first), {}, import.text()};
}

} // namespace breakeven
