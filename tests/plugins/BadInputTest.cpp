// Damaged requests and plans, given to the real worker, batch runner and launcher.
#include "core/base/Child.h"
#include "tests/support/Support.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <random>

using namespace breakeven::test;

class BadInputTest : public QObject
{
    Q_OBJECT

    struct Ended
    {
        int status; ///< -1 after a signal or a hang
        QList<QJsonObject> answers;
        QString errors;
    };

    static Ended runHelper(const Scratch& folder, const QString& name, const QStringList& arguments,
                           const QByteArray& input = {})
    {
        QProcess process;
        process.setWorkingDirectory(folder / ".");
        process.setStandardInputFile(folder.write("input", input));
        process.start(breakeven::helperPath(name), arguments);
        const bool hasExited = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
        Ended ended{hasExited ? process.exitCode() : -1, {}, process.readAllStandardError()};
        for (const QByteArray& line : process.readAllStandardOutput().split('\n')) {
            if (const QJsonObject json = QJsonDocument::fromJson(line).object(); json.contains("status"))
                ended.answers << json;
        }
        return ended;
    }

    static QList<QJsonObject> answersTo(const QByteArrayList& lines)
    {
        const Scratch folder;
        folder.write("zeros", QByteArray(400, 0));
        return runHelper(folder, "workers/openmp/breakeven-worker", {"--threads", "1"}, lines.join('\n') + '\n')
            .answers;
    }

    static QByteArray with(QByteArray text, const QByteArray& before, const QByteArray& after)
    {
        const qsizetype at = text.indexOf(before);
        return at < 0 ? QByteArray() : text.replace(at, before.size(), after);
    }

    static QByteArray nested(int depth) { return QByteArray(depth, '[') + QByteArray(depth, ']'); }

    static QByteArray measuring()
    {
        return R"({"protocol":1,"op":"measure","kernel":"triad","config":{"n":100,"chunk":7,"precision":"float32"},)"
               R"("caches":"warm","slice":true,"record":false,"rtol":0,"atol":0,"budget_s":0,"limit_s":0,"cutoff_s":1})";
    }

    static QByteArray copying()
    {
        return R"({"protocol":1,"op":"copies","from":"openmp","to":"serial","bytes":[64,4096]})";
    }

    /// A triad of which each of two devices does half.
    static QByteArray piping()
    {
        const auto call = [](const char* device, int memory, int n, int offset) {
            return QString(R"({"kernel":"triad","config":{"n":%3},"device":"%1","memory":%2,"operands":{)"
                           R"("a":{"array":0,"offset":%4},"b":{"array":1,"offset":%4},"c":{"array":2,"offset":%4}}})")
                .arg(device)
                .arg(memory)
                .arg(n)
                .arg(offset)
                .toUtf8();
        };
        return R"({"protocol":1,"op":"pipeline","time_calls":true,"memories":["openmp","serial"],"arrays":[)"
               R"({"name":"a","bytes":400,"start":0,"end":0,"show":true},)"
               R"({"name":"b","bytes":400,"start":0,"end":-1,"show":false},)"
               R"({"name":"c","bytes":400,"start":0,"end":-1,"show":false}],"calls":[)"
            + call("openmp", 0, 100, 0) + ',' + call("openmp", 0, 50, 0) + ',' + call("serial", 1, 50, 200)
            + R"(],"reference":[{"repeat":2,"steps":[{"call":0}]}],"programs":[[)"
              R"({"copy":1,"from":0,"to":1},{"copy":2,"from":0,"to":1},{"together":[[{"call":1}],[{"call":2}]]},)"
              R"({"copy":0,"offset":200,"from":1,"to":0}]]})";
    }

