// sweep --command, on small scripts that print the time that the test wants.
#include "core/base/Child.h"
#include "tests/support/Program.h"

#include <QDir>
#include <QElapsedTimer>

#include <csignal>

using namespace breakeven;
using namespace breakeven::test;

class AnyProgramTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Program> m_program;

    /// The options that run this script with these arguments, and read its "took" line.
    QString script(const QByteArray& text, const QString& arguments, const QString& name = "s.sh") const
    {
        m_program->write(name, text);
        return QString(R"x( --command "sh %1 %2" --metric "took (\S+)")x").arg(name, arguments);
    }

    QByteArray file(const QString& name) const { return contentsOf(*m_program / name); }
    bool exists(const QString& name) const { return QFile::exists(*m_program / name); }

    QJsonArray grid(const QString& options) const
    {
        return m_program->must("sweep p --strategy grid" + options).trials();
    }

private slots:
    void init()
    {
        m_program = std::make_unique<Program>();
        m_program->standInForUser();
    }

    void knobsArriveAsArgumentsAndVariablesAndTheBestIsFound()
    {
        m_program->write("s.sh", "echo took 9; echo took $(($1 * (1 + (X - 3) * (X - 3))))");
        const QJsonArray trials =
            grid(R"x( --command "X={x} sh s.sh {n}" --size n=1,10 --set x=1,2,3,4 --metric "took (\S+)" --unit ms)x");
        QCOMPARE(trials.size(), 8);
        const QJsonValue best = m_program->must("best p").json["best"][1];
        QCOMPARE(best["device"], "local");
        QCOMPARE(best["config"], QJsonObject({{"n", 10}, {"x", 3}}));
        QCOMPARE(best["kernel_s"].toDouble(), 0.01);
        QCOMPARE(best["default_s"].toDouble(), 0.05);
        QCOMPARE(m_program->must(best["rerun"].toString().section(' ', 1).replace('\'', '"')).json["kernel_s"], 0.01);
    }

    void withNoPatternAndNoParametersTheWallClockCounts()
    {
        const Reply sweep = m_program->must("sweep p --command \"sleep 0.05\"");
        VERIFY_CONTAINS(sweep.errors, "Trial 1 (local): ");
        const QJsonArray trials = sweep.trials();
        QCOMPARE(trials.size(), 1);
        QCOMPARE_GE(trials[0]["kernel_s"].toDouble(), 0.05);
        for (const char* file : {"header h.hpp", "report r.html", "trials t.csv"})
            m_program->must(QString("export p ") + file);
    }

    void aValueIsOneArgumentAndStaysTextEverywhere()
    {
        const QString value = "x; touch y $(touch y) <b>*/\\";
        grid(script("printf '%s|%s' $# \"$1\" > seen; echo took 1", "{v}") + " --set \"v=" + value + '"');
        QCOMPARE(file("seen"), "1|" + value.toUtf8());

        for (const char* what : {"header t.hpp", "header t.cmake", "report r.html", "report r.pdf"})
            m_program->must(QString("export p ") + what);
        VERIFY_CONTAINS(file("r.html"), value.toHtmlEscaped());
        QVERIFY(!file("r.html").contains("<b>") && file("r.pdf").startsWith("%PDF"));
        m_program->write("use.cpp",
                         "#include \"t.hpp\"\n#include <iostream>\n"
                         "int main() { std::cout << breakeven::tuned::sh::best(\"local\").v; }");
        m_program->write("use.cmake", "include(t.cmake)\nfile(WRITE from-cmake \"${sh_v}\")");
        const QString use = QString("c++ -std=c++17 -Wall -Werror use.cpp && ./a.out && '%1' -P use.cmake");
        QCOMPARE(outputOf({"env", "-C", *m_program / ".", "sh", "-c", use.arg(CMAKE_PROGRAM)}, 120, Control::none()),
                 value.toUtf8());
        QCOMPARE(file("from-cmake"), value.toUtf8());
        QVERIFY(!exists("y"));
    }

    void eachWayToFailCostsOneTrialAndNamesItsCause()
    {
        const QByteArray text = "case $1 in crash) kill -SEGV $$ ;; exit) echo took 1; exit 4 ;; mute) ;;"
                                " child) sh -c 'kill -SEGV $$'; exit ;; word) echo took long ;; zero) echo took 0 ;; "
                                "negative) echo took -1 ;; nan) echo took nan ;;"
                                " flood) yes | head -c 50000000; printf 'took 2' ;; *) printf 'took 3' ;; esac";
        const std::map<QString, std::pair<QString, QString>> wanted{
            {"fine", {"ok", ""}},           {"crash", {"crashed", "Segmentation fault"}},
            {"exit", {"failed", "4"}},      {"mute", {"failed", "matches nothing"}},
            {"word", {"failed", "\"long"}}, {"zero", {"failed", ""}},
            {"negative", {"failed", ""}},   {"nan", {"failed", ""}},
            {"flood", {"ok", ""}},          {"child", {"crashed", "Segmentation fault"}}};
        const QJsonArray trials =
            grid(script(text, "{how}") + " --set how=fine,crash,exit,mute,word,zero,negative,nan,flood,child");
        QCOMPARE(trials.size(), 10);
        for (const QJsonValue trial : trials) {
            const QString how = trial["config"]["how"].toString();
            QCOMPARE(how + ' ' + trial["status"].toString(), how + ' ' + wanted.at(how).first);
            VERIFY_CONTAINS(trial["message"].toString(), wanted.at(how).second);
            VERIFY_CONTAINS(trial["rerun"].toString(), "how=" + how + ' ');
            QCOMPARE_LE(trial["output"].toString().size(), 4096);
        }
        QCOMPARE(m_program->must("best p").json["best"][0]["config"]["how"], "flood");
    }

    void aHangOrEndlessOutputTimesOutAndTakesEveryDescendantAlong()
    {
        const QByteArray text = "(sleep 600 & echo $! >> pids; setsid sleep 600 & echo $! >> pids; wait) & $1";
        const QJsonArray trials = grid(script(text, "{then}") + " --set then=wait,yes --timeout 1");
        QCOMPARE(trials[0]["status"], "timed_out");
        QCOMPARE(trials[1]["status"], "timed_out");
        const QStringList pids = QString(file("pids")).split('\n', Qt::SkipEmptyParts);
        QCOMPARE(pids.size(), 4);
        for (const QString& pid : pids)
            QVERIFY(!isRunning(pid));
    }

    void stoppingOrKillingBreakevenEndsTheProgram_data()
    {
        QTest::addColumn<int>("signal");
        QTest::newRow("stop") << SIGINT;
        QTest::newRow("kill") << SIGKILL;
    }

    void stoppingOrKillingBreakevenEndsTheProgram()
    {
        QFETCH(const int, signal);
        QProcess sweep;
        m_program->start(sweep, "sweep p" + script("sleep 600 & echo $! > new; mv new pid; wait", ""));
        QTRY_VERIFY_WITH_TIMEOUT(exists("pid"), 60'000);
        kill(static_cast<pid_t>(sweep.processId()), signal);
        QVERIFY(sweep.waitForFinished(30'000));
        QTRY_VERIFY(!isRunning(file("pid").trimmed()));
    }

    void aSlowConfigIsDroppedAfterTwoRuns()
    {
        const QJsonArray trials = grid(script("echo took $1", "{t}") + " --set t=1,100");
        QCOMPARE_GE(trials[0]["samples_s"].toArray().size(), 3);
        QCOMPARE_LE(trials[1]["samples_s"].toArray().size(), 2);
    }

    void aBuildRunsWhenItDiffersAndTheCheckReadsTheOutput()
    {
        m_program->write("make.sh",
                         "[ $1 != 3 ] || { echo x.c:7:1: error: no three; exit 1; }\n"
                         "echo echo took $1 result $1 > $2/made.sh; echo $1 >> builds");
        const QJsonArray trials = grid(R"( --build "sh make.sh {b} {build_dir}" --command "sh {build_dir}/made.sh {r}")"
                                       " --check \"grep -q 'result [14]'\" --metric \"took (\\S+)\""
                                       " --set b=4,2,3,1 --set r=1,2");
        const QStringList wanted{"", "ok", "wrong_result", "build_failed", "ok"};
        for (const QJsonValue trial : trials) {
            QCOMPARE(trial["status"], wanted[trial["config"]["b"].toInt()]);
            if (trial["status"] == "build_failed")
                VERIFY_CONTAINS(trial["message"].toString(), "x.c:7: no three");
        }
        QCOMPARE(trials.size(), 8);
        QCOMPARE(file("builds").count('\n'), 3);
    }

    void anEditedScriptMakesItsTrialsStale()
    {
        grid(script("echo took 1", ""));
        m_program->write("s.sh", "echo took 2");
        const QJsonArray trials = m_program->must("sweep p").trials();
        QVERIFY(trials.size() == 2 && trials[0]["stale"] == true && trials[1]["stale"] == false);
        QCOMPARE(m_program->must("best p").json["best"][0]["kernel_s"], 2);
    }

    void aMakeThatIgnoresANewValueIsCaughtAndItsSourcesCanBeWatched()
    {
        m_program->write("Makefile", "s: s.c\n\tcc -DT=$(T) s.c -o s\n");
        m_program->write("s.c", "int printf(const char*, ...); int main(void) { printf(\"took %d\", T); }");
        const QString options = "sweep p.breakeven --strategy grid --command ./s --set t=2,1 --metric (\\d) --build ";
        const Reply lazy = m_program->must(options + "\"make T={t}\"");

        QCOMPARE(lazy.trials().at(1)["status"], "build_failed");
        VERIFY_CONTAINS(lazy.trials().at(1)["message"].toString(), "make -B");

        qputenv("XDG_DATA_HOME", (*m_program / ".hidden").toUtf8());
        m_program->must(options + "\"make -B T={t}\" --uses .");
        const Reply best = m_program->must("best p.breakeven");
        QCOMPARE(best.json["best"][0]["kernel_s"], 1);
        QVERIFY(!best.errors.contains("has changed"));
        m_program->write("s.c", "edited");
        VERIFY_CONTAINS(m_program->must("best p.breakeven").errors, "has changed");
    }

    void aBuildThatNamesNoSourceHasItsFoldersWatchedButNotWhatItWrites()
    {
        m_program->write("Makefile", "s:\n\techo '#define T $(T)' > t.h\n\tcc -I. src/s.c -o s\n");
        m_program->write("src/s.c",
                         "#include <t.h>\nint printf(const char*, ...); int main(void) { printf(\"%d\", T); }");
        grid(R"x( --command ./s --set t=2,1 --metric (\d) --build "make -B T={t}")x");
        QCOMPARE(m_program->must("best p").json["best"][0]["kernel_s"], 1);
        m_program->write("src/s.c", "edited");
        VERIFY_CONTAINS(m_program->call("best p").errors, "has changed");
    }

    void aProgramThatWasThereBeforeIsNotTakenForTheFirstConfigs()
    {
        m_program->write("Makefile", "s:\n\techo 'echo $(T)' > s\n");
        m_program->write("s", "echo 1");
        const Reply lazy =
            m_program->call(R"x(sweep p --command "sh s" --set t=9,1 --metric (\d) --build "make T={t}")x");
        QCOMPARE(fieldOfEach(lazy.trials(), "status"), QStringList({"build_failed", "build_failed"}));
    }

    void anEditOfACalledScriptOrAnIncludedMakefileIsNoticed()
    {
        m_program->write("inner.sh", "echo took 1");
        m_program->must("sweep called" + script("sh ./inner.sh", ""));
        m_program->write("inner.sh", "echo took 2");
        VERIFY_CONTAINS(m_program->call("best called").errors, "has changed");
        m_program->write("b/Makefile", "include make.inc\ns: ../src/s.c\n\ttrue\n");
        for (const QString edited : {"b/make.inc", "src/s.c"}) {
            m_program->write("b/make.inc", "");
            m_program->write("src/s.c", "");
            m_program->must("sweep made --command true --build make --folder b");
            m_program->write(edited, "# edited");
            VERIFY_CONTAINS(m_program->call("best made").errors, "has changed");
        }
    }

    void aStudyInWhichNothingRanIsTriedAgain()
    {
        QCOMPARE(verifiedConfigs(grid(script("cat input", "{k}") + " --set k=1,2")).size(), 0);
        m_program->write("input", "took 1");
        const QJsonArray again = m_program->must("sweep p").trials();
        QCOMPARE(again.size(), 2);
        QCOMPARE(verifiedConfigs(again).size(), 2);
    }

    void aConfigThatIsNowExcludedIsNeitherBestNorExported()
    {
        grid(script("echo took $1", "{k}") + " --set k=2,1");
        for (const auto& [narrowing, best] : {std::pair{"--where k>1", 2}, {"--where k>0", 1}, {"--set k=2,3", 2}}) {
            m_program->must(QString("sweep p ") + narrowing);
            QCOMPARE(m_program->must("best p").json["best"][0]["config"]["k"], best);
            m_program->must("export p header t.cmake");
            VERIFY_CONTAINS(file("t.cmake"), QString("(sh_k \"%1\")").arg(best));
        }
    }

    void afterAnEditNothingIsBestOrExported()
    {
        grid(script("echo took $1", "{k}") + " --set k=2,1");
        m_program->write("s.sh", "echo took $((3 - $1))");
        QCOMPARE(m_program->call("best p").json["best"].toArray().size(), 0);
        VERIFY_CONTAINS(m_program->call("export p header t.hpp").errors, "nothing is tuned yet");
        QVERIFY(!exists("t.hpp"));
    }

    void aValueStaysAsItWasTyped_data()
    {
        QTest::addColumn<QString>("values");
        for (const char* values : {"3.9,3.10", "3.1,3.10", "08,9,07", "7,07", "9007199254740992,9007199254740993"})
            QTest::newRow(values) << values;
    }

    void aValueStaysAsItWasTyped()
    {
        QFETCH(const QString, values);
        const QString typed = values.section(',', -1);
        QCOMPARE(
            grid(script("[ $1 = " + typed.toUtf8() + " ] && echo took 1 || echo took 2", "{v}") + " --set v=" + values)
                .size(),
            values.count(',') + 1);
        const QJsonValue best = m_program->must("best p").json["best"][0];
        QCOMPARE(best["config"]["v"].toString(), typed);
        QCOMPARE(m_program->must(best["rerun"].toString().section(' ', 1).replace('\'', '"')).json["kernel_s"], 1);
        for (const char* what : {"header t.hpp", "header t.cmake", "trials t.csv"}) {
            m_program->must(QString("export p ") + what);
            VERIFY_CONTAINS(file(QString(what).section(' ', 1)), typed);
        }
    }

    void workInTheBackgroundIsWaitedFor()
    {
        m_program->write("s.sh", "setsid sleep $1 >/dev/null 2>&1 &");
        const QJsonArray trials = grid(R"( --command "sh s.sh {s}" --set s=0.2,600 --timeout 2)");
        QCOMPARE_GE(trials[0]["kernel_s"].toDouble(), 0.2);
        VERIFY_CONTAINS(trials[1]["message"].toString(), "left work in the background");
    }

    void aTimeBudgetEndsTheTrialThatIsRunning()
    {
        const QString options = script("[ -e quick ] || sleep 600; echo took 1", "") + " --timeout 999";
        const Reply cut = m_program->call("sweep p --time 1" + options);
        VERIFY_CONTAINS(cut.errors, "The time budget ended before the running trial did");
        m_program->write("quick", "");
        QCOMPARE(fieldOfEach(m_program->must("sweep p --time 600").trials(), "status"), QStringList{"ok"});
    }

    void namedDevicesGiveABreakEven()
    {
        m_program->write("port.sh", "echo took $((900 + $1))");
        grid(script("echo took $((SLOW * $1))", "{n}")
             + R"( --device cpu=SLOW=10 --device "gpu=sh port.sh {n}" --size n=10,30,90,110,300,1000)");
        const QJsonObject answer = m_program->must("offload p").json;
        VERIFY_NEAR(answer["break_even"]["n"].toDouble(), 100, 5);
        VERIFY_CONTAINS(answer["sentence"].toString(), "gpu wins from");
        QCOMPARE(answer["basis"], "measured");
    }

    void declaredWorkGivesAProjectionInWhichTheRestStays()
    {
        grid(script("echo took $1", "{n}") + " --size n=1,2,4");
        VERIFY_CONTAINS(m_program->call("offload p --from local --to a100-sxm").errors, "declare them");
        QCOMPARE(m_program->must("sweep p --flops 1e6*n --bytes 1e6*n --share 0.75").trials().size(), 3);
        const QJsonObject answer = m_program->must("offload p --from local --to a100-sxm").json;
        QCOMPARE(answer["basis"], "projected");
        VERIFY_CONTAINS(answer["notes"].toVariant().toStringList().join(' '), "25% of the measured time");
    }

    void aSlipIsRefusedBeforeAnythingRuns_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("cause");
        QTest::newRow("misspelt") << R"(--command "touch ran {blok}" --set block=1)" << "block";
        QTest::newRow("pipe") << R"(--command "touch ran | cat")" << "needs a shell";
        QTest::newRow("quote") << "--command \"touch 'ran\"" << "inside a quote";
        QTest::newRow("no group") << R"(--command "touch ran" --metric took)" << "parentheses";
        QTest::newRow("bad pattern") << "--command \"touch ran\" --metric (a" << "time pattern is wrong";
        QTest::newRow("no program") << "--command no-such-program" << "There is no program";
        QTest::newRow("no check") << R"(--command "touch ran" --check ./absent)" << "There is no program";
        QTest::newRow("reserved") << R"(--command "touch ran {time}" --set time=1)" << "time";
        QTest::newRow("twice") << R"(--command "touch ran {a}" --set a=1 --set a=2)" << "twice";
        QTest::newRow("device") << R"(--command "touch ran" --device gpu)" << "has no device";
        QTest::newRow("unit") << R"(--command "touch ran" --unit h)" << "one of s, ms";
        QTest::newRow("empty space") << R"(--command "touch ran {a}" --set a=1 --where a>1)" << "a>1";
        QTest::newRow("of a kernel") << "--kernel triad --metric (x)" << "is for a command";
    }

    void aSlipIsRefusedBeforeAnythingRuns()
    {
        QFETCH(const QString, options);
        QFETCH(const QString, cause);
        const Reply result = m_program->call("sweep p " + options);
        QCOMPARE(result.status, 2);
        VERIFY_CONTAINS(result.errors, cause);
        QVERIFY(!exists("ran") && !exists("p"));
    }

    void someoneElsesProjectRunsNothingUntilItIsAccepted()
    {
        const QString options = script("touch ran; echo took $1", "{n} {k}") + " --size n=1,2 --set k=1,2 --trials 2";
        m_program->must("sweep p --study a" + options);
        m_program->must("sweep p --study b" + options + " --check true");
        m_program->must("export p setup a.setup.json --study a");
        QVERIFY(QFile::remove(*m_program / "ran") && QDir(*m_program / "data").removeRecursively());

        for (const char* line : {"sweep p --study a --trials 3", "sweep p --study a --resume",
                                 "sweep p --study a --set k=5", "sweep q --setup a.setup.json"}) {
            const Reply refused = m_program->call(line);
            QCOMPARE(refused.status, 2);
            VERIFY_CONTAINS(refused.errors, "command: sh s.sh {n} {k}");
        }
        QCOMPARE(m_program->call("compare p --study a --study b --measure").status, 2);
        m_program->must("compare p --study a --study b");
        m_program->must("export p report r.html --study a");
        QVERIFY(!exists("ran"));

        VERIFY_CONTAINS(m_program->must("sweep p --study a --trials 3 --accept").errors, "command: sh s.sh {n} {k}");
        QVERIFY(exists("ran"));
        QCOMPARE(m_program->call("sweep p --study b --trials 3").status, 2);
    }

    void aSetUpRunsAgainWhereverItsFolderIsMoved()
    {
        QVERIFY(QDir(*m_program / ".").mkdir("here"));
        m_program->write("here/s.sh", "echo took $1");
        const QJsonArray first = m_program
                                     ->must(R"x(sweep p --folder here --command "sh s.sh {k}" --metric "took (\S+)")x"
                                            " --set k=5,4,3,2,1 --where k!=3 --strategy random --trials 3 --seed 7")
                                     .trials();
        m_program->must("export p setup here/setup.json");
        QVERIFY(QDir(*m_program / ".").rename("here", "there"));
        QCOMPARE(verifiedConfigs(m_program->must("sweep q --setup there/setup.json --accept").trials()),
                 verifiedConfigs(first));
        m_program->write("bad.json", file("there/setup.json").replace("trials", "trails"));
        VERIFY_CONTAINS(m_program->call("sweep r --setup bad.json").errors, "no setting \"trails\"");
    }

    void compareFailsOnASlowdownAlone()
    {
        for (const QString time : {"10", "10.2", "12"})
            m_program->must("sweep p --study t" + time + script("echo took " + time.toUtf8(), "", time + ".sh"));
        const auto compare = [&](const QString& rest) { return m_program->call("compare p --study " + rest); };
        const Reply slower = compare("t10 --study t12");
        QCOMPARE(slower.status, 3);
        QCOMPARE(slower.json["method"], "in_turn");
        VERIFY_NEAR(slower.json["comparisons"][0]["ratio"].toDouble(), 1.2, 1e-9);
        QCOMPARE(compare("t12 --study t10").json["verdict"], "faster");
        QCOMPARE(compare("t12 --study t10").status, 0);
        QCOMPARE(compare("t10 --study t10.2").json["verdict"], "tie");
        QCOMPARE(compare("t10 --study t10.2 --threshold 1").status, 3);
        QCOMPARE(compare("t10 --study t12 --stored").status, 3);
        m_program->must("sweep p --study other --size n=1" + script("echo took 1", "{n}"));
        QCOMPARE(compare("t10 --study other").status, 2);

        m_program->write("10.2.sh", "echo took 90");
        VERIFY_CONTAINS(compare("t10 --study t10.2").errors, "t10.2 has changed");
        QCOMPARE(compare("t10 --study t10.2").status, 2);
        m_program->must("sweep p --study more --size n=1,2" + script("echo took 1", "{n}"));
        VERIFY_CONTAINS(compare("more --study other").json["note"].toString(), "other has no trial there: n=2");
    }

    void eachExampleRunsAndPassesItsCheck_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("size");
        QTest::newRow("c") << "matmul" << "n=48";
        QTest::newRow("fortran") << "nbody" << "bodies=200";
        QTest::newRow("lammps") << "lammps" << "cells=4";
    }

    void eachExampleRunsAndPassesItsCheck()
    {
        QFETCH(const QString, name);
        QFETCH(const QString, size);
        m_program->must("example e --program " + name);
        const QJsonArray trials = m_program->must("sweep p --setup e/setup.json --trials 1 --size " + size).trials();
        QCOMPARE(trials[0]["status"], "ok");
        QCOMPARE(trials[0]["provenance"]["verified"], "check");
    }
};

BREAKEVEN_TEST(AnyProgramTest)
#include "AnyProgramTest.moc"
