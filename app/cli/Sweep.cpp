#include "core/sweep/Sweep.h"

#include "app/cli/Command.h"
#include "app/cli/Terminal.h"
#include "app/common/TrialFacts.h"
#include "core/base/Wording.h"
#include "core/formats/Trials.h"

#include <QFileInfo>

namespace breakeven::cli {
namespace {

/// A bar on a terminal, and a line for each trial in a log.
class TerminalListener : public SweepListener
{
public:
    void began(const Study& study) override { m_told = study.trials.size(); }
    void progressed(const Progress& progress) override { showProgress(progress.share, progress.text()); }
    void noted(const QString& note) override { tell(note); }

    void trialEnded(const Study& study, std::size_t index) override
    {
        if (!study.trials[index].isOk() || (index >= m_told && !isInteractive()))
            tell(trialLine(study, index));
        m_told = study.trials.size();
    }

private:
    std::size_t m_told = 0;
};

Study studyToSweep(const Project* project, const Arguments& arguments)
{
    const QString kernel = arguments.text("kernel");
    if (project && kernel.isEmpty())
        return project->study(arguments.text("study"));
    const QStringList names = project ? project->studyNames() : QStringList();
    Study study;
    study.kernel = arguments.required("kernel");
    study.name = arguments.has("study") ? arguments.text("study") : kernel;
    if (names.contains(study.name))
        study = project->study(study.name);
    else if (names.size() == 1 && !arguments.has("study") && project->study({}).kernel == kernel)
        study = project->study({});
    else if (arguments.has("resume"))
        throw InputError(Cli::tr("There is no study \"%1\" to resume").arg(study.name));
    if (study.kernel != kernel)
        throw InputError(
            Cli::tr("The study %1 is not of the kernel %2; name another with --study").arg(study.name, kernel));
    if (study.name.trimmed().isEmpty())
        throw InputError(Cli::tr("A study needs a name"));
    return study;
}

/// What is not given stays as the study has it. The space is one thing, and so is the budget.
Setup setupFrom(const Arguments& arguments, const Catalog& catalog, Study& study)
{
    Setup setup = study.setup;
    if (arguments.has("device") || setup.devices.isEmpty())
        setup.devices = arguments.has("device") ? arguments.texts("device") : QStringList{catalog.defaultDevice()};
    setup.devices.removeDuplicates();
    if (arguments.has("set") || arguments.has("where")) {
        const Space space = settableSpace(catalog.targets(study.kernel, setup.devices));
        setup.settings.clear();
        for (const auto& [name, values] : arguments.assignments("set"))
            setup.settings[name] = space.require(name).parseList(values);
        setup.constraints = arguments.texts("where");
    }
    if (arguments.has("strategy"))
        setup.strategy = strategyFromName(arguments.text("strategy"));
    if (!arguments.has("resume") || arguments.has("trials") || arguments.has("time")) {
        setup.trials = std::optional<int>(arguments.integer("trials", 1, Setup::mostTrials));
        setup.seconds = arguments.seconds("time");
        study.spentSeconds = 0;
    }
    setup.timeoutSeconds = arguments.seconds("timeout").value_or(setup.timeoutSeconds);
    setup.seed = arguments.seed().value_or(setup.seed);
    return setup;
}

Report sweepProject(const Arguments& arguments)
{
    const QString path = arguments.word(0);
    std::unique_ptr<Project> project;
    if (QFileInfo::exists(path) || arguments.has("resume"))
        project = std::make_unique<Project>(
            path, arguments.has("resume") ? Project::Access::Write : Project::Access::WriteOrCreate);
    Study study = studyToSweep(project.get(), arguments);
    const Catalog catalog = discoverCatalog(arguments);
    const Setup setup = setupFrom(arguments, catalog, study);
    SweepPlan plan(catalog.runners(study.kernel, setup.devices, arguments.control()), setup);
    if (!project) // only now, so that a mistake in the command leaves no file behind
        project = std::make_unique<Project>(path, Project::Access::WriteOrCreate);

    TerminalListener listener;
    const SweepSummary summary = sweep(*project, study, plan, arguments.control(), listener);
    if (summary.stopped)
        tell(Cli::tr("Stopped. To go on: %1")
                 .arg(shellLine({"breakeven", "sweep", path, "--study", study.name, "--resume"})));
    else if (summary.measuringSeconds > 0)
        tell(summary.text());
    return {trialsJson(study), bestText(study, rank(study)), summary.stopped ? 1 : 0};
}

} // namespace

Command sweepCommand()
{
    return {"sweep",
            Cli::tr("Measures and tunes a kernel, while a model learns its cost."),
            {"PROJECT"},
            {{"kernel", Cli::tr("The kernel; it may be left out for a study that exists."), "K"},
             studyOption(),
             {"device", Cli::tr("A device to measure on (default openmp); may be repeated."), "D"},
             {"set", Cli::tr("Values of a size or knob. Other sizes take their defaults; other knobs are searched."),
              "N=V1,V2"},
             {"where", Cli::tr("A constraint, such as \"32 <= tile_x * tile_y <= 1024\"."), "EXPR"},
             {"strategy", Cli::tr("model (the default), random or grid."), "S"},
             {"trials", Cli::tr("The study's total of trials (default 60; for grid, all)."), "N"},
             {"time", Cli::tr("Ends the sweep after so many seconds."), "S"},
             timeoutOption(),
             {"seed", Cli::tr("Seeds the search and the model (default 1)."), "N"},
             {"resume", Cli::tr("Finishes the budget of the study's last sweep.")}},
            sweepProject};
}

} // namespace breakeven::cli
