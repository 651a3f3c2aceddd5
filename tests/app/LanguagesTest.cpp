#include "tests/support/Program.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <set>

using namespace breakeven::test;

namespace {

/// By context and source; an unfinished translation is empty.
std::map<std::pair<QString, QString>, QString> messagesOf(const QString& name)
{
    std::map<std::pair<QString, QString>, QString> messages;
    std::pair<QString, QString> key;
    for (QXmlStreamReader reader(contentsOf(SOURCE_ROOT "/translations/" + name)); !reader.atEnd();) {
        if (reader.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (reader.name() == u"name")
            key.first = reader.readElementText();
        else if (reader.name() == u"source")
            key.second = reader.readElementText();
        else if (reader.name() == u"translation")
            messages[key] = reader.attributes().hasAttribute("type") ? QString() : reader.readElementText();
    }
    return messages;
}

/// What a translation must keep: the places for values, and the options that it tells people to type.
QStringList fixedPartsOf(const QString& text)
{
    static const QRegularExpression fixed(R"(%L?\d|--[a-z]{2,})");
    QStringList parts;
    for (const QRegularExpressionMatch& match : fixed.globalMatch(text))
        parts << match.captured();
    parts.sort();
    parts.removeDuplicates();
    return parts;
}

} // namespace

class LanguagesTest : public QObject, Program
{
    Q_OBJECT

private slots:
    void everyStringIsTranslated()
    {
        const auto wanted = messagesOf("template.ts");
        QVERIFY(wanted.size() > 1000);
        const QStringList files = QDir(SOURCE_ROOT "/translations").entryList({"breakeven_*.ts"});
        QVERIFY(files.contains("breakeven_de.ts") && files.contains("breakeven_zh_CN.ts"));
        for (const QString& file : files) {
            auto translated = messagesOf(file);
            for (const auto& [key, nothing] : wanted) {
                QVERIFY2(!translated[key].isEmpty() && fixedPartsOf(translated[key]) == fixedPartsOf(key.second),
                         qPrintable(file + ": " + key.second));
            }
        }
    }

    /// lupdate guesses the class of a string, and under a wrong one its translation would never be found.
    void everyContextIsAClassThatTranslates()
    {
        QString sources;
        for (const char* folder : {SOURCE_ROOT "/app", SOURCE_ROOT "/core"}) {
            for (QDirIterator files(folder, {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
                 files.hasNext();)
                sources += contentsOf(files.next());
        }
        std::set<QString> contexts;
        for (const auto& [key, nothing] : messagesOf("template.ts"))
            contexts.insert(key.first);
        for (const QString& context : contexts) {
            const QString pattern = context.contains("::")
                ? "class " + context.section("::", -1) + R"( :[^{]*\{\s*Q_OBJECT)"
                : R"(Q_DECLARE_TR_FUNCTIONS\()" + context + R"(\))";
            QVERIFY2(sources.contains(QRegularExpression(pattern)), qPrintable(context));
        }
    }

    void theFirstLanguageThatBreakevenHasIsChosen()
    {
        const auto greeting = [this](const QStringList& variables) {
            return call("--help", variables).json["help"].toString();
        };
        VERIFY_CONTAINS(greeting({"LC_ALL=de_DE.UTF-8"}), "Aufruf");
        VERIFY_CONTAINS(greeting({"LC_ALL=zh_CN.UTF-8"}), "用法");
        VERIFY_CONTAINS(greeting({"LC_ALL=fr_FR.UTF-8", "LANGUAGE=fr:de"}), "Aufruf");
        VERIFY_CONTAINS(greeting({"LC_ALL=en_GB.UTF-8", "LANGUAGE=en:de"}), "Usage");
        VERIFY_CONTAINS(greeting({"LC_ALL=de_DE.UTF-8", "BREAKEVEN_LANGUAGE=en"}), "Usage");
    }

    void filesHaveTheSameNumbersInEveryLocale()
    {
        must("example p");
        const QStringList german{"LC_ALL=de_DE.UTF-8"};
        for (const QString what :
             {"trials t.csv", "trials t.json", "t4 t.json", "header h.hpp", "header h.cmake", "setup s.json",
              "model m.hpp", "accuracy a.csv", "convergence c.csv", "offload o.csv", "parts p.csv", "variants v.csv"}) {
            must("export p --study iso " + what);
            const QByteArray english = contentsOf(*this / what.section(' ', 1));
            must("export p --study iso " + what, german);
            QVERIFY2(contentsOf(*this / what.section(' ', 1)) == english, qPrintable(what));
        }
        for (const QString what : {"convergence c.svg", "report r.html"}) {
            must("export p --study iso " + what);
            const QByteArray english = contentsOf(*this / what.section(' ', 1));
            must("export p --study iso " + what, german + QStringList{"BREAKEVEN_LANGUAGE=en"});
            QVERIFY2(contentsOf(*this / what.section(' ', 1)) == english, qPrintable(what));
        }
        QProcess screen;
        screen.start("env", german + QStringList{programPath(), "best", *this / "p", "--study", "iso"});
        screen.waitForFinished();
        QVERIFY(QString(screen.readAllStandardOutput()).contains(QRegularExpression(R"(\d,\d+ [mµ]s)")));
    }
};

BREAKEVEN_TEST(LanguagesTest)
#include "LanguagesTest.moc"
