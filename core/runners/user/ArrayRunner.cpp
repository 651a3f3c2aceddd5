#include "core/runners/user/ArrayRunner.h"

#include "core/base/Digest.h"
#include "core/base/Files.h"
#include "core/formats/Npy.h"

#include <QUuid>

namespace breakeven {

QString hashWithArrays(const QString& sourceHash, const CommandSpec& spec)
{
    QStringList parts{sourceHash, spec.rtol, spec.atol};
    for (const QStringList* list : {&spec.load, &spec.expect}) {
        for (const QString& assignment : *list) {
            const auto [operand, path] = splitAssignment(assignment);
            parts << (list == &spec.load ? "load" : "expect") << operand << digestOfFiles({path});
        }
    }
    // Earlier trials have no value for a compile-time knob that is new, and may have been verified against its default.
    for (const Parameter& knob : spec.space().parameters)
        parts << knob.name + (knob.listedOnly ? " words" : "") << knob.defaultValue.text();
    return parts.join(QString()) == sourceHash ? sourceHash : digestOf(parts);
}

ArrayRunner::ArrayRunner(std::unique_ptr<Runner> runner, CommandSpec spec)
    : m_runner(std::move(runner))
    , m_spec(std::move(spec))
    , m_target(m_runner->target())
{
    requireMade(m_folder);
    const auto isFile = [](const QString& assignment) { return splitAssignment(assignment).second != "default"; };
    if (isElsewhere(m_target.device.id) && std::ranges::any_of(m_spec.load + m_spec.expect, isFile))
        throw InputError(Text::tr("Arrays can be loaded and saved only on this machine's devices"));
    m_target.sourceHash = hashWithArrays(m_target.sourceHash, m_spec);
}

QString ArrayRunner::newPath() const
{
    // On a cluster it lies among the worker's references, and is cleared away with them.
    const QString name = QUuid::createUuid().toString(QUuid::Id128) + ".reference";
    return isElsewhere(m_target.device.id) ? "references/" + name : m_folder.filePath(name);
}

ArrayRunner::Files ArrayRunner::convert(const std::vector<OperandInfo>& operands) const
{
    Files files;
    for (const QString& assignment : m_spec.load) {
        const auto [name, path] = splitAssignment(assignment);
        if (!operandNamed(operands, name).isRead)
            throw InputError(Text::tr("the kernel does not read %1").arg(name));
        npyToRaw(path, operandNamed(operands, name), files.load[name] = newPath());
    }
    for (const QString& assignment : m_spec.expect) {
        const auto [name, path] = splitAssignment(assignment);
        if (!operandNamed(operands, name).isWritten)
            throw InputError(Text::tr("the kernel does not write %1").arg(name));
        if (path != "default")
            npyToRaw(path, operandNamed(operands, name), files.expect[name] = newPath());
    }
    for (const OperandInfo& operand : operands) {
        const bool needsOne = !operand.isVerified || assignedTo(m_spec.expect, operand.name);
        if (operand.isWritten && needsOne && !files.expect.contains(operand.name))
            files.unrecorded[operand.name] = files.expect[operand.name] = newPath();
    }
    files.byDefault = !files.unrecorded.empty();
    return files;
}

Request ArrayRunner::completed(Request request, const Files& files) const
{
    request.load = files.load;
    request.expect = files.expect;
    request.relativeTolerance = parseNumber(m_spec.rtol).value_or(0);
    request.absoluteTolerance = parseNumber(m_spec.atol).value_or(0);
    return request;
}

Inspection ArrayRunner::inspect(const Request& request)
{
    Request named = request;
    for (const QString& assignment : m_spec.load)
        named.load[splitAssignment(assignment).first] = {};
    Inspection inspection = m_runner->inspect(named);
    if (const Config sizes = m_target.space.sizesOf(request.config);
        !inspection.operands.empty() && !m_files.contains(sizes)) {
        try {
            m_files.emplace(sizes, convert(inspection.operands));
        } catch (const InputError& error) {
            return {error.message(), true, {}, {}};
        }
    }
    return inspection;
}

ArrayRunner::Files ArrayRunner::filesFor(const Request& request)
{
    const Config sizes = m_target.space.sizesOf(request.config);
    if (const Inspection inspection = inspect(request); !inspection.refusal.isEmpty())
        throw InputError(m_target.space.describe(sizes) + ": " + inspection.refusal);
    return m_files.contains(sizes) ? m_files.at(sizes) : Files();
}

void ArrayRunner::recordDefault(const Request& request, Files& files)
{
    Request usual{request.config, request.timeoutSeconds};
    for (const auto& [name, value] : m_target.space.defaultKnobs())
        usual.config[name] = value;
    usual.load = files.load;
    usual.save = files.unrecorded;
    usual.onlyRecords = true;
    m_runner->submit(usual);
    Outcome outcome = m_runner->collect();
    if (outcome.status == Status::Ok) {
        files.unrecorded.clear();
        return;
    }
    if (usual.config != request.config) {
        outcome.status = Status::Failed;
        outcome.message = Text::tr("the default config gave no output to compare with: %1").arg(outcome.message);
    }
    m_failure = std::move(outcome);
}

void ArrayRunner::submit(const Request& request)
{
    m_failure.reset();
    const Config sizes = m_target.space.sizesOf(request.config);
    if (const Inspection first = m_files.contains(sizes) ? Inspection() : inspect(request); !first.refusal.isEmpty()) {
        m_failure = Outcome{Status::Invalid, first.refusal, {}, {}, {}, {}};
        return;
    }
    // With no files, it did not build or it crashes as it is declared, and measuring it records that.
    Files none;
    Files& files = m_files.contains(sizes) ? m_files.at(sizes) : none;
    m_verifiedBy = files.byDefault ? "default" : files.expect.empty() ? QString() : "array";
    if (!files.unrecorded.empty())
        recordDefault(request, files);
    if (!m_failure)
        m_runner->submit(completed(request, files));
}

Outcome ArrayRunner::collect()
{
    Outcome outcome = m_failure ? *m_failure : m_runner->collect();
    if (!m_verifiedBy.isEmpty())
        outcome.provenance.verified = m_verifiedBy;
    if (m_verifiedBy == "default" && outcome.perCall.erase(Metric::Error) > 0)
        outcome.provenance.unavailable.insert(metricName(Metric::Error),
                                              Text::tr("the default config's output is no reference"));
    return outcome;
}

} // namespace breakeven
