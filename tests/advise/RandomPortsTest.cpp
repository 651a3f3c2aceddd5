// Generated programs, analysed at one set of values and run at many others. Every variant and every port must print
// what the original does, on a target that has memory of its own.

#include "core/base/Child.h"
#include "core/loopanalysis/regions/PortText.h"
#include "tests/support/Support.h"

#include <QFileInfo>
#include <QRandomGenerator>

using namespace breakeven;
using namespace breakeven::test;

namespace {

/// All its arithmetic is on integers, so that no order of a sum may excuse a difference.
class RandomProgram
{
public:
    explicit RandomProgram(quint32 seed)
        : m_random(seed)
        , m_hasVectors(seed % 2 == 0)
    {
        constexpr int cases = 12;
        if (m_hasVectors)
            m_text += "#include <algorithm>\n#include <vector>\nstatic long sum(const std::vector<long>& x, int size) "
                      "{ return sum(x.data(), size); }\n"
                      "static void exchange(std::vector<long>& x, std::vector<long>& y) { x.swap(y); }\n";
        QString calls;
        for (int number = 0; number < cases; ++number) {
            addCase(QString("case%1").arg(number));
            calls += QString("case%1(n, m, steps);").arg(number);
        }
        m_text +=
            "int main(void) { int n, m, steps; while (scanf(\"%d %d %d\", &n, &m, &steps) == 3) {" + calls + "} }\n";
    }

    nests::Source parsed() const
    {
        nests::SourceOptions order{m_hasVectors ? "random.cpp" : "random.c", {"n=9", "m=20", "steps=3"}};
        const QStringList lines = m_text.split('\n');
        for (int i = 0; i < lines.size(); ++i) {
            if (lines[i].endsWith("// nest"))
                order.lines.insert(i + 1);
        }
        return nests::parseSource(order, m_text.toUtf8(), Control::none());
    }

private:
    QString among(const QStringList& choices) { return choices[m_random.bounded(choices.size())]; }
    QString array() { return among({"a", "b", "c"}); }

    QString element(const QString& name, bool hasInner)
    {
        const QStringList flat{"i", "i", "i + 1", "2 * i", "i + m", "n - i", "i / 2", "at[i]", "2 * at[i + 1] + i"};
        const QStringList rows{"i * n + j", "i * n + j", "j * n + i", "i * m + j", "i * n + j + 1", "j", "i"};
        return name + '[' + among(hasInner ? rows : flat) + ']';
    }

    QString nest(const QString& written, const QString& read, bool mayReduce)
    {
        const QString outer =
            among({"for (int i = 0; i < n; i++)", "for (int i = 0; i < n; i++)", "for (int i = 1; i < n - 1; i++)",
                   "for (int i = n - 1; i >= 0; i--)", "for (int i = 0; i <= n; i += 2)"});
        const QString inner = among({"", "", "for (int j = 0; j < n; j++)", "for (int j = 0; j < m; j++)",
                                     "for (int j = i; j < n; j++)", "for (int j = i + 3; j < n; j++)"});
        const QString test =
            among({"", "", "", "if (i > 2) ", "if (i != m) ", "if (m > 4) ", "if (" + read + "[i] % 3) "});
        const QString target = element(written, !inner.isEmpty());
        const QString value = element(read, !inner.isEmpty());
        const QString other = among({target, "i", "i", element(written, !inner.isEmpty())});
        const QString statement = mayReduce && m_random.bounded(5) == 0
            ? among({"s += " + value + ';', "s = " + value + ';'})
            : QString("%1 = (3 * %2 + %3) % 1009;").arg(target, value, other);
        return outer + " // nest\n" + inner + ' ' + test + statement + '\n';
    }

    QString statement(const QString& name)
    {
        const QString first = array();
        const QString second = among(QString("a b c").remove(first).split(' ', Qt::SkipEmptyParts));
        const QString third = array();
        switch (m_random.bounded(13)) {
        case 0:
            return QString("%1[t] += %2[n + 2] + 1;\n").arg(first, second);
        case 1:
            return (m_hasVectors ? among({"std::swap(%1, %2);\n", "exchange(%1, %2);\n"})
                                 : "{ long* kept = %1; %1 = %2; %2 = kept; }\n")
                .arg(first, second);
        case 2:
            return (m_hasVectors ? among({"for (long x : %1) s += x;\n", "for (long& x : %1) x++;\n",
                                          "s += *std::max_element(%1.begin(), %1.end());\n", "%1 = c;\n",
                                          "std::reverse(%1.begin(), %1.end());\n"})
                                 : "if (t % 2) s += sum(%1, size);\n")
                .arg(first);
        case 3:
            return QString("for (int k = 0; k < n; k++) %1[k + t] += %2[k] % 7;\n").arg(first, third);
        case 4:
            return "if (t != 1)\n" + nest(first, second, true);
        case 7:
            return "for (int i = 0; i < n; i++) // nest\nat[i] = (at[i] * 3 + t) % 90;\n";
        case 5:
        case 6: {
            const QString callee = name + '_' + QString::number(m_text.size());
            const bool takesPointers = !m_hasVectors || m_random.bounded(2) == 0;
            m_text += QString("static void %1(%2 x, %2 y, const int* at, int n, int m) {\n")
                          .arg(callee, takesPointers ? "long*" : "std::vector<long>&")
                + nest("x", "y", false) + "}\n";
            return QString("%1(%2%4, %3%4, at, n, m);\n")
                .arg(callee, first, second, m_hasVectors && takesPointers ? ".data()" : "");
        }
        default:
            return nest(first, second, true);
        }
    }

