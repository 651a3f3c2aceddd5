#include "core/space/Expression.h"
#include "tests/support/Support.h"

using namespace breakeven;
using namespace breakeven::test;

namespace {

bool holds(const QString& text)
{
    return Expression(text, {"x", "y", "variant"}).holdsFor({{"x", 8}, {"y", -3}, {"variant", QString("tiled")}});
}

} // namespace

class ExpressionTest : public QObject
{
    Q_OBJECT

private slots:
    void expressionsMeanWhatPythonMeans()
    {
        for (const char* text :
             {"4 <= x*2 <= 16", "x % y == -1", "x // y == -3", "x / 16 == 0.5", "-2**2 == -4", "2**3**2 == 512",
              "1 + 2 * 3 == 7", "10 - 3 - 2 == 5", "variant == 'tiled' and not x < 8", "x < 1 || y < 0",
              "variant in [\"plain\", 'tiled']", "x not in (1, 2,)", "max(x, 9, y) == 9", "abs(y) == min(3, x)",
              "x > 9 and x % 0 or 1e1 > x"}) {
            QVERIFY2(holds(text), text);
        }
        // Read as (32 <= x*y) <= 1024, the first would hold.
        for (const char* text : {"32 <= x*y <= 1024", "variant != 'tiled'", "x in [1]", "!x", "x > 1 && y > 1"})
            QVERIFY2(!holds(text), text);
    }

    void onlyTheClauseOnAMissingKnobIsLeftOut()
    {
        const auto holdsWithoutThreads = [](const char* text) {
            return Expression(text, {"x", "threads"}).holdsFor({{"x", 8}});
        };
        for (const char* text : {"threads == 1", "not threads == 1", "x == 8 and threads > 9", "x == 1 or threads > 9"})
            QVERIFY2(holdsWithoutThreads(text), text);
        for (const char* text : {"x == 1 and threads == 1", "not (threads == 1 or x == 8)", "9 < x < threads"})
            QVERIFY2(!holdsWithoutThreads(text), text);
    }

    void aFaultIsNamedWithItsPlace_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("zero") << "x % 0" << "character 3: division by zero, where x=8";
        QTest::newRow("misspelt") << "1 < varient" << "character 5: there is no parameter \"varient\"";
        QTest::newRow("suggestion") << "varient" << "Did you mean \"variant\"?";
        QTest::newRow("assignment") << "x = 8" << "character 3: write == to compare";
        QTest::newRow("bracket") << "(x + 1" << "character 7: \")\" is missing";
        QTest::newRow("cut short") << "x <" << "a value is missing";
        QTest::newRow("word") << "variant + 1" << "\"tiled\" is a word";
        QTest::newRow("quote") << "variant == 'til" << "not closed";
        QTest::newRow("deep") << QString(500, '(') + 'x' << "nested too deeply";
        QTest::newRow("doubling") << QString("1<(").repeated(35) + 'x' + QString(")<1").repeated(35)
                                  << "nested too deeply";
        QTest::newRow("long") << QString("x+").repeated(5000) << "at most 2000";
    }

    void aFaultIsNamedWithItsPlace()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, message);
        VERIFY_CONTAINS(errorOf([&] { holds(text); }), message);
    }
};

BREAKEVEN_TEST(ExpressionTest)
#include "ExpressionTest.moc"
