// The command line's contract, through the real program.
#include "tests/support/Program.h"

#include <QImage>
#include <QJsonDocument>
#include <QRandomGenerator>
#include <QThread>

using namespace breakeven::test;

class CommandsTest : public QObject
{
    Q_OBJECT

    Program m_program;

    Reply call(const QString& line, const QStringList& variables = {}) const { return m_program.call(line, variables); }
    Reply must(const QString& line, const QStringList& variables = {}) const { return m_program.must(line, variables); }

private slots:
    void initTestCase()
    {
        QCOMPARE(must("sweep p --kernel iso --set n=12,20 --device serial --device openmp --trials 16").trials().size(),
                 16);
    }

    void devicesAndKernelsDescribeThemselves()
    {
        const QJsonValue serial = call("devices").json["devices"].toArray().first();
        QVERIFY(serial["id"] == "serial" && serial["usable"] == true && serial["reason"].isNull());
        QJsonValue named;
        for (const QJsonValue kernel : call("kernels").json["kernels"].toArray())
            named = kernel["name"] == "iso" ? kernel : named;
        const QJsonValue iso = named;
        QCOMPARE(iso["dwarf"], "structured grids");
        QCOMPARE(
            iso["knobs"][0]["values"],
            (QJsonArray{"mdrange", "folded", "wavefront", "vector", "blocked", "omp", "omp_target", "team", "stream"}));
        QCOMPARE(iso["sizes"][1]["default"], 128);
    }

    void variantsAreComparedInPointsAndAFallBackToTheHostIsSaid()
    {
        const Reply swept = call("sweep v --kernel iso --set n=8,12 --set variant=omp,omp_target --set tile_x=4,8 "
                                 "--set tile_y=8 --set threads=2 --strategy grid");
        QCOMPARE(swept.trials().size(), 6);
        QCOMPARE(swept.errors.count("The target region ran on the host"), 2);
        const QJsonArray best = call("best v --variants").json["variants"].toArray();
        QCOMPARE(best.size(), 4);
        for (const QJsonValue trial : best) {
            QCOMPARE(trial["items"].toDouble(), 8 * std::pow(trial["config"]["n"].toDouble(), 3));
            QCOMPARE(trial["remark"].toString().contains("on the host"), trial["config"]["variant"] == "omp_target");
        }
        must("export v variants v.csv");
        const QStringList first = QString(contentsOf(m_program / "v.csv")).split('\n')[1].split(',');
        QCOMPARE(first[6], "points/s");
        QCOMPARE(first[5].toDouble(), 4096 / best[0]["kernel_s"].toDouble());

        must("example measured --gpu");
        const QJsonObject answer = must("offload measured --study iso --from openmp --to cuda:0 --calls 100").json;
        QVERIFY(answer["basis"] == "measured" && answer["winner_at_largest"] == "example/cuda:0");
        must("example compared --variants");
        QCOMPARE(call("best compared --study \"tti variants\" --variants").json["variants"].toArray().size(), 4 * 8);

        must("sweep t --kernel triad --set n=64 --trials 1");
        VERIFY_CONTAINS(call("best t --variants").errors, "no knob that chooses a variant");
        VERIFY_CONTAINS(call("export t variants v.svg").errors, "no knob that chooses a variant");
    }

    void theBestConfigCanBeGivenBack()
    {
        const QJsonArray all = call("best p").json["best"].toArray();
        QCOMPARE(all.size(), 4);
        for (const QJsonValue best : all) {
            QVERIFY(best["kernel_s"].toDouble() > 0 && best["kernel_s"].toDouble() <= best["default_s"].toDouble());
            QCOMPARE(best["config"]["threads"].isUndefined(), best["device"] == "serial");
            QVERIFY(best["config"]["nx"].isUndefined());
            const QJsonObject again = call(best["rerun"].toString().section(' ', 1)).json;
            QCOMPARE(again["config"], best["config"]);
            QVERIFY(again["status"] == "ok" && again["upload_s"] == 0 && again["predicted_s"].isNull());
        }
    }

