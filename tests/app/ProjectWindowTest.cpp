// A project that is lived in: its tree, its edits, and what comes back after a restart.
#include "app/gui/shell/ItemEditor.h"
#include "app/gui/widgets/Banner.h"
#include "tests/support/Program.h"
#include "tests/support/WindowDriver.h"

#include "core/base/Wording.h"
#include <QComboBox>
#include <QHeaderView>
#include <QListWidget>
#include <QSettings>
#include <QSignalSpy>
#include <QTextBlock>
#include <QTextBrowser>

using namespace breakeven;
using namespace breakeven::test;

class ProjectWindowTest : public WindowDriver
{
    Q_OBJECT

    std::unique_ptr<Program> m_program;

    QString path(const QString& name) const { return *m_program / name; }
    bool isReady() const { return window()->jobRunner().whyBusy().isEmpty(); }
    QTreeWidget* tree() const { return find<QTreeWidget>("tree"); }
    bool isListed(const QString& title) const { return !tree()->findItems(title, Qt::MatchRecursive).isEmpty(); }
    QString summary() const { return find<QTextBrowser>("summary")->toPlainText(); }

    void open()
    {
        showWindow();
        workspace().open(path("p.breakeven"));
        QTRY_VERIFY_WITH_TIMEOUT(!workspace().projectPath().isEmpty() && isReady(), patience);
    }

    void restart()
    {
        window()->close();
        showWindow();
        window()->resume();
        QTRY_VERIFY_WITH_TIMEOUT(!workspace().projectPath().isEmpty() && isReady(), patience);
    }

    void edit(const QString& action) const
    {
        QTRY_VERIFY2(find<QAction>(action)->isEnabled(), qPrintable(action));
        find<QAction>(action)->trigger();
        QTRY_VERIFY_WITH_TIMEOUT(isReady(), patience);
    }

    void confirm() const
    {
        accept();
        QTRY_VERIFY_WITH_TIMEOUT(isReady(), patience);
    }

    QStringList exportsAtTheTop() const
    {
        auto* menu = find<QMenu>("exportMenu");
        emit menu->aboutToShow();
        QStringList names;
        for (const QAction* action : menu->actions())
            names << (action->menu() ? action->text() : action->objectName().section('_', 1));
        return names;
    }

    void addEveryKindOfItem() const
    {
        m_program->must("example a.json --pipeline bouncing");
        m_program->must("plan a.json --project p.breakeven");
        m_program->must("trace p.breakeven --study nap --set t=0.01,0.02,0.04 --repeats 1 --accept -- sleep {t}");
    }

private slots:
    void initTestCase() { QCoreApplication::setOrganizationName("Breakeven"); }

    void init()
    {
        m_program = std::make_unique<Program>();
        qputenv("HOME", path(".").toUtf8());
        QSettings().clear();
        m_program->must("example p.breakeven");
    }

    void cleanup() { closeWindow(); }

    void theStartPageAsksWhatThePersonHasAndSpeaksOfGpus()
    {
        showWindow();
        window()->resume();
        QCOMPARE(tree()->currentItem()->text(0), "Start");
        for (const char* way : {"openExample", "newKernel", "traceProgram", "openSource", "import"})
            QVERIFY2(find(QString(way) + "Button")->isVisible(), way);
        VERIFY_CONTAINS(text("gpus"), "GPU");
        VERIFY_CONTAINS(find<QAction>("run")->toolTip(), "Choose a way to begin");
    }

    void aStudysViewComesBackAfterASwitchAndARestart()
    {
        open();
        choose("tti");
        auto* to = find<QComboBox>("to");
        QTRY_VERIFY_WITH_TIMEOUT(text("answer").contains("h100-sxm"), patience);
        to->setCurrentIndex(to->findData("mi300a"));
        emit to->activated(to->currentIndex());
        QTRY_VERIFY_WITH_TIMEOUT(text("answer").contains("mi300a"), patience);
        const QString answer = text("answer");
        workspace().select(7);
        find<QTabWidget>("tables")->setCurrentIndex(1);
        choose("iso");
        QTRY_VERIFY_WITH_TIMEOUT(text("answer").contains("h100-sxm"), patience);
        choose("tti");
        QTRY_COMPARE_WITH_TIMEOUT(text("answer"), answer, patience);

        restart();
        QTRY_COMPARE_WITH_TIMEOUT(text("answer"), answer, patience);
        QCOMPARE(tree()->currentItem()->text(0), "tti");
        QCOMPARE(text("inspectedTrial"), "Trial 8");
        QVERIFY(find("trials")->isVisible());
    }

