#include "core/jobs/BundleJob.h"

#include "core/jobs/SweepSubject.h"
#include "core/measure/sweep/Priors.h"
#include "core/runners/batch/KernelBatch.h"
#include "core/study/TradeOffs.h"

#include <QFileInfo>

namespace breakeven {

void BundleJob::declare(OptionTable& table)
{
    table.describe(
        "bundle",
        Text::tr(
            "Makes a folder that measures a study on a machine with no Breakeven; import takes the results back."));
    table.argument("PROJECT", project);
    table.argument("FOLDER", bundle.folder);
    options.declare(table);
    table.flag("sources", bundle.sourcesOnly, Text::tr("Leaves the binaries out, so that it is built there."));
    declareBundleTarget(table, bundle);
}

BundleJob::Report BundleJob::run(JobContext& context) const
{
    SweepSubject subject(project, options, context);
    Study& study = subject.study;
    const Catalog catalog = context.catalog();
    const std::vector<Target> targets = batchTargets(catalog, study, subject.devices(catalog), context.control());
    const Setup setup = subject.setupFor(targets);
    BundleOptions informed = bundle;
    if (QFileInfo::exists(project))
        informed.priors = priorsOf(subject.project(), study, setup, mergedSpace(targets));
    const BundleSummary summary = writeBundle(study, setup, catalog, informed, context.control());
    // A study that exists keeps its setup, which is for the devices here.
    if (study.id == 0) {
        study.setup = setup;
        study.space = spaceToTune(mergedSpace(targets), setup);
        subject.project().saveStudy(study);
    }
    return {study.name, summary};
}

void declareBundleTarget(OptionTable& table, BundleOptions& bundle)
{
    table.text("machine", "NAME", bundle.machine,
               Text::tr("What to call that machine (default %1).").arg(bundle.machine));
    table.text("worker", "NAME", bundle.worker, Text::tr("The GPU build to put in, where there are several."));
}

} // namespace breakeven
