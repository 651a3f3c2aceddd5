#pragma once

#include "core/base/Control.h"
#include "core/study/Study.h"

#include <memory>

namespace breakeven {

struct OperandInfo
{
    struct Member
    {
        QString name;
        QString element;
        qint64 offset = 0;
        qint64 count = 1;
    };

    QString name;
    QString element; ///< as NumPy names it, such as "float32" or "complex128"; or "struct"
    std::vector<std::size_t> shape;
    bool isRead = false;
    bool isWritten = false;
    qint64 bytes = 0;
    bool isVerified = false;          ///< by the kernel's own reference or check
    std::vector<Member> members = {}; ///< of a struct
};

/// Throws InputError if there is none of that name.
const OperandInfo& operandNamed(const std::vector<OperandInfo>& operands, const QString& name);

/// What can be known of a config without running it.
struct Inspection
{
    QString refusal;        ///< empty if the config can run
    bool wholeSize = false; ///< the refusal holds for every choice of knobs
    Work work;
    std::vector<OperandInfo> operands;
};

struct Request
{
    Config config;
    double timeoutSeconds = Setup().timeoutSeconds;
    std::optional<double> samplingSeconds = {};
    std::optional<double> cutoffSeconds = {}; ///< a config slower than this has lost, and gets few samples
    bool wantsSlice = false;
    std::map<QString, QString> load = {}; ///< operand, and a file of its raw elements
    std::map<QString, QString> save = {};
    Caches caches = Caches::Warm;
    std::map<QString, QString> expect = {}; ///< likewise, with an output's right values
    double relativeTolerance = 0;
    double absoluteTolerance = 0;
    bool onlyRecords = false;                   ///< one call for `save`, neither verified nor timed
    bool isProjected = false;                   ///< only inspected, for another machine, so it need not fit this one
    std::optional<double> hopelessSeconds = {}; ///< a first call that takes longer is stopped, and times out
    bool isFirstLook = false;                   ///< a finalist is measured again, so a long call needs few samples now

    double patienceSeconds() const { return std::min(timeoutSeconds, hopelessSeconds.value_or(timeoutSeconds)); }
};

struct Outcome
{
    Status status = Status::Failed;
    QString message;
    QString output;
    PerCost<std::vector<double>> seconds;
    Provenance provenance;
    Slice slice;
    double wallSeconds = 0;
    QString sourceHash = {}; ///< set where it is only a part of the study's, as for one device of a command
    std::map<Metric, double> perCall = {};
    PerCost<std::vector<double>> pinnedSeconds = {}; ///< of the transfers
};

/// Adds a round's result to a trial. Times that are not positive and finite make it a failed one. A disturbed round is
/// never pooled with a quiet one.
void record(Trial& trial, Outcome outcome);

/// A trial that is about to run, with a new UUID.
Trial newTrial(const Study& study, const QString& device, const Config& config, const Work& work);

/// A kernel on one device.
struct Target
{
    Device device;
    Space space;
    QString sourceHash;
    Space elsewhere = {}; ///< the kernel's space over all devices of this machine
    bool isGuess = false; ///< the space is a CPU's, standing in for a GPU of which nothing is known
    QString whyNoEnergy = {};
};

/// The space of a kernel over several devices. Its default sizes and its footprints suit them all.
Space mergedSpace(const std::vector<Target>& targets);

/// Gives the study this device and its default knobs.
void addDevice(Study& study, const Target& target);

/// Measures one kernel on one device. Use it from one thread only.
class Runner
{
public:
    virtual ~Runner() = default;

    virtual const Target& target() const = 0;
    virtual Inspection inspect(const Request& request) = 0;
    /// Starts a measurement. Each is collected before the next is submitted to this runner.
    virtual void submit(const Request& request) = 0;
    /// Waits for it. Whatever the kernel does is an outcome; only a stop throws.
    virtual Outcome collect() = 0;
    /// Frees memory and cores until it is next used.
    virtual void rest() { }
};

using Runners = std::vector<std::unique_ptr<Runner>>;

std::vector<Target> targetsOf(const Runners& runners);

} // namespace breakeven