    void aSourceAndAPipelineNeedNoProjectToOutlastARestart()
    {
        if (!nests::whyNoAnalyser().isEmpty())
            QSKIP("there is no analyser");
        showWindow();
        choose("Sources");
        click("adviceExample");
        QTRY_VERIFY_WITH_TIMEOUT(!workspace().analyses(StoredAnalysis::Kind::Advice).empty(), patience);
        find<QComboBox>("adviceLoops")->setCurrentIndex(1);
        const QString verdict = text("adviceVerdict");
        const QTextBlock directive = find<QPlainTextEdit>("source")->document()->find("#pragma").block();
        QVERIFY(!directive.layout()->formats().isEmpty());
        find<QAction>("new_pipeline")->trigger(); // it has no plan, and is kept all the same
        QTRY_VERIFY_WITH_TIMEOUT(!workspace().analyses(StoredAnalysis::Kind::Pipeline).empty(), patience);

        restart();
        QTRY_VERIFY_WITH_TIMEOUT(text("planVerdict").contains("no call"), patience);
        QVERIFY(find("planVerdict")->isVisible());
        choose("plate.c");
        QTRY_COMPARE_WITH_TIMEOUT(text("adviceVerdict"), verdict, patience);
    }

    void runAndExportActOnThePageThatIsShown()
    {
        addEveryKindOfItem();
        open();
        QTRY_COMPARE(exportsAtTheTop(),
                     QStringList({"offload", "parts", "header", "report", "Other plots", "Data and model"}));
        choose("a.json");
        QTRY_VERIFY_WITH_TIMEOUT(text("planVerdict").contains("takes"), patience);
        QCOMPARE(exportsAtTheTop(), QStringList{"plan"});
        for (const char* action : {"run", "runAlone", "train"}) // its costs are given, so nothing of it can run
            QVERIFY2(!find<QAction>(action)->isEnabled(), action);
        choose("Devices");
        QVERIFY(!find<QMenu>("exportMenu")->menuAction()->isEnabled());
        choose("nap");
        QTRY_VERIFY_WITH_TIMEOUT(find<QAction>("run")->isEnabled(), patience);
        QCOMPARE(exportsAtTheTop(), QStringList({"growth", "forecast", "skeleton"}));
        press("run");
        QTRY_VERIFY_WITH_TIMEOUT(text("forecastNotes").contains("Measured: "), patience);
        QCOMPARE(workspace().studies().front().study.trials.size(), 96U);
        choose("Studies");
        QTRY_COMPARE(tree()->currentItem()->text(0), "iso");
    }

    void theSummaryAnswersForEachItemAndIsExported()
    {
        addEveryKindOfItem();
        m_program->must("study p.breakeven --pipeline a.json --note <i>mine</i>");
        open();
        choose("nap");
        QTRY_VERIFY_WITH_TIMEOUT(text("forecastVerdict").contains("predicted to take"), patience);
        type("target_t", "0.5");
        QTest::keyClick(find("target_t"), Qt::Key_Return);
        choose("Summary");
        QTRY_VERIFY_WITH_TIMEOUT(summary().contains(text("forecastVerdict")), patience);
        exportEntry("summary")->trigger();
        accept();
        QTRY_VERIFY_WITH_TIMEOUT(logText().contains("Wrote "), patience);

        const QString report = contentsOf(path("p-summary.html"));
        const QJsonValue items = m_program->must("summary p.breakeven").json["items"];
        QCOMPARE(fieldOfEach(items, "kind"), QStringList({"study", "study", "program", "pipeline"}));
        for (const QString& answer : fieldOfEach(items, "answer")) {
            VERIFY_CONTAINS(summary(), answer);
            VERIFY_CONTAINS(report, answer.toHtmlEscaped());
        }
        VERIFY_CONTAINS(summary(), "<i>mine</i>");
        VERIFY_CONTAINS(report, "&lt;i&gt;mine");
        emit find<QTextBrowser>("summary")->anchorClicked(QUrl("#1"));
        QCOMPARE(tree()->currentItem()->text(0), "tti");
    }

