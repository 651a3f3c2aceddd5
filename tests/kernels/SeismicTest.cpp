// The kernels against mathematics, through real workers.
#include "core/measure/sweep/SingleRun.h"
#include "core/runners/worker/Catalog.h"
#include "tests/support/Support.h"

#include <numbers>
#include <numeric>
#include <span>

using namespace breakeven;
using namespace breakeven::test;

namespace {

using Field = std::vector<double>;
using Formula = std::function<double(double x, double y, double z)>;

constexpr double speed = 2000;

/// x, y and z count points from the centre.
Field tabulate(int n, const Formula& formula)
{
    const int centre = n / 2;
    Field field;
    for (int i = 0; i < n; ++i) {
        for (int j = 0; j < n; ++j) {
            for (int k = 0; k < n; ++k)
                field.push_back(formula(i - centre, j - centre, k - centre));
        }
    }
    return field;
}

Field uniform(int n, double value)
{
    return tabulate(n, [value](double, double, double) { return value; });
}

Field noise(int n, quint32 seed)
{
    Random random(seed);
    return tabulate(n, [&](double, double, double) { return std::uniform_real_distribution(-1.0, 1.0)(random); });
}

double dot(const Field& a, const Field& b)
{
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

/// s(t - r/v) / (4 pi r) for a 15 Hz Ricker wavelet; 0 next to the source, where a grid cannot follow it.
double wavelet(double seconds, double metres)
{
    const double r = std::numbers::pi * 15 * (seconds - metres / speed - 1.0 / 15);
    return metres < 50 ? 0 : (1 - 2 * r * r) * std::exp(-r * r) / (4 * std::numbers::pi * metres);
}

/// The norm of the error over the norm of `wanted`, at the points where that is not 0.
double misfit(const Field& field, const Field& wanted, double scale = 1)
{
    double sum = 0;
    for (std::size_t at = 0; at < field.size(); ++at)
        sum += wanted[at] == 0 ? 0 : std::pow(scale * field[at] - wanted[at], 2);
    return std::sqrt(sum / dot(wanted, wanted));
}

} // namespace

class SeismicTest : public QObject
{
    Q_OBJECT

    Catalog m_catalog = Catalog::discover();

    /// The named wavefield after one call in float64. Throws if the trial is not ok.
    Field after(const QString& kernel, const QString& wave, Config config, const std::map<QString, Field>& inputs) const
    {
        const Scratch scratch;
        config.fillFrom({{"precision", QString("float64")}, {"variant", QString("wavefront")}, {"threads", 1}});
        Request request{config};
        request.timeoutSeconds = 300;
        request.cutoffSeconds = 1e-9;
        request.save[wave] = scratch / "out";
        for (const auto& [name, field] : inputs)
            request.load[name] = scratch.write(name, QByteArrayView(std::as_bytes(std::span(field))).toByteArray());
        const Runners runners = m_catalog.runners(kernel, {"openmp"}, Control::none());
        runners.front()->submit(request);
        if (const Outcome outcome = runners.front()->collect(); outcome.status != Status::Ok)
            throw Error(statusName(outcome.status) + ": " + outcome.message);
        const QByteArray bytes = contentsOf(scratch / "out");
        const auto* values = reinterpret_cast<const double*>(bytes.data());
        return {values, values + bytes.size() / sizeof(double)};
    }

private slots:
    void aPointSourceRadiatesItsWavelet()
    {
        const int n = 65;
        const Field u = after("iso", "u", {{"n", n}, {"steps", 280}, {"source", QString("ricker")}},
                              {{"v", uniform(n, speed)}, {"u", uniform(n, 0)}});
        QCOMPARE_LT(
            misfit(u,
                   tabulate(n, [](double x, double y, double z) { return wavelet(0.14, 10 * std::hypot(x, y, z)); })),
            0.01);
    }

    void theLaplacianConvergesAtItsOrder()
    {
        const int n = 19;
        for (const int order : {4, 8, 16}) {
            const auto error = [&](double h) {
                const double dt = 0.3 * h / speed;
                const Field start = tabulate(
                    n, [h](double x, double y, double z) { return std::cos(h * (0.9 * x + 0.8 * y + 0.7 * z)); });
                const Field u = after(
                    "iso", "u", {{"n", n}, {"order", order}, {"steps", 1}, {"dt", dt}, {"hx", h}, {"hy", h}, {"hz", h}},
                    {{"v", uniform(n, speed)}, {"u", start}});
                return std::abs((u[u.size() / 2] - 1) / std::pow(speed * dt, 2) + (0.81 + 0.64 + 0.49));
            };
            VERIFY_NEAR(std::log2(error(1) / error(0.5)), order, 0.05 * order);
        }
    }

