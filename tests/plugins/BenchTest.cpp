// The rules of measuring, on a mock device with memory of its own and a clock that only it moves.
#include "plugins/worker/Bench.h"
#include "tests/support/Support.h"

#include <breakeven/Registry.h>

#include <QDir>

#include <cstring>

using namespace breakeven::worker;
using breakeven::test::Scratch;

namespace {

struct World
{
    double now = 0;
    double queuedSeconds = 0; ///< work that has been launched, and ends at the next fence
    int references = 0;
    int evictions = 0;
    double hotFrom = 1e9;
    std::string fault; ///< what a call throws
    Sensors sensors;
    double freeBytes = 1e6;
    bool hasFloat64 = true;
    bool isRefused = false;
    double joules = 0; ///< at 500 W in a kernel, and 100 W in a copy
    int uploads = 0;
    double uploadSeconds = 0.003;
    const void* pinned = nullptr;
    double busyFrom = 1e9; ///< until busyUntil, a rival makes each timing a disturbed one
    double busyUntil = 1e9;

    bool isBusy() const { return now >= busyFrom && now < busyUntil; }
} world;

class MockDevice : public Device
{
public:
    std::string backend() const override { return "mock"; }
    bool hasOwnMemory() const override { return true; }
    double freeBytes() const override { return world.freeBytes; }
    bool takesHostMemory() const override { return false; }
    bool hasFloat64() const override { return world.hasFloat64; }
    Memory pin(void*, std::size_t) override { return {}; }
    Memory allocatePinned(std::size_t bytes) override
    {
        Memory memory = allocate(bytes);
        world.pinned = memory.get();
        return memory;
    }
    void copyWithin(void* to, const void* from, std::size_t bytes) override { copy(to, from, bytes, 1e-4); }
    Memory allocate(std::size_t bytes) override { return {std::calloc(bytes, 1), std::free}; }
    void upload(void* device, const void* host, std::size_t bytes) override
    {
        ++world.uploads;
        copy(device, host, bytes, host == world.pinned ? 0.001 : world.uploadSeconds);
    }
    void download(void* host, const void* device, std::size_t bytes) override
    {
        copy(host, device, bytes, host == world.pinned ? 0.002 : 0.007);
    }
    void fence() override { world.now += std::exchange(world.queuedSeconds, 0); }
    void evictCaches() override
    {
        world.now += 1;
        ++world.evictions;
    }
    std::string throttling() override { return world.now > world.hotFrom ? "temperature" : ""; }
    const Sensors& sensors() const override { return world.sensors; }
    Disturbance watch(const std::function<void()>& timed) override
    {
        const bool wasBusy = world.isBusy();
        timed();
        return wasBusy || world.isBusy() ? Disturbance{"gpu", 0} : Disturbance();
    }
    std::vector<Launch> launchesOf(const std::function<void()>&, const std::function<void()>&) override { return {}; }
    void touchFirst(void*, std::size_t) override { }

private:
    static void copy(void* to, const void* from, std::size_t bytes, double seconds)
    {
        std::memcpy(to, from, bytes);
        world.queuedSeconds += seconds;
        world.joules += 100 * seconds;
    }
};

/// Doubles its first element in place, asynchronously, in 50 ms.
struct Doubling : breakeven::Declaration
{
    static bool declare(const std::string&, Declaration& given)
    {
        Doubling k{given};
        const int n = k.size("n", breakeven::integers({1}), 1);
        const std::size_t index = k.addOperand("u", BREAKEVEN_FLOAT64, BREAKEVEN_READ_WRITE, {n});
        k.declared().operands[index].layout.hasReference = 1;
        const BreakevenMemory u = k.declared().operands[index].memory;
        k.measure([u] {
            if (!world.fault.empty())
                throw std::runtime_error(world.fault);
            if (world.isRefused)
                throw breakeven::Invalid("the team is too large");
            *static_cast<double*>(u.device) *= 2;
            world.joules += 500 * 0.05;
            world.queuedSeconds += world.isBusy() ? 0.1 : 0.05;
        });
        k.reference([u, n] {
            std::memcpy(u.expected, u.original, n * sizeof(double));
            *static_cast<double*>(u.expected) = 2 * *static_cast<double*>(u.original);
            ++world.references;
        });
        return true;
    }
};

/// Writes 1000 i to element i, of which `wrong` is off by `by` thousandths, and gives its reference in parts of 7.
struct Ramp : breakeven::Declaration
{
    static bool declare(const std::string&, Declaration& given)
    {
        Ramp k{given};
        const int n = k.size("n", breakeven::powersOfTwo(64, 1 << 30), 64);
        const int wrong = k.knob("wrong", breakeven::integers({0}), 0);
        const int by = k.knob("by", breakeven::integers({0}), 0);
        const int covered = k.knob("covered", breakeven::integers({0}), n);
        const std::size_t index = k.addOperand("u", BREAKEVEN_FLOAT32, BREAKEVEN_READ_WRITE, {n});
        k.work({static_cast<double>(n), 0});
        k.measure([=, u = static_cast<float*>(k.declared().operands[index].memory.device)] {
            for (int i = 0; i < n; ++i)
                u[i] = static_cast<float>(1000 * i + (i == wrong ? by / 1e3 : 0));
            world.queuedSeconds += 0.05;
        });
        k.declared().verifiedInParts = {index};
        k.declared().referenceInParts = [covered](const breakeven::ComparePart& compare) {
            ++world.references;
            for (int first = 0; first < covered; first += 7) {
                std::vector<double> right;
                for (int i = first; i < std::min(covered, first + 7); ++i)
                    right.push_back(1000 * i);
                compare(0, first, right.size(), right.data());
            }
        };
        return true;
    }
};

enum MockKernel : std::uint8_t { DoublingKernel, RampKernel };

KernelEntry entryOf(MockKernel kernel)
{
    using namespace breakeven::detail;
    static const bool registered =
        registerKernel(Doubling::declare, "doubling", "") && registerKernel(Ramp::declare, "ramp", "");
    return {registered ? exportPlugin({"hash", "", ""}) : nullptr, kernel, {}};
}

Bench benchOn(Device& device, const QString& cache = {})
{
    return {device, ReferenceCache(cache.toStdString()), [] { return world.now; }, [](const char*) {}};
}

Measurement measure(const QString& cache, const Request& request = {}, MockKernel kernel = DoublingKernel)
{
    MockDevice device;
    return benchOn(device, cache).measure(entryOf(kernel), request);
}

Measurement measureRamp(const Config& config)
{
    Request request;
    request.config = config;
    return measure({}, request, RampKernel);
}

struct Batches
{
    std::vector<double> samples;
    int largestBatch = 0;
    Disturbance disturbance;
};

/// Each batch's calls take the next of `callSeconds`, round and round. A negative one is disturbed.
Batches sampleOf(const SamplingPlan& plan, double warmUpSeconds, const std::vector<double>& callSeconds)
{
    Batches made;
    double now = 0;
    std::size_t batches = 0;
    const Batch batch = [&](int calls) {
        const double seconds = calls * callSeconds[batches++ % callSeconds.size()];
        made.largestBatch = std::max(made.largestBatch, calls);
        now += std::abs(seconds);
        return Timing{std::abs(seconds), seconds < 0 ? Disturbance{"cores", 0.4} : Disturbance()};
    };
    const Sampled sampled = sample(plan, {warmUpSeconds}, batch, [&] { return now; });
    made.samples = sampled.seconds;
    made.disturbance = sampled.disturbance;
    return made;
}

} // namespace

class BenchTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { world = {}; }

    void anAsynchronousKernelAndItsTransfersAreTimedApart()
    {
        const Measurement measurement = measure({});
        QCOMPARE(measurement.message, "");
        QCOMPARE(measurement.kernelSeconds.at(0), 0.05);
        QCOMPARE(measurement.uploadSeconds.at(0), 0.003);
        QCOMPARE(measurement.downloadSeconds.at(0), 0.007);
        QCOMPARE(measurement.pinnedUploadSeconds.at(0), 0.001);
        QCOMPARE(measurement.pinnedDownloadSeconds.at(0), 0.002);
    }

    void aKernelsEnergyHoldsNoneOfTheResets()
    {
        for (const double freeBytes : {1e6, 8.0}) { // with room for a copy of the operand on the device, and without
            world = {};
            world.freeBytes = freeBytes;
            world.uploadSeconds = 0.1;
            world.sensors.energy = {[] { return world.joules; }, {}, 0.5};
            // A reset on the device takes 0.2% of the time, which is too little to be measured apart.
            VERIFY_NEAR(measure({}).readings.perCall.at("energy"), 500 * 0.05, freeBytes > 8 ? 25 * 0.002 : 1e-6);
        }
    }

    void samplesNeedNoUploadWhereTheDeviceHasRoom()
    {
        const auto uploadsWith = [](double freeBytes) {
            world = {};
            world.freeBytes = freeBytes;
            const Measurement measurement = measure({});
            return std::pair(world.uploads, std::ssize(measurement.kernelSeconds));
        };
        const auto [tight, samples] = uploadsWith(8);
        QCOMPARE(uploadsWith(1e6).first, tight - samples + 1);
    }

    void aRefusedTrialKeepsTheReferenceAndAFailedOneDoesNot()
    {
        MockDevice device;
        Bench bench = benchOn(device);
        const auto status = [&] { return bench.measure(entryOf(DoublingKernel), {}).status; };
        world.isRefused = true;
        QCOMPARE(status(), BREAKEVEN_INVALID_KNOBS);
        world.isRefused = false;
        QCOMPARE(status(), BREAKEVEN_OK);
        QCOMPARE(world.references, 1);
        world.fault = "an illegal memory access";
        QCOMPARE(status(), BREAKEVEN_FAILED);
        world.fault.clear();
        QCOMPARE(status(), BREAKEVEN_OK);
        QCOMPARE(world.references, 2);
    }

    void sizesThatTakeTurnsKeepTheirOperandsWhileThereIsRoom()
    {
        const auto referencesWith = [](double freeBytes) {
            world = {};
            world.freeBytes = freeBytes;
            MockDevice device;
            Bench bench = benchOn(device);
            Request request;
            for (const double n : {1000, 2000, 1000, 2000}) {
                request.config["n"] = n;
                bench.measure(entryOf(DoublingKernel), request);
            }
            return world.references;
        };
        QCOMPARE(referencesWith(1e6), 2);
        QCOMPARE(referencesWith(4e4), 4);
    }

    void aFirstLookAtALongCallIsBrief()
    {
        Request request;
        const std::size_t inFull = measure({}, request).kernelSeconds.size();
        request.isBrief = true;
        QCOMPARE(measure({}, request).kernelSeconds.size(), 3U);
        QCOMPARE_GT(inFull, 6U);
    }

    void aTrialHasItsMemoryAndItsError()
    {
        const Readings readings = measureRamp({{"wrong", 0.0}, {"by", 20.0}}).readings;
        QCOMPARE(readings.perCall.at("memory"), 64 * 4.0);
        VERIFY_NEAR(readings.perCall.at("error") / (0.02 / 63'000), 1, 1e-6);
        QCOMPARE(measureRamp({}).readings.perCall.at("error"), 0.0);
    }

    void aReferenceInPartsSeesEveryElementWithTheUsualTolerance()
    {
        QCOMPARE(measureRamp({}).status, BREAKEVEN_OK);
        QCOMPARE(world.references, 1);
        // 4.5 epsilons of the peak of 63,000 are 0.034, which is known only once the reference has ended.
        QCOMPARE(measureRamp({{"wrong", 1.0}, {"by", 30.0}}).status, BREAKEVEN_OK);
        for (int wrong = 0; wrong < 64; ++wrong) {
            VERIFY_CONTAINS(QString::fromStdString(measureRamp({{"wrong", 1.0 * wrong}, {"by", 40.0}}).message),
                            QString("1 of 64 values of u are wrong; the first, u(%1)").arg(wrong));
        }
        QCOMPARE(measureRamp({{"covered", 63.0}}).message, "the reference gave 63 values for the 64 of u");
    }

    void aDeviceWithoutFloat64RefusesOnlyThat()
    {
        world.hasFloat64 = false;
        const Measurement measurement = measure({});
        QCOMPARE(measurement.status, BREAKEVEN_INVALID_SIZE);
        QCOMPARE(measurement.message, "this device has no float64");
        QCOMPARE(measureRamp({}).status, BREAKEVEN_OK);
    }

    void aGpusSizesLeaveItsCacheAndFillItsMultiprocessors()
    {
        const GpuSize h100{50 * 0x1p20, 132 * 2048, 80 * 0x1p30};
        const std::array<double, 4> bytes = footprintBytesOn(h100, {0x1p15, 0x1p19, 0x1p23, 0x1p25});
        QCOMPARE(bytes, (std::array{0x1p15, 0x1p19, 50 * 0x1p20, 264 * 0x1p20}));
        const auto defaultOn = [&](const GpuSize& gpu) {
            Instance instance(entryOf(RampKernel), "mock");
            instance.describe();
            return defaultSizeOn(gpu, bytes[3], instance, 0);
        };
        QCOMPARE(defaultOn(h100), 0x1p27);
        QCOMPARE(defaultOn({0x1p20, 1024, 0x1p28}), 0x1p25);
    }

    void whatDoesNotFitOnTheDeviceIsInvalid()
    {
        Request request;
        request.config["n"] = 1e6;
        const Measurement measurement = measure({}, request);
        QCOMPARE(measurement.status, BREAKEVEN_INVALID_SIZE);
        VERIFY_CONTAINS(QString::fromStdString(measurement.message), "of device memory");
    }

    void aDevicesLimitIsInvalidAndItsFaultIsAFailure()
    {
        for (const char* limit :
             {"Kokkos failed to allocate memory for label u", "cudaErrorLaunchOutOfResources: too many resources"}) {
            world.fault = limit;
            QCOMPARE(measure({}).status, BREAKEVEN_INVALID_KNOBS);
        }
        world.fault = "cudaErrorIllegalAddress: an illegal memory access was encountered";
        QCOMPARE(measure({}).status, BREAKEVEN_FAILED);
    }

    void coldCachesAreEmptiedBeforeEachCallAndOffTheClock()
    {
        measure({});
        QCOMPARE(world.evictions, 0);
        Request request;
        request.coldCaches = true;
        const Measurement measurement = measure({}, request);
        QCOMPARE_GT(world.evictions, std::ssize(measurement.kernelSeconds));
        VERIFY_NEAR(measurement.kernelSeconds.at(0), 0.05, 1e-9);
    }

    void samplesOfAThrottledDeviceAreFlagged()
    {
        QVERIFY(measure({}).throttledSeconds.empty());
        world.hotFrom = world.now + 0.2;
        const Measurement measurement = measure({});
        QCOMPARE(measurement.throttling, "temperature");
        QVERIFY(!measurement.throttledSeconds.empty());
    }

    void aReferenceOutlivesItsWorkerUnlessItIsDamaged()
    {
        const Scratch scratch;
        measure(scratch / ".");
        QCOMPARE(measure(scratch / ".").status, BREAKEVEN_OK);
        QCOMPARE(world.references, 1);

        const QString name = QDir(scratch / ".").entryList(QDir::Files).first();
        scratch.write(name, breakeven::test::contentsOf(scratch / name).replace(0, 8, "damaged!"));
        QCOMPARE(measure(scratch / ".").status, BREAKEVEN_OK);
        QCOMPARE(world.references, 2);
    }

    void shortKernelsAreBatched()
    {
        const Batches sampled = sampleOf({}, 1e-3, {1e-6});
        QCOMPARE_GE(sampled.largestBatch, 2000);
        QCOMPARE(sampled.samples.front(), 1e-6);
    }

    void samplingEndsWhenTheMedianIsPreciseOrTimeIsUp()
    {
        QCOMPARE(sampleOf({}, 0.01, {0.01}).samples.size(), 9U);
        VERIFY_NEAR(static_cast<double>(sampleOf({}, 0.01, {0.005, 0.015}).samples.size()), 41, 1);
        QCOMPARE(sampleOf({}, 0.5, {0.5}).samples.size(), 3U);
        QCOMPARE(sampleOf({}, 10, {10}).samples.size(), 1U);
        QCOMPARE(sampleOf({.limitSeconds = 0.15}, 0.1, {0.1}).samples.size(), 1U);
    }

    void aClearLoserIsDroppedButOneSlowSampleIsForgiven()
    {
        const SamplingPlan plan{.cutoffSeconds = 0.02};
        QCOMPARE(sampleOf(plan, 1, {1}).samples.size(), 1U);
        QCOMPARE(sampleOf(plan, 0.01, {0.03}).samples.size(), 2U);
        QCOMPARE_GT(sampleOf(plan, 0.01, {0.03, 0.01, 0.01}).samples.size(), 8U);
    }

    void disturbedSamplesAreDroppedAndRepeated()
    {
        const Batches some = sampleOf({}, 0.01, {0.01, -0.02, 0.01, 0.01, 0.01, 0.01});
        QVERIFY(!some.disturbance);
        QCOMPARE(some.samples, std::vector(9, 0.01));
        const Batches late =
            sampleOf({.cutoffSeconds = 0.015}, 0.01, {-0.03, -0.03, 0.01, 0.01, 0.01, 0.01, 0.01, 0.01});
        QVERIFY(!late.disturbance && late.samples.size() > 4); // and not dropped for a loser
    }

    void samplesThatSlipBetweenARivalsTimeslicesAreNotTrusted()
    {
        const Batches slipped = sampleOf({}, 0.003, {-0.006, 0.003});
        QCOMPARE(slipped.disturbance.cause, "cores");
        QCOMPARE(std::ranges::max(slipped.samples), 0.003);
        VERIFY_NEAR(sampleOf({}, 0.01, {-0.02}).disturbance.leastShare, 0.4, 1e-9);
    }

    void aSharedDeviceMarksItsTrialUnlessItComesToRest()
    {
        world.busyFrom = 0;
        QCOMPARE(measure({}).disturbance.cause, "gpu");
        world.busyUntil = world.now + 0.35;
        const Measurement later = measure({});
        QVERIFY(!later.disturbance);
        VERIFY_NEAR(std::ranges::max(later.kernelSeconds), 0.05, 1e-9);
    }
};

BREAKEVEN_TEST(BenchTest)
#include "BenchTest.moc"
