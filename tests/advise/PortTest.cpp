// Data regions through the command line: where they stand, what they cost, and the whole port that is written.

#include "core/base/Child.h"
#include "core/loopanalysis/Source.h"
#include "tests/support/Program.h"

#include <QJsonDocument>

using namespace breakeven;
using namespace breakeven::test;

namespace {

/// A wave with a source, a receiver and snapshots. Its time loop is on line 15.
constexpr const char* wave = R"(#include <stdio.h>
#include <stdlib.h>
static void advance(int n, float* next, const float* now, const float* speed) {
#pragma omp parallel for
    for (int i = 1; i < n - 1; i++)
        for (int j = 1; j < n - 1; j++)
            next[i * n + j] = 2 * now[i * n + j] - next[i * n + j] + speed[i * n + j]
                * (now[i * n + j - 1] + now[i * n + j + 1] + now[(i - 1) * n + j] + now[(i + 1) * n + j] - 4 * now[i * n + j]);
}
int main(void) {
    const int n = N;
    float *now = calloc(n * n, sizeof(float)), *next = calloc(n * n, sizeof(float)), *speed = malloc(n * n * sizeof(float));
    for (int k = 0; k < n * n; k++) speed[k] = 0.2f;
    double trace = 0;
    for (int step = 0; step < STEPS; step++) {
        now[n * n / 2 + n / 2] += 1.0f / (1 + step);
        advance(n, next, now, speed);
        float* kept = now; now = next; next = kept;
        trace += now[n * n / 2 + n / 2 + 2];
        if (step % 1000 == 9) {
            double energy = 0;
            for (int k = 0; k < n * n; k++) energy += now[k] * now[k];
            printf("energy %g\n", energy);
        }
    }
    printf("trace %g, centre %g\n", trace, now[n * n / 2 + n / 2]);
}
)";

QByteArray textOf(const QJsonValue& value)
{
    return QJsonDocument(value.toArray()).toJson();
}

} // namespace

class PortTest : public QObject
{
    Q_OBJECT

    Program m_program;

    QJsonValue regionOf(const QString& options) const
    {
        return m_program.must("advise " + options).json.value("regions")[0];
    }

    QByteArray printedBy(const QString& compiler, const QStringList& words, int threads = 1) const
    {
        outputOf(compiler.split(' ') + words + QStringList{"-fopenmp", "-lm", "-o", m_program / "built"}, 600,
                 Control::none());
        return outputOf(
            {"env", QString("OMP_NUM_THREADS=%1").arg(threads), "OMP_WAIT_POLICY=passive", m_program / "built"}, 120,
            Control::none());
    }

private slots:
    void initTestCase()
    {
        if (!nests::whyNoAnalyser().isEmpty())
            SKIP_CLASS("there is no analyser");
        m_program.write("wave.c", wave);
    }

    void aStencilThatLosesAloneWinsInItsTimeLoop()
    {
        const Reply reply = m_program.must("advise wave.c -D N=4000 -D STEPS=2000");
        QCOMPARE(reply.json["loops"][0]["variants"][0]["name"], "cpu");
        const QJsonValue region = reply.json["regions"][0];
        QCOMPARE(region["line"], 15);
        QCOMPARE(region["steps"], 2000);
        QCOMPARE(region["resident"].toArray().size(), 3);
        QCOMPARE_LT(region["high_s"].toDouble(), region["cpu_s"].toDouble());
        QVERIFY(region["sentence"].toString().startsWith("Offload the loop on line 5"));
        // Three arrays and the source's element go up. The two that are swapped come down for two snapshots and at the
        // end,
        // and so do two elements a step.
        QCOMPARE(region["bytes_to"], 3 * 64e6 + 2000 * 4);
        QCOMPARE(region["bytes_from"], 6 * 64e6 + 2000 * 8);
    }

    void itPaysFromTheStepThatIsNamed()
    {
        const auto paysAt = [&](int steps) {
            const QJsonValue region = regionOf(QString("wave.c -D N=4000 -D STEPS=%1").arg(steps));
            return region["offloaded_s"].toDouble() < region["cpu_s"].toDouble();
        };
        const int first = regionOf("wave.c -D N=4000 -D STEPS=2000")["steps_to_pay"].toInt();
        QVERIFY(first > 1 && paysAt(first) && !paysAt(first - 1));
    }

