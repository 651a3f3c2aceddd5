#include "core/analyses/breakeven/Comparison.h"

#include "core/analyses/breakeven/Beyond.h"
#include "core/analyses/breakeven/Sides.h"
#include "core/study/TradeOffs.h"

#include <cmath>
#include <set>

namespace breakeven {
namespace {

constexpr int gridSteps = 120;
constexpr int anchorsBeyond = 12;
/// Rounding must not decide a tie, which goes to `from`.
constexpr double tie = 1e-9;

/// Positive where `to` is cheaper.
std::vector<double> advantage(const std::vector<double>& from, const std::vector<double>& to)
{
    std::vector<double> logRatios(from.size());
    std::ranges::transform(from, to, logRatios.begin(), [](double a, double b) { return std::log(a / b) - tie; });
    return logRatios;
}

/// One for each pair of neighbouring anchors with different winners.
std::vector<Crossing> crossingsOf(const Comparison& comparison, const std::vector<double>& lead)
{
    std::vector<Crossing> crossings;
    for (std::size_t a = 1; a < comparison.anchors.size(); ++a) {
        std::size_t i = comparison.anchors[a];
        const bool toWins = lead[i] > 0;
        if (toWins == (lead[comparison.anchors[a - 1]] > 0))
            continue;
        while ((lead[i - 1] > 0) == toWins)
            --i;
        const double below = comparison.sizes[i - 1];
        const double size = below * std::pow(comparison.sizes[i] / below, lead[i - 1] / (lead[i - 1] - lead[i]));
        crossings.push_back({size, {size, size}, toWins});
    }
    return crossings;
}

/// Where a draw has this crossing. One that lacks it has it beyond an end of the sizes.
double counterpart(const Comparison& comparison, const Crossing& crossing, const std::vector<double>& lead)
{
    std::vector<Crossing> alike = crossingsOf(comparison, lead);
    std::erase_if(alike, [&](const Crossing& each) { return each.toWinsAbove != crossing.toWinsAbove; });
    if (!alike.empty())
        return std::ranges::min(alike, {},
                                [&](const Crossing& each) { return std::abs(std::log(each.size / crossing.size)); })
            .size;
    const bool hasCrossed = (lead[comparison.nearest(crossing.size)] > 0) == crossing.toWinsAbove;
    return hasCrossed ? comparison.sizes.front() : comparison.sizes.back();
}

void judge(Comparison& comparison)
{
    const Curve from = comparison.from.total(comparison.question.usage.calls);
    const Curve to = comparison.to.total(comparison.question.usage.calls);
    const std::vector<double> central = advantage(from.central, to.central);
    comparison.crossings = crossingsOf(comparison, central);
    comparison.toWinsAtEnd = central.back() > 0;

    std::vector<std::vector<double>> leads;
    leads.reserve(Curve::drawCount);
    for (std::size_t draw = 0; draw < Curve::drawCount; ++draw)
        leads.push_back(advantage(from.draws[draw], to.draws[draw]));
    for (Crossing& crossing : comparison.crossings) {
        std::vector<double> sizes(leads.size());
        std::ranges::transform(leads, sizes.begin(),
                               [&](const auto& lead) { return counterpart(comparison, crossing, lead); });
        crossing.interval = {std::min(quantile(sizes, 0.05), crossing.size),
                             std::max(quantile(sizes, 0.95), crossing.size)};
    }
    // A draw may lack a pair of crossings, which says that they are in doubt, not that they are far apart.
    for (std::size_t i = 1; i < comparison.crossings.size(); ++i) {
        Crossing& below = comparison.crossings[i - 1];
        Crossing& above = comparison.crossings[i];
        below.interval.high = std::min(below.interval.high, above.size);
        above.interval.low = std::max(above.interval.low, below.size);
    }
    const double settled = comparison.crossings.empty() ? 0 : comparison.crossings.back().interval.high;
    const auto agrees = [&](const std::vector<double>& lead) {
        return std::ranges::all_of(comparison.anchors, [&](std::size_t i) {
            return comparison.sizes[i] < settled || (lead[i] > 0) == comparison.toWinsAtEnd;
        });
    };
    comparison.agreement = static_cast<double>(std::ranges::count_if(leads, agrees)) / Curve::drawCount;
}

void layGrid(Comparison& comparison, const Study& study, const std::vector<Stop>& a, const std::vector<Stop>& b)
{
    const double least = std::max(a.front().size, b.front().size);
    double most = std::min(a.back().size, b.back().size);
    if (least > most) {
        throw InputError(Text::tr("%1 and %2 have no range of %3 in common; measure both at the same sizes")
                             .arg(comparison.from.device, comparison.to.device, comparison.question.along));
    }
    std::set<double> measured;
    if (const double wanted = comparison.question.upTo.value_or(0); wanted > most) {
        const QString ofA = whyNotBeyond(study, a);
        comparison.whyNotBeyond = ofA.isEmpty() ? whyNotBeyond(study, b) : ofA;
        most = comparison.whyNotBeyond.isEmpty() ? wanted : most;
        // At each doubling, but at only so many places.
        const double last = std::max(a.back().size, b.back().size);
        const double factor = std::max(2.0, std::pow(most / last, 1.0 / anchorsBeyond));
        for (int step = 0; most / std::pow(factor, step) > last; ++step)
            measured.insert(step == 0 ? most : std::max(last, std::round(most / std::pow(factor, step))));
        measured.insert(most);
    }
    for (const auto* stops : {&a, &b}) {
        for (const Stop& stop : *stops)
            measured.insert(std::clamp(stop.size, least, most));
    }
    std::set<double> all = measured;
    for (int step = 1; step < gridSteps && least < most; ++step)
        all.insert(least * std::pow(most / least, static_cast<double>(step) / gridSteps));
    comparison.sizes.assign(all.begin(), all.end());
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (measured.contains(comparison.sizes[i]))
            comparison.anchors.push_back(i);
    }
}

Side sideOf(const QString& device, const Question& question, const Study& study, Line& line, const Profiles& profiles)
{
    if (line.stops[device].empty())
        return {device, Basis::Projected, {}, *profiles.find(device), {}};
    const Basis basis = study.device(device).kind == DeviceKind::Imported ? Basis::Imported : Basis::Measured;
    return {device, question.asksModel ? Basis::Predicted : basis, line.stops[device], {}, {}};
}

} // namespace

