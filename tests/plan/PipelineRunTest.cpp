// The examples in a worker, with copies between separate memories.
#include "core/plan/Costing.h"
#include "core/plan/Exact.h"
#include "core/plan/Heuristics.h"
#include "core/plan/PlanRunner.h"
#include "core/store/Project.h"
#include "tests/support/Program.h"

#include <ranges>

using namespace breakeven;
using namespace breakeven::test;

class PipelineRunTest : public QObject
{
    Q_OBJECT

    Program m_program;
    Catalog m_catalog;

    /// Only the first call for a pipeline takes time.
    void measure(const QString& name) const
    {
        m_program.must("plan " + name + " --project costs --measure --separate-memories");
    }

    Pipeline example(const QString& name, const std::map<QString, QString>& parameters) const
    {
        measure(name);
        const Project project(m_program / "costs", Project::Access::Read);
        return costedPipeline(
            contentsOf(m_program / name), {parameters, {}, {"serial", "openmp"}, true}, [this] { return m_catalog; },
            &project, Control::none());
    }

    PlanRun runOf(const Pipeline& pipeline, const Schedule& schedule) const
    {
        return runSchedules(pipeline, {schedule}, m_catalog, 120, Control::none()).front();
    }

private slots:
    void initTestCase()
    {
        qputenv("OMP_WAIT_POLICY", "passive");
        m_catalog = Catalog::discover();
        for (const char* name : {"bouncing", "migration", "solver"})
            m_program.must(QString("example %1.json --pipeline %1").arg(name));
    }

    void aKernelNeedsACostAndItsArrays()
    {
        VERIFY_CONTAINS(m_program.call("plan solver.json").errors,
                        "The step \"rate 1 of u\": nothing gives the cost of compete");
        const QByteArray solver = contentsOf(m_program / "solver.json");
        for (const auto& [from, to, message] : std::vector<std::array<const char*, 3>>{
                 {"\"compete\"", "\"compute\"", "The step \"rate 1 of u\": There is no kernel"},
                 {"\"own\": \"u\", ", "", "which array its operand own is"},
                 {"\"n\": \"n\", \"scale\": \"dt / 6\"", "\"n\": 100",
                  "The step \"sum 1 of u\": its operand x has 400 bytes"}}) {
            m_program.write("bad.json", QByteArray(solver).replace(from, to));
            const Reply reply = m_program.call("plan bad.json --measure --project none");
            QCOMPARE(reply.status, 2);
            VERIFY_CONTAINS(reply.errors, message);
        }
        QVERIFY(!QFile::exists(m_program / "none"));
        VERIFY_CONTAINS(m_program.call("plan bouncing.json --run").errors, "names no kernel");
    }

    void bothExamplesRunUnderEveryPlan()
    {
        for (const char* line : {"solver.json --set steps=20", "migration.json"}) {
            const QJsonObject report =
                m_program.must(QString("plan %1 --project costs --measure --separate-memories --run").arg(line)).json;
            QCOMPARE(report["basis"], QJsonArray{"measured"});
            QCOMPARE(report["plans"].toObject().keys(),
                     QStringList({"bulk", "greedy", "only_openmp", "only_serial", "optimal"}));
            for (const QJsonValue plan : report["plans"].toObject())
                QVERIFY(plan["status"] == "ok" && plan["measured_s"].toDouble() > 0);
            QVERIFY(report["plans"]["only_openmp"]["transfers"].toDouble() > 0);
        }
    }

    void anotherSizeIsPredictedAndAProfileIsProjected()
    {
        measure("solver.json");
        const QJsonObject report =
            m_program.must("plan solver.json --project costs --set n=20000 --device openmp,a100-sxm").json;
        QCOMPARE(report["basis"], QJsonArray({"predicted", "projected"}));
        VERIFY_CONTAINS(m_program.call("plan solver.json --project costs --device openmp,a100-sxm --run").errors,
                        "a100-sxm is no device of this machine");
    }

    void everyMissedTransferGivesAWrongAnswer()
    {
        const Pipeline pipeline = example("solver.json", {{"steps", "1"}});
        std::vector<int> devices;
        for (std::size_t call = 0; call < pipeline.calls.size(); ++call)
            devices.push_back(static_cast<int>(call % 3 % 2));
        std::vector<Schedule> schedules{unfold(pipeline, devices)};
        for (std::size_t turn = 0; turn < schedules[0].size(); ++turn) {
            for (std::ptrdiff_t move = 0; move < std::ssize(schedules[0][turn].moves); ++move) {
                std::vector<Move>& moves = schedules.emplace_back(Schedule(schedules[0]))[turn].moves;
                moves.erase(moves.begin() + move);
            }
        }
        const std::vector<PlanRun> runs = runSchedules(pipeline, schedules, m_catalog, 120, Control::none());
        QCOMPARE(runs[0].status, Status::Ok);
        QVERIFY(runs.size() > 10);
        QCOMPARE(std::ranges::count(runs, Status::WrongResult, &PlanRun::status), std::ssize(runs) - 1);
    }

    void aHybridPlanOverlapsAndSplitsForReal()
    {
        Pipeline pipeline = example("solver.json", {{"steps", "3"}});
        pipeline.devices[1].processor = 1;
        for (Pipeline::Call& call : pipeline.calls)
            call.seconds = {2, 1};
        const Schedule schedule = hybridSchedule(pipeline, std::vector(pipeline.calls.size(), 1));
        const Totals totals = totalsOf(pipeline, schedule);
        QVERIFY(totals.seconds < totals.busySeconds[0] + totals.busySeconds[1]);
        QVERIFY(std::ranges::any_of(totals.turns,
                                    [](const std::vector<double>& turns) { return turns[0] > 0 && turns[1] > 0; }));
        QCOMPARE(runOf(pipeline, schedule).message, QString());
    }

    void migrationImagesTheLayersWhereTheyAre()
    {
        const Pipeline pipeline = example("migration.json", {});
        const Slice image = runOf(pipeline, unfold(pipeline, bulkDevices(pipeline))).slice;
        QCOMPARE(image.width, 128);
        for (int x = 0; x < image.width; ++x) {
            const auto strongest = [&](int first, int end, int sign) {
                const auto level = [&](int z) {
                    return sign * static_cast<signed char>(image.levels[z * image.width + x]);
                };
                return std::ranges::max(std::views::iota(first, end), {}, level) / static_cast<double>(image.height);
            };
            // The speed rises at the first, and falls at the second, which a uniform guess puts a little too high.
            const double angle = 2 * M_PI * x / image.width;
            VERIFY_NEAR(strongest(0, image.height * 11 / 20, 1), 0.42 + 0.03 * std::sin(angle), 0.04);
            VERIFY_NEAR(strongest(image.height * 11 / 20, image.height, -1), 0.67 + 0.02 * std::cos(2 * angle), 0.04);
        }
    }
};

BREAKEVEN_TEST(PipelineRunTest)
#include "PipelineRunTest.moc"