    void thePortAndItsPatchGiveTheOriginalsResult()
    {
        m_program.must("advise wave.c -D N=4000 -D STEPS=2000 --emit out");
        const QByteArray port = contentsOf(m_program / "out/wave_port.c");
        VERIFY_CONTAINS(port, "#pragma omp target update from(now[n * n / 2 + n / 2 + 2])");
        const QByteArray right = printedBy("gcc", {"-DN=40", "-DSTEPS=30", m_program / "wave.c"});
        for (const int threads : {1, 4})
            QCOMPARE(
                printedBy(CLANG_OFFLOADING_TO_HOST, {"-DN=40", "-DSTEPS=30", m_program / "out/wave_port.c"}, threads),
                right);

        m_program.write("copy/wave.c", wave);
        outputOf({"patch", "-d", m_program / "copy", "-p1", "-i", m_program / "out/wave_port.patch"}, 60,
                 Control::none());
        QCOMPARE(contentsOf(m_program / "copy/wave.c"), port);
    }

    void measuringChecksTheWholePortAndAWrongOneIsNotWritten()
    {
        // The first step reads only the start of b, so the loop's own check passes with too short an extent.
        m_program.write("late.c", R"(#include <math.h>
#include <stdio.h>
#include <stdlib.h>
int at[4096];
double a[4096];
int main(void) {
    double* b = realloc(0, 4096 * sizeof(double));
    for (int i = 0; i < 4096; i++) { b[i] = i; at[i] = i % 8; }
    for (int step = 0; step < 2; step++) {
#pragma omp parallel for
        for (int i = 0; i < 4096; i++) for (int k = 0; k < 300; k++) a[i] += sin(b[at[i]] + k);
        at[7] = 100;
        printf("%g\n", a[7]);
    }
})");
        const auto outcomeWith = [&](const QString& extent) {
            const Reply reply =
                m_program.call(QString("advise late.c --measure --project late --emit %1 -D extent:b=%1").arg(extent));
            return reply.json["port_check"]["status"].toString()
                + (QFile::exists(m_program / extent + "/late_port.c") ? ", written" : "");
        };
        QCOMPARE(outcomeWith("4096"), "verified, written");
        QCOMPARE(outcomeWith("8"), "wrong");
    }

    void aLoopThatThreadsShareRunsWhicheverOfThemComesFirst()
    {
        m_program.write("shared.c", R"(#include <stdio.h>
static double a[N];
int main(void) {
#pragma omp parallel
    for (int step = 0; step < STEPS; step++) {
#pragma omp for nowait
        for (int i = 0; i < N; i++) a[i] += step;
    }
    printf("%g", a[0] + a[N - 1]);
})");
        m_program.must("advise shared.c -D N=10000000 -D STEPS=1000 --emit shared");
        QCOMPARE(printedBy(CLANG_OFFLOADING_TO_HOST, {"-DN=9", "-DSTEPS=100", m_program / "shared/shared_port.c"}, 4),
                 "9900");
    }

    void aPointerThatEachThreadCopiesIsTheSameForAllUnlessOneChoosesAnother()
    {
        const auto variantsWith = [&](const QByteArray& choice) {
            m_program.write("copied.c", R"(#include <omp.h>
#include <stdlib.h>
int main(void) { double *u = calloc(900, 8), *v = calloc(900, 8);
#pragma omp parallel firstprivate(u, v)
{ )" + choice + R"(
#pragma omp for
for (int i = 0; i < 900; i++) u[i] += i; } })");
            return m_program.must("advise copied.c").json.value("loops")[0]["variants"].toArray().size();
        };
        QCOMPARE_GT(variantsWith(""), 1);
        QCOMPARE(variantsWith("if (omp_get_thread_num() == 1) u = v;"), 1);
    }

    void vectorsStayOnTheDeviceAsPointersDo()
    {
        QByteArray text = "#include <vector>\n" + QByteArray(wave);
        const qsizetype allocation = text.indexOf("float *now = calloc");
        text.replace(allocation, text.indexOf('\n', allocation) - allocation,
                     "std::vector<float> now(n * n), next(n * n), speed(n * n);")
            .replace("float* kept = now; now = next; next = kept;", "std::swap(now, next);")
            .replace("float* next, const float* now, const float* speed",
                     "std::vector<float>& next, const std::vector<float>& now, const float* speed")
            .replace("next, now, speed)", "next, now, speed.data())");
        m_program.write("wave.cpp", text);
        const QJsonValue region = regionOf("wave.cpp -D N=4000 -D STEPS=2000 --emit vectors");
        QCOMPARE(region["resident"].toArray().size(), 3);
        QCOMPARE_LT(region["bytes_to"].toDouble(), 4 * 64e6);
        QCOMPARE(printedBy(CLANG_OFFLOADING_TO_HOST,
                           {"-DN=40", "-DSTEPS=30", m_program / "vectors/wave_port.cpp", "-lstdc++"}, 4),
                 printedBy("g++", {"-DN=40", "-DSTEPS=30", m_program / "wave.cpp"}));
    }

