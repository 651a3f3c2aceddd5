#pragma once

#include "core/run/Runner.h"
#include "core/run/Worker.h"

namespace breakeven {

struct KernelInfo
{
    QString name;
    QString summary;
    QString dwarf;
    QString sourceHash;
    Space space;
};

struct LocalDevice
{
    Device device;
    QString problem; ///< why it cannot be used, and what to do; empty if it can
    WorkerCommand command;
    std::vector<KernelInfo> kernels;

    bool isUsable() const { return problem.isEmpty(); }
};

/// The devices and kernels of this machine, as its workers describe them.
struct Catalog
{
    std::vector<LocalDevice> devices;
    QStringList problems; ///< plugins that do not load

    /// Starts each worker once, so it takes a moment.
    static Catalog discover(const Control& control = Control::none());

    /// `openmp`, or the first usable device if there is none.
    QString defaultDevice() const;
    /// Over all devices; empty for an unknown kernel.
    Space spaceEverywhere(const QString& kernelName) const;
    /// These throw InputError for an unknown name, and Error for a device that cannot be used.
    const LocalDevice& device(const QString& id) const;
    const KernelInfo& kernel(const QString& name, const QString& deviceId) const;
    std::vector<Target> targets(const QString& kernelName, const QStringList& deviceIds) const;
    Runners runners(const QString& kernelName, const QStringList& deviceIds, const Control& control) const;
};

/// The space of a kernel over several devices.
Space mergedSpace(const std::vector<Target>& targets);

} // namespace breakeven
