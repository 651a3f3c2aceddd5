#include "core/run/Catalog.h"

#include "core/run/WorkerRunner.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>

#include <algorithm>

namespace breakeven {
namespace {

/// Not the host name: a container or a cluster's nodes change that while the hardware stays the same.
QString fingerprintOf(const QJsonValue& device)
{
    const QStringList parts{device["id"].toString(), device["name"].toString(), device["processor"].toString(),
                            QString::number(device["id"] == "openmp" ? device["cores"].toInt() : 0)};
    return QCryptographicHash::hash(parts.join('\n').toUtf8(), QCryptographicHash::Sha256).toHex().left(16);
}

void addProblem(Catalog& catalog, const QString& plugin, const QString& cause)
{
    const QString problem = Text::tr("The plugin %1 does not load: %2").arg(plugin, cause);
    if (!catalog.problems.contains(problem))
        catalog.problems << problem;
}

QJsonObject greetingOf(Catalog& catalog, WorkerCommand& command, const Control& control)
{
    while (true) {
        try {
            return Worker(command, 0, control).greeting();
        } catch (const PluginCrash& crash) {
            addProblem(catalog, crash.plugin, crash.message());
            command.skippedPlugins << crash.plugin;
        }
    }
}

void describe(Catalog& catalog, LocalDevice& local, const Control& control)
{
    const QJsonObject greeting = greetingOf(catalog, local.command, control);
    const QJsonValue device = greeting["device"];
    local.device.name = device["name"].toString();
    if (local.device.id == "openmp")
        local.device.name += QString(", %1 cores").arg(device["cores"].toInt()); // stored, so not translated
    local.device.fingerprint = fingerprintOf(device);
    local.device.isHost = device["host"].toBool();
    for (const QJsonValue problem : greeting["problems"].toArray())
        addProblem(catalog, problem["plugin"].toString(), problem["message"].toString());
    for (const QJsonValue json : greeting["kernels"].toArray()) {
        KernelInfo kernel{json["name"].toString(), json["summary"].toString(), json["dwarf"].toString(),
                          json["source_hash"].toString(), Space::fromJson(json.toObject())};
        try {
            kernel.space.validate();
            local.kernels.push_back(std::move(kernel));
        } catch (const InputError& error) {
            addProblem(catalog, kernel.name, error.message());
        }
    }
}

bool has(const Catalog& catalog, const QString& id)
{
    return std::ranges::any_of(catalog.devices, [&](const LocalDevice& local) { return local.device.id == id; });
}

LocalDevice unusable(const QString& id, const QString& problem)
{
    LocalDevice local;
    local.device.id = id;
    local.problem = problem;
    return local;
}

void addDevicesOf(Catalog& catalog, const QString& backend, const Control& control)
{
    const QString program = helperPath("workers/" + backend + "/breakeven-worker");
    if (!QFileInfo::exists(program))
        return;
    QString id = backend == "cuda" || backend == "hip" ? backend + ":0" : backend;
    try {
        for (const QJsonValue entry : Worker::listDevices(program, control)) {
            id = entry["id"].toString();
            if (has(catalog, id))
                continue;
            LocalDevice local = unusable(id, entry["problem"].toString());
            local.command = {program, id, {}};
            if (local.isUsable())
                describe(catalog, local, control);
            catalog.devices.push_back(std::move(local));
        }
    } catch (const Error& error) {
        control.throwIfStopped();
        if (!has(catalog, id))
            catalog.devices.push_back(unusable(id, error.message()));
    }
}

} // namespace

Catalog Catalog::discover(const Control& control)
{
    Catalog catalog;
    // Host builds come first: a GPU build has host devices too, but cannot start without its GPU.
    for (const char* backend : {"openmp", "serial", "cuda", "hip"})
        addDevicesOf(catalog, backend, control);

    if (!has(catalog, "openmp")) {
        catalog.devices.push_back(unusable(
            "openmp", Text::tr("no worker was built with OpenMP; run scripts/build, or use a Kokkos that has it")));
    }
    for (const auto& [id, driverFile] : {std::pair{"cuda:0", "/dev/nvidiactl"}, std::pair{"hip:0", "/dev/kfd"}}) {
        if (QFileInfo::exists(driverFile) && !has(catalog, id)) {
            catalog.devices.push_back(
                unusable(id, Text::tr("there is a GPU, but no worker for it; build one as docs/building.md shows")));
        }
    }
    return catalog;
}

QString Catalog::defaultDevice() const
{
    QStringList usable;
    for (const LocalDevice& local : devices) {
        if (local.isUsable())
            usable << local.device.id;
    }
    return usable.isEmpty() || usable.contains("openmp") ? "openmp" : usable.first();
}

const LocalDevice& Catalog::device(const QString& id) const
{
    QStringList ids;
    for (const LocalDevice& local : devices) {
        if (local.device.id == id && !local.isUsable())
            throw Error(Text::tr("The device %1 cannot be used: %2").arg(id, local.problem));
        if (local.device.id == id)
            return local;
        ids << local.device.id;
    }
    throw InputError(Text::tr("There is no device \"%1\" on this machine. %2").arg(id, suggestName(id, ids)));
}

const KernelInfo& Catalog::kernel(const QString& name, const QString& deviceId) const
{
    QStringList names;
    for (const KernelInfo& kernel : device(deviceId).kernels) {
        if (kernel.name == name)
            return kernel;
        names << kernel.name;
    }
    const QString message =
        Text::tr("There is no kernel \"%1\" for %2. %3").arg(name, deviceId, suggestName(name, names));
    throw InputError((QStringList{message} + problems).join('\n'));
}

Space Catalog::spaceEverywhere(const QString& kernelName) const
{
    Space everywhere;
    for (const LocalDevice& local : devices) {
        if (const auto found = std::ranges::find(local.kernels, kernelName, &KernelInfo::name);
            found != local.kernels.end())
            everywhere.merge(found->space);
    }
    return everywhere;
}

std::vector<Target> Catalog::targets(const QString& kernelName, const QStringList& deviceIds) const
{
    if (deviceIds.isEmpty())
        throw InputError(Text::tr("Choose at least one device"));
    std::vector<Target> all;
    for (const QString& id : deviceIds) {
        const KernelInfo& info = kernel(kernelName, id);
        all.push_back({device(id).device, info.space, info.sourceHash, spaceEverywhere(kernelName)});
        if (info.sourceHash != all.front().sourceHash) {
            throw Error(Text::tr("%1 was built from different sources for %2 and for %3; build both again")
                            .arg(kernelName, deviceIds.first(), id));
        }
    }
    return all;
}

Runners Catalog::runners(const QString& kernelName, const QStringList& deviceIds, const Control& control) const
{
    Runners all;
    for (const Target& target : targets(kernelName, deviceIds))
        all.push_back(std::make_unique<WorkerRunner>(device(target.device.id).command, kernelName, target, control));
    return all;
}

Space mergedSpace(const std::vector<Target>& targets)
{
    Space space;
    for (const Target& target : targets)
        space.merge(target.space);
    return space;
}

} // namespace breakeven
