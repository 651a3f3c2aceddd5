#include "core/run/WorkerBuilds.h"

#include "core/base/Child.h"
#include "core/base/Files.h"
#include "core/run/Gpus.h"

#include <QDir>
#include <QTemporaryDir>

namespace breakeven {
namespace {

constexpr double buildSeconds = 3600;

void requireFit(const KokkosInstallation& kokkos, const Control& control)
{
    QStringList reasons;
    for (const InstalledGpu& gpu : installedGpus(control))
        reasons << kokkos.mismatchWith(gpu);
    if (!reasons.isEmpty() && !reasons.contains(QString()))
        throw InputError(
            Text::tr("No GPU here could run it: %1. Give another Kokkos, or say that it is for another machine.")
                .arg(reasons.join("; ")));
}

} // namespace

std::vector<WorkerBuild> workerBuilds()
{
    const QStringList names =
        QStringList{QString()} + QDir(userPath("workers")).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
    std::vector<WorkerBuild> builds;
    for (const QString backend : {"openmp", "serial", "cuda", "hip", "sycl"}) {
        for (const QString& name : names) {
            const QString parent = name.isEmpty() ? helperPath("workers") : userPath("workers/" + name);
            if (const WorkerBuild build{name, backend, parent + '/' + backend}; QFileInfo::exists(build.program()))
                builds.push_back(build);
        }
    }
    return builds;
}

WorkerBuild buildWorker(const BuildOrder& order, const Control& control)
{
    const KokkosInstallation kokkos = KokkosInstallation::at(order.kokkos);
    if (kokkos.backend == "openmp" || kokkos.backend == "serial")
        throw InputError(Text::tr("The Kokkos in %1 has none of CUDA, HIP and SYCL").arg(order.kokkos));
    if (!order.forAnotherMachine)
        requireFit(kokkos, control);
    const QString name =
        order.name.isEmpty() ? (QStringList{kokkos.backend} + kokkos.architectures).join('-') : order.name;
    requirePlainName(name);

    // Beside its place, so that a failure leaves the earlier build as it was.
    QDir().mkpath(userPath("workers"));
    const QTemporaryDir fresh(userPath("workers/.building"));
    requireMade(fresh);
    outputOf({"sh", workerSources() + "/plugins/scripts/build.sh", fresh.filePath("made"),
              "-DKokkos_ROOT=" + kokkos.prefix, "-DBREAKEVEN_ISA=generic"},
             buildSeconds, control);
    const QString folder = userPath("workers/" + name);
    QDir(folder).removeRecursively();
    if (!QDir().rename(fresh.filePath("made"), folder))
        throw Error(Text::tr("Cannot write to %1").arg(folder));
    return {name, kokkos.backend, folder + '/' + kokkos.backend};
}

void removeWorkerBuild(const QString& name)
{
    requirePlainName(name);
    if (QDir folder(userPath("workers/" + name)); !folder.exists() || !folder.removeRecursively())
        throw InputError(Text::tr("There is no worker build \"%1\" that can be removed").arg(name));
}

QString workerSources()
{
    return helperPath("sources");
}

} // namespace breakeven