    void loopsAreFollowedThroughTheFilesOfAProject()
    {
        const QByteArray text = wave;
        const qsizetype main = text.indexOf("int main");
        m_program.write("project/advance.c", text.first(main).replace("static ", ""));
        m_program.write(
            "project/main.c",
            "#include <stdio.h>\n#include <stdlib.h>\nvoid advance(int, float*, const float*, const float*);\n"
                + text.sliced(main));
        m_program.write("project/compile_commands.json",
                        R"([{"directory": ".", "file": "advance.c", "command": "cc -c advance.c"},
            {"directory": ".", "file": "main.c", "command": "cc -c main.c"}])");
        for (const QString opened : {"advance", "main"}) {
            const QJsonValue region =
                regionOf("project/" + opened + ".c --compile-commands project -D N=4000 -D STEPS=2000 --emit joined");
            QVERIFY(region["file"].toString().endsWith("main.c") && region["line"] == 9);
        }

        const QStringList build{"-DN=40", "-DSTEPS=30", m_program / "project/main.c", m_program / "project/advance.c"};
        const QByteArray right = printedBy("gcc", build);
        outputOf({"patch", "-d", m_program / "project", "-p1", "-i", m_program / "joined/main_port.patch"}, 60,
                 Control::none());
        VERIFY_CONTAINS(contentsOf(m_program / "project/main.c"), "omp target data");
        QCOMPARE(printedBy(CLANG_OFFLOADING_TO_HOST, build, 4), right);
    }

    void whereTheCallerIsUnseenBothEndsAreShownAndTheCallsAskedFor()
    {
        m_program.write("alone.c", QByteArray(wave).first(QByteArray(wave).indexOf("int main")).replace("static ", ""));
        const QJsonValue open = m_program.must("advise alone.c -D n=4000").json.value("loops")[0];
        QCOMPARE(fieldOfEach(open["unknowns"], "name"), QStringList{"calls:advance"});
        QCOMPARE(open["verdict"], "undecided");
        QCOMPARE(m_program.must("advise alone.c -D n=4000 -D calls:advance=5000").json.value("loops")[0]["verdict"],
                 "offload");
    }

    void theLoopBesideTheHostsWorkIsLeftThere()
    {
        m_program.write("mixed.c", R"(#include <math.h>
#include <stdio.h>
static double heavy[N], light[N];
int main(void) {
    for (int step = 0; step < 100; step++) {
#pragma omp parallel for
        for (int i = 0; i < N; i++) for (int k = 0; k < 50; k++) heavy[i] = sin(heavy[i] + k);
#pragma omp parallel for
        for (int i = 0; i < N; i++) light[i] += 1;
        for (int i = 1; i < N; i++) light[i] -= light[i - 1];
    }
    printf("%g %g", heavy[1], light[1]);
})");
        const QJsonValue region = regionOf("mixed.c -D N=10000000");
        QCOMPARE(region["loops"], QJsonValue(QJsonArray{7}));
        QCOMPARE(region["bytes_to"], 8e7);
    }

    void whatTheHostReadsUnseenIsUpToDate_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("eachStep");
        QTest::addColumn<QByteArray>("main");
        const auto add = [](const char* name, const QByteArray& before, const QByteArray& eachStep,
                            const QByteArray& main) { QTest::newRow(name) << before << eachStep << main; };
        add("an exit handler", "", "if (t == 7) exit(0);", "atexit(show); run();");
        add("a destructor", "struct Last { ~Last() { show(); } } last;", "if (t == 7) exit(0);", "run();");
        add("a long jump", "jmp_buf back; void leave() { longjmp(back, 1); }", "if (t == 7) leave();",
            "if (!setjmp(back)) run(); show();");
        add("a throw", "void leave() { throw 1; }", "if (t == 7) leave();", "try { run(); } catch (int) { show(); }");
        add("a callback", "void (*callback)() = show;", "if (t == 7) callback();", "run();");
        add("a hidden size", "", "if (t == 7) { int n = 1; for (int k = 0; k < 300; k++) u[k % 8] += n; }",
            "run(); show();");
        add("a test of an element", "", "if (t > 5) if (u[1] > 0.2) u[1] = -1;", "run(); show();");
        add("a static table", "", "if (t == 7) rate[1] = 0.5; if (t == 9) show();", "run();");
    }

    void whatTheHostReadsUnseenIsUpToDate()
    {
        QFETCH(const QByteArray, before);
        QFETCH(const QByteArray, eachStep);
        QFETCH(const QByteArray, main);
        m_program.write("unseen.cpp",
                        R"(#include <math.h>
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
static double* shown;
static double rate[2] = {0.1, 0.2};
static double change(double x, int i) { return rate[i % 2] * sin(x + 1); }
void show() { printf("%g", shown[1]); }
)" + before + R"(
void run() {
    int n = N;
    double* u = (double*)calloc(n, sizeof(double));
    shown = u;
    for (int t = 0; t < 1000; t++) {
#pragma omp parallel for
        for (int i = 0; i < N; i++) for (int k = 0; k < 20; k++) u[i] += change(u[i], i) / 100;
)" + eachStep + "\n}\n}\nint main() { "
                            + main + " }\n");
        const QString folder = QString(QTest::currentDataTag()).remove(' ');
        m_program.must("advise unseen.cpp -D N=1000000 --emit " + folder);
        const QString port = m_program / (folder + "/unseen_port.cpp");
        QCOMPARE(contentsOf(port).contains("target data"), !eachStep.contains("leave"));
        QCOMPARE(printedBy(CLANG_OFFLOADING_TO_HOST, {"-DN=8", port, "-lstdc++"}),
                 printedBy("g++", {"-DN=8", m_program / "unseen.cpp"}));
    }

    void whatAnotherFileReadsIsUpToDate_data()
    {
        QTest::addColumn<QByteArray>("other");
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("eachStep");
        QTest::addColumn<bool>("hasCommands");
        const auto add = [](const char* name, const QByteArray& other, const QByteArray& before,
                            const QByteArray& eachStep,
                            bool hasCommands) { QTest::newRow(name) << other << before << eachStep << hasCommands; };
        add("a handler", "void keep(double* u) { kept = u; atexit(show); }", "keep(u);", "exit(0);", false);
        add("a kept pointer", "void keep(double* u) { kept = u; }", "keep(u);", "show();", false);
        add("a destructor", "extern double* shared; struct Last { ~Last() { kept = shared; show(); } } last;",
            "shared = u;", "exit(0);", true);
    }

    void whatAnotherFileReadsIsUpToDate()
    {
        QFETCH(const QByteArray, other);
        QFETCH(const QByteArray, before);
        QFETCH(const QByteArray, eachStep);
        QFETCH(const bool, hasCommands);
        const QString second = m_program.write("two/other.cpp", R"(#include <stdio.h>
#include <stdlib.h>
static double* kept;
void show() { printf("%g", kept[1]); }
)" + other);
        const QString first = m_program.write("two/run.cpp", R"(#include <math.h>
#include <stdlib.h>
double* shared;
void keep(double*), show();
int main() {
    double* u = (double*)calloc(N, sizeof(double));
)" + before + R"(
    for (int t = 0; t < 1000; t++) {
#pragma omp parallel for
        for (int i = 0; i < N; i++) for (int k = 0; k < 20; k++) u[i] += sin(u[i] + 1) / 100;
        if (t == 7) )" + eachStep + "\n}\n}\n");
        m_program.write("two/compile_commands.json",
                        R"([{"directory": ".", "file": "run.cpp", "command": "c++ -c run.cpp"},
            {"directory": ".", "file": "other.cpp", "command": "c++ -c other.cpp"}])");
        const QString folder = "two/" + QString(QTest::currentDataTag()).remove(' ');
        const QJsonValue region =
            regionOf("two/run.cpp -D N=1000000 --emit " + folder + (hasCommands ? " --compile-commands two" : ""));
        QCOMPARE(region["bytes_from"], 2 * 8e6);
        QCOMPARE(
            printedBy(CLANG_OFFLOADING_TO_HOST, {"-DN=8", m_program / (folder + "/run_port.cpp"), second, "-lstdc++"}),
            printedBy("g++", {"-DN=8", first, second}));
    }

    void aTimeLoopAsPeopleWriteItKeepsItsArrays_data()
    {
        QTest::addColumn<QByteArray>("text");
        const QByteArray swap = "float* kept = now; now = next; next = kept;";
        const auto withHelper = [&](const QByteArray& helper, const QByteArray& call) {
            return helper + '\n' + QByteArray(wave).replace(swap, call);
        };
        QTest::newRow("a helper") << withHelper("void swap(float** a, float** b) { float* t = *a; *a = *b; *b = t; }",
                                                "swap(&now, &next);");
        QTest::newRow("a helper for any pointer")
            << withHelper("void swap(void** a, void** b) { void* t; t = *a; *a = *b; *b = t; }",
                          "swap((void**)&now, (void**)&next);");
        QTest::newRow("a test of one element")
            << QByteArray(wave).replace(swap, swap + "\nif (now[n * n / 2 + n / 2] > 1e9) break;");
        for (const QByteArray one : {"single", "master"}) {
            QTest::newRow(one) << QByteArray(wave)
                                      .replace("omp parallel for", "omp for")
                                      .replace("    for (int step", "#pragma omp parallel\n    for (int step")
                                      .replace("        now[n * n / 2 + n / 2] +=",
                                               "#pragma omp " + one + "\nnow[n * n / 2 + n / 2] +=")
                                      .replace("        advance(", "#pragma omp barrier\nadvance(")
                                      .replace(swap, "\n#pragma omp " + one + "\n{ " + swap)
                                      .replace("energy);\n        }", "energy);\n} }");
        }
    }

    void aTimeLoopAsPeopleWriteItKeepsItsArrays()
    {
        QFETCH(const QByteArray, text);
        const QString original = m_program.write("written.c", text);
        const QString folder = QString(QTest::currentDataTag()).remove(' ');
        const QJsonValue region = regionOf("written.c -D N=4000 -D STEPS=2000 --emit " + folder);
        QCOMPARE(region["resident"].toArray().size(), 3);
        QCOMPARE_LT(region["bytes_to"].toDouble() + region["bytes_from"].toDouble(), 10 * 64e6);
        QCOMPARE(
            printedBy(CLANG_OFFLOADING_TO_HOST, {"-DN=40", "-DSTEPS=30", m_program / (folder + "/written_port.c")}, 4),
            printedBy("gcc", {"-DN=40", "-DSTEPS=30", original}));
    }

    void aTimeLoopWithNoRegionSaysWhy_data()
    {
        QTest::addColumn<QByteArray>("statement");
        QTest::addColumn<QByteArray>("reason");
        const auto add = [](const QByteArray& statement, const QByteArray& reason) {
            QTest::newRow(statement) << statement << reason;
        };
        add("if (u[0] > 9) return 1;", "Line 8 has a return");
        add("while (u[0] > 9 && (u[0] = 1)) { for (int k = 0; k < 2; k++) step(u); }", "u: The host uses it on line 8");
        add("struct { double* u; } grid = {u};", "u: A pointer into it is stored");
        add("{ double* w = u; { int u = 1; for (int k = 0; k < 900; k++) w[k] += u; } }",
            "u: On line 8 an inner or private");
        add("if (t == 99) free(u);", "u: On line 8 it is allocated, freed");
    }

    void aTimeLoopWithNoRegionSaysWhy()
    {
        QFETCH(const QByteArray, statement);
        QFETCH(const QByteArray, reason);
        m_program.write("barred.c", R"(#include <stdlib.h>
static void step(double* u) {
#pragma omp parallel for
    for (int i = 0; i < 9000; i++) u[i] += i; }
int main(void) { double* u = calloc(9000, sizeof(double));
    for (int t = 0; t < 100; t++) {
        step(u);
)" + statement + "\n} }\n");
        VERIFY_CONTAINS(textOf(m_program.must("advise barred.c").json.value("notes")), reason);
    }

    void anAnswerThatNothingUsesGetsANote()
    {
        VERIFY_CONTAINS(textOf(m_program.must("advise wave.c -D N=40 -D STEPS=2 -D stpes=9").json.value("notes")),
                        "answers: stpes.");
    }

    void fortranIsToldWhatCanBeDone()
    {
        VERIFY_CONTAINS(m_program.call("advise " + m_program.write("wave.f90", "end")).errors, "--template fortran");
    }
};

BREAKEVEN_TEST(PortTest)
#include "PortTest.moc"
