// Finding GPUs and matching them with a Kokkos, from files like those of their drivers.
#include "core/run/Gpus.h"

#include "tests/support/Support.h"

using namespace breakeven;
using namespace breakeven::test;

namespace {

KokkosInstallation kokkosWith(const QByteArray& devices, const QByteArray& architectures)
{
    const Scratch scratch;
    scratch.write("lib64/cmake/Kokkos/KokkosConfigCommon.cmake",
                  "SET(Kokkos_DEVICES " + devices + ")\nSET(Kokkos_ARCH " + architectures + ")\n");
    return KokkosInstallation::at(scratch / ".");
}

} // namespace

class GpusTest : public QObject
{
    Q_OBJECT

private slots:
    void aCardIsListedWithTheStepThatItLacks()
    {
        const Scratch system;
        qputenv("PATH", (system / "bin").toUtf8());
        system.write("bus/pci/devices/a/vendor", "0x10de\n");
        system.write("bus/pci/devices/a/class", "0x030200\n");
        system.write("bus/pci/devices/b/vendor", "0x8086\n");
        system.write("bus/pci/devices/b/class", "0x060000\n");
        system.write("class/kfd/kfd/topology/nodes/0/properties", "gfx_target_version 0\n");
        system.write("class/kfd/kfd/topology/nodes/1/properties", "simd_count 440\ngfx_target_version 90010\n");
        std::vector<InstalledGpu> gpus = installedGpus(Control::none(), system / ".");
        QCOMPARE(gpus.size(), 2U);
        VERIFY_CONTAINS(stepToUse(gpus[0]), "Kokkos with HIP for architecture gfx90a");
        VERIFY_CONTAINS(stepToUse(gpus[1]), "driver is not running; install that of NVIDIA");

        system.write("bin/nvidia-smi", "#!/bin/sh\necho 'NVIDIA A100, 40GB, 8.0'\n");
        QFile::setPermissions(system / "bin/nvidia-smi", QFile::ReadOwner | QFile::ExeOwner);
        gpus = installedGpus(Control::none(), system / ".");
        QCOMPARE(gpus.size(), 2U);
        QCOMPARE(gpus[0].name, "NVIDIA A100, 40GB");
        VERIFY_CONTAINS(stepToUse(gpus[0]), "Kokkos with CUDA for architecture 80");
    }

    void aKokkosMustFitTheGpu()
    {
        const KokkosInstallation ampere = kokkosWith("CUDA;OPENMP;SERIAL", "ZEN3;AMPERE80");
        QCOMPARE(ampere.backend, "cuda");
        QCOMPARE(ampere.mismatchWith({"cuda", "A100", "80"}) + ampere.mismatchWith({"cuda", "A40", "86"}), "");
        VERIFY_CONTAINS(ampere.mismatchWith({"cuda", "H100", "90"}), "AMPERE80, and H100 has the architecture 90");
        VERIFY_CONTAINS(ampere.mismatchWith({"cuda", "V100", "70"}), "architecture 70");
        VERIFY_CONTAINS(ampere.mismatchWith({"hip", "MI250X", "gfx90a"}), "needs a Kokkos with HIP");
        QCOMPARE(kokkosWith("HIP;SERIAL", "AMD_GFX90A").mismatchWith({"hip", "MI250X", "gfx90a"}), "");
        VERIFY_CONTAINS(kokkosWith("HIP;SERIAL", "VEGA908").mismatchWith({"hip", "MI250X", "gfx90a"}), "VEGA908");
        VERIFY_CONTAINS(errorOf([] { KokkosInstallation::at(SOURCE_ROOT); }), "is no Kokkos installation");
    }
};

BREAKEVEN_TEST(GpusTest)
#include "GpusTest.moc"
