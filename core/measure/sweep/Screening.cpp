#include "core/measure/sweep/Screening.h"

#include "core/study/Ranking.h"

namespace breakeven {
namespace {

/// An eighth of this is still long enough to fill a device, and to be timed by a few calls.
constexpr double minCallSeconds = 0.25;
constexpr double wantedShareOfWork = 0.125;
constexpr int minTrialsLeft = 8;
/// Screens that differ by less may change places by noise alone.
constexpr double clearFactor = 1.2;
/// So many screens cost about as much as a trial, which may then show that they mislead.
constexpr int maxKeptBackInRow = 12;
/// Among fewer, every config gets its trial anyway.
constexpr double minConfigs = 64;

double amountOf(const Work& work)
{
    return work.flops > 0 ? work.flops : work.bytes;
}

} // namespace

Screening::Screening(const Study& study, SweepPlan& plan, SweepMeasurer& measurer, const Budget& budget,
                     SweepListener& listener)
    : m_study(&study)
    , m_plan(&plan)
    , m_measurer(&measurer)
    , m_budget(&budget)
    , m_listener(&listener)
{
}

const Study* Screening::screensOn(const QString& device) const
{
    const auto found = m_screens.find(device);
    return found == m_screens.end() ? nullptr : &found->second;
}

bool Screening::admits(const Proposal& proposal)
{
    const auto found = m_screens.find(proposal.device);
    if (found == m_screens.end() || proposal.isDefault || m_keptBackInRow >= maxKeptBackInRow) {
        m_keptBackInRow = 0;
        return true;
    }
    Study& screens = found->second;
    Config config = screens.space.sizesOf(screens.trials.front().config);
    config.fillFrom(proposal.config);
    const auto index =
        static_cast<std::size_t>(std::ranges::find(screens.trials, config, &Trial::config) - screens.trials.begin());
    if (index == screens.trials.size()) {
        if (!m_measurer->screen(screens, {proposal.device, config}))
            return true;
    }
    // A failure is for the full size to show, and to store.
    const Trial& screen = screens.trials[index];
    const std::vector<Ranking> rankings = rank(screens);
    const bool isSlow = screens.isUsable(screen) && !rankings.empty() && !rankings.front().best.empty()
        && screen.kernelSeconds() > clearFactor * screens.trials[rankings.front().best.front()].kernelSeconds();
    m_keptBackInRow = isSlow ? m_keptBackInRow + 1 : 0;
    if (isSlow)
        m_keptBack.push_back(proposal);
    return !isSlow;
}

std::optional<Proposal> Screening::takeKeptBack(const QStringList& devices)
{
    const auto found =
        std::ranges::find_if(m_keptBack, [&](const Proposal& each) { return devices.contains(each.device); });
    if (found == m_keptBack.end())
        return std::nullopt;
    Proposal proposal = std::move(*found);
    m_keptBack.erase(found);
    return proposal;
}

void Screening::follow(const Trial& trial)
{
    if (const Study* screens = screensOn(trial.device); screens && !ranksAlike(*screens)) {
        m_listener->noted(Text::tr("On %1 the smaller size ranks configs otherwise, so its screens are set aside.")
                              .arg(trial.device));
        m_screens.erase(trial.device);
    } else if (const std::optional<Config> sizes = isWorthwhile(trial) ? smallerSizes(trial) : std::nullopt) {
        begin(trial, *sizes);
    }
}

/// It is the device's first trial, and nothing else tells the search where to begin. A program is not run at a size
/// that its user did not give, since it may write files.
bool Screening::isWorthwhile(const Trial& trial) const
{
    const Setup& setup = m_study->setup;
    const auto isSmaller = [&](const auto& each) {
        return each.first.device == trial.device
            && amountOf(each.second) <= 2 * wantedShareOfWork * amountOf(*trial.work);
    };
    const auto isOfDevice = [&](const Trial& each) { return each.device == trial.device && m_study->counts(each); };
    return m_study->isUsable(trial) && trial.kernelSeconds() >= minCallSeconds && setup.strategy == Strategy::Model
        && setup.objective == Objective::Time && !setup.spec.isCommand() && !setup.limits.contains(Metric::Memory)
        && !m_plan->search().hasPriors() && m_budget->allowsTrial(minTrialsLeft) && !setup.against
        && countConfigs(m_plan->search().pools()).count >= minConfigs
        && std::ranges::count_if(m_study->trials, isOfDevice) == 1
        && std::ranges::none_of(m_plan->defaultWork(), isSmaller);
}

std::optional<Config> Screening::smallerSizes(const Trial& trial) const
{
    constexpr double fewest = 8; // below this a number is rather an order or a count of steps than an extent
    std::optional<Config> nearest;
    double leastMiss = std::log(2.5);
    for (const auto& [name, value] : m_study->space.sizesOf(trial.config)) {
        const Parameter& size = m_study->space.require(name);
        for (const double divisor : {2, 3, 4, 8}) {
            const double smaller = size.type == ValueType::Integer ? std::round(value.number() / divisor) : 0;
            if (smaller < fewest || !size.isLegal(smaller))
                continue;
            Config config = trial.config;
            config[name] = smaller;
            const Inspection inspection = m_plan->runner(trial.device).inspect({config});
            if (const double miss =
                    std::abs(std::log(amountOf(inspection.work) / amountOf(*trial.work) / wantedShareOfWork));
                inspection.refusal.isEmpty() && miss < leastMiss) {
                nearest = m_study->space.sizesOf(config);
                leastMiss = miss;
            }
        }
    }
    return nearest;
}

void Screening::begin(const Trial& usual, const Config& sizes)
{
    Study screens = *m_study;
    screens.trials = {};
    Config config = sizes;
    config.fillFrom(usual.config);
    if (!m_measurer->screen(screens, {usual.device, config}) || !screens.isUsable(screens.trials.front()))
        return;
    Config changed = sizes;
    changed.eraseIf([&](const auto& size) { return usual.config.at(size.first) == size.second; });
    m_listener->noted(Text::tr("On %1, configs are screened at %2 before they get a trial.")
                          .arg(usual.device, screens.space.describe(changed)));
    m_screens.emplace(usual.device, std::move(screens));
}

/// Of the pairs of configs that the full size clearly tells apart, the screens have at most a third clearly in the
/// other order.
bool Screening::ranksAlike(const Study& screens) const
{
    const auto knobsOf = [&](const Trial& trial) {
        Config knobs = trial.config;
        knobs.eraseIf([&](const auto& each) { return !screens.space.require(each.first).isKnob(); });
        return knobs;
    };
    std::map<Config, double> screened;
    for (const Trial& trial : screens.trials) {
        if (screens.isUsable(trial))
            screened[knobsOf(trial)] = trial.kernelSeconds();
    }
    int pairs = 0;
    int swapped = 0;
    for (const Ranking& ranking : rank(*m_study)) {
        std::vector<std::pair<double, double>> fastestFirst; // at the full size, and in the screen
        for (const std::size_t i : ranking.best) {
            const Trial& trial = m_study->trials[i];
            const auto found = screened.find(knobsOf(trial));
            if (found == screened.end() || trial.device != screens.trials[0].device || trial.isDisturbed())
                continue;
            for (const auto& [seconds, screen] : fastestFirst) {
                if (trial.kernelSeconds() < clearFactor * seconds)
                    continue;
                ++pairs;
                swapped += screen > clearFactor * found->second ? 1 : 0;
            }
            fastestFirst.emplace_back(trial.kernelSeconds(), found->second);
        }
    }
    return 3 * swapped <= pairs;
}

} // namespace breakeven
