// The order of tiles across time steps, against a grid that only counts each point's steps.
#include "kernels/seismic/walks/TimeBlock.h"

#include <QTest>

#include <random>

using namespace seismic;

namespace {

struct Case
{
    int nx, ny, radius, threads, tileX, tileY;
};

class Counts
{
public:
    explicit Counts(const Case& of)
        : m_of(of)
        , m_done(static_cast<std::size_t>(of.nx) * of.ny)
    {
    }

    /// A neighbour must have reached this step, and must not have overwritten the level that this step reads.
    void take(int step, Interval x, Interval y)
    {
        for (int i = std::max(0, x.first - m_of.radius); i < std::min(m_of.nx, x.end + m_of.radius); ++i) {
            for (int j = std::max(0, y.first - m_of.radius); j < std::min(m_of.ny, y.end + m_of.radius); ++j)
                m_faults += done(i, j) == step || done(i, j) == step + 1 ? 0 : 1;
        }
        for (int i = x.first; i < x.end; ++i) {
            for (int j = y.first; j < y.end; ++j)
                m_faults += done(i, j)++ == step ? 0 : 1;
        }
    }

    auto faultsAfter(int steps) const
    {
        return m_faults + std::count_if(m_done.begin(), m_done.end(), [&](int each) { return each != steps; });
    }

private:
    int& done(int i, int j) { return m_done.at(static_cast<std::size_t>(i) * m_of.ny + j); }

    Case m_of;
    std::vector<int> m_done;
    int m_faults = 0;
};

TimeBlock blockOf(const Case& of)
{
    return {of.nx, of.ny, of.radius, of.threads, of.tileX, of.tileY};
}

/// Forwards and backwards, every thread runs once wholly before each other one, and once wholly after it.
qint64 faultsOf(const Case& of, int steps)
{
    const TimeBlock block = blockOf(of);
    qint64 faults = 0;
    for (const bool backwards : {false, true}) {
        Counts counts(of);
        for (int phase = 0; block.hasWork(phase, steps); ++phase) {
            for (int nth = 0; nth < of.threads; ++nth) {
                block.walk(phase, backwards ? of.threads - 1 - nth : nth, steps,
                           [&](int step, Interval x, Interval y) { counts.take(step, x, y); });
            }
        }
        faults += counts.faultsAfter(steps);
    }
    return faults;
}

} // namespace

class TimeBlockTest : public QObject
{
    Q_OBJECT

private slots:
    void everyPointTakesEveryStepAfterItsNeighboursWhicheverThreadIsFirst()
    {
        std::mt19937 random(1);
        const auto upTo = [&](int most) { return static_cast<int>(1 + random() % most); };
        int blocked = 0;
        for (int i = 0; i < 300; ++i) {
            const Case of{upTo(60), upTo(60), upTo(3), upTo(9), upTo(20), upTo(20)};
            const int steps = std::min(upTo(6), blockOf(of).mostSteps());
            blocked += blockOf(of).hasWork(2, steps) ? 1 : 0;
            QCOMPARE(faultsOf(of, steps), 0);
        }
        QCOMPARE_GT(blocked, 30);
    }

    void oneStepMoreThanItAllowsWouldGoWrong()
    {
        const Case of{32, 32, 2, 4, 5, 7};
        QCOMPARE(blockOf(of).mostSteps(), 5);
        QCOMPARE(faultsOf(of, 5), 0);
        QCOMPARE_GT(faultsOf(of, 6), 0);
    }

    void manyThreadsShareBothAxesAndSoStillBlockSteps() { QCOMPARE(blockOf({256, 256, 4, 64, 8, 8}).mostSteps(), 5); }

    void everyThreadHasAsManyPointsInEveryPhase()
    {
        const TimeBlock block = blockOf({96, 64, 2, 6, 8, 8});
        for (int phase = 0; phase < 3; ++phase) {
            std::vector<int> points(6);
            for (int thread = 0; thread < 6; ++thread)
                block.walk(phase, thread, 4,
                           [&](int, Interval x, Interval y) { points[thread] += x.length() * y.length(); });
            QCOMPARE_GT(points[0], 0);
            QCOMPARE(points, std::vector(6, points[0]));
        }
    }
};

BREAKEVEN_TEST(TimeBlockTest)
#include "TimeBlockTest.moc"
