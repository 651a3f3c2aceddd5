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
/// So many screens cost about as much as a trial. After each such run a slower config is let through, whose trial may
/// show that they mislead.
constexpr int screensPerTrial = 8;
/// Of flops or bytes. With less, even a poor default is over before its screen could save anything.
constexpr double muchWorkOnCpu = 2e9;
constexpr double muchWorkOnGpu = 1e11;
/// The default waits while a screen is so much faster, for so many trials and this share of the budget at most.
constexpr double rivalFactor = 2;
constexpr int maxTrialsBeforeDefault = 8;
constexpr double maxShareBeforeDefault = 1.0 / 3;
/// Among fewer, every config gets its trial anyway.
constexpr double minConfigs = 64;

double amountOf(const Work& work)
{
    return work.flops > 0 ? work.flops : work.bytes;
}

std::optional<Proposal> takeFirst(std::list<Proposal>& proposals, const std::function<bool(const Proposal&)>& isWanted)
{
    const auto found = std::ranges::find_if(proposals, isWanted);
    if (found == proposals.end())
        return std::nullopt;
    Proposal proposal = std::move(*found);
    proposals.erase(found);
    return proposal;
}

double bestSecondsOf(const Study& screens)
{
    const std::vector<Ranking> rankings = rank(screens);
    return screens.trials[rankings.empty() || rankings.front().best.empty() ? 0 : rankings.front().best.front()]
        .kernelSeconds();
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
    if (found == m_screens.end() || proposal.isDefault)
        return found != m_screens.end() || !proposal.isDefault || !defers(proposal);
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
    const double allowed = std::pow(clearFactor, std::ldexp(1, m_keptBackInRow / screensPerTrial));
    const bool isSlow = screens.isUsable(screen) && screen.kernelSeconds() > allowed * bestSecondsOf(screens);
    m_keptBackInRow = isSlow ? m_keptBackInRow + 1 : 0;
    if (isSlow)
        m_keptBack.push_back(proposal);
    return !isSlow;
}

bool Screening::defers(const Proposal& usual)
{
    const auto work = m_plan->defaultWork().find({usual.device, m_study->space.sizesOf(usual.config)});
    if (work == m_plan->defaultWork().end() || trialsOn(usual.device) > 0)
        return false;
    const double much = m_plan->runner(usual.device).target().device.isCpu() ? muchWorkOnCpu : muchWorkOnGpu;
    if (std::max(work->second.flops, work->second.bytes) < much
        || !begin(usual, work->second, wantedShareOfWork * minCallSeconds))
        return false;
    m_keptBack.push_front(usual);
    return true;
}

std::optional<Proposal> Screening::takeDueDefault(const QStringList& devices)
{
    const auto isDue = [&](const Proposal& each) {
        if (!each.isDefault || !devices.contains(each.device))
            return false;
        const Study* screens = screensOn(each.device);
        return !screens || trialsOn(each.device) >= maxTrialsBeforeDefault
            || m_budget->progress().share >= maxShareBeforeDefault
            || (screens->trials.size() > 1
                && screens->trials[0].kernelSeconds() < rivalFactor * bestSecondsOf(*screens));
    };
    return takeFirst(m_keptBack, isDue);
}

std::optional<Proposal> Screening::takeKeptBack(const QStringList& devices)
{
    return takeFirst(m_keptBack, [&](const Proposal& each) { return devices.contains(each.device); });
}

void Screening::follow(const Trial& trial)
{
    if (const Study* screens = screensOn(trial.device); screens && !ranksAlike(*screens)) {
        m_listener->noted(Text::tr("On %1 the smaller size ranks configs otherwise, so its screens are set aside.")
                              .arg(trial.device));
        m_screens.erase(trial.device);
    } else if (!screens && trialsOn(trial.device) == 1 && m_study->isUsable(trial)
               && trial.kernelSeconds() >= minCallSeconds) {
        begin({trial.device, trial.config}, *trial.work, 0);
    }
}

int Screening::trialsOn(const QString& device) const
{
    return static_cast<int>(std::ranges::count_if(
        m_study->trials, [&](const Trial& each) { return each.device == device && m_study->counts(each); }));
}

/// Nothing else tells the search where to begin. A program is not run at a size that its user did not give, since it
/// may write files.
bool Screening::isWorthwhile(const QString& device, const Work& work) const
{
    const Setup& setup = m_study->setup;
    const auto isSmaller = [&](const auto& each) {
        return each.first.device == device && amountOf(each.second) <= 2 * wantedShareOfWork * amountOf(work);
    };
    return setup.strategy == Strategy::Model && setup.objective == Objective::Time && !setup.spec.isCommand()
        && !setup.limits.contains(Metric::Memory) && !m_plan->search().hasPriors()
        && m_budget->allowsTrial(minTrialsLeft) && !setup.against
        && countConfigs(m_plan->search().pools()).count >= minConfigs
        && std::ranges::none_of(m_plan->defaultWork(), isSmaller);
}

std::optional<Config> Screening::smallerSizes(const Proposal& usual, const Work& work) const
{
    constexpr double fewest = 8; // below this a number is rather an order or a count of steps than an extent
    std::optional<Config> nearest;
    double leastMiss = std::log(2.5);
    for (const auto& [name, value] : m_study->space.sizesOf(usual.config)) {
        const Parameter& size = m_study->space.require(name);
        for (const double divisor : {2, 3, 4, 8}) {
            const double smaller = size.type == ValueType::Integer ? std::round(value.number() / divisor) : 0;
            if (smaller < fewest || !size.isLegal(smaller))
                continue;
            Config config = usual.config;
            config[name] = smaller;
            const Inspection inspection = m_plan->runner(usual.device).inspect({config});
            if (const double miss = std::abs(std::log(amountOf(inspection.work) / amountOf(work) / wantedShareOfWork));
                inspection.refusal.isEmpty() && miss < leastMiss) {
                nearest = m_study->space.sizesOf(config);
                leastMiss = miss;
            }
        }
    }
    return nearest;
}

bool Screening::begin(const Proposal& usual, const Work& work, double minSeconds)
{
    const std::optional<Config> sizes = isWorthwhile(usual.device, work) ? smallerSizes(usual, work) : std::nullopt;
    if (!sizes)
        return false;
    Study screens = *m_study;
    screens.trials = {};
    Config config = *sizes;
    config.fillFrom(usual.config);
    if (!m_measurer->screen(screens, {usual.device, config}) || !screens.isUsable(screens.trials.front())
        || screens.trials.front().kernelSeconds() < minSeconds)
        return false;
    Config changed = *sizes;
    changed.eraseIf([&](const auto& size) { return usual.config.at(size.first) == size.second; });
    m_listener->noted(Text::tr("On %1, configs are screened at %2 before they get a trial.")
                          .arg(usual.device, screens.space.describe(changed)));
    m_screens.emplace(usual.device, std::move(screens));
    return true;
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
