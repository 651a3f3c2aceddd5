#pragma once

#include "core/study/Device.h"
#include "core/study/Setup.h"
#include "core/study/StudySource.h"
#include "core/study/TrialList.h"

#include <functional>

namespace breakeven {

/// The trials that compete with each other: those of one size on one device.
struct Group
{
    QString device;
    Config sizes;

    bool operator==(const Group&) const = default;
    bool operator<(const Group& other) const { return std::tie(device, sizes) < std::tie(other.device, other.sizes); }
};

/// The work of a size that was inspected, whether or not it was ever run.
struct WorkSample
{
    Config sizes;
    Work work;
};

/// A job array on a cluster whose results have not all been collected.
struct QueuedJob
{
    QString cluster;
    qint64 slurmId = 0;
    QString batch; ///< a UUID, which names its folder there
    int trials = 0;
    QString folder = {};       ///< that holds that one; the cluster's setting may change while it waits
    QString slurmCluster = {}; ///< where Slurm sent it, if that is not the login node's own

    bool operator==(const QueuedJob&) const = default;
};

/// Whether a trial with the first hash ran the code of the second, which for a command lists one hash for each device.
inline bool isSameCode(const QString& ofTrial, const QString& ofStudy)
{
    return ofTrial == ofStudy || (!ofTrial.isEmpty() && ofStudy.contains(' ') && ofStudy.contains(ofTrial));
}

/// One kernel or command, its space, its devices and its trials. A plain value, so that it can cross threads.
struct Study
{
    qint64 id = 0; ///< in its project; 0 until it is stored
    QString name;
    QString kernel; ///< or a command's program; empty where there is nothing to run
    StudySource source;
    QString sourceHash;
    Setup setup;
    double spentSeconds = 0; ///< of the setup's time budget
    Space space;             ///< over all its devices
    /// Of a user's kernel, as it was last built. `space` also has what the trials of its earlier code used.
    std::optional<Space> declaredSpace;
    std::map<QString, Config> defaultKnobs; ///< by device fingerprint: a GPU's defaults are not a CPU's
    std::vector<WorkSample> workSamples;
    std::vector<Device> devices;
    TrialList trials; ///< the finished ones, in order
    std::vector<QueuedJob> jobs;
    QString note;

    /// Throws InputError if the study has no such device.
    const Device& device(const QString& deviceId) const;
    /// Null for a device whose defaults are not known, as those of most imports are not.
    const Config* defaultKnobsOn(const QString& deviceId) const;
    /// It has trials, or jobs that will bring some.
    bool isBegun() const { return !trials.empty() || !jobs.empty(); }
    bool isRunnable() const { return !kernel.isEmpty(); }
    template <class Source>
    bool is() const
    {
        return std::holds_alternative<Source>(source);
    }
    /// `plan` made it, to give a pipeline's calls their costs.
    bool isOfPipeline() const { return is<PipelineCalls>() || name == "plan-" + kernel; }
    /// It is no part of a suite, a pipeline, advice or a tuned program.
    bool isStandalone() const
    {
        return !is<ProgramKernel>() && !is<SuiteKernel>() && !is<MeasuredLoops>() && !isOfPipeline();
    }
    /// Empty unless it was imported.
    ImportedFile importedFile() const { return is<ImportedFile>() ? std::get<ImportedFile>(source) : ImportedFile(); }
    /// Measured with code that has changed since. Such a trial is kept, but never ranked or learned from.
    bool isStale(const Trial& trial) const { return !isSameCode(trial.sourceHash, sourceHash); }
    /// Neither stale nor excluded. The config of any other trial is as if it had never been measured.
    bool counts(const Trial& trial) const { return !isStale(trial) && !trial.isExcluded; }
    bool isUsable(const Trial& trial) const { return trial.isOk() && counts(trial) && !trial.isDisturbed(); }
    /// Of an example, an import or hardware that has since changed: not of this machine or of its clusters.
    bool isForeign(const QString& deviceId) const;
    Group groupOf(const Trial& trial) const { return {trial.device, space.sizesOf(trial.config)}; }
    /// "excluded", "stale", "disturbed" or its status, for the screen.
    QString stateLabelOf(const Trial& trial) const;
    Basis basisOf(const Trial& trial) const;

    /// The parameters whose value is not the same in all trials, in the order of declaration.
    QStringList varyingParameters() const;
    /// "n=256": the sizes that tell this group from the study's others, or from the default.
    QString describeSizes(const Config& sizes) const;
    /// "n=256, openmp"
    QString describe(const Group& group) const;
};

/// Whether they are of one kernel, or one command in one folder.
bool measuresTheSame(const Study& a, const Study& b);

/// Trials one at a time, for more of them than should be held at once.
using TrialSink = std::function<void(Trial&&)>;
using TrialSource = std::function<void(const TrialSink&)>;

/// A study with its space and its devices, whose trials are made as they are taken.
struct ImportedStudy
{
    Study study;
    TrialSource trials = [](const TrialSink&) { };
};

/// The hash of the latest code that has ok trials, and is not the study's own any more.
std::optional<QString> olderCode(const Study& study);

/// Throws InputError for a command with cold caches, and for energy or error where they are never measured.
void requireMeasurable(const Setup& setup);

/// Throws InputError if the study has trials that were measured the other way.
void requireSameCaches(const Study& study, Caches caches);

/// Throws InputError if the setup's devices have trials of this code that its objectives and limits could not judge.
void requireScores(const Study& study, const Setup& setup, const QString& sourceHash);

/// The command that measures a trial's config again.
QString rerunCommand(const Study& study, const Trial& trial);

} // namespace breakeven
