#include "core/jobs/SweepOptions.h"

namespace breakeven {

SweepOptions SweepOptions::stating(const Study& study)
{
    const Setup& setup = study.setup;
    SweepOptions options;
    options.study = study.name;
    options.kernel = setup.spec.isCommand() ? QString() : study.kernel;
    options.spec = SpecOptions::stating(setup.spec, setup.devices);
    for (const auto& [name, values] : setup.spec.isCommand() ? Settings() : setup.settings)
        options.spec.given["set"] << name + '=' + listText(values);
    options.constraints = setup.constraints;
    options.strategy = setup.strategy;
    if (setup.objective != Objective::Time)
        options.objective = setup.objective;
    if (setup.against)
        options.against = metricName(*setup.against);
    for (const auto& [metric, most] : setup.limits)
        (metric == Metric::Error ? options.maxError : options.maxMemoryBytes) = most;
    options.trials = setup.trials;
    options.seconds = setup.seconds;
    options.timeoutSeconds = setup.timeoutSeconds;
    options.seed = setup.seed;
    if (setup.caches == Caches::Cold)
        options.caches = setup.caches;
    options.priors = setup.priors;
    options.startsAfresh = setup.startsAfresh;
    options.stopsEarly = setup.stopsEarly;
    options.usage = UsageOptions::stating(setup.usage);
    return options;
}

SweepOptions SweepOptions::continuing(const Study& study)
{
    SweepOptions options = stating(study);
    options.spec.given = {{"device", study.setup.devices},
                          {"set", study.setup.spec.isCommand() ? QStringList() : options.spec["set"]}};
    if (study.setup.seconds && study.spentSeconds > 0) {
        options.resumes = true;
        options.trials.reset();
        options.seconds.reset();
    }
    return options;
}

void SweepOptions::declare(OptionTable& table)
{
    table.text("kernel", "K", kernel, Text::tr("The kernel; it may be left out for a study that exists."));
    table.text("study", "NAME", study, Text::tr("The study, where the project has several."));
    table.text("setup", "FILE", setupFile,
               Text::tr("A set-up file, as export writes it; other options change what it says."));
    table.repeated("device", "D", spec.given["device"],
                   Text::tr("A device to measure on (default openmp); may be repeated. For a command, NAME=COMMAND or "
                            "NAME=VARIABLE=VALUE defines one."));
    table.repeated("set", "N=V1,V2", spec.given["set"],
                   Text::tr("Values of a size or knob. Other sizes take their defaults; other knobs are searched. A "
                            "command's knob has its first value as the default."));
    table.repeated("where", "EXPR", constraints, Text::tr("A constraint, such as \"32 <= tile_x * tile_y <= 1024\"."));
    table.value("strategy", "S", strategy, strategyFromName, strategyName,
                Text::tr("model (the default), random or grid."));
    table.value("objective", "O", objective, objectiveFromName, objectiveName,
                Text::tr("What to find the least of: time (the default), energy or energy-delay."));
    table.text("against", "O", against,
               Text::tr("A second objective, for a Pareto front: energy, memory, error or none."));
    table.number(
        "max-error", "E", maxError, {0, 1},
        Text::tr("The relative error that the best config may have; precision is then tuned too. 0 for no limit."));
    table.number("max-memory", "BYTES", maxMemoryBytes, {0, 1e18},
                 Text::tr("The bytes that the best config may use, such as 2e9; 0 for no limit."));
    table.number("trials", "N", trials, {1, Setup::maxTrials},
                 Text::tr("The study's total of trials (default 60; for grid, all)."));
    table.number("time", "S", seconds, OptionTable::seconds, Text::tr("Ends the sweep after so many seconds."));
    declareTimeout(table, timeoutSeconds);
    table.number("seed", "N", seed, OptionTable::seeds, Text::tr("Seeds the search and the model (default 1)."));
    declareCaches(table, caches);
    table.repeated(
        "prior", "STUDY", priors,
        Text::tr("Another study to start the search from, or this one for its stale trials; may be repeated."));
    table.flag("afresh", startsAfresh, Text::tr("Does not start from the project's other studies of the kernel."));
    table.flag("stop-early", stopsEarly, Text::tr("Ends the search once further gain is unlikely."));
    table.flag("resume", resumes, Text::tr("Finishes the budget of the study's last sweep."));
    declareAccept(table, accepts);
    usage.declare(table);
    spec.declare(table);
}

} // namespace breakeven