    void addCase(const QString& name)
    {
        QString steps;
        for (int count = m_random.bounded(2, 7); count > 0; --count)
            steps += statement(name);
        const QString arrays = m_hasVectors ? "std::vector<long> a(size), b(size), c(size);"
                                            : "long *a = malloc(size * sizeof(long)), *b = malloc(size * "
                                              "sizeof(long)), *c = malloc(size * sizeof(long));";
        m_text += "void " + name + R"((int n, int m, int steps) {
const int size = 2 * (n + 30) * (n + 30);
int* at = (int*)malloc(size * sizeof(int));
long s = 0;
)" + arrays + R"(
for (int k = 0; k < size; k++) { at[k] = 3 + k * 7 % 40; a[k] = k % 17; b[k] = k % 23; c[k] = k % 5; }
for (int t = 0; t < steps; t++) {
)" + steps + R"(}
printf("%s %d %d %d: %ld %ld %ld %ld\n", __func__, n, m, steps, s, sum(a, size), sum(b, size), sum(c, size));
fflush(stdout);
}
)";
    }

    QRandomGenerator m_random;
    bool m_hasVectors;
    QString m_text = R"(#include <stdio.h>
#include <stdlib.h>
static long sum(const long* x, int size) { long s = 0; for (int k = 0; k < size; k++) s += x[k] * (k % 31 + 1); return s; }
)";
};

} // namespace

class RandomPortsTest : public QObject
{
    Q_OBJECT

    Scratch m_folder;

    QStringList printedBy(const QString& compiler, const nests::Source& source, const QByteArray& text,
                          const QByteArray& values) const
    {
        outputOf(compiler.split(' ') << "-w" << m_folder.write(QFileInfo(source.path).fileName(), text) << "-lstdc++"
                                     << "-o" << m_folder / "random",
                 600, Control::none());
        Child program(
            "env",
            {"OMP_TARGET_OFFLOAD=mandatory", "OMP_NUM_THREADS=3", "OMP_WAIT_POLICY=passive", m_folder / "random"});
        return QString(program.finish(values, 300, Control::none()).value_or("")).split('\n');
    }

private slots:
    void initTestCase()
    {
        if (!nests::whyNoAnalyser().isEmpty())
            SKIP_CLASS("there is no analyser");
    }

    void everyVariantAndPortPrintsWhatTheOriginalDoes_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= std::max(2, qEnvironmentVariableIntValue("BREAKEVEN_TEST_SEEDS")); ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void everyVariantAndPortPrintsWhatTheOriginalDoes()
    {
        QFETCH(const int, seed);
        QRandomGenerator random(seed);
        QByteArray values = "9 20 3\n0 0 2\n1 1 2\n2 0 3\n9 9 0\n-2 3 2\n";
        for (int i = 0; i < 10; ++i) {
            for (const int limit : {14, 25, 5})
                values += QByteArray::number(random.bounded(limit)) + ' ';
        }

        const auto source = std::make_shared<const nests::Source>(RandomProgram(seed).parsed());
        const nests::Outline outline(*source);
        std::vector<nests::Analysis> analyses;
        for (const nests::Nest& nest : source->program.nests)
            analyses.push_back(nests::analyse(source, nest));
        const QStringList right = printedBy("gcc", *source, source->text, values);
        QCOMPARE(right.size(), 16 * 12 + 1);

        // Between them, the rounds have every variant of every nest, first alone and then in regions.
        constexpr std::size_t variants = nests::Variant::all().size();
        std::size_t regionCount = 0;
        for (std::size_t round = 0; round < variants + 3; ++round) {
            const bool hasRegions = round >= variants;
            std::map<int, nests::Moved> moved;
            for (int nest = 0; std::cmp_less(nest, analyses.size()); ++nest) {
                const std::vector<nests::Variant>& legal = analyses[nest].legal;
                const nests::Variant variant =
                    legal[round == variants ? legal.size() - 1 : (round + nest) % legal.size()];
                if (variant.offloads() || !hasRegions)
                    moved.emplace(nest, nests::Moved{&analyses[nest], variant});
            }
            const std::vector<nests::DataRegion> regions =
                hasRegions ? nests::findDataRegions(outline, moved).found : std::vector<nests::DataRegion>();
            regionCount += regions.size();

            const QByteArray text = nests::portedSource(*source, moved, regions);
            const QStringList printed = printedBy(CLANG_OFFLOADING_TO_HOST " -fopenmp", *source, text, values);
            if (printed != right) {
                const QString line = right.value(std::ranges::mismatch(right, printed).in1 - right.begin());
                const qsizetype begin = text.indexOf(line.section(' ', 0, 0).toUtf8());
                QFAIL(qPrintable(line + '\n' + text.sliced(begin, text.indexOf("fflush", begin) - begin)));
            }
        }
        QCOMPARE_GT(regionCount, 4U);
    }
};

BREAKEVEN_TEST(RandomPortsTest)
#include "RandomPortsTest.moc"
