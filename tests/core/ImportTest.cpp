// Other tuners' files, and tables as people save them.
#include "core/formats/Import.h"

#include "core/base/Child.h"
#include "core/formats/Trials.h"
#include "core/formats/TunerExport.h"
#include "core/formats/ValueList.h"
#include "core/store/Project.h"
#include "tests/support/Support.h"

using namespace breakeven;
using namespace breakeven::test;

namespace {

Study read(const QByteArray& contents, const ImportOptions& options = {})
{
    const Scratch scratch;
    return openImport(scratch.write("runs.txt", contents), options).whole();
}

/// "a=1, b=x: ok 0.0015" for each trial.
QStringList digest(const Study& study)
{
    QStringList lines;
    for (const Trial& trial : study.trials)
        lines << QString("%1: %2 %3")
                     .arg(study.space.describe(trial.config), statusName(trial.status))
                     .arg(trial.kernelSeconds());
    return lines;
}

QByteArray json(QByteArray text)
{
    return text.replace('`', '"');
}

QByteArray openCache()
{
    return json(
        "{\n`device_name`: `Card`,\n`kernel_name`: `add`,\n`problem_size`: [64, 8],\n`tune_params_keys`: [`z`, `on`, "
        "`f`],\n"
        "`tune_params`: {`z`: [1, 2, 4], `on`: [true, false], `f`: [1.0]},\n`objective`: [`time`],\n`cache`: {\n"
        "`1,True,1.0`: {`z`: 1, `on`: true, `f`: 1.0, `time`: 1.5, `times`: [1, 2]},\n"
        "`2,True,1.0`: {`z`: 2, `on`: true, `f`: 1.0, `time`: `CompilationFailedConfig`},\n"
        "`4,True,1.0`: {`z`: 4, `on`: true, `f`: 1.0, `__error__`: `InvalidConfig`},\n"
        "`4,False,1.0`: {`z`: 4, `on`: false, `f`: 1.0, `time`: NaN},");
}

QStringList cacheDigest()
{
    return {"z=1, on=1, f=1: ok 0.0015", "z=2, on=1, f=1: build_failed 0", "z=4, on=1, f=1: invalid 0",
            "z=4, on=0, f=1: failed 0"};
}

} // namespace

class ImportTest : public QObject
{
    Q_OBJECT

private slots:
    void aTableAsPeopleSaveItGivesTheSameStudy_data()
    {
        QTest::addColumn<QByteArray>("contents");
        QTest::newRow("clean") << QByteArray("n,größe_x,time_ms\n8,2,1.234\n16,2,0.5\n");
        QTest::newRow("german") << QByteArray(
            "\xef\xbb\xbfMessung vom 1.2.2026;;\r\n\r\nn;größe_x;Zeit (ms)\r\n8;2;1,234\r\n;;\r\n16;2;0,5\r\n");
        QTest::newRow("tabs") << QByteArray("n\tgröße_x\tRuntime [µs]\r8\t2\t1234\r16\t2\t500");
        QTest::newRow("joined") << QByteArray(
            "n,größe_x,Note,elapsedSeconds\n8,2,x,0.001234\nn,größe_x,Note,elapsedSeconds\n16,2,,5e-4\n");
    }

    void aTableAsPeopleSaveItGivesTheSameStudy()
    {
        QFETCH(const QByteArray, contents);
        const Study study = read(contents);
        QCOMPARE(digest(study), (QStringList{"n=8, größe_x=2: ok 0.001234", "n=16, größe_x=2: ok 0.0005"}));
        QVERIFY(!study.space.require("n").isKnob() && study.space.require("größe_x").isKnob());
    }

    void rolesAreGuessedOnlyWithoutATimeColumn()
    {
        const QByteArray table = "gpu,n,h2d_us,d2h_us,time_ms\nA,8,30,10,2\n";
        const Study guessed = read(table);
        QCOMPARE(guessed.trials.at(0).device, "runs/A");
        QCOMPARE(guessed.trials[0].samples[Cost::Upload].median(), 30e-6);
        QCOMPARE(read(table, {"time_ms"}).space.names(), (QStringList{"gpu", "n", "h2d_us", "d2h_us"}));
    }

    void doubtNamesItsOptionAndABadRowItsLine()
    {
        VERIFY_CONTAINS(errorOf([] { read("n,min_ms,max_ms\n1,2,3\n"); }), "--time-column: min_ms, max_ms");
        VERIFY_CONTAINS(errorOf([] { read("n,time\n1,2\n"); }), "with --unit");
        VERIFY_CONTAINS(errorOf([] { read("n,time_s\n1,2\n\n2,fast\n"); }), "line 4: \"fast\"");
        QCOMPARE(digest(read("n,time_s\n1,0\n2,-1\n3,NaN\n4,\n5,1\n")).filter("failed").size(), 4);
    }

