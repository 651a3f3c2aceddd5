#include "core/jobs/SweepSubject.h"

#include "core/formats/SetupFile.h"
#include "core/runners/user/Runners.h"
#include "core/search/Pools.h"
#include "core/study/TradeOffs.h"

#include <QFileInfo>

namespace breakeven {
namespace {

/// What the options ask to measure, whatever the project holds; with no kernel if they leave that to the project.
Study statedStudy(const SweepOptions& options)
{
    Study study = options.setupFile.isEmpty() ? Study() : readSetupFile(options.setupFile);
    if (options.spec.restates())
        study.setup.take(options.spec.appliedTo({}));
    if (!options.kernel.isEmpty() && study.setup.spec.isCommand())
        throw InputError(Text::tr("A study is of a kernel or of a command, not of both"));
    if (!options.kernel.isEmpty())
        study.kernel = options.kernel;
    else if (study.kernel.isEmpty() && study.setup.spec.isUserCode())
        study.kernel = nameOf(study.setup.spec);
    study.name = options.study.value_or(study.name);
    return study;
}

/// That of the one study that measures the same, or else after the kernel.
QString nameFor(const Study& stated, const Project* project)
{
    const QStringList names = project ? project->studyNames() : QStringList();
    if (!stated.setup.spec.isUserCode())
        return names.size() == 1 && project->study({}).kernel == stated.kernel ? names.first() : stated.kernel;
    const auto same =
        std::ranges::find_if(names, [&](const QString& name) { return measuresTheSame(project->study(name), stated); });
    return same == names.end() ? unusedName(stated.kernel, names) : *same;
}

Study studyToSweep(const Project* project, const SweepOptions& options)
{
    Study stated = statedStudy(options);
    if (stated.kernel.isEmpty() && !project)
        throw InputError(Text::tr("One of --kernel, --source, --command and --setup is required"));
    if (stated.kernel.isEmpty())
        return project->study(stated.name);
    if (stated.name.isEmpty() && !options.study)
        stated.name = nameFor(stated, project);
    if (stated.name.trimmed().isEmpty())
        throw InputError(Text::tr("A study needs a name"));
    if (!project || !project->studyNames().contains(stated.name)) {
        if (options.resumes)
            throw InputError(Text::tr("There is no study \"%1\" to resume").arg(stated.name));
        return stated;
    }
    // The user's own code may have been moved or reworded. Its hash decides whether the trials still count.
    Study study = project->study(stated.name);
    const CommandSpec& spec = stated.setup.spec;
    const bool isSameKind = study.setup.spec.isUserCode() && spec.isCommand() == study.setup.spec.isCommand();
    if (spec.isUserCode() ? !isSameKind : study.kernel != stated.kernel || study.setup.spec.isCommand())
        throw InputError(
            Text::tr("The study %1 is not of the kernel %2; name another with --study").arg(study.name, stated.kernel));
    if (spec.isCommand() || !options.kernel.isEmpty())
        study.kernel = stated.kernel;
    if (!options.setupFile.isEmpty())
        study.setup = stated.setup;
    return study;
}

} // namespace

SweepSubject::SweepSubject(QString path, SweepOptions options, JobContext& context)
    : m_path(std::move(path))
    , m_options(std::move(options))
    , m_context(&context)
{
    if (QFileInfo::exists(m_path) || m_options.resumes)
        m_project = context.open(m_path, m_options.resumes ? Project::Access::Write : Project::Access::WriteOrCreate);
    study = studyToSweep(m_project.get(), m_options);
    if (!study.isRunnable())
        throw InputError(Text::tr("%1 was imported, so it has nothing to run").arg(study.name));
    Setup& setup = study.setup;
    const CommandSpec earlier = setup.spec;
    setup.take(m_options.spec.appliedTo(earlier));
    acceptIfAsked(m_options.accepts, setup.spec, context);
    for (const QString& knob :
         earlier.compileKnobs == setup.spec.compileKnobs ? QStringList() : earlier.space().names())
        setup.settings.erase(knob);
    if (setup.spec.deviceNames() != earlier.deviceNames())
        setup.devices.clear();
}

Project& SweepSubject::project()
{
    if (!m_project)
        m_project = m_context->open(m_path, Project::Access::WriteOrCreate);
    return *m_project;
}

QStringList SweepSubject::devices(const Catalog& catalog) const
{
    QStringList ids = m_options.spec.has("device") ? m_options.spec.deviceIds() : study.setup.devices;
    ids.removeDuplicates();
    return ids.isEmpty() ? defaultDevices(study.setup.spec, catalog) : ids;
}

Setup SweepSubject::setupFor(const std::vector<Target>& targets)
{
    const SweepOptions& given = m_options;
    const bool hasFile = !given.setupFile.isEmpty();
    Setup setup = study.setup;
    setup.devices.clear();
    for (const Target& target : targets)
        setup.devices << target.device.id;
    if (setup.spec.isCommand()) {
        if (!given.constraints.isEmpty() || (given.spec.has("command") && !hasFile))
            setup.constraints = given.constraints;
    } else if (given.spec.has("set") || !given.constraints.isEmpty()) {
        const Space space = settableSpace(targets);
        setup.settings.clear();
        for (const auto& [name, values] : assignmentsOf("set", given.spec["set"]))
            setup.settings[name] = space.require(name).parseList(values);
        setup.constraints = given.constraints;
    }
    if (!(given.resumes || hasFile) || given.trials || given.seconds) {
        setup.trials = given.trials;
        setup.seconds = given.seconds;
        setup.stopsEarly = false;
        study.spentSeconds = 0;
    }
    setup.stopsEarly = setup.stopsEarly || given.stopsEarly;
    setup.strategy = given.strategy.value_or(setup.strategy);
    setup.objective = given.objective.value_or(setup.objective);
    if (given.against)
        setup.against = given.against == "none" ? std::nullopt : std::optional(tradedMetricFromName(*given.against));
    for (const auto& [metric, most] :
         {std::pair(Metric::Error, given.maxError), {Metric::Memory, given.maxMemoryBytes}}) {
        if (most == 0)
            setup.limits.erase(metric);
        else if (most)
            setup.limits[metric] = *most;
    }
    setup.timeoutSeconds = given.timeoutSeconds.value_or(setup.timeoutSeconds);
    setup.seed = given.seed.value_or(setup.seed);
    setup.caches = given.caches.value_or(setup.caches);
    setup.usage = given.usage.appliedTo(setup.usage);
    if (given.startsAfresh || !given.priors.isEmpty()) {
        setup.priors = given.priors;
        setup.startsAfresh = given.startsAfresh;
    }
    setup.priors.removeAll(QString());
    if (!m_project && !setup.priors.isEmpty())
        throw InputError(Text::tr("A prior is another study of the project; import one first"));
    requireSameCaches(study, setup.caches);
    return setup;
}

} // namespace breakeven
