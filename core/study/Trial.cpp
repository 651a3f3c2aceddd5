#include "core/study/Trial.h"

#include "core/base/Error.h"
#include "core/base/Statistics.h"

#include <algorithm>

namespace breakeven {
namespace {

std::vector<double> inDoubles(const std::variant<std::vector<float>, std::vector<double>>& numbers)
{
    return std::visit([](const auto& each) { return std::vector<double>(each.begin(), each.end()); }, numbers);
}

struct StatusWords
{
    const char* name;
    const char* label;
};

constexpr std::array<StatusWords, 9> statusWords{{
    {"planned", QT_TRANSLATE_NOOP("Text", "planned")},
    {"running", QT_TRANSLATE_NOOP("Text", "running")},
    {"ok", QT_TRANSLATE_NOOP("Text", "ok")},
    {"invalid", QT_TRANSLATE_NOOP("Text", "invalid")},
    {"wrong_result", QT_TRANSLATE_NOOP("Text", "wrong result")},
    {"build_failed", QT_TRANSLATE_NOOP("Text", "build failed")},
    {"failed", QT_TRANSLATE_NOOP("Text", "failed")},
    {"crashed", QT_TRANSLATE_NOOP("Text", "crashed")},
    {"timed_out", QT_TRANSLATE_NOOP("Text", "timed out")},
}};

} // namespace

QString statusName(Status status)
{
    return statusWords.at(static_cast<std::size_t>(status)).name;
}

std::optional<Status> statusFromName(const QString& name)
{
    for (std::size_t i = 0; i < statusWords.size(); ++i) {
        if (name == QLatin1String(statusWords.at(i).name))
            return static_cast<Status>(i);
    }
    return std::nullopt;
}

QString statusLabel(Status status)
{
    return Text::tr(statusWords.at(static_cast<std::size_t>(status)).label);
}

QString hostMemoryName(HostMemory memory)
{
    return memory == HostMemory::Pinned ? "pinned" : "pageable";
}

HostMemory hostMemoryFromName(const QString& name)
{
    if (name != "pageable" && name != "pinned")
        throw InputError(Text::tr("Host memory is pageable or pinned, not \"%1\"").arg(name));
    return name == "pinned" ? HostMemory::Pinned : HostMemory::Pageable;
}

QString metricName(Metric metric)
{
    constexpr std::array names{"energy", "instructions", "cycles", "cache_misses", "branch_misses", "memory", "error"};
    return names.at(static_cast<std::size_t>(metric));
}

QString metricKey(Metric metric)
{
    static const std::map<Metric, QString> keys{
        {Metric::Energy, "energy_j"}, {Metric::Memory, "peak_memory_bytes"}, {Metric::Error, "relative_error"}};
    return keys.contains(metric) ? keys.at(metric) : metricName(metric) + "_per_call";
}

QString metricLabel(Metric metric)
{
    const QStringList labels{Text::tr("Energy"),        Text::tr("Instructions"),  Text::tr("Cycles"),
                             Text::tr("Cache misses"),  Text::tr("Branch misses"), Text::tr("Memory"),
                             Text::tr("Relative error")};
    return labels[static_cast<int>(metric)];
}

std::optional<double> Trial::perCall(Metric metric) const
{
    const auto found = metrics->find(metric);
    return found == metrics->end() || !isOk() ? std::nullopt : std::optional(found->second.median());
}

QString Trial::whyUnavailable(Metric metric) const
{
    return provenance->unavailable.value(metricName(metric));
}

void Trial::shareWithAny(const std::vector<const Trial*>& others)
{
    // Each of these shares its memory with the value that is assigned to it.
    const auto share = [&](auto member) {
        if (const auto same = std::ranges::find(others, this->*member, member); same != others.end())
            this->*member = (*same)->*member;
    };
    share(&Trial::device);
    share(&Trial::work);
    share(&Trial::message);
    share(&Trial::output);
    share(&Trial::sourceHash);
    share(&Trial::provenance);
    std::vector<const Config*> configs;
    std::ranges::transform(others, std::back_inserter(configs), [](const Trial* other) { return &other->config; });
    config.shareWith(configs);
}

void Samples::addRound(const std::vector<double>& readings)
{
    if (readings.empty())
        return;
    std::vector<double> exact = inDoubles(m_readings->rounds);
    exact.reserve(exact.size() + 1 + readings.size());
    exact.push_back(static_cast<double>(readings.size()));
    exact.insert(exact.end(), readings.begin(), readings.end());
    Readings& own = m_readings.edit();
    if (std::vector<float> small(exact.begin(), exact.end()); std::ranges::equal(small, exact))
        own.rounds = std::move(small);
    else
        own.rounds = std::move(exact);
    // Each round counts once: the first has the most samples, and a slow or a lucky spell would outvote the others.
    own.median = breakeven::median(roundMedians());
}

std::vector<double> Samples::roundMedians() const
{
    std::vector<double> medians;
    std::ranges::transform(rounds(), std::back_inserter(medians), breakeven::median);
    return medians;
}

std::vector<std::vector<double>> Samples::rounds() const
{
    std::vector<std::vector<double>> rounds;
    const std::vector<double> block = inDoubles(m_readings->rounds);
    for (auto next = block.begin(); next != block.end();) {
        const auto length = static_cast<std::ptrdiff_t>(*next++);
        rounds.emplace_back(next, next + length);
        next += length;
    }
    return rounds;
}

Interval Samples::middle(double share) const
{
    const std::vector<std::vector<double>> each = rounds();
    std::vector<std::pair<double, double>> weighted;
    for (const std::vector<double>& round : each) {
        for (const double reading : round)
            weighted.emplace_back(reading, 1 / static_cast<double>(round.size() * each.size()));
    }
    std::ranges::sort(weighted);
    const auto pastTail = [&](auto next, auto end) {
        constexpr double rounding = 1e-9;
        for (double weight = 0; next != end; ++next) {
            weight += next->second;
            if (weight + rounding >= (1 - share) / 2)
                return next->first;
        }
        return 0.0;
    };
    return {pastTail(weighted.begin(), weighted.end()), pastTail(weighted.rbegin(), weighted.rend())};
}

bool Samples::isEmpty() const
{
    return std::visit([](const auto& block) { return block.empty(); }, m_readings->rounds);
}

std::vector<double> Samples::all() const
{
    std::vector<double> readings;
    for (const std::vector<double>& round : rounds())
        readings.insert(readings.end(), round.begin(), round.end());
    return readings;
}

} // namespace breakeven