    void theSchemeIsBoundedBelowItsLimitAndRefusedAbove()
    {
        const int n = 20;
        for (const auto& [order, limit] : {std::pair{4, 0.5}, {8, 0.4529}, {16, 0.4237}}) {
            const auto peakAt = [&](double share) {
                const Field u =
                    after("iso", "u", {{"n", n}, {"order", order}, {"steps", 2000}, {"dt", share * limit * 10 / speed}},
                          {{"v", uniform(n, speed)}, {"u", noise(n, 1)}});
                return std::ranges::max(u);
            };
            QCOMPARE_LT(peakAt(0.999), 20);
            VERIFY_CONTAINS(errorOf([&] { peakAt(1.001); }), "is unstable");
        }
        // The fastest wave of tti is the horizontal one.
        const auto tti = [&](double epsilon) {
            after("tti", "p", {{"n", 4}, {"dt", 0.002}},
                  {{"v", uniform(4, speed)}, {"epsilon", uniform(4, epsilon)}, {"delta", uniform(4, 0.1)}});
        };
        QCOMPARE(errorOf([&] { tti(0.14); }), "no error");
        VERIFY_CONTAINS(errorOf([&] { tti(0.15); }), "is unstable");
        VERIFY_CONTAINS(errorOf([&] { tti(0.05); }), "epsilon >= delta");
    }

    void anEllipticMediumGivesATiltedEllipsoid()
    {
        const int n = 71;
        const double epsilon = 0.25;
        const auto ellipsoid = [&](double theta, double phi) {
            return tabulate(n, [=](double x, double y, double z) {
                const double along = (x * std::cos(phi) + y * std::sin(phi)) * std::sin(theta) + z * std::cos(theta);
                return wavelet(
                    0.13, 10 * std::sqrt(along * along + (x * x + y * y + z * z - along * along) / (1 + 2 * epsilon)));
            });
        };
        for (const char* form : {"zhang", "fletcher"}) {
            const Field p =
                after("tti", "p",
                      {{"n", n}, {"steps", 130}, {"dt", 0.001}, {"source", QString("ricker")}, {"form", QString(form)}},
                      {{"v", uniform(n, speed)},
                       {"epsilon", uniform(n, epsilon)},
                       {"delta", uniform(n, epsilon)},
                       {"theta", uniform(n, 0.6)},
                       {"phi", uniform(n, 0.9)},
                       {"p", uniform(n, 0)},
                       {"q", uniform(n, 0)}});
            const auto misfitTo = [&](const Field& wanted) {
                return misfit(p, wanted, dot(wanted, wanted) / dot(p, wanted));
            };
            QCOMPARE_LT(misfitTo(ellipsoid(0.6, 0.9)), 0.15);
            QCOMPARE_GT(misfitTo(ellipsoid(0.6, -0.9)), 0.4);
            QCOMPARE_GT(misfitTo(ellipsoid(0.9, 0.6)), 0.25);
        }
    }

    void onlyZhangsOperatorIsSelfAdjointUnderVaryingTilt()
    {
        const int n = 12;
        const Field f = noise(n, 1);
        const Field g = noise(n, 2);
        const auto asymmetry = [&](const char* form) {
            // With p = 0 one step gives q + dt^2 v^2 H1 q, and the identity is self-adjoint.
            const auto step = [&](const Field& q) {
                return after("tti", "q", {{"n", n}, {"steps", 1}, {"form", QString(form)}, {"hy", 12}, {"hz", 8}},
                             {{"v", uniform(n, speed)},
                              {"theta", noise(n, 3)},
                              {"phi", noise(n, 4)},
                              {"p", uniform(n, 0)},
                              {"q", q}});
            };
            return std::abs(dot(step(f), g) - dot(f, step(g)));
        };
        QCOMPARE_LT(asymmetry("zhang"), 1e-11);
        QCOMPARE_GT(asymmetry("fletcher"), 1e-3);
    }

    void aDampingLayerAbsorbsTheWave()
    {
        const int n = 50;
        const auto energyWith = [&](int cells) {
            const Field u =
                after("iso", "u",
                      {{"n", n}, {"steps", 250}, {"dt", 0.002}, {"source", QString("ricker")}, {"damping", cells}},
                      {{"v", uniform(n, speed)}, {"u", uniform(n, 0)}});
            return dot(u, u);
        };
        QCOMPARE_LT(energyWith(20), 0.01 * energyWith(0));
    }