    /// No number here is both legal and large, since a worker would rightly take its time over that.
    static QByteArray mutated(QByteArray line, std::mt19937& random)
    {
        static const QByteArrayList values =
            QByteArray(R"(null true 0 1 2 3 401 -1 -256 0.5 1e-320 1e30 -1e308 1e999 9223372036854775807 )"
                       R"(18446744073709551612 "" "x" "serial" "openmp" "\u0000" "\ud800" [] {} [0] {"a":{}})")
                .split(' ')
            + QByteArrayList{"\"\xff\xc3\"", '"' + QByteArray(5000, 'y') + '"', nested(40), nested(5000)};
        static const QRegularExpression word("\"[^\"]*\"|-?[0-9]+|true|false"); // moc cannot read this raw
        static const QRegularExpression innermost(R"(\[[^\[\]]*\]|\{[^{}]*\})");
        const auto below = [&](qsizetype count) { return static_cast<qsizetype>(random() % count); };
        const qsizetype kind = below(10);
        if (kind == 0)
            return line.left(below(line.size()));
        QList<QRegularExpressionMatch> places;
        for (const QRegularExpressionMatch& each : (kind < 3 ? innermost : word).globalMatch(QString::fromLatin1(line)))
            places << each;
        const QRegularExpressionMatch& place = places.at(below(places.size()));
        const bool isKey = line.mid(place.capturedEnd(), 1) == ":"; // another name leaves the field missing
        return line.replace(place.capturedStart(), place.capturedLength(),
                            isKey ? R"("other")" : values[below(values.size())]);
    }

private slots:
    void eachMutatedRequestHasOneAnswerAndTheWorkerStillMeasures()
    {
        const QByteArray withFiles =
            with(measuring(), R"("slice")", R"("load":{"b":"zeros","c":"zeros"},"expect":{"a":"zeros"},"slice")");
        const QByteArrayList sound{
            with(measuring(), "measure", "inspect"), withFiles, copying(), piping(), piping(), measuring()};
        std::mt19937 random(1);
        QByteArrayList lines;
        for (int i = 0; i < 3000; ++i)
            lines << mutated(sound[i % sound.size()], random);
        lines << sound;

        const QList<QJsonObject> answers = answersTo(lines);
        QVERIFY2(answers.size() == lines.size(), lines.value(answers.size(), "too many answers").left(2000));
        for (const QJsonObject& answer : answers)
            QVERIFY(answer["status"] == "ok" || !answer["message"].toString().isEmpty());
        const QList<QJsonObject> last = answers.last(sound.size());
        for (const QJsonObject& answer : last)
            QVERIFY2(answer["status"] == "ok", qPrintable(answer["message"].toString()));
        QCOMPARE(last[3]["runs"][0]["status"].toString(), "ok");
        const double sample = last.last()["kernel_s"][0].toDouble();
        QVERIFY(sample > 0 && static_cast<double>(static_cast<float>(sample)) == sample);
    }

