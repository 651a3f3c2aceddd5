#pragma once

#include "core/jobs/SpecOptions.h"
#include "core/jobs/UsageOptions.h"

namespace breakeven {

/// What `sweep`, `bundle` and `submit` share: the options that choose a study and change its setup.
struct SweepOptions
{
    QString kernel;
    std::optional<QString> study;
    QString setupFile;
    SpecOptions spec;
    QStringList constraints;
    std::optional<Strategy> strategy;
    std::optional<Objective> objective;
    std::optional<QString> against; ///< "none" takes it away, as 0 does a limit
    std::optional<double> maxError;
    std::optional<double> maxMemoryBytes;
    std::optional<int> trials;
    std::optional<double> seconds;
    std::optional<double> timeoutSeconds;
    std::optional<quint32> seed;
    std::optional<Caches> caches;
    QStringList priors;
    bool startsAfresh = false;
    bool stopsEarly = false;
    bool resumes = false;
    bool accepts = false;
    UsageOptions usage;

    /// Those that make this study in any project.
    static SweepOptions stating(const Study& study);
    /// For a study that its project holds: its code is left as it is there, and so is the time that it has spent.
    static SweepOptions continuing(const Study& study);
    void declare(OptionTable& table);
};

template <class Field>
void declareCaches(OptionTable& table, Field& caches)
{
    table.value("caches", "C", caches, cachesFromName, cachesName,
                Text::tr("warm (the default), or cold to empty them before each call."));
}

} // namespace breakeven