Curve Side::total(qint64 calls) const
{
    Curve sum = parts[Cost::Upload];
    sum.add(parts[Cost::Kernel], static_cast<double>(calls));
    sum.add(parts[Cost::Download], 1);
    return sum;
}

QString Side::label() const
{
    return device + ", " + basisLabel(basis);
}

const Stop* Side::stopAt(double size) const
{
    const auto stop = std::ranges::find(stops, size, &Stop::size);
    return stop == stops.end() ? nullptr : &*stop;
}

QString Side::basisAt(double size) const
{
    if (isBeyond(size))
        return basisName(Basis::Predicted);
    return basis < Basis::Predicted && !stopAt(size) ? "interpolated" : basisName(basis);
}

Basis Comparison::basis() const
{
    const bool goesBeyond = from.isBeyond(sizes.back()) || to.isBeyond(sizes.back());
    return std::max({from.basis, to.basis, goesBeyond ? Basis::Predicted : Basis::Given});
}

std::optional<double> Comparison::breakEven() const
{
    if (!toWinsAtEnd)
        return std::nullopt;
    return crossings.empty() ? sizes.front() : crossings.back().size;
}

std::vector<double> Comparison::chanceOfTo(double calls) const
{
    const auto cost = [calls](const Side& side, std::size_t draw, std::size_t i) {
        return side.parts[Cost::Upload].draws[draw][i] + calls * side.parts[Cost::Kernel].draws[draw][i]
            + side.parts[Cost::Download].draws[draw][i];
    };
    std::vector<double> chances(sizes.size());
    for (std::size_t draw = 0; draw < Curve::drawCount; ++draw) {
        for (std::size_t i = 0; i < sizes.size(); ++i)
            chances[i] += cost(to, draw, i) < cost(from, draw, i) ? 1 : 0;
    }
    for (double& chance : chances)
        chance /= Curve::drawCount;
    return chances;
}

std::size_t Comparison::nearest(double size) const
{
    return std::ranges::min_element(sizes, {}, [&](double each) { return std::abs(std::log(each / size)); })
        - sizes.begin();
}

Comparison compare(const Question& question, const Study& study, const Profiles& profiles, const Model* model)
{
    if (const QString why = whyLimitsAreMissed(study); !why.isEmpty())
        throw InputError(why);
    Comparison comparison;
    const Question& asked = comparison.question = completed(question, study, profiles);
    Line line = lineOf(asked, study);
    comparison.held = line.held;
    comparison.strays = line.strays;
    comparison.from = sideOf(asked.from, asked, study, line, profiles);
    comparison.to = sideOf(asked.to, asked, study, line, profiles);

    std::vector<Stop> known = comparison.from.profile ? comparison.to.stops : comparison.from.stops;
    if (known.empty() && !line.stops.empty())
        known = std::ranges::max_element(line.stops, {}, [](const auto& entry) { return entry.second.size(); })->second;
    if (known.empty())
        throw InputError(Text::tr("The study has no ok trial at these sizes with a positive %1").arg(asked.along));
    layGrid(comparison, study, known, comparison.to.profile ? known : comparison.to.stops);

    quint32 seed = 0;
    for (Side* side : {&comparison.from, &comparison.to}) {
        ++seed;
        if (side->profile)
            projectCurves(comparison, *side, study, line, known, seed);
        else if (!asked.asksModel)
            side->parts = measuredCurves(comparison, *side, study, seed);
        else if (model)
            side->parts = predictedCurves(comparison, *side, study, *model, seed);
        else
            throw InputError(Text::tr("The study has no model yet"));
        if (side->isBeyond(comparison.sizes.back()))
            extendCurves(comparison, *side, study, seed);
    }
    judge(comparison);
    return comparison;
}

} // namespace breakeven