    void badInputExitsWithTwoAndNamesItsCause_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("cause");
        QTest::newRow("command") << "swep" << "Did you mean \"sweep\"";
        QTest::newRow("option") << "best p --fast" << "fast";
        QTest::newRow("kernel") << "sweep q --kernel isp" << "no kernel \"isp\"";
        QTest::newRow("device") << "run --kernel iso --device abacus" << "no device \"abacus\"";
        QTest::newRow("parameter") << "sweep q --kernel iso --set tiley=4" << "Did you mean \"tile_y\"";
        QTest::newRow("value") << "run --kernel iso --set order=6" << "one of 4, 8, 16";
        QTest::newRow("constraint") << "sweep q --kernel iso --where \"tile_x % 0\"" << "division by zero";
        QTest::newRow("empty space") << "sweep q --kernel iso --where tile_x>999" << "The space is empty";
        QTest::newRow("kernel's constraint")
            << "run --kernel iso --set variant=team --set team_size=4 --set threads=2" << "more threads than there are";
        QTest::newRow("dt") << "sweep q --kernel tti --set dt=0.0005,0.01" << "dt = 0.01 s is unstable";
        QTest::newRow("memory") << "sweep q --kernel iso --set n=16,40000" << "GiB of host memory";
        QTest::newRow("budget") << "sweep q --kernel iso --trials 0" << "--trials takes a number from 1";
        QTest::newRow("resume") << "sweep q --resume" << "There is no project q";
        QTest::newRow("operand") << "run --kernel iso --save w=w.npy" << "no operand \"w\"";
        QTest::newRow("study") << "best p --study tti" << "no study \"tti\"";
        QTest::newRow("format") << "export p model m.txt" << ".onnx";
        QTest::newRow("own project") << "predict p --input a.csv --output p" << "is a project";
    }

    void badInputExitsWithTwoAndNamesItsCause()
    {
        QFETCH(const QString, line);
        QFETCH(const QString, cause);
        const Reply result = call(line);
        VERIFY_CONTAINS(result.errors, cause);
        VERIFY_CONTAINS(result.json["error"].toString(), cause);
        QCOMPARE(result.status, 2);
        QVERIFY(!QFile::exists(m_program / "q"));
    }

    void aSecondSweepExtendsAndAnotherKernelIsAnotherStudy()
    {
        must("sweep e --kernel triad --set n=1000 --trials 2");
        const QJsonArray trials = call("sweep e --kernel triad --trials 4").json["trials"].toArray();
        QCOMPARE(trials.size(), 4);
        QCOMPARE(trials.last()["config"]["n"], 1000);
        must("sweep e --kernel iso --set n=4 --set threads=1 --device serial --trials 1");
        VERIFY_CONTAINS(call("best e").errors, "choose one with --study: triad, iso");
    }

    void aKilledSweepResumesWithNothingLostOrDoubled()
    {
        QRandomGenerator random(11);
        QStringList known;
        must("sweep k --kernel iso --set n=16,24 --trials 1");
        for (int round = 0; round < 5; ++round) {
            QProcess process;
            m_program.start(process, "sweep k --trials 40");
            while (!process.waitForFinished(10) && !process.readAllStandardError().contains("Trial")) { }
            QThread::msleep(random.bounded(400));
            process.kill();
            process.waitForFinished();
            const QStringList stored = fieldOfEach(m_program.trialsOf("k"), "uuid");
            QCOMPARE(stored.mid(0, known.size()), known);
            known = stored;
        }
        QVERIFY(known.size() > 1);
        const QJsonObject resumed = call("sweep k --resume").json;
        QCOMPARE(fieldOfEach(resumed["trials"], "uuid").mid(0, known.size()), known);
        QSet<QByteArray> configs;
        for (const QJsonValue trial : resumed["trials"].toArray())
            configs << QJsonDocument(trial["config"].toObject()).toJson();
        QCOMPARE(fieldOfEach(resumed["trials"], "uuid").size(), 40);
        QCOMPARE(configs.size(), 40);
    }

    void workersSeeEveryCoreUnderTheUsersBinding()
    {
        const QJsonArray trials =
            must("sweep b --kernel triad --set n=1000 --trials 3", {"OMP_PROC_BIND=spread"}).json["trials"].toArray();
        QCOMPARE(trials.first()["provenance"]["threads"], QThread::idealThreadCount());
        // Its worker is started after LibTorch has been loaded.
        const QJsonArray later =
            must("sweep b --set n=1000 --set threads=1,2 --set chunk=1 --trials 5", {"OMP_PROC_BIND=spread"}).trials();
        QVERIFY(later.size() > trials.size());
        for (const QJsonValue trial : later)
            QCOMPARE(trial["provenance"]["cores"], QThread::idealThreadCount());
    }

    void predictAnswersEveryRowOfAnExportedTable()
    {
        must("export p trials t.csv");
        QCOMPARE(call("predict p --input t.csv --output o.csv").json["rows"], 16);
        QCOMPARE(contentsOf(m_program / "o.csv").split('\n').first(),
                 contentsOf(m_program / "t.csv").split('\n').first() + ",far_outside");

        m_program.write("clean.csv", "device,n,dt,variant\nserial,16,0.0005,blocked\n");
        m_program.write("typed.csv", "My runs\r\n\r\nDevice;N;dt;Variant\r\nSerial;16;0,0005;BLOCKED\r\n");
        must("predict p --input clean.csv --output 1.csv");
        must("predict p --input typed.csv --output 2.csv");
        QCOMPARE(contentsOf(m_program / "2.csv"), contentsOf(m_program / "1.csv"));
        m_program.write("bad.csv", "device,n\nserial,16\nserial,\n");
        VERIFY_CONTAINS(call("predict p --input bad.csv --output 3.csv").errors, "line 3: n is missing");
        QVERIFY(!QFile::exists(m_program / "3.csv"));
    }

    void aReportAnswersTheQuestionThatItIsGiven()
    {
        const QString question = " --to a100-sxm --calls 100 --host-memory pinned";
        must("export p report asked.html" + question);
        const QString sentence = must("offload p" + question).json["sentence"].toString();
        VERIFY_CONTAINS(sentence, "at 100 calls per transfer from pinned memory");
        VERIFY_CONTAINS(QString(contentsOf(m_program / "asked.html")), sentence.toHtmlEscaped());
    }

    void aDeviceWithNoConfigIsNamed()
    {
        const Reply swept = must("sweep idle --kernel triad --set n=1000 --device serial --device openmp "
                                 "--set threads=1 --where \"threads > 1\" --trials 2");
        VERIFY_CONTAINS(swept.errors, "openmp was not measured");
        QVERIFY(!swept.errors.contains("serial was not measured"));
    }

    void anExportedTableImportsWithItsTimes()
    {
        must("export p trials t.csv");
        QCOMPARE(call("import i t.csv --size-columns n").json["imported"], 16);
        const QJsonArray imported = call("best i").json["best"].toArray();
        const QJsonArray measured = call("best p").json["best"].toArray();
        QCOMPARE(imported.size(), 4);
        for (qsizetype i = 0; i < imported.size(); ++i) {
            QCOMPARE(imported[i]["kernel_s"], measured[i]["kernel_s"]);
            QCOMPARE(imported[i]["basis"], "imported");
        }
    }

    void aForeignTableImportsOrSaysWhatIsMissing()
    {
        m_program.write("f.csv", "Timings\n\nsize;mode;t\n10;a;1,5\n10;b;0\n20;a;nan\n20;b;4\n");
        VERIFY_CONTAINS(call("import f f.csv --time-column t").errors, "--unit");
        QVERIFY(!QFile::exists(m_program / "f"));
        const QJsonObject counts = call("import f f.csv --time-column t --unit ms --size-columns size").json;
        QVERIFY(counts["imported"] == 4 && counts["failed"] == 2);
        QCOMPARE(call("best f").json["best"].toArray().first()["kernel_s"], 0.0015);
    }

    void aComparisonOfTwoDevicesNamesBoth()
    {
        for (const auto& [study, rows] : {std::pair{"new", "A100,8,1\nA100,8,1.01\nA100,8,0.99\n"},
                                          {"old", "V100,8,2\nV100,8,2.01\nV100,8,1.99\n"}}) {
            m_program.write(QString(study) + ".csv", QByteArray("gpu,n,time_s\n") + rows);
            must(QString("import cards %1.csv").arg(study));
        }
        const QJsonObject answer = call("compare cards --study old --study new").json;
        VERIFY_CONTAINS(answer["sentence"].toString(), "new on A100 is faster than old on V100");
        QCOMPARE(answer["comparisons"][0]["b_device"], "new/A100");
        m_program.write("sum.csv", "gpu,n,time_s\nA100,8,2 ± 0.001\n");
        m_program.write("less.csv", "gpu,n,time_s\nA100,8,1 ± 0.001\n");
        must("import cards sum.csv");
        must("import cards less.csv");
        QCOMPARE(call("compare cards --study sum --study less").json["verdict"], "faster");
    }

    void everyReaderRefusesWhatItCannotDecode()
    {
        m_program.write("latin.json", "{\n\"summary\": \"gr\xfcn\"}");
        for (const char* line : {"plan latin.json", "import unread latin.json", "profiles --add latin.json",
                                 "sweep unread --setup latin.json", "predict p --input latin.json --output o.csv"})
            VERIFY_CONTAINS(call(line).errors, "latin.json is not UTF-8 text, from line 2");
    }

    void filesAreTheSameInAGermanLocaleAndAtAnyScale()
    {
        QVERIFY(QDir(m_program / ".").mkpath("locales"));
        QCOMPARE(QProcess::execute("localedef", {"-i", "de_DE", "-f", "UTF-8", m_program / "locales/de_DE.UTF-8"}), 0);
        const QStringList german{"LOCPATH=" + m_program / "locales", "LC_ALL=de_DE.UTF-8"};
        m_program.write("ask.csv", "device,n,dt\nserial,16,4.5e-4\n");
        for (const QString line : {"export p trials %1.csv", "export p trials %1.json", "export p accuracy %1.csv",
                                   "export p model %1.onnx", "predict p --input ask.csv --output %1.txt"}) {
            QCOMPARE(call(line.arg("plain")).status + call(line.arg("german"), german).status, 0);
            const QString suffix = '.' + line.section('.', -1);
            QCOMPARE(contentsOf(m_program / "german" + suffix), contentsOf(m_program / "plain" + suffix));
        }
        QCOMPARE(call("run --kernel iso --set n=4 --set dt=9.8e-4", german).json["config"].toObject()["dt"], 9.8e-4);

        for (const QString scale : {"1", "1.5", "2"}) {
            must("export p accuracy " + scale + ".png --width 127", {"QT_SCALE_FACTOR=" + scale});
            QCOMPARE(QImage(m_program / scale + ".png").width(), 1500);
            QCOMPARE(QImage(m_program / scale + ".png"), QImage(m_program / "1.png"));
        }
    }

    void trainGivesItsErrorBesideTheRoofline()
    {
        const QJsonObject trained = call("train p --seed 3").json;
        QCOMPARE(trained["held_out"], "trials");
        QVERIFY(trained["median_error"]["model"].toDouble() > 0 && trained["median_error"]["roofline"].toDouble() > 0);
    }
};

BREAKEVEN_TEST(CommandsTest)
#include "CommandsTest.moc"
