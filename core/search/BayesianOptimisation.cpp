#include "core/search/BayesianOptimisation.h"

#include "core/base/Constants.h"
#include "core/search/Acquisition.h"
#include "core/search/Survey.h"

#include <algorithm>
#include <numeric>
#include <ranges>
#include <unordered_set>

namespace breakeven {
namespace {

constexpr std::size_t randomTrials = 6;
/// Sizes that share a small budget cannot spare as many, and teach each other.
constexpr std::size_t randomTrialsOverSizes = 4;
constexpr std::size_t drawnCandidates = 2000;
/// In a space too large to list hardly any drawn config is good; the search climbs by those near its leaders.
constexpr std::size_t drawnCandidatesIfUnlisted = 500;
constexpr std::size_t mutatedCandidates = 600;
constexpr std::size_t leadersWithNeighbours = 5;
constexpr std::size_t maxNeighboursOnAxis = 64;
/// Deviations above the mean, in turn. Priors lead a search to good configs at once, and so must be made to look
/// further.
constexpr std::array confidenceDeviations{2.0, 4.0};
constexpr double explorationWithPriors = 1.5;
/// In a space too large to list the search must climb, and so learn from slow configs too.
constexpr double utilityPowerIfUnlisted = 0.5;
/// The network is too slow to ask about every candidate.
constexpr std::size_t shortlisted = 96;

bool isTried(const std::vector<Observation>& observations, std::size_t axis, std::int32_t value)
{
    return std::ranges::any_of(observations, [&](const Observation& seen) { return seen.point[axis] == value; });
}

/// A variant is a value that decides which other knobs apply. Its author's defaults show it more fairly than random
/// knobs would.
std::optional<Point> nextVariant(const std::vector<Observation>& observations, const Pool& pool)
{
    const auto& axes = pool.space().axes();
    for (std::size_t axis = 0; axis < axes.size(); ++axis) {
        if (std::ranges::none_of(axes, [&](const auto& other) { return other.knob.whenName == axes[axis].knob.name; }))
            continue;
        Point usual(axes.size(), KnobSpace::notApplying);
        for (usual[axis] = 0; usual[axis] < std::ssize(axes[axis].values); ++usual[axis]) {
            if (auto point = pool.space().repaired(usual);
                point && !pool.isTaken(*point) && !isTried(observations, axis, usual[axis]))
                return point;
        }
    }
    return std::nullopt;
}

/// At random, but a word that nothing has tried comes before a second try of another.
std::optional<Point> drawNovel(const std::vector<Observation>& observations, Pool& pool, Random& random)
{
    constexpr int draws = 16;
    const auto isNovel = [&](const Point& point) {
        for (std::size_t axis = 0; axis < point.size(); ++axis) {
            if (pool.space().axes()[axis].knob.type == ValueType::Word && !isTried(observations, axis, point[axis]))
                return true;
        }
        return false;
    };
    std::optional<Point> point = pool.drawByKnob(random);
    for (int draw = 1; draw < draws && point && !isNovel(*point); ++draw)
        point = pool.drawByKnob(random);
    return point;
}

std::vector<Point> candidates(const std::vector<Point>& favourites, Pool& pool, Random& random)
{
    std::vector<Point> points = pool.draw(pool.isListed() ? drawnCandidates : drawnCandidatesIfUnlisted, random);
    if (pool.isListed() && points.size() < drawnCandidates)
        return points;
    // A sample of a large space would hardly ever hold the points near the best ones.
    const auto offer = [&](const Point& changed, const std::vector<std::size_t>& knobs) {
        if (const auto point = pool.space().following(changed, knobs); point && !pool.isTaken(*point))
            points.push_back(*point);
    };
    const auto& axes = pool.space().axes();
    const auto anyValue = [&](std::size_t axis) {
        return static_cast<std::int32_t>(random() % std::max<std::size_t>(1, axes[axis].values.size()));
    };
    // The best of another size, or of a prior, may break a constraint here.
    std::vector<std::size_t> all(axes.size());
    std::iota(all.begin(), all.end(), 0);
    std::vector<Point> leaders;
    for (const Point& favourite : favourites) {
        if (auto valid =
                pool.space().isRestricted() ? std::optional(favourite) : pool.space().following(favourite, all))
            leaders.push_back(std::move(*valid));
    }
    for (const Point& leader : leaders) {
        for (std::size_t axis = 0; axis < axes.size(); ++axis) {
            Point changed = leader;
            const std::size_t count = axes[axis].values.size();
            for (std::size_t i = 0; i < std::min(count, maxNeighboursOnAxis); ++i) {
                changed[axis] = count > maxNeighboursOnAxis ? anyValue(axis) : static_cast<std::int32_t>(i);
                offer(changed, {axis});
            }
        }
    }
    for (std::size_t i = 0; i < mutatedCandidates && !leaders.empty(); ++i) {
        Point changed = leaders[i % leaders.size()];
        std::vector<std::size_t> knobs(2 + random() % 3);
        for (std::size_t& axis : knobs) {
            axis = random() % axes.size();
            changed[axis] = anyValue(axis);
        }
        offer(changed, knobs);
    }
    // Whichever of some tied knobs is changed, the neighbour is the same.
    std::unordered_set<quint64> offered;
    std::erase_if(points, [&](const Point& point) { return !offered.insert(pool.space().numberOf(point)).second; });
    return points;
}

/// What the priors agree on, and then each one's own best.
std::optional<Point> priorsFavourite(const std::vector<Prior>& priors, Pool& pool, Random& random)
{
    std::vector<Point> bests;
    for (const Prior& prior : priors) {
        if (const auto point = pool.space().repaired(prior.best()); point && !pool.isTaken(*point))
            bests.push_back(*point);
    }
    if (bests.size() < std::max<std::size_t>(2, priors.size()) || pool.takenCount() > 1)
        return bests.empty() ? std::nullopt : std::optional(bests.front());
    std::vector<Point> points = candidates(bests, pool, random);
    std::vector<float> sums(points.size());
    for (const Prior& prior : priors)
        std::ranges::transform(prior.slowness(points), sums, sums.begin(), std::plus());
    return points.at(std::ranges::min_element(sums) - sums.begin());
}

/// The utility that the model expects of each, at the pool's size or an observation's own, as far as it has earned
/// trust.
PriorUtilities priorUtilities(const PriorMean& model, const Pool& pool, const std::vector<Observation>& observations,
                              const std::vector<Point>& points, double utilityPower)
{
    constexpr double fastest = 1.1; // a network that promises more has left its data
    const double trust = model.skill / 2;
    const auto secondsOf = [&](const Point& point, const Config& sizes) {
        Config config = sizes;
        config.fillFrom(pool.space().config(point));
        return model.secondsOf(config);
    };
    std::map<Config, double> bestSeconds;
    const auto utilityOf = [&](const Point& point, const Config& sizes) {
        const auto [best, isNew] = bestSeconds.try_emplace(sizes, INFINITY);
        for (std::size_t i = 0; isNew && i < std::min(leadersWithNeighbours, observations.size()); ++i)
            best->second = std::min(best->second, secondsOf(observations[i].point, sizes));
        return static_cast<float>(trust
                                  * std::pow(std::min(best->second / secondsOf(point, sizes), fastest), utilityPower));
    };
    PriorUtilities utilities;
    for (const Observation& seen : observations)
        utilities.ofSeen.push_back(utilityOf(seen.point, *seen.sizes));
    for (const Point& point : points)
        utilities.ofPoints.push_back(utilityOf(point, pool.group().sizes));
    return utilities;
}

} // namespace

Choice chooseByUpperConfidenceBound(const Study& study, Pool& pool, const std::vector<Prior>& priors,
                                    const Guidance& guidance, Random& random)
{
    const QString& device = pool.group().device;
    const Study* screens = guidance.screensOn ? guidance.screensOn(device) : nullptr;
    if (std::optional<Point> favourite = priorsFavourite(priors, pool, random))
        return {favourite};
    // Every other turn, on average, is for the first objective alone.
    const double weight = study.setup.against ? std::max(0.0, std::uniform_real_distribution(-1.0, 1.0)(random)) : 0;
    Survey survey(study, screens, pool, weight);
    const std::size_t first = survey.sizeCount() > randomTrialsOverSizes ? randomTrialsOverSizes : randomTrials;
    const bool isStarting = survey.trialCount() < first + survey.sizeCount() || !survey.hasSuccess();
    const std::vector<Observation> observations = survey.observations(random);
    if (isStarting) {
        std::optional<Point> variant = nextVariant(observations, pool);
        return {variant ? std::move(variant) : drawNovel(observations, pool, random)};
    }

    std::vector<Point> leaders;
    for (std::size_t i = 0; i < std::min(leadersWithNeighbours, observations.size()); ++i)
        leaders.push_back(observations[i].point);
    for (const Prior& prior : priors)
        leaders.push_back(prior.best());
    std::vector<Point> points = candidates(leaders, pool, random);
    if (points.empty())
        return {};
    // Speed cubed spends the precision on the fast configs.
    const double utilityPower = pool.isListed() ? chosenConstant("UTILITY_POWER", 3) : utilityPowerIfUnlisted;
    const double deviations = chosenConstant("EXPLORATION", 1)
        * confidenceDeviations.at(pool.takenCount() % confidenceDeviations.size())
        * (priors.empty() ? 1 : explorationWithPriors);
    const Acquisition acquisition(study, survey.ranking(), deviations, utilityPower);
    std::vector<Posterior> posteriors = posteriorOf(pool.space(), observations, priors, points, utilityPower);
    const double expectedGain = std::ranges::max(posteriors, {}, &Posterior::expectedGain).expectedGain;

    const bool seeksTime = weight == 0 && study.setup.objective == Objective::Time;
    if (const auto model = seeksTime && guidance.priorMeanOn ? guidance.priorMeanOn(device) : std::nullopt) {
        std::multimap<double, Point, std::greater<>> ranked;
        for (std::size_t i = 0; i < points.size(); ++i)
            ranked.emplace(acquisition(posteriors[i]), std::move(points[i]));
        points.clear();
        std::ranges::copy(ranked | std::views::values | std::views::take(shortlisted), std::back_inserter(points));
        posteriors = posteriorOf(pool.space(), observations, priors, points, utilityPower,
                                 priorUtilities(*model, pool, observations, points, utilityPower));
    }
    return {points[std::ranges::max_element(posteriors, {}, acquisition) - posteriors.begin()], expectedGain};
}

} // namespace breakeven