    void aProgramIsRenamedDeletedAndRestoredWithItsNoteAndTarget()
    {
        addEveryKindOfItem();
        open();
        choose("nap");
        QTRY_VERIFY_WITH_TIMEOUT(text("forecastVerdict").contains("predicted to take"), patience);
        type("target_t", "0.5");
        QTest::keyClick(find("target_t"), Qt::Key_Return);
        edit("annotate");
        QTest::keyClicks(find("itemNote"), "slow");
        confirm();
        edit("rename");
        type("itemName", "doze");
        confirm();
        edit("delete");
        QTRY_VERIFY_WITH_TIMEOUT(!isListed("doze"), patience);
        choose("a.json");
        const StoredAnalysis plan = workspace().analyses(StoredAnalysis::Kind::Pipeline).front();
        const std::vector<DeletedItem> deletedBefore = workspace().deletedItems();
        edit("delete");
        QTRY_VERIFY_WITH_TIMEOUT(!isListed("a.json"), patience);
        QSignalSpy saved(&workspace(), &Workspace::analysesChanged);
        workspace().keepFromJob(workspace().projectPath(), plan, deletedBefore); // as planning does that ends late
        QVERIFY(saved.wait(patience));
        QVERIFY(workspace().analyses(StoredAnalysis::Kind::Pipeline).empty());
        QVERIFY(QFileInfo::exists(path("a.json")));
        edit("undo");
        QVERIFY(isListed("a.json"));

        restart();
        edit("deletedItems");
        confirm();
        QCOMPARE(tree()->currentItem()->text(0), "doze");
        QCOMPARE(text("note"), "Note: slow");
        QTRY_VERIFY_WITH_TIMEOUT(text("forecastVerdict").startsWith("t=0.5:"), patience);
    }