    /// A trial is ok only if every point agrees with the float64 reference.
    void everyVariantAgreesWithTheReferenceOnAwkwardGrids()
    {
        Random random(5);
        const auto pick = [&](const QStringList& values) {
            return values[static_cast<qsizetype>(random() % values.size())];
        };
        for (const auto& [kernel, size, value] : {std::tuple{"iso", "order", "4"},
                                                  {"iso", "order", "8"},
                                                  {"iso", "order", "16"},
                                                  {"tti", "form", "zhang"},
                                                  {"tti", "form", "fletcher"}}) {
            for (const char* device : {"serial", "openmp"}) {
                const Runners runners = m_catalog.runners(kernel, {device}, Control::none());
                for (const Value& variant : runners.front()->target().space.require("variant").values) {
                    for (const QStringList& shape : {QStringList{"61", "47", "53"},
                                                     {pick({"1", "2", "9"}), pick({"1", "3"}), pick({"1", "17"})}}) {
                        SingleRun run{{{size, value},
                                       {"variant", variant.text()},
                                       {"nx", shape[0]},
                                       {"ny", shape[1]},
                                       {"nz", shape[2]},
                                       {"steps", pick({"3", "6"})},
                                       {"hx", "9"},
                                       {"hz", "11"},
                                       {"precision", pick({"float32", "float64"})},
                                       {"damping", pick({"0", "7"})},
                                       {"source", "ricker"},
                                       {"f0", "900"},
                                       {"tile_x", pick({"1", "5", "64"})},
                                       {"tile_y", pick({"4", "13", "1000"})},
                                       {"tile_z", pick({"16", "32"})},
                                       {"threads", "2"},
                                       {"time_tile", pick({"2", "3", "8"})},
                                       {"prefetch", pick({"0", "1", "50"})},
                                       {"padding", pick({"odd", "least"})},
                                       {"pages", pick({"huge", "small"})},
                                       {"vector_length", pick({"1", "3", "32"})},
                                       {"plane", pick({"cached", "shared"})},
                                       {kernel == QString("iso") ? "planes" : "passes", pick({"1", "2"})},
                                       {"team_size", pick({"1", "2"})},
                                       {"schedule", pick({"static", "dynamic"})}}};
                        const Trial trial = runOnce(*runners.front(), run);
                        QVERIFY2(
                            trial.isOk(),
                            qPrintable(trial.message + '\n' + runners.front()->target().space.describe(trial.config)));
                    }
                }
            }
        }
    }

    /// The test above leaves these to chance.
    void everyWayToStreamAndToShareTimeBlocksAgreesWithTheReference()
    {
        const QStringList ways{
            "variant=stream team_size=2 vector_length=5 tile_x=7 plane=cached TWO=1",
            "variant=stream team_size=2 vector_length=5 tile_x=7 plane=cached TWO=2",
            "variant=stream team_size=2 vector_length=5 tile_x=7 plane=shared TWO=1",
            "variant=stream team_size=2 vector_length=5 tile_x=7 plane=shared TWO=2",
            "variant=stream team_size=2 vector_length=5 tile_x=7 plane=cached TWO=1 lane_points=4",
            "variant=stream team_size=2 vector_length=3 tile_x=7 plane=cached TWO=2 lane_points=2",
            "variant=stream team_size=1 vector_length=5 tile_x=64 plane=shared TWO=1 lane_points=2 precision=float64",
            "variant=stream team_size=2 vector_length=3 tile_x=7 plane=shared TWO=1 lane_points=4",
            "variant=stream team_size=2 vector_length=8 tile_x=7 plane=shared TWO=2 lane_points=4",
            "variant=wavefront tile_x=5 tile_y=3 tile_z=32 nz=150 team_size=2 threads=4",
            "variant=wavefront tile_x=5 tile_y=3 threads=3 TWO=1",
            "variant=wavefront tile_x=5 tile_y=3 threads=4 TWO=2"};
        for (const auto& [kernel, problem] :
             {std::pair{"iso", "order=4"}, {"iso", "order=16"}, {"tti", "form=zhang"}, {"tti", "form=fletcher"}}) {
            const Runners runners = m_catalog.runners(kernel, {"openmp"}, Control::none());
            for (QString way : ways) {
                way.replace("TWO", kernel == QString("iso") ? "planes" : "passes");
                SingleRun run;
                for (const QString& setting :
                     QString("threads=2 nx=35 ny=33 nz=51 steps=3 damping=3 source=ricker f0=900 %1 %2")
                         .arg(problem, way)
                         .split(' '))
                    run.settings[setting.section('=', 0, 0)] = setting.section('=', 1);
                const Trial trial = runOnce(*runners.front(), run);
                QVERIFY2(trial.isOk(), qPrintable(trial.message + '\n' + problem + ' ' + way));
            }
        }
    }

    void denormalsAreFlushedOnlyIfAsked()
    {
        const int n = 12;
        Field start = uniform(n, 1e-310);
        start.front() = 1;
        const auto farCorner = [&](int flush) {
            return after("iso", "u", {{"n", n}, {"steps", 1}, {"flush_denormals", flush}}, {{"u", start}}).back();
        };
        QCOMPARE(std::fpclassify(farCorner(0)), FP_SUBNORMAL);
        QCOMPARE(std::fpclassify(farCorner(1)), FP_ZERO);
    }
};

BREAKEVEN_TEST(SeismicTest)
#include "SeismicTest.moc"