    void nothingIsSilentlyMisread()
    {
        QCOMPARE(read("n,upload (GB/s),GFLOP/s,time_ms\n8,12,3,1\n").space.names(), QStringList{"n"});
        VERIFY_CONTAINS(errorOf([] { read("n,GB / s\n8,12\n"); }), "--time-column");
        VERIFY_CONTAINS(errorOf([] { read("n,time_s\n8,1\n1 024,2\n"); }), "line 3: \"1 024\"");
        VERIFY_CONTAINS(errorOf([] { read("v,n,time_s\na,8,1\nTotal,8,1\n"); }), "line 3: this looks like a total");
        VERIFY_CONTAINS(errorOf([] { read("n,tile,time\n,,ms\n8,1,1\n", {.unit = "ms"}); }), "line 2: \"ms\"");
        QCOMPARE(digest(read("tile,u,Status,time_s\n\"4,4\",NA,success,2\n\"4,40\",2,error,0.1\n")),
                 (QStringList{"tile=4,4: ok 2", "tile=4,40, u=2: failed 0"}));
        VERIFY_CONTAINS(
            errorOf([] {
                read(json(
                    "{`tune_params_keys`: [`a`], `objective`: `GFLOP/s`, `cache`: {`1`: {`a`: 1, `GFLOP/s`: 9}}}"));
            }),
            "GFLOP/s is none");
        const Study gaps = read("alg,unroll,time_s\nx,,1\ny,2,2\ny,4,0.5\n");
        QCOMPARE(digest(read(toKernelTunerCache(gaps, rank(gaps).front()))), digest(gaps));
    }

