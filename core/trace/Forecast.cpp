#include "core/trace/Forecast.h"

#include "core/base/Statistics.h"
#include "core/base/Wording.h"
#include "core/trace/LawFitter.h"
#include "core/trace/Process.h"

#include <unistd.h>

namespace breakeven {
namespace {

using SampleSpan = std::span<const Evidence::Sample>;

// What is assumed however well the runs agree, and where none can be held out.
constexpr double leastScatter = 0.02;
constexpr double leastDrift = 0.04;
constexpr double untestedDrift = 0.2;

LogLinear powerLawOf(SampleSpan samples)
{
    std::vector<InputPoint> points;
    std::vector<double> seconds;
    for (const Evidence::Sample& sample : samples) {
        points.push_back(sample.point);
        seconds.push_back(sample.seconds);
    }
    return fitPowerLaw(points, seconds);
}

/// How far a point lies beyond the runs: the logarithm of the factor in time, or of the largest factor in an input.
double reachBeyond(SampleSpan samples, const InputPoint& point, double seconds)
{
    double reach = std::max(0.0, std::log(seconds / samples.back().seconds));
    for (std::size_t input = 0; input < point.size(); ++input) {
        const auto valueIn = [input](const Evidence::Sample& sample) { return sample.point[input]; };
        const auto [least, most] = std::ranges::minmax_element(samples, {}, valueIn);
        if (valueIn(*least) > 0)
            reach =
                std::max({reach, std::log(point[input] / valueIn(*most)), std::log(valueIn(*least) / point[input])});
    }
    return reach;
}

double peakBytesAt(const Evidence& evidence, const InputPoint& point)
{
    std::vector<double> peaks;
    std::ranges::transform(evidence.samples, std::back_inserter(peaks), &Evidence::Sample::peakBytes);
    return LawFitter(evidence.points(), std::vector(peaks.size(), 1.0)).fit(peaks, LawFitter::Quantity::Counted)(point);
}

} // namespace

Forecaster::Forecaster(Evidence evidence, const Control& control)
    : m_evidence(std::move(evidence))
    , m_composition(Composition::learn(m_evidence, m_evidence.samples, control))
    , m_powerLaw(powerLawOf(m_evidence.samples))
{
    double squares = 0;
    double weights = 0;
    for (const Evidence::Sample& sample : m_evidence.samples) {
        const double fitted = m_composition.seconds(sample.point);
        for (const double seconds : sample.walls) {
            squares += seconds * std::pow(std::log(seconds / fitted), 2);
            weights += seconds;
        }
    }
    const auto count = static_cast<double>(m_evidence.samples.size());
    m_scatter = std::max(leastScatter, std::sqrt(squares / weights * (count + 1) / (count - 2)));
    holdOutLongest(control);
}

void Forecaster::holdOutLongest(const Control& control)
{
    const SampleSpan all(m_evidence.samples);
    const std::size_t kept = std::max<std::size_t>(all.size() - (all.size() + 2) / 3, m_evidence.names.size() + 2);
    m_drift = untestedDrift;
    if (kept >= all.size())
        return;
    const Composition shorter = Composition::learn(m_evidence, all.first(kept), control);
    const LogLinear powerLaw = powerLawOf(all.first(kept));
    double errors = 0;
    double reaches = 0;
    for (const Evidence::Sample& sample : all.subspan(kept)) {
        const double seconds = shorter.seconds(sample.point);
        if (!(seconds > 0) || !std::isfinite(seconds))
            continue;
        m_heldOut.push_back({&sample, seconds, std::exp(powerLaw(sample.point))});
        // What the runs' own scatter explains is no drift.
        errors += std::pow(std::log(seconds / sample.seconds), 2)
            - m_scatter * m_scatter / static_cast<double>(sample.walls.size());
        reaches += std::pow(std::max(0.5, reachBeyond(all.first(kept), sample.point, sample.seconds)), 2);
    }
    if (!m_heldOut.empty())
        m_drift = std::max(leastDrift, std::sqrt(std::max(0.0, errors) / reaches));
}

std::optional<double> Forecaster::heldOutError(double HeldOut::* method) const
{
    std::vector<double> errors;
    for (const HeldOut& each : m_heldOut)
        errors.push_back(std::abs(each.*method / each.sample->seconds - 1));
    return errors.empty() ? std::nullopt : std::optional(median(errors));
}

Forecast Forecaster::forecast(const Config& wanted) const
{
    constexpr double deviationsOfNinetyPercent = 1.645;
    const InputPoint point = m_evidence.target(wanted);
    const double seconds = m_composition.seconds(point);
    const bool isProjected = m_composition.ranks(point) > m_evidence.mostRanks + 0.5;
    const double drift = isProjected ? std::max(m_drift, untestedDrift) : m_drift;
    const double width = std::exp(deviationsOfNinetyPercent
                                  * std::hypot(m_scatter, drift * reachBeyond(m_evidence.samples, point, seconds)));
    if (!(seconds > 0) || !std::isfinite(seconds * width))
        throw InputError(Text::tr("%1 is too far from the traced runs to be forecast").arg(describeInputs(wanted)));

    Forecast forecast{point, m_evidence.configOf(point), {}, std::exp(m_powerLaw(point)), isProjected, {}, {}};
    double mayLose = 0;
    double mayGain = 0;
    const std::vector<Tally> tallies = m_composition.ifAllRan(point);
    for (std::size_t i = 0; i < tallies.size(); ++i) {
        const RegionLaws& laws = m_composition.regions[i];
        Forecast::Part& part = forecast.parts.emplace_back(Forecast::Part{&laws, {}, laws.presence.weight(point)});
        part.tally.add(tallies[i], part.chance);
        if (isPartOfWall(laws.region.activity) && laws.presence.isInDoubt(point)) {
            mayLose += part.tally.seconds;
            mayGain += tallies[i].seconds - part.tally.seconds;
        }
    }
    // Across a boundary some regions give way to others, so only the difference is in doubt.
    const double change = mayGain - mayLose;
    forecast.wall = {seconds, (seconds + std::min(change, 0.0)) / width, (seconds + std::max(change, 0.0)) * width};
    std::ranges::stable_sort(forecast.parts, std::greater(),
                             [](const Forecast::Part& part) { return part.tally.seconds; });
    forecast.notes = notesOn(forecast);
    return forecast;
}

QStringList Forecaster::notesOn(const Forecast& forecast) const
{
    QStringList notes;
    if (forecast.isProjected) {
        notes << Text::tr("Projected: no run had more than %1 ranks, and the network between nodes was never seen.")
                     .arg(m_evidence.mostRanks);
    }
    for (int input = 0; input < m_evidence.names.size(); ++input) {
        const std::vector<double> values = m_evidence.valuesOf(input);
        if (values.size() == 2 && std::ranges::count(values, forecast.point[input]) == 0)
            notes << Text::tr("%1 had only two values, so its law is a guess. Trace a third.")
                         .arg(m_evidence.names[input]);
    }
    for (const Forecast::Part& part : forecast.parts) {
        if (part.tally.seconds > 0.02 * forecast.wall.seconds && !part.laws->seenAtOneValue.isEmpty()
            && part.laws->region.activity != Activity::Waiting) {
            notes << Text::tr("%1 ran at only one value of %2, so its growth is unknown. Trace more where it runs.")
                         .arg(briefLabel(part.laws->region), part.laws->seenAtOneValue.join(", "));
        }
    }
    const auto cacheBytes = static_cast<double>(sysconf(_SC_LEVEL3_CACHE_SIZE));
    if (const double traced = std::ranges::max(m_evidence.samples, {}, &Evidence::Sample::peakBytes).peakBytes;
        traced > 0 && traced < cacheBytes) {
        if (const double bytes = peakBytesAt(m_evidence, forecast.point); bytes > cacheBytes) {
            notes << Text::tr("The traced views fit this processor's cache, and the target's %1 do not, so it may well "
                              "be slower. Trace a larger size for a few steps.")
                         .arg(formatAmount(bytes, "B"));
        }
    }
    notes << m_evidence.caveats;
    notes.removeDuplicates();
    return notes;
}

} // namespace breakeven