    void aRequestThatWouldDoHarmIsRefused_data()
    {
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<QString>("message");
        const QString notWhole = "is not a whole number";
        const QByteArray lastCopy = R"("copy":0,"offset":200)";
        QTest::newRow("deep config") << with(measuring(), "100", nested(200'000)) << "nested too deeply";
        QTest::newRow("deep program") << with(piping(), R"({"call":1})", nested(200'000)) << "nested too deeply";
        QTest::newRow("negative bytes") << with(copying(), "64", "-256") << notWhole;
        QTest::newRow("bytes beyond any integer") << with(copying(), "64", "1e30") << notWhole;
        QTest::newRow("copy beyond the memory") << with(copying(), "64", "1e15") << "GiB of host memory";
        QTest::newRow("array beyond the memory") << with(piping(), "400", "1e15") << "GiB of host memory";
        QTest::newRow("half an index") << with(piping(), R"("call":1)", R"("call":0.5)") << notWhole;
        QTest::newRow("endless repeat") << with(piping(), R"("repeat":2)", R"("repeat":9223372036854775807)")
                                        << notWhole;
        QTest::newRow("operand before its array") << with(piping(), R"("offset":200)", R"("offset":-4)") << notWhole;
        QTest::newRow("operand within an element")
            << with(piping(), R"("offset":200)", R"("offset":199)") << "middle of an element";
        QTest::newRow("copy after its array")
            << with(piping(), lastCopy, R"("copy":0,"offset":401)") << "beyond the end of a";
        QTest::newRow("one device in two lanes") << with(piping(), R"("call":2)", R"("call":1)") << "both use openmp";
        QTest::newRow("no memory") << QByteArray(
            R"({"protocol":1,"op":"pipeline","memories":[],"arrays":[],"calls":[],)"
            R"("reference":[],"programs":[]})")
                                   << "needs a memory";
    }

    void aRequestThatWouldDoHarmIsRefused()
    {
        QFETCH(QByteArray, line);
        QFETCH(QString, message);
        const QList<QJsonObject> answers = answersTo({line, measuring()});
        QCOMPARE(answers.size(), 2);
        VERIFY_CONTAINS(answers[0]["message"].toString(), message);
        QCOMPARE(answers[1]["status"].toString(), "ok");
    }

    void aFileThatWasLoadedIsNotTakenForOneThatIsExpected()
    {
        const QList<QJsonObject> answers =
            answersTo({with(measuring(), R"("slice")", R"("load":{"b":"zeros"},"slice")"),
                       with(measuring(), R"("slice")", R"("expect":{"b":"zeros"},"slice")")});
        QCOMPARE(answers.size(), 2);
        QCOMPARE(answers[0]["status"].toString(), "ok");
        VERIFY_CONTAINS(answers[1]["message"].toString(), "does not write b");
    }

    void aDamagedPlanIsRefused_data()
    {
        QTest::addColumn<bool>("isOfCommands");
        QTest::addColumn<QByteArray>("plan");
        QTest::addColumn<QString>("message");
        const QByteArray kernels = R"({"of":{"kernel":"triad","caches":"warm"},"set":{},"timeout_s":60,"trials":[)"
                                   R"({"uuid":"u","device":"openmp","group":0,"at_random":true,"config":{"n":100}}]})";
        const QByteArray commands = R"({"of":{},"scratch":"@","files":"","trials":[{"uuid":"u","device":"d"}]})";
        QTest::newRow("deep bundle") << false << with(kernels, "100", nested(200'000)) << "nested too deeply";
        QTest::newRow("knob with no values") << false << with(kernels, "{}", R"({"chunk":[]})") << "no value of chunk";
        QTest::newRow("too many threads")
            << false << with(kernels, "100", R"(100,"threads":1e30)") << "not a whole number";
        QTest::newRow("deep job") << true << with(commands, "{}", nested(200'000)) << "nested too deeply";
        QTest::newRow("empty word for scratch") << true << with(commands, "@", "") << "scratch folder";
    }

    void aDamagedPlanIsRefused()
    {
        QFETCH(bool, isOfCommands);
        QFETCH(QByteArray, plan);
        QFETCH(QString, message);
        const Scratch folder;
        folder.write("plan.json", plan);
        const Ended ended = isOfCommands
            ? runHelper(folder, "breakeven-launcher", {".", "0", "0", "1"})
            : runHelper(folder, "workers/openmp/breakeven-batch", {".", breakeven::helperPath("workers")});
        QCOMPARE(ended.status, 1);
        VERIFY_CONTAINS(ended.errors, message);
    }

    void aJobGoesOnPastADamagedResultAndACommandOfNoWords()
    {
        const Scratch folder;
        folder.write("plan.json",
                     R"({"of":{},"scratch":"@","files":"","trials":[{"uuid":"u","device":"d","steps":)"
                     R"({"run":{"words":[],"environment":[],"folder":".","timeout_s":60}}}]})");
        folder.write("results/damaged", R"({"uuid":7})");
        QCOMPARE(runHelper(folder, "breakeven-launcher", {".", "0", "0", "1"}).status, 0);
        const QFileInfoList written = QDir(folder / "results").entryInfoList({"*.jsonl"});
        QCOMPARE(written.size(), 1);
        VERIFY_CONTAINS(QString(contentsOf(written[0].filePath())), R"("end":"not_started")");
    }
};

BREAKEVEN_TEST(BadInputTest)
#include "BadInputTest.moc"
