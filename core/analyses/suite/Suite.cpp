#include "core/analyses/suite/Suite.h"

#include "core/analyses/suite/Dwarfs.h"
#include "core/search/Pools.h"

namespace breakeven {
namespace {

std::map<QString, Footprints> footprintsIn(const QString& path)
{
    std::map<QString, Footprints> byKernel;
    if (path.isEmpty())
        return byKernel;
    for (const Study& study : suiteStudies(Project(path, Project::Access::Read)))
        byKernel[study.kernel] = study.setup.footprints;
    if (byKernel.empty())
        throw InputError(Text::tr("%1 holds no suite to take the sizes from").arg(path));
    return byKernel;
}

Study newSuiteStudy(const KernelInfo& kernel, const QStringList& takenNames)
{
    Study study;
    study.name = unusedName("suite-" + kernel.name, takenNames);
    study.kernel = kernel.name;
    study.source = SuiteKernel{dwarfNamed(kernel.dwarf.isEmpty() ? kernel.name : kernel.dwarf)};
    study.sourceHash = kernel.sourceHash;
    study.space = kernel.space;
    return study;
}

} // namespace

SuiteOptions SuiteOptions::quick()
{
    return {.footprints = Footprints::names().first(2), .trialsEach = 10};
}

std::vector<Study> suiteStudies(const Project& project)
{
    std::vector<Study> studies = project.studies();
    std::erase_if(studies, std::not_fn(&Study::is<SuiteKernel>));
    return studies;
}

std::vector<const Study*> pointersTo(const std::vector<Study>& studies)
{
    std::vector<const Study*> all;
    std::ranges::transform(studies, std::back_inserter(all), [](const Study& study) { return &study; });
    return all;
}

SuiteOptions optionsOf(const std::vector<const Study*>& studies)
{
    SuiteOptions order{.footprints = {}, .trialsEach = 1, .seconds = 0, .isResumed = true};
    for (const Study* study : studies) {
        const auto* kernel = std::get_if<SuiteKernel>(&study->source);
        if (!kernel || !kernel->share)
            continue;
        const SuiteKernel::Share& share = *kernel->share;
        order.kernels << study->kernel;
        order.devices << share.devices;
        order.footprints << share.footprints;
        order.trialsEach = std::max(order.trialsEach, share.trialsEach);
        order.seconds += share.seconds - study->spentSeconds;
    }
    order.devices.removeDuplicates();
    order.footprints.removeDuplicates();
    order.seconds = std::max(0.0, std::round(order.seconds));
    return order;
}

QStringList suiteKernels(const CatalogDevice& device)
{
    std::map<std::pair<qsizetype, QString>, QString> sorted;
    for (const KernelInfo& kernel : device.kernels) {
        if (!kernel.space.footprints.isEmpty())
            sorted[{dwarfOrder(kernel.dwarf), kernel.name}] = kernel.name;
    }
    QStringList names;
    for (const auto& entry : sorted)
        names << entry.second;
    return names;
}

SuiteOptions completed(SuiteOptions order, const Catalog& catalog)
{
    if (order.devices.isEmpty() || order.footprints.isEmpty())
        throw InputError(Text::tr("Choose at least one device and one footprint"));
    order.devices.removeDuplicates();
    order.kernels.removeDuplicates();
    const QStringList offered = suiteKernels(catalog.device(order.devices.first()));
    if (offered.isEmpty())
        throw Error(
            (QStringList{Text::tr("%1 has no kernel with footprints").arg(order.devices.first())} + catalog.problems)
                .join('\n'));
    if (order.kernels.isEmpty()) {
        order.kernels = offered;
        if (const std::map<QString, Footprints> others = footprintsIn(order.like); !others.empty())
            order.kernels.removeIf([&](const QString& kernel) { return !others.contains(kernel); });
    }
    for (const QString& kernel : order.kernels) {
        if (!offered.contains(kernel))
            throw InputError(Text::tr("The suite has no kernel \"%1\". %2").arg(kernel, suggestName(kernel, offered)));
        catalog.targets(kernel, order.devices);
    }
    const Space settable = catalog.kernel(offered.first(), order.devices.first()).space.withFootprint();
    const std::vector<Value> wanted = settable.require(Footprints::setting).parseList(order.footprints.join(','));
    order.footprints = Footprints::names();
    order.footprints.removeIf([&](const QString& name) { return std::ranges::count(wanted, Value(name)) == 0; });
    const std::map<QString, Footprints> given = footprintsIn(order.like);
    QStringList lacking = given.empty() ? QStringList() : order.kernels;
    lacking.removeIf([&](const QString& kernel) { return given.contains(kernel); });
    if (!lacking.isEmpty())
        throw InputError(Text::tr("The suite of %1 has no sizes for %2; leave those kernels out")
                             .arg(order.like, lacking.join(", ")));
    return order;
}

void storeOptions(Project& project, const SuiteOptions& order, const Catalog& catalog)
{
    const std::map<QString, Footprints> given = footprintsIn(order.like);
    std::vector<Study> studies = suiteStudies(project);
    for (Study& study : studies) {
        if (!order.isResumed)
            std::get<SuiteKernel>(study.source).share.reset();
    }
    for (const QString& name : order.kernels) {
        const KernelInfo& kernel = catalog.kernel(name, order.devices.first());
        const auto known = std::ranges::find(studies, name, &Study::kernel);
        Study& study =
            known != studies.end() ? *known : studies.emplace_back(newSuiteStudy(kernel, project.studyNames()));
        Setup& setup = study.setup;
        setup.footprints = given.contains(name) ? given.at(name) : setup.footprints;
        setup.footprints = footprintsFor(catalog.targets(name, order.devices), setup);
        study.space.footprints = setup.footprints;
        setup.devices = order.devices;
        setup.settings = {{Footprints::setting, {order.footprints.begin(), order.footprints.end()}}};
        setup.constraints.clear();
        setup.objective = Objective::Time;
        setup.against.reset();
        setup.limits.clear();
        setup.trials = order.trialsEach * static_cast<int>(order.footprints.size() * order.devices.size());
        setup.seconds = std::max(order.seconds / static_cast<double>(order.kernels.size()), 1e-3);
        study.spentSeconds = 0;
        std::get<SuiteKernel>(study.source).share = {order.devices, order.footprints, order.trialsEach, *setup.seconds};
    }
    for (Study& study : studies)
        project.saveStudy(study);
}

} // namespace breakeven