    void aGroupIsDeletedByAKeyAndUndoneAsOne()
    {
        m_program->write("many.json", R"({"context": {}, "benchmarks": [
            {"name": "a/8", "iterations": 9, "real_time": 2, "cpu_time": 2, "time_unit": "ms"},
            {"name": "b/8", "iterations": 9, "real_time": 3, "cpu_time": 3, "time_unit": "ms"}]})");
        m_program->must("import p.breakeven many.json");
        open();
        window()->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(window()));
        choose("many");
        tree()->setFocus();
        QTest::keyClick(tree(), Qt::Key_Delete);
        QTRY_VERIFY_WITH_TIMEOUT(workspace().studies().size() == 2 && isReady(), patience);
        QTest::keyClick(tree(), Qt::Key_Z, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(workspace().studies().size() == 4 && isReady(), patience);
        QCOMPARE(workspace().studies().back().study.trials.size(), 1U);
    }

    void anExcludedTrialChangesTheAnswerAtOnce()
    {
        open();
        find<QTabWidget>("views")->setCurrentIndex(0);
        const std::size_t best = workspace().inspected().value_or(0);
        workspace().select(best);
        edit("excludeTrial");
        QVERIFY(workspace().focus()->best.front() != best);
        QCOMPARE(workspace().studies().back().study.trials.size(), 48U);
        edit("undo");
        QCOMPARE(workspace().focus()->best.front(), best);
    }

    void twoStudiesAreOverlaidAlsoInTheExport()
    {
        open();
        find<QTabWidget>("views")->setCurrentIndex(7);
        QTRY_COMPARE(find<QListWidget>("overlaid")->count(), 1);
        const std::size_t alone = find<Plot>("overlay")->table().rows.size();
        find<QListWidget>("overlaid")->item(0)->setCheckState(Qt::Checked);
        const std::size_t both = alone + rank(workspace().studies().back().study).size();
        QCOMPARE(find<Plot>("overlay")->table().rows.size(), both);

        restart();
        QTRY_COMPARE(find<Plot>("overlay")->table().rows.size(), both);
        exportEntry("overlay")->trigger();
        type("file", path("both.csv"));
        accept();
        QTRY_VERIFY_WITH_TIMEOUT(logText().contains("Wrote "), patience);
        QCOMPARE(contentsOf(path("both.csv")).count(",measured"), static_cast<qsizetype>(both));
    }

    void theOverviewSaysWhereTheTimeGoesAndNothingNeededIsOutOfSight()
    {
        open();
        find<QTabWidget>("views")->setCurrentIndex(0);
        QTRY_VERIFY(find<Plot>("breakdown")->table().rows.size() >= 3);
        const std::vector<Table::Row>& bars = find<Plot>("breakdown")->table().rows;
        const double roof = std::max(bars[1].cells[1].toDouble(), bars[2].cells[1].toDouble());
        VERIFY_CONTAINS(text("diagnosis0"), formatPercent(roof / bars[0].cells[1].toDouble()) + " of the measured");
        VERIFY_CONTAINS(text("diagnosis1"), "With variant=");
        QVERIFY(!text("diagnosis2").isEmpty());
        QCOMPARE(find("trialBudget")->visibleRegion().boundingRect(), find("trialBudget")->rect());

        workspace().select(3);
        QTRY_VERIFY(text("trialFacts").contains("Simple guess"));
        QVERIFY(!text("trialFacts").contains("unavailable"));
        find<QTabWidget>("tables")->setCurrentIndex(2);
        const auto* best = find<QTableView>("best");
        QTRY_VERIFY(best->horizontalHeader()->length() >= best->viewport()->width());
    }

    void theLivePlotStaysInViewWithTransfersWhileAnotherTabIsShown()
    {
        open();
        QTRY_VERIFY_WITH_TIMEOUT(find<QAction>("runAlone")->isEnabled(), patience);
        type("set_n", "24");
        QVERIFY(!find("live")->isVisible());
        find<QAction>("runAlone")->trigger();
        QTRY_VERIFY_WITH_TIMEOUT(find<Plot>("live")->graphCount() > 3, patience); // with a device of this machine
        QVERIFY(find("live")->isVisible() && find("offload")->isVisible());
        QCOMPARE(find<Plot>("live")->xAxis->label(), "Measured cost, with transfers");
        press("stop");
        QTRY_VERIFY_WITH_TIMEOUT(isReady() && !find("live")->isVisible(), patience);
    }

    void valuesAreChosenFromAMenu()
    {
        open();
        find<QLineEdit>("set_tile_x")->actions().first()->trigger();
        find("set_tile_x")->findChild<QMenu*>()->actions().first()->trigger();
        QCOMPARE(listText(workspace().study().setup.settings.at("tile_x")),
                 find<QLineEdit>("set_tile_x")->placeholderText().section(',', 1));
    }

    void aColleaguesProjectIsMergedAndSummarised()
    {
        m_program->must("example gpu.breakeven --gpu");
        open();
        for (int time = 0; time < 2; ++time) {
            window()->findChild<ItemEditor*>()->merge(path("gpu.breakeven"));
            QTRY_VERIFY_WITH_TIMEOUT(isReady(), patience);
        }
        VERIFY_CONTAINS(find<Banner>("banner")->text(), "Trials added: 0;");
        QTRY_VERIFY_WITH_TIMEOUT(summary().contains("cuda:0"), patience);
    }

    void aLargeProjectShowsOneStudyWhileTheOthersAreRead()
    {
        QByteArray table = "n,tile,time_s\n";
        for (int row = 0; row < 6000; ++row)
            table += QString("%1,%2,0.5\n").arg(1 + row / 100).arg(1 + row % 100).toUtf8();
        m_program->write("large.csv", table);
        m_program->must("import p.breakeven large.csv");
        showWindow();
        QList<std::size_t> counts;
        const QObject listener;
        connect(&workspace(), &Workspace::projectChanged, &listener, [&] {
            counts << workspace().studies().back().study.trials.size();
            workspace().showStudy(2);
        });
        workspace().open(path("p.breakeven"));
        QTRY_COMPARE_WITH_TIMEOUT(counts, QList<std::size_t>({0, 6000}), patience);
        QTRY_VERIFY(isReady() && workspace().study().name == "large" && workspace().focus());
    }
};

BREAKEVEN_TEST(ProjectWindowTest)
#include "ProjectWindowTest.moc"
