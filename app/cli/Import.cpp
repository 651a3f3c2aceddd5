#include "core/formats/Import.h"

#include "app/cli/Command.h"
#include "app/cli/Terminal.h"
#include "core/base/Json.h"
#include "core/batch/Results.h"

namespace breakeven::cli {
namespace {

Report importBundle(const Arguments& arguments)
{
    const BatchResults results = BatchResults::read(arguments.word(1));
    Project project(arguments.word(0), Project::Access::WriteOrCreate);
    const ResultsSummary summary = importResults(project, results, arguments.text("study"));
    QJsonObject unusable;
    for (const auto& [device, problem] : summary.unusable)
        unusable[device] = problem;
    return {{{"imported", summary.imported},
             {"failed", summary.failed},
             {"study", summary.study},
             {"known", summary.known},
             {"damaged", summary.damaged},
             {"unusable", unusable}},
            summary.text()};
}

Report importFile(const Arguments& arguments)
{
    if (BatchResults::areAt(arguments.word(1)))
        return importBundle(arguments);
    const QString path = arguments.word(0);
    Import import = openImport(arguments.word(1), importOptionsFrom(arguments), arguments.control(),
                               [](double share) { showProgress(share, Cli::tr("importing")); });
    Study& study = import.study;
    study.name = arguments.has("study") ? arguments.text("study") : study.name;
    Project project(path, Project::Access::WriteOrCreate);
    if (project.studyNames().contains(study.name))
        throw InputError(Cli::tr("%1 has a study %2 already; name another with --study").arg(path, study.name));
    project.saveImported(study, import.trials);

    QJsonObject json{{"imported", import.rows},
                     {"failed", import.failed},
                     {"study", study.name},
                     {"notes", jsonArray(import.notes)}};
    if (study.origin.contains("configs"))
        json["configs"] = study.origin.value("configs");
    return {json, import.text() + ' ' + Cli::tr("It is the study %1.").arg(study.name)};
}

} // namespace

QList<QCommandLineOption> importOptions()
{
    return {{"time-column",
             Cli::tr("The column of times. Without it, the columns' roles are guessed from their names."), "C"},
            {"unit", Cli::tr("Their unit, unless the header has it: s, ms, us or ns."), "U"},
            {"size-columns", Cli::tr("The columns that state the problem; the others are knobs."), "A,B"},
            {"device-column", Cli::tr("The column of devices (default device)."), "C"},
            {"upload-column", Cli::tr("The column of upload times."), "C"},
            {"download-column", Cli::tr("The column of download times."), "C"},
            {"flops-column", Cli::tr("The column with a call's flops, for the roofline and for projections."), "C"},
            {"bytes-column", Cli::tr("The column with the bytes that a call moves in memory, likewise."), "C"},
            {"ignore-columns", Cli::tr("Columns to leave out."), "A,B"},
            {"space", Cli::tr("A T1 file with the defaults and the constraints of these results."), "FILE"}};
}

ImportOptions importOptionsFrom(const Arguments& arguments)
{
    return {arguments.text("time-column"),     arguments.text("unit"),
            arguments.list("size-columns"),    arguments.text("device-column"),
            arguments.list("ignore-columns"),  arguments.text("upload-column"),
            arguments.text("download-column"), arguments.text("flops-column"),
            arguments.text("bytes-column"),    arguments.text("space")};
}

Command importCommand()
{
    return {
        "import",
        Cli::tr("Reads a table, T4, a Kernel Tuner cache, KTT results or a T1 space into a new study, or a bundle's "
                "results into theirs."),
        {"PROJECT", "FILE"},
        importOptions() << QCommandLineOption("study", Cli::tr("The new study's name (default: the file's)."), "NAME"),
        importFile};
}

} // namespace breakeven::cli
