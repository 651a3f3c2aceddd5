#include "core/search/Search.h"

#include "core/search/BayesianOptimisation.h"
#include "core/search/ConfigTransfer.h"
#include "core/search/Convergence.h"
#include "core/study/OffloadCost.h"

#include <algorithm>

namespace breakeven {
namespace {

/// For each turn of a size whose winner is clear.
constexpr double extraTurnsInDoubt = 6;
constexpr double doubtOfLeader = 0.5;
constexpr double urgentDoubt = 0.5;

} // namespace

Search::Search(std::vector<Pool> pools, Strategy strategy, quint32 seed)
    : m_pools(std::move(pools))
    , m_turns(m_pools.size())
    , m_strategy(strategy)
    , m_random(seed)
{
    for (std::size_t i = 0; i < m_pools.size(); ++i) {
        m_index[m_pools[i].group()] = i;
        m_devices << m_pools[i].group().device;
    }
    m_devices.removeDuplicates();
}

std::optional<std::size_t> Search::poolOf(const QString& device, const Config& config) const
{
    const auto onDevice = m_index.lower_bound({device, {}});
    if (onDevice == m_index.end() || onDevice->first.device != device)
        return std::nullopt;
    Config sizes = config;
    for (const KnobSpace::Axis& axis : m_pools[onDevice->second].space().axes())
        sizes.erase(axis.knob.name);
    const auto found = m_index.find({device, sizes});
    return found == m_index.end() ? std::nullopt : std::optional(found->second);
}

bool Search::exclude(const QString& device, const Config& config)
{
    const auto index = poolOf(device, config);
    if (!index)
        return false;
    Pool& pool = m_pools[*index];
    const auto point = pool.space().point(config);
    if (!point || pool.isTaken(*point) || !pool.space().repaired(*point))
        return false;
    pool.take(*point);
    ++m_turns[*index].taken;
    return true;
}

void Search::decline(const Proposal& proposal)
{
    if (const auto index = poolOf(proposal.device, proposal.config))
        --m_turns[*index].taken;
}

const std::optional<Point>& Search::defaultOf(std::size_t pool)
{
    std::optional<Point>& point = m_turns[pool].defaultPoint;
    if (!point)
        point = m_pools[pool].nearestDefault(m_random);
    return point;
}

std::vector<Proposal> Search::defaults()
{
    std::vector<Proposal> all;
    for (std::size_t i = 0; i < m_pools.size(); ++i) {
        if (const auto& point = defaultOf(i))
            all.push_back({m_pools[i].group().device, m_pools[i].space().config(*point), true});
    }
    return all;
}

std::optional<Point> Search::choose(const Study& study, std::size_t pool)
{
    Pool& untried = m_pools[pool];
    if (const auto& usual = defaultOf(pool); usual ? !untried.isTaken(*usual) : !untried.space().isRestricted())
        return usual;
    if (m_strategy == Strategy::Grid)
        return untried.next();
    if (const auto offer = comparesDevices(study) ? ConfigTransfer(study, rank(study)).offerFor(untried) : std::nullopt)
        return offer->point;
    if (m_strategy == Strategy::Model) {
        Choice choice = chooseByUpperConfidenceBound(study, untried, m_turns[pool].priors, m_guidance, m_random);
        m_turns[pool].expectedGain = choice.expectedGain.value_or(1);
        return choice.point;
    }
    const std::vector<Point> drawn = untried.draw(1, m_random);
    return drawn.empty() ? std::nullopt : std::optional(drawn.front());
}

void Search::usePriors(const std::vector<Study>& studies, const Space& space)
{
    for (const Study& study : studies) {
        if (const QString why = whyNoPrior(study, space); !why.isEmpty())
            throw InputError(why);
    }
    for (std::size_t i = 0; i < m_pools.size() && m_strategy == Strategy::Model; ++i)
        m_turns[i].priors = Prior::forSpace(m_pools[i].space(), studies);
}

bool Search::hasConverged(const Study& study, std::size_t pool)
{
    for (const Ranking& ranking : rank(study)) {
        if (ranking.group != m_pools[pool].group())
            continue;
        if (const QString why = whyConverged(study, ranking, m_turns[pool].expectedGain); !why.isEmpty()) {
            m_whyStopped << Text::tr("Stopped early for %1: %2.").arg(study.describe(ranking.group), why);
            return true;
        }
    }
    return false;
}

bool Search::comparesDevices(const Study& study) const
{
    return m_strategy == Strategy::Model && study.setup.objective == Objective::Time && m_devices.size() > 1
        && std::ssize(m_pools) > m_devices.size();
}

std::optional<std::size_t> Search::nextTurn(const Study& study, const QStringList& devices) const
{
    const std::vector<Ranking> rankings = comparesDevices(study) ? rank(study) : std::vector<Ranking>();
    const std::map<Config, double> doubts = doubtBySize(study, rankings);
    const ConfigTransfer transfer(study, rankings);
    std::optional<std::size_t> next;
    std::pair<double, double> least;
    for (std::size_t i = 0; i < m_pools.size(); ++i) {
        const Group& group = m_pools[i].group();
        if (m_turns[i].usedUp || m_turns[i].taken >= m_maxEach || !devices.contains(group.device))
            continue;
        const auto known = doubts.find(group.sizes);
        const double doubtOfSize = known == doubts.end() ? 0 : known->second;
        // After the defaults comes whatever is likely to change a winner.
        const auto offer = transfer.offerFor(m_pools[i]);
        const bool isUrgent = offer && (offer->wouldLead || doubtOfSize > urgentDoubt);
        // Tuning the device that leads cannot change the winner.
        const double doubt = doubtOfSize * (transfer.leads(group) ? doubtOfLeader : 1);
        const double served = m_turns[i].taken / (1 + extraTurnsInDoubt * doubt);
        if (const std::pair place(isUrgent && m_turns[i].taken > 0 ? 0 : served, isUrgent ? 1 / offer->gain : 0);
            !next || place < least) {
            next = i;
            least = place;
        }
    }
    return next;
}

std::optional<Proposal> Search::proposeAmong(const Study& study, const QStringList& devices)
{
    while (const std::optional<std::size_t> index = nextTurn(study, devices)) {
        Turn& turn = m_turns[*index];
        Pool& pool = m_pools[*index];
        if (const std::optional<Point> point = choose(study, *index);
            point && !(study.setup.stopsEarly && hasConverged(study, *index))) {
            pool.take(*point);
            ++turn.taken;
            return Proposal{pool.group().device, pool.space().config(*point), point == turn.defaultPoint};
        }
        turn.usedUp = true;
    }
    return std::nullopt;
}

std::vector<Proposal> Search::propose(const Study& study, int count)
{
    std::vector<Proposal> proposals;
    while (std::ssize(proposals) < count) {
        const std::optional<Proposal> proposal = proposeAmong(study, m_devices);
        if (!proposal)
            break;
        proposals.push_back(*proposal);
    }
    return proposals;
}

} // namespace breakeven
