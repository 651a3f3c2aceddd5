// The fuzzer's seeds, and every input with which it found a fault.
#include "tests/fuzz/Parsers.h"
#include "tests/support/Support.h"

#include <QDir>

using namespace breakeven::test;

class ParsersTest : public QObject
{
    Q_OBJECT

private slots:
    void anInputIsReadOrRefused_data()
    {
        QTest::addColumn<QString>("parser");
        QTest::addColumn<QString>("path");
        for (const auto& [name, parser] : parsers()) {
            const QFileInfoList files = QDir(SOURCE_ROOT "/tests/fuzz/inputs/" + name).entryInfoList(QDir::Files);
            QVERIFY2(!files.isEmpty(), qPrintable(name));
            for (const QFileInfo& file : files)
                QTest::newRow(qPrintable(name + '/' + file.fileName())) << name << file.filePath();
        }
    }

    void anInputIsReadOrRefused()
    {
        QFETCH(QString, parser);
        QFETCH(QString, path);
        QVERIFY_THROWS_NO_EXCEPTION(parsers().at(parser)(contentsOf(path)));
    }
};

BREAKEVEN_TEST(ParsersTest)
#include "ParsersTest.moc"
