#include "core/trace/Evidence.h"

#include "core/base/Error.h"
#include "core/base/Statistics.h"

#include <set>

namespace breakeven {
namespace {

using Runs = std::vector<const TracedRun*>;

template <class Range, class Pick>
double medianOver(const Range& items, const Pick& pick)
{
    std::vector<double> values;
    for (const auto& item : items)
        values.push_back(std::invoke(pick, item));
    return median(values);
}

/// Leaves out the runs that saw a file, or the machine, otherwise than the latest one to see it.
Runs currentRuns(const Trace& trace, int& staleRuns)
{
    Runs runs;
    std::map<QString, QString> latest;
    for (const TracedRun& run : trace.runs) {
        if (run.status != Status::Ok || run.predicted || !(run.seconds > 0))
            continue;
        runs.push_back(&run);
        for (const auto& [path, digest] : run.code)
            latest[path] = digest;
    }
    staleRuns = static_cast<int>(std::erase_if(runs, [&](const TracedRun* run) {
        return std::ranges::any_of(run->code, [&](const auto& file) { return latest[file.first] != file.second; });
    }));
    return runs;
}

Evidence::Sample sampleOf(const InputPoint& point, const Runs& repeats)
{
    Evidence::Sample sample{point,
                            {},
                            medianOver(repeats, &TracedRun::seconds),
                            medianOver(repeats, &TracedRun::peakBytes),
                            qRound(medianOver(repeats, &TracedRun::threads)),
                            {}};
    std::map<Region, std::vector<Tally>> tallies;
    for (const TracedRun* run : repeats) {
        sample.walls.push_back(run->seconds);
        for (const auto& [region, tally] : run->regions)
            tallies[region].push_back(tally.mean);
    }
    for (auto& [region, each] : tallies) {
        each.resize(repeats.size());
        if (const double count = medianOver(each, &Tally::count); count > 0)
            sample.regions[region] = {count, medianOver(each, &Tally::seconds), medianOver(each, &Tally::bytes)};
    }
    return sample;
}

void requireEnough(const Evidence& evidence)
{
    qsizetype varying = 0;
    for (int input = 0; input < evidence.names.size(); ++input)
        varying += evidence.valuesOf(input).size() > 1 ? 1 : 0;
    if (const qsizetype needed = std::max<qsizetype>(varying, 1) + 2; std::ssize(evidence.samples) < needed) {
        QString message =
            Text::tr("Too few runs: a forecast needs at least %1 different inputs, and has %2. Trace more "
                     "values, best four of each input, as in --set n=10,15,20,30.")
                .arg(needed)
                .arg(evidence.samples.size());
        if (evidence.staleRuns > 0)
            message +=
                ' ' + Text::tr("Earlier runs do not count, because the program, its files or the machine changed.");
        throw InputError(message);
    }
}

} // namespace

Evidence Evidence::of(const Trace& trace, const Config& wanted)
{
    Evidence evidence;
    Runs runs = currentRuns(trace, evidence.staleRuns);
    if (runs.empty()) {
        throw InputError(Text::tr("No run of %1 has ended well. Mend the command, and trace it again. The last: %2")
                             .arg(trace.name, trace.runs.empty() ? QString() : trace.runs.back().cause));
    }
    QStringList known;
    for (const auto& [name, value] : runs.back()->inputs)
        known << name;
    for (const auto& [name, value] : wanted) {
        if (!known.contains(name))
            throw InputError(Text::tr("There is no input \"%1\". %2").arg(name, suggestName(name, known)));
    }
    for (const QString& name : known) {
        std::erase_if(runs, [&](const TracedRun* run) { return !run->inputs.contains(name); });
        if (std::ranges::all_of(runs, [&](const TracedRun* run) { return run->inputs.at(name).isNumber(); })) {
            evidence.names << name;
            continue;
        }
        const Value& word = evidence.words[name] = (wanted.contains(name) ? wanted : runs.back()->inputs).at(name);
        std::erase_if(runs, [&](const TracedRun* run) { return run->inputs.at(name) != word; });
        if (runs.empty())
            throw InputError(Text::tr("No run had %1. Trace that first.").arg(describeInputs(evidence.words)));
    }

    std::map<InputPoint, Runs> repeats;
    for (const TracedRun* run : runs) {
        InputPoint point;
        for (const QString& name : evidence.names)
            point.push_back(run->inputs.at(name).number());
        repeats[point].push_back(run);
        evidence.mostRanks = std::max(evidence.mostRanks, run->ranks);
        evidence.usesGpu |= run->usesGpu;
    }
    for (const auto& [point, some] : repeats)
        evidence.samples.push_back(sampleOf(point, some));
    std::ranges::sort(evidence.samples, {}, &Sample::seconds);
    for (int input = 0; input < evidence.names.size(); ++input) {
        const auto isRanks = [&](const TracedRun* run) {
            return run->ranks > 0 && run->inputs.at(evidence.names[input]).number() == run->ranks;
        };
        if (std::ranges::all_of(runs, isRanks) && !evidence.ranksInput)
            evidence.ranksInput = input;
    }
    evidence.turnsPerSecond = medianOver(runs, &TracedRun::turnsPerSecond);
    for (int input = 0; input < evidence.names.size(); ++input) {
        const QString& name = evidence.names[input];
        const std::vector<double> values = evidence.valuesOf(input);
        if (values.size() == 1 && wanted.contains(name) && wanted.at(name) != Value(values.front())) {
            throw InputError(Text::tr("The input %1 never varied: it was %2 in every run, so its effect is unknown. "
                                      "Trace at least three values of it.")
                                 .arg(name, Value(values.front()).text()));
        }
    }
    requireEnough(evidence);
    return evidence;
}

std::vector<InputPoint> Evidence::points() const
{
    std::vector<InputPoint> all;
    std::ranges::transform(samples, std::back_inserter(all), &Sample::point);
    return all;
}

std::vector<double> Evidence::valuesOf(int input) const
{
    std::set<double> values;
    for (const Sample& sample : samples)
        values.insert(sample.point[input]);
    return {values.begin(), values.end()};
}

InputPoint Evidence::target(const Config& wanted) const
{
    InputPoint point = samples.back().point;
    for (int input = 0; input < names.size(); ++input) {
        const auto given = wanted.find(names[input]);
        if (given == wanted.end())
            continue;
        if (!given->second.isNumber())
            throw InputError(Text::tr("%1 takes one number, not \"%2\"").arg(names[input], given->second.text()));
        point[input] = given->second.number();
        if (point[input] <= 0 && valuesOf(input).front() > 0)
            throw InputError(Text::tr("%1 must be above zero, as it was in every run").arg(names[input]));
        if (input == ranksInput && point[input] != std::floor(point[input]))
            throw InputError(Text::tr("%1 is the number of ranks, which is whole").arg(names[input]));
    }
    return point;
}

Config Evidence::configOf(const InputPoint& point) const
{
    Config config = words;
    for (int input = 0; input < names.size(); ++input)
        config[names[input]] = point[input];
    return config;
}

Config inputsFrom(const std::map<QString, QString>& typed)
{
    Config inputs;
    for (const auto& [name, text] : typed) {
        const QString word = text.trimmed().replace("\\,", ",");
        inputs[name] = parseNumber(word) ? Value(*parseNumber(word)) : Value(word);
    }
    return inputs;
}

QString describeInputs(const Config& inputs)
{
    QStringList parts;
    for (const auto& [name, value] : inputs)
        parts << name + '=' + value.text();
    return parts.join(", ");
}

} // namespace breakeven
