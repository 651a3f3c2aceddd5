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
} world;

class MockDevice : public Device
{
public:
    std::string backend() const override { return "mock"; }
    bool hasOwnMemory() const override { return true; }
    double freeBytes() const override { return 1e6; }
    Memory allocate(std::size_t bytes) override { return {std::calloc(bytes, 1), std::free}; }
    void upload(void* device, const void* host, std::size_t bytes) override { copy(device, host, bytes, 0.003); }
    void download(void* host, const void* device, std::size_t bytes) override { copy(host, device, bytes, 0.007); }
    void fence() override { world.now += std::exchange(world.queuedSeconds, 0); }
    void evictCaches() override
    {
        world.now += 1;
        ++world.evictions;
    }
    std::string throttling() override { return world.now > world.hotFrom ? "temperature" : ""; }
    const Sensors& sensors() const override { return world.sensors; }

private:
    static void copy(void* to, const void* from, std::size_t bytes, double seconds)
    {
        std::memcpy(to, from, bytes);
        world.queuedSeconds += seconds;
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
            *static_cast<double*>(u.device) *= 2;
            world.queuedSeconds += 0.05;
        });
        k.reference([u] {
            *u.expected = 2 * *static_cast<double*>(u.original);
            ++world.references;
        });
        return true;
    }
};

Measurement measure(const QString& cache, const Request& request = {})
{
    static const bool registered = breakeven::detail::registerKernel(Doubling::declare, "doubling", "");
    MockDevice device;
    Bench bench(device, ReferenceCache(cache.toStdString()), [] { return world.now; }, [](const char*) {});
    return bench.measure({registered ? breakeven::detail::exportPlugin({"hash", "", ""}) : nullptr, 0, {}}, request);
}

struct Sampled
{
    std::vector<double> samples;
    int largestBatch = 0;
};

/// Each batch's calls take the next of `callSeconds`, round and round.
Sampled sampleOf(const SamplingPlan& plan, double warmUpSeconds, const std::vector<double>& callSeconds)
{
    Sampled sampled;
    double now = 0;
    std::size_t batches = 0;
    const Batch batch = [&](int calls) {
        const double seconds = calls * callSeconds[batches++ % callSeconds.size()];
        sampled.largestBatch = std::max(sampled.largestBatch, calls);
        now += seconds;
        return seconds;
    };
    sampled.samples = sample(plan, warmUpSeconds, batch, [&] { return now; });
    return sampled;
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
        const Sampled sampled = sampleOf({}, 1e-3, {1e-6});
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
};

BREAKEVEN_TEST(BenchTest)
#include "BenchTest.moc"
