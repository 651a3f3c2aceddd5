// The GPUs that this machine's drivers report, whether or not a worker can use them, and whether a Kokkos fits them.
#pragma once

#include "core/base/Control.h"

#include <vector>

namespace breakeven {

struct InstalledGpu
{
    QString backend; ///< "cuda", "hip" or "sycl"
    QString name;
    QString architecture; ///< "80" or "gfx90a"; empty where the driver does not tell
    bool hasDriver = true;
};

/// `system` is where sysfs is mounted.
std::vector<InstalledGpu> installedGpus(const Control& control, const QString& system = "/sys");

/// The one step that would make a GPU without a worker usable.
QString stepToUse(const InstalledGpu& gpu);

/// What a Kokkos installation was built for.
struct KokkosInstallation
{
    QString prefix;
    QString backend; ///< the GPU's, or else "openmp" or "serial"
    QStringList architectures;

    /// Throws InputError if there is no Kokkos below that folder.
    static KokkosInstallation at(const QString& prefix);

    /// Why its code would not run on that GPU; empty if it would, or if that cannot be told.
    QString mismatchWith(const InstalledGpu& gpu) const;
};

} // namespace breakeven
