// The manual's commands. Those in `sh` blocks are run, page by page. The indented ones need a GPU, a cluster, the
// reader's own files or many minutes, so of them the command and its options must exist.
#include "core/base/Child.h"
#include "tests/support/Program.h"

#include <QDir>
#include <QRegularExpression>

using namespace breakeven;
using namespace breakeven::test;

namespace {

QStringList manualPages()
{
    QStringList paths{SOURCE_ROOT "/README.md"};
    for (const QFileInfo& page : QDir(SOURCE_ROOT "/docs").entryInfoList({"*.md"}))
        paths << page.filePath();
    return paths;
}

QStringList foundIn(const QString& text, const QString& pattern)
{
    QStringList found;
    for (const QRegularExpressionMatch& match : QRegularExpression("(?m)" + pattern).globalMatch(text))
        found << match.captured(1);
    return found;
}

} // namespace

class ManualTest : public QObject, Program
{
    Q_OBJECT

private slots:
    void itsExamplesRun_data()
    {
        QTest::addColumn<QString>("script");
        for (const QString& page : manualPages()) {
            const QStringList blocks = foundIn(contentsOf(page), "(?s)^```sh\n(.*?)^```");
            if (!blocks.isEmpty() && !page.endsWith("tutorial.md")) // which has a test of its own
                QTest::newRow(qPrintable(QFileInfo(page).fileName())) << blocks.join('\n');
        }
    }

    void itsExamplesRun()
    {
        QFETCH(QString, script);
        const Scratch folder;
        const QString path = QFileInfo(programPath()).path() + ':' + qEnvironmentVariable("PATH");
        QCOMPARE(errorOf([&] {
                     outputOf({"env", "-C", folder / ".", "PATH=" + path, "OMPI_ALLOW_RUN_AS_ROOT=1",
                               "OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1", "OMPI_MCA_rmaps_base_oversubscribe=1",
                               "PRTE_MCA_rmaps_default_mapping_policy=:oversubscribe", "sh", "-ec", script},
                              600, Control::none());
                 }),
                 "no error");
    }

    void itsOtherCommandsExist()
    {
        int lines = 0;
        for (const QString& page : manualPages()) {
            const QString text = QString(contentsOf(page)).remove("\\\n");
            for (QString line : foundIn(text, "^    breakeven ([a-z][^#\n]*)")) {
                const QString help = must(line.section(' ', 0, 0) + " --help").json["help"].toString();
                for (const QString& option : foundIn(line.remove(QRegularExpression("'[^']*'")), R"([ \[](--[a-z-]+))"))
                    VERIFY_CONTAINS(help, ' ' + option + ' ');
                ++lines;
            }
        }
        QVERIFY(lines > 15);
    }

    void itsLinksLeadSomewhere()
    {
        for (const QString& page : manualPages()) {
            for (const QString& link : foundIn(contentsOf(page), R"(\]\(([^) :]+)\))")) {
                const QString file =
                    link.startsWith('#') ? page : QFileInfo(page).dir().filePath(link.section('#', 0, 0));
                QVERIFY2(QFileInfo::exists(file), qPrintable(page + ": " + link));
                QStringList anchors = foundIn(QString(contentsOf(file)).toLower(), "^#+ (.*)");
                anchors.replaceInStrings(QRegularExpression(R"([^\w\- ])"), "").replaceInStrings(" ", "-");
                QVERIFY2(!link.contains('#') || anchors.contains(link.section('#', 1)), qPrintable(page + ": " + link));
            }
        }
    }

    void everyCommandHasHelpAndIsInTheTableTheManualPageAndTheCompletion()
    {
        const QStringList commands = foundIn(must("--help").json["help"].toString(), "^  ([a-z-]+)  ");
        QVERIFY(commands.size() > 30);
        const QString roff = QString(outputOf({programPath(), "--manual-page"}, 60, Control::none())).remove('\\');
        for (const QString& command : commands) {
            VERIFY_CONTAINS(must(command + " --help").json["help"].toString(), "Usage: breakeven " + command);
            VERIFY_CONTAINS(contentsOf(SOURCE_ROOT "/docs/commands.md"), "| `" + command);
            VERIFY_CONTAINS(roff, ".SS &" + command);
        }
        const auto completed = [](const QStringList& words) {
            const QString completion = SOURCE_ROOT "/resources/package/breakeven.bash";
            const QString script = R"(source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
                _breakeven "$1" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo -n "${COMPREPLY[@]}")";
            return QString(
                outputOf(QStringList{"bash", "-c", script, completion, programPath()} + words, 60, Control::none()));
        };
        QCOMPARE(completed({""}), commands.join(' '));
        QCOMPARE(completed({"sweep", "p", "--stra"}), "--strategy");
        QCOMPARE(completed({"advise", "a.c", "--se"}), "--set");
        QCOMPARE(completed({"--v"}), "--version");
        QCOMPARE(completed({"sweep", "p", "--kernel", "is"}), "iso");
        QCOMPARE(completed({"sweep", "p", "--device", "se"}), "serial");
        QCOMPARE(completed({"export", "p", "hea"}), "header heatmap");
        QCOMPARE(completed({"export", "p", "header", "hea"}), "");
        QCOMPARE(completed({"import", "p", ""}), "");
        VERIFY_CONTAINS(roff, "WHAT: trials, t4");
    }
};

BREAKEVEN_TEST(ManualTest)
#include "ManualTest.moc"