    void aCancelledImportLeavesNothing()
    {
        const Scratch scratch;
        Control control;
        const QString path = scratch.write("big.csv", "n,time_s\n" + QByteArray("1,2\n").repeated(40'000));
        Import import = openImport(path, {}, control, [&](double share) { control.stopped = share > 0.7; });
        Project project(scratch / "p", Project::Access::WriteOrCreate);
        QCOMPARE(errorOf([&] { project.saveImported(import.study, import.trials); }), "Stopped");
        QCOMPARE(project.studyNames(), QStringList());
    }

    void whatIsStoredIsWhatWasRead()
    {
        const Scratch scratch;
        Import import =
            openImport(scratch.write("a.csv", "\"a\"\"b\",x,time_s\n\"q\"\"\\\",1e-7,0.1\nw,12345678901,3\n"));
        Project project(scratch / "p", Project::Access::WriteOrCreate);
        project.saveImported(import.study, import.trials);
        QCOMPARE(digest(project.study({})), digest(import.whole()));
    }

    void aCacheIsReadHoweverItEnds()
    {
        for (const char* end : {"}\n}", "}}", ",", ""})
            QCOMPARE(digest(read(openCache().chopped(1) + end)), cacheDigest());
        const Scratch scratch;
        const Import torn = openImport(scratch.write("a.json", openCache().chopped(20)));
        QCOMPARE(torn.rows, 3);
        VERIFY_CONTAINS(torn.text(), "torn");
        QCOMPARE(read(openCache().first(openCache().indexOf("\"1,True"))).trials.size(), 0U);
        VERIFY_CONTAINS(errorOf([] { read(openCache().replace("\"time\": 1.5", "time: 1.5")); }), "line 9");
    }

    void gzipIsUnpackedAndItsDamageNamed()
    {
        const Scratch scratch;
        const QByteArray packed = outputOf({"gzip", "-c", scratch.write("a.json", openCache())}, 60, Control::none());
        const Study study = openImport(scratch.write("A100.json.gz", packed)).whole();
        QCOMPARE(study.name, "A100");
        QCOMPARE(digest(study), cacheDigest());
        VERIFY_CONTAINS(errorOf([&] { read(packed.chopped(30)); }), "cut short or damaged");
    }

    void exportsComeBackWithTheirTypes()
    {
        const Study study = read(openCache());
        QCOMPARE(trialJson(study, study.trials[0])["config"].toObject()["on"], true);
        const QByteArray cache = toKernelTunerCache(study, rank(study).front());
        QVERIFY(cache.endsWith("}}\n}"));
        VERIFY_CONTAINS(QString(cache), "\n\"4,False,1.0\": {");
        QCOMPARE(digest(read(cache)), cacheDigest());
        QCOMPARE(read(cache).origin, study.origin);
        QCOMPARE(digest(read(toT4(study))), cacheDigest());

        const Study table = read("device,n,upload_s,kernel_s\ncpu,8,0,2\ngpu,8,0.5,1\n");
        const Study back = read(toT4(table));
        QCOMPARE(trialsTable(back).rows.at(1).cells, trialsTable(table).rows.at(1).cells);
        QVERIFY(!back.space.require("n").isKnob());
    }

    void t4AndKttTakeTheirUnitsAndTheirFailures()
    {
        QCOMPARE(digest(read(json(
                     "{`results`: [{`configuration`: {`a`: 1}, `invalidity`: `correct`, `times`: {`runtimes`: [9]}, "
                     "`measurements`: [{`name`: `GFLOP/s`, `value`: 7}, {`name`: `time`, `value`: 2, `unit`: ``}]},"
                     "{`configuration`: {`a`: 2}, `invalidity`: `runtime`, `correctness`: 1, `measurements`: [{`name`: "
                     "`time`, `value`: 1}]}], `metadata`: {`timeunit`: `miliseconds`}}"))),
                 (QStringList{"a=1: ok 0.002", "a=2: failed 0"}));
        QCOMPARE(digest(read(json("{`Metadata`: {`TimeUnit`: `Microseconds`}, `Results`: [{`Status`: `Ok`, "
                                  "`TotalDuration`: 5.0, `Configuration`: [{`Name`: `A`, `Value`: 1}]},"
                                  "{`Status`: `ValidationFailed`, `TotalDuration`: 0.0, `Configuration`: [{`Name`: "
                                  "`A`, `Value`: 2}]}]}"))),
                 (QStringList{"A=1: ok 5e-06", "A=2: wrong_result 0"}));
        VERIFY_CONTAINS(errorOf([] { read(json("{`results`: [{`invalidity`: `correct`}]}")); }), "entry 1");
        VERIFY_CONTAINS(errorOf([] { read(json("{`metadata`: {}}")); }), "it has no results");
    }

    void aT1SpaceIsEvaluatedWithoutPython()
    {
        QCOMPARE(
            listText(evaluateList("[1] + [2 * i for i in range(1, 5) if i != 2] + list(range(3, 0, -2)) + ['a,]']")),
            "1,2,6,8,3,1,a\\,]");
        VERIFY_CONTAINS(errorOf([] { evaluateList("range(10**9)"); }), "at most");
        VERIFY_CONTAINS(errorOf([] { evaluateList("open('x')"); }), "is no list");
        const QByteArray space = json("{`ConfigurationSpace`: {`TuningParameters`: [{`Name`: `z`, `Type`: `int`, "
                                      "`Values`: `[2**i for i in range(4)]`, `Default`: 2},"
                                      "{`Name`: `on`, `Type`: `bool`, `Values`: `[True, False]`}], `Conditions`: "
                                      "[{`Expression`: `1 < z <= 4 or not on`}]}}");
        QCOMPARE(read(space).origin["configs"], 6);
        const Scratch scratch;
        const Study described = read(openCache(), {.spaceFile = scratch.write("space.json", space)});
        QCOMPARE(rank(described).front().baseline, 1U);
    }

    void aTunersFileMayBeSpelledLoosely()
    {
        QCOMPARE(digest(read(json("{`results`: [{`configuration`: {`a`: `x\\`: NaN`}, `invalidity`: ` Correct`, "
                                  "`times`: {`runtimes`: [NaN,-Infinity]}, `measurements`: [{`name`: `time`, `value`: "
                                  "`2.5`, `unit`: `s`}]}]}"))),
                 QStringList{"a=x\": NaN: ok 2.5"});
        VERIFY_CONTAINS(errorOf([] { read(json("[ {`time`: 1} ]")); }), "it has no results");
    }

    void aFileThatIsTooWideIsRefused()
    {
        const auto joined = [](const QString& pattern, int count) {
            QStringList parts;
            for (int i = 0; i < count; ++i)
                parts << pattern.arg(i);
            return json(parts.join(',').toUtf8());
        };
        const auto space = [&](const QString& values, int count) {
            return json("{`ConfigurationSpace`: {`TuningParameters`: [")
                + joined("{`Name`: `p%1`, `Values`: `" + values + "`}", count) + "]}}";
        };
        for (const QByteArray& wide :
             {QByteArray(joined("c%1", 1000) + ",time_s\n" + joined("%1", 1001)), space("[0, 1]", 1001),
              json("{`results`: [{`invalidity`: `correct`, `configuration`: {" + joined("`p%1`: 1", 1001) + "}}]}")})
            VERIFY_CONTAINS(errorOf([&] { read(wide); }), QString("%L1 columns or parameters").arg(1001));
        VERIFY_CONTAINS(errorOf([&] { read(space("range(100000)", 11)); }), "values in all");
    }
};

BREAKEVEN_TEST(ImportTest)
#include "ImportTest.moc"
