// `offload`, `calibrate` and `profiles`, through the real program.
#include "tests/support/Program.h"

#include <QImage>

using namespace breakeven::test;

class DevicesTest : public QObject
{
    Q_OBJECT

    Program m_program;

    QJsonObject profile(const QString& id) const { return m_program.must("profiles --name " + id).json; }

private slots:
    void initTestCase()
    {
        m_program.must(
            "sweep p --kernel iso --set n=4,8,16 --device serial --device openmp --strategy random --trials 6");
    }

    void theBreakEvenOfATableFollowsItsContract()
    {
        QByteArray table = "device,n,m,shape,kernel_s,upload_s,download_s\n";
        for (const double n : {10, 20, 40, 80, 160}) {
            for (const double m : {1, 2}) {
                for (const char* shape : {"flat", "deep"}) {
                    table += QString("cpu,%1,%2,%3,%4,0,0\n").arg(n).arg(m).arg(shape).arg(n * 1e-3).toUtf8();
                    table += QString("gpu,%1,%2,%3,%4,0.03,0.015\n").arg(n).arg(m).arg(shape).arg(n * 1e-4).toUtf8();
                }
            }
        }
        m_program.write("t.csv", table);
        m_program.must("import t t.csv --size-columns n,m,shape");
        const QJsonObject once = m_program.must("offload t --from cpu --to gpu").json;
        QCOMPARE(once["basis"], "imported");
        QCOMPARE(once["break_even"].toObject().keys(), (QStringList{"m", "n", "shape"}));
        VERIFY_NEAR(once["break_even"]["n"].toDouble(), 50, 0.5);
        QVERIFY(once["break_even"]["shape"].isNull());
        const QJsonObject often = m_program.must("offload t --from cpu --to gpu --calls 4").json;
        VERIFY_NEAR(often["break_even"]["n"].toDouble(), 12.5, 0.2);
        const QJsonObject back = m_program.must("offload t --from gpu --to cpu").json;
        QVERIFY(back["break_even"]["n"].isNull());
        VERIFY_CONTAINS(back["sentence"].toString(), "cpu wins up to n = 50");
        QCOMPARE(m_program.call("offload t --from cpu --to gpu --calls 0").status, 2);
        VERIFY_CONTAINS(m_program.call("offload t --from cpu --to a100-sxm").errors,
                        "needs the kernel's flops and bytes");
    }

    void aPointOfTheCurveIsMeasuredAndTheSetupStays()
    {
        const QJsonObject answer = m_program.must("offload p --from serial --to openmp --measure 11").json;
        QCOMPARE(answer["basis"], "measured");
        const QJsonValue point = answer["points"][2];
        QVERIFY(point["size"] == 11 && point["from"]["basis"] == "measured" && point["to"]["basis"] == "measured");
        VERIFY_CONTAINS(answer["notes"][0].toString() + answer["notes"][1].toString(), "cores that it had");
        const QJsonArray more = m_program.must("sweep p --strategy random --trials 14").trials();
        QCOMPARE(std::ranges::count_if(more, [](const QJsonValue& trial) { return trial["config"]["n"] == 11; }), 2);
        QCOMPARE(m_program.must("offload p --predicted").json["basis"], "predicted");
    }

    void aProjectionIsLabelledAndLeavesNoTrace()
    {
        const QJsonArray before = m_program.trialsOf("p");
        const QJsonArray profiles = m_program.must("profiles").json["profiles"].toArray();
        QCOMPARE_GE(profiles.size(), 7);
        for (const QJsonValue each : profiles) {
            QVERIFY(!each["sources"].toArray().isEmpty());
            const QJsonObject answer = m_program.must("offload p --from openmp --to " + each["id"].toString()).json;
            QCOMPARE(answer["basis"], "projected");
            QVERIFY(answer["points"][0]["to"]["low_s"].toDouble() * 2 < answer["points"][0]["to"]["high_s"].toDouble());
        }
        QCOMPARE(m_program.trialsOf("p"), before);
    }

    void everyPlotOfAComparisonIsExported()
    {
        for (const QString name : {"offload", "parts", "winners", "roofline"}) {
            m_program.must("export p " + name + " a.png --to h100-sxm --calls 10");
            QVERIFY(QImage(m_program / "a.png").width() > 1000);
        }
        m_program.must("export p parts a.csv --from openmp --to h100-sxm --size 8");
        VERIFY_CONTAINS(QString(contentsOf(m_program / "a.csv")), "h100-sxm,8,projected_high,");
        m_program.must("export p roofline a.csv --device serial");
        QVERIFY(QString(contentsOf(m_program / "a.csv")).trimmed().section(',', -1).toDouble()
                > 0); // it was calibrated for this
    }

    void aCalibrationBecomesAProfileThatCanBeSharedAndEdited()
    {
        const QJsonValue device = m_program.must("calibrate --device serial --profile mine.json").json["devices"][0];
        QCOMPARE(device["levels"].toArray().last()["name"], "memory");
        for (const QJsonValue level : device["levels"].toArray())
            QVERIFY(level["bytes"].toDouble() > 0 && level["bytes_per_s"].toDouble() > 0);
        QVERIFY(device["fp32_flops"].toDouble() > 0 && device["fp64_flops"].toDouble() > 0
                && device["launch_s"].toDouble() > 0);
        QVERIFY(device["topology"]["hardware_threads"].toInt() > 0);
        m_program.must("profiles --add mine.json");
        QCOMPARE(profile("mine")["fp64_flops"], device["fp64_flops"]);
        QCOMPARE(m_program.must("offload p --from openmp --to mine").json["points"][0]["to"]["upload_s"], 0);

        const QJsonObject original = profile("v100-pcie");
        m_program.must("profiles --name v100-pcie --set link_bytes_per_s=1e9");
        QCOMPARE(profile("v100-pcie").value("edited"), QJsonArray{"link_bytes_per_s"});
        VERIFY_CONTAINS(m_program.call("profiles --name v100-pcie --set fp32_flops=-1").errors, "positive number");
        VERIFY_CONTAINS(m_program.call("profiles --name v100-pcie --set fp32_flop=1").errors, "Did you mean");
        QCOMPARE(m_program.call("profiles --name ../x --add mine.json").status, 2);
        m_program.must("profiles --remove v100-pcie");
        QCOMPARE(profile("v100-pcie"), original);
    }

    void warmAndColdAreNeverPooled()
    {
        const Reply mixed = m_program.call("sweep p --caches cold --trials 20");
        QCOMPARE(mixed.status, 2);
        VERIFY_CONTAINS(mixed.errors, "warm");
        const QJsonObject cold = m_program.must("sweep cold --kernel triad --set n=1024 --caches cold --trials 1").json;
        QVERIFY(cold["caches"] == "cold" && cold["trials"][0]["status"] == "ok");
        VERIFY_CONTAINS(cold["trials"][0]["rerun"].toString(), "--caches cold");
    }
};

BREAKEVEN_TEST(DevicesTest)
#include "DevicesTest.moc"
