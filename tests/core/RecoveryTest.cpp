#include "core/store/Recovery.h"
#include "core/formats/Trials.h"
#include "tests/support/FakeRunner.h"
#include "tests/support/Support.h"

#include <QJsonArray>
#include <SQLiteCpp/Database.h>

using namespace breakeven;
using namespace breakeven::test;

class RecoveryTest : public QObject
{
    Q_OBJECT

    static constexpr qsizetype pageBytes = 4096;

    Scratch m_scratch;
    QByteArray m_whole;
    QJsonObject m_trials;

    QJsonObject trialsIn(const QString& name) const
    {
        return trialsJson(Project(m_scratch / name, Project::Access::Read).study({}));
    }

    Recovered recovered() const
    {
        QFile::remove(m_scratch / "new");
        return recoverProject(m_scratch / "p", m_scratch / "new");
    }

    /// Ten more trials, in a study of that name.
    void addStudy(const QString& file, const QString& name) const
    {
        Study study = sweepFake(m_scratch / ("source of " + name), {{}}, budgetOf(10));
        study.id = 0;
        study.name = name;
        Project(m_scratch / file, Project::Access::Write).saveWholeStudy(study);
    }

    QByteArray withoutAPageOfTrials(QByteArray bytes) const
    {
        const qsizetype page = m_whole.lastIndexOf("\"upload_bytes\"") / pageBytes * pageBytes;
        return bytes.replace(page, pageBytes, QByteArray(pageBytes, 0));
    }

private slots:
    void initTestCase() { qputenv("BREAKEVEN_TRAINER", "/bin/false"); }

    void init()
    {
        QFile::remove(m_scratch / "p");
        m_trials = trialsJson(sweepFake(m_scratch / "p", {{}}, budgetOf(30)));
        m_whole = contentsOf(m_scratch / "p");
    }

    void damageToAnyPageIsNamedAndLosesNoTrial()
    {
        std::vector<QByteArray> harmed{{}, m_whole.left(m_whole.size() / 2), m_whole.chopped(pageBytes + 7)};
        for (qsizetype start = 0; start < m_whole.size(); start += pageBytes)
            harmed.push_back(QByteArray(m_whole).replace(start, pageBytes, QByteArray(pageBytes, '\x55')));
        harmed.push_back(QByteArray(m_whole).replace("{\"binding", "{?binding").replace("{\"bytes", "{?bytes"));
        for (const QByteArray& bytes : harmed) {
            m_scratch.write("p", bytes);
            const QString problem =
                errorOf([&] { Project(m_scratch / "p", Project::Access::WriteOrCreate).study({}); });
            if (problem == "no error") { // a free page
                QCOMPARE(trialsIn("p"), m_trials);
                continue;
            }
            VERIFY_CONTAINS(problem, m_scratch / "p is damaged");
            QCOMPARE(recovered().trials, 30);
            QCOMPARE(trialsIn("new"), m_trials);
            QCOMPARE(contentsOf(m_scratch / "p"), bytes);
        }
    }

    void withoutACopyTheSoundPagesAreSaved()
    {
        QVERIFY(QFile::remove(m_scratch / "p-backup"));
        m_scratch.write("p", withoutAPageOfTrials(m_whole));
        const Recovered some = recovered();
        QVERIFY2(some.trials >= 15 && some.trials < 30, qPrintable(some.text()));
        VERIFY_CONTAINS(some.text(), "There was no copy");
        for (const QJsonValue trial : trialsIn("new")["trials"].toArray())
            QVERIFY(m_trials["trials"].toArray().contains(trial));
        VERIFY_CONTAINS(errorOf([&] { recoverProject(m_scratch / "p", m_scratch / "new"); }), "exists already");
    }

    void aDamagedUuidIsNamedAndCostsNoTrial()
    {
        SQLite::Database(QString(m_scratch / "p").toStdString(), SQLite::OPEN_READWRITE)
            .exec("UPDATE trials SET uuid = iif(id = 3, 'rubbish', upper(uuid)) WHERE id IN (3, 4)");
        VERIFY_CONTAINS(errorOf([&] { trialsIn("p"); }), "column uuid cannot be read");
        QCOMPARE(recovered().trials, 30);
        QCOMPARE(trialsIn("new"), m_trials);
        QVERIFY(QFile::remove(m_scratch / "p-backup"));
        QCOMPARE(recovered().trials, 30);
        QCOMPARE(trialsIn("new")["trials"].toArray().size(), 30);
    }

    void trialsAfterTheCopyAreAddedToIt()
    {
        Project open(m_scratch / "p", Project::Access::Write);
        const Study study = open.study({});
        Trial later = study.trials.front();
        later.uuid = QUuid::createUuid();
        open.saveTrial(study, later);
        const Recovered all = recovered();
        QCOMPARE(all.trialsFromCopy, 30);
        QCOMPARE(all.trials, 31);
    }

    void anotherContinuationInItsPlaceIsNotMixedWithTheCopy()
    {
        m_scratch.write("fork", m_whole);
        addStudy("p", "here");
        addStudy("fork", "there");
        m_scratch.write("p", contentsOf(m_scratch / "fork"));
        const Recovered all = recovered();
        VERIFY_CONTAINS(all.text(), "was replaced");
        QCOMPARE(all.trialsFromCopy, 30);
        const Project fork(m_scratch / "fork", Project::Access::Read);
        const Project saved(m_scratch / "new", Project::Access::Read);
        QCOMPARE(saved.studyNames(), fork.studyNames());
        for (const Study& study : fork.studies())
            QCOMPARE(trialsJson(saved.study(study.name)), trialsJson(study));
    }

    void aTrialThatTookTheIdOfAFailedOneIsKept()
    {
        const Study study = Project(m_scratch / "p", Project::Access::Read).study({});
        Trial trial = newTrial(study, study.trials[0].device, study.trials[0].config, {});
        trial.status = Status::Failed;
        Project(m_scratch / "p", Project::Access::Write).saveTrial(study, trial);
        Project open(m_scratch / "p", Project::Access::Write);
        open.removeTrial(trial);
        trial = newTrial(study, trial.device, trial.config, {});
        trial.status = Status::Crashed;
        open.saveTrial(study, trial);
        QVERIFY(!recovered().copyDiverged);
        QCOMPARE(trialsIn("new"), trialsIn("p"));
    }

    void aFileThatWasMovedAsideFindsItsCopyUnderTheNewName()
    {
        m_scratch.write("p.bad", withoutAPageOfTrials(m_whole));
        QFile::remove(m_scratch / "p");
        QVERIFY(recoverProject(m_scratch / "p.bad", m_scratch / "p").unconfirmedStudies.isEmpty());
        QCOMPARE(trialsIn("p"), m_trials);
    }

    void aDeletedProjectComesBackWithAWarning()
    {
        QFile::remove(m_scratch / "p");
        VERIFY_CONTAINS(recovered().text(), "check that these are its studies");
        QCOMPARE(trialsIn("new"), m_trials);
    }

    void aNewerFormatAndAMissingFolderAreNamed()
    {
        VERIFY_CONTAINS(errorOf([&] { recoverProject(m_scratch / "p", m_scratch / "none/new"); }), "No such file");
        SQLite::Database(m_scratch.write("newer", m_whole).toStdString(), SQLite::OPEN_READWRITE)
            .exec("PRAGMA user_version = 99");
        VERIFY_CONTAINS(errorOf([&] { recoverProject(m_scratch / "newer", m_scratch / "older"); }), "newer Breakeven");
    }
};

BREAKEVEN_TEST(RecoveryTest)
#include "RecoveryTest.moc"
