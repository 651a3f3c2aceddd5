#include "core/study/TrialList.h"
#include "tests/support/Support.h"

#include <malloc.h>
#include <random>

using namespace breakeven;

class ContainersTest : public QObject
{
    Q_OBJECT

private slots:
    void aConfigBehavesAsAMapDoes()
    {
        std::mt19937 random(1);
        std::array<Config, 2> configs;
        std::array<std::map<QString, Value>, 2> maps;
        for (int step = 0; step < 5000; ++step) {
            const std::size_t one = random() % 2;
            const QString name(static_cast<qsizetype>(1 + random() % 2), QChar(static_cast<int>('a' + random() % 3)));
            Config& config = configs.at(one);
            auto& map = maps.at(one);
            if (const auto action = random() % 9; action < 3) {
                config[name] = map[name] = action == 0 ? Value(name) : Value(static_cast<double>(random() % 2));
            } else if (action < 6) {
                config.erase(name);
                map.erase(name);
            } else if (action == 6) {
                config.fillFrom(configs.at(1 - one));
                map.insert(maps.at(1 - one).begin(), maps.at(1 - one).end());
            } else if (action == 7) {
                config.shareWith({&configs.at(1 - one)});
            } else {
                config = configs.at(1 - one);
                map = maps.at(1 - one);
            }
            QVERIFY(std::ranges::equal(configs.at(1 - one),
                                       std::vector<Config::Entry>(maps.at(1 - one).begin(), maps.at(1 - one).end())));
            QVERIFY(std::ranges::equal(config, std::vector<Config::Entry>(map.begin(), map.end())));
            QCOMPARE(config.contains(name), map.contains(name));
            QCOMPARE(configs[0] < configs[1], maps[0] < maps[1]);
            QCOMPARE(configs[0] == configs[1], maps[0] == maps[1]);
        }
    }

    void aConfigCanTakeANewValueFromItself()
    {
        Config config{{"z", QString("word")}};
        for (const QString name : {"d", "c", "b", "a"})
            config[name] = config.at("z");
        QCOMPARE(config.at("a").text(), "word");
        QCOMPARE(config.at("d").text(), "word");
    }

    void copiesOfAListShareTheirTrialsAndSeeNoLaterChange()
    {
        TrialList list;
        Trial trial;
        list.add(trial);
        list.add(trial);
        const TrialList copy = list;
        trial.status = Status::Failed;
        list.replace(1, trial);
        QCOMPARE(&copy[0], &list[0]);
        QCOMPARE(copy[1].status, Status::Planned);
        QCOMPARE(list[1].status, Status::Failed);
    }

    void samplesKeepTheirVisitsApart()
    {
        Samples samples;
        samples.addRound({2, 1, 3});
        const Samples earlier = samples;
        samples.addRound({});
        samples.addRound({8});
        QCOMPARE(samples.rounds(), (std::vector<std::vector<double>>{{2, 1, 3}, {8}}));
        QCOMPARE(samples.all(), (std::vector<double>{2, 1, 3, 8}));
        QCOMPARE(samples.median(), 5);
        QCOMPARE(earlier.median(), 2);
    }

    void theMiddleOfSamplesWeighsVisitsAlikeAndHoldsTheirMedian()
    {
        Samples samples;
        const auto middle = [&](double share) { return QList{samples.middle(share).low, samples.middle(share).high}; };
        samples.addRound({6, 1, 5, 2, 4, 3, 7});
        QCOMPARE(middle(0.5), QList<double>({2, 6}));
        QCOMPARE(middle(0.9), QList<double>({1, 7}));
        samples.addRound({20});
        samples.addRound({30});
        QCOMPARE(middle(0.5), QList<double>({6, 30}));

        std::mt19937 random(1);
        for (int trial = 0; trial < 500; ++trial) {
            Samples drawn;
            for (auto visits = 1 + random() % 6; visits > 0; --visits) {
                std::vector<double> readings(1 + random() % (visits == 1 ? 100 : 4));
                std::ranges::generate(readings, [&, mood = random() % 50] { return mood + random() % 20; });
                drawn.addRound(readings);
            }
            const auto [low, high] = drawn.middle(0.5);
            QVERIFY(low <= drawn.median() && drawn.median() <= high);
        }
    }

    void samplesKeepEveryDigit()
    {
        const std::vector<double> floats{0.1F, 3e-9F};
        for (const double other : {0.25, 0.1, 1e-300, 1e300}) {
            Samples samples;
            QVERIFY(samples.isEmpty());
            samples.addRound(floats);
            samples.addRound({other});
            samples.addRound(floats);
            QVERIFY(!samples.isEmpty());
            QCOMPARE(samples.rounds(), (std::vector<std::vector<double>>{floats, {other}, floats}));
        }
    }

    void samplesThatAreFloatsTakeHalfTheMemory()
    {
        const auto bytesFor = [](double reading) {
            const auto inUse = [] { return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd); };
            const std::vector<double> readings(100'000, reading);
            const double before = inUse();
            Samples samples;
            samples.addRound(readings);
            return inUse() - before;
        };
        if (bytesFor(0.1) == 0)
            QSKIP("a sanitizer has replaced the allocator");
        QVERIFY(bytesFor(0.1F) <= 0.6 * bytesFor(0.1));
    }

    void anEditOfASharedValueIsNotSeenByItsCopies()
    {
        Shared<Work> first;
        QCOMPARE(first->flops, 0);
        first.edit().flops = 1;
        Shared<Work> second = first;
        QCOMPARE(&*second, &*first);
        second.edit().flops = 2;
        QCOMPARE(first->flops, 1);
        QCOMPARE(Shared<Work>()->flops, 0);
        second.edit().flops = 1;
        QVERIFY(first == second);
    }

    void neighboursHoldWhatIsEqualOnceThoughTheyTakeTurns()
    {
        TrialList list;
        for (const char* variant : {"tiled", "plain", "tiled"}) {
            Trial trial;
            trial.sourceHash = variant;
            trial.work.edit().remark = variant;
            trial.config = {{"variant", QString(variant)}};
            list.add(trial);
        }
        QVERIFY(list[2].sourceHash.isSharedWith(list[0].sourceHash));
        QCOMPARE(&*list[2].work, &*list[0].work);
        QCOMPARE(&*list[2].config.begin(), &*list[0].config.begin());
        QCOMPARE(list[1].config.at("variant").text(), "plain");
        QCOMPARE(list[1].work->remark, "plain");
    }
};

BREAKEVEN_TEST(ContainersTest)
#include "ContainersTest.moc"
