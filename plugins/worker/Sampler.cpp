#include "Sampler.h"

#include <algorithm>
#include <cmath>

namespace breakeven::worker {
namespace {

/// Long enough to hide the clock's resolution and the cost of a fence.
constexpr double shortestBatchSeconds = 2e-3;
constexpr int mostCallsInBatch = 1 << 20;
constexpr std::size_t fewestSamples = 3;
constexpr double patience = 3;
constexpr std::size_t fewestForInterval = 9;
constexpr std::size_t mostSamples = 100;
constexpr double narrowInterval = 0.03;

/// The median's 95% interval lies about sqrt(n) ranks to each side of it, whatever the distribution.
bool isPrecise(std::vector<double> samples)
{
    const std::size_t count = samples.size();
    if (count < fewestForInterval)
        return false;
    std::sort(samples.begin(), samples.end());
    const auto outer = static_cast<std::size_t>(static_cast<double>(count) / 2 - std::sqrt(count));
    return samples[count - 1 - outer] - samples[outer] <= narrowInterval * samples[count / 2];
}

bool hasLost(const SamplingPlan& plan, const Timing& warmUp, const std::vector<double>& samples)
{
    // One slow sample may be an interruption; with a slow warm-up there have been two.
    const bool seenTwice = samples.size() > 1 || (!warmUp.disturbance && warmUp.seconds > plan.cutoffSeconds);
    return seenTwice && *std::min_element(samples.begin(), samples.end()) > plan.cutoffSeconds;
}

/// Sorts the samples into those that were disturbed and those that were not.
class Samples
{
public:
    void add(const Timing& batch, int calls)
    {
        (batch.disturbance ? m_disturbed : m_quiet).push_back(batch.seconds / calls);
        (batch.disturbance ? m_disturbedSeconds : m_quietSeconds) += batch.seconds;
        m_quietSince = batch.disturbance ? 0 : m_quietSince + batch.seconds;
        if (batch.disturbance) {
            m_cause = batch.disturbance.cause;
            m_leastSeconds.push_back(batch.disturbance.leastShare * batch.seconds / calls);
        }
    }

    const std::vector<double>& quiet() const { return m_quiet; }
    std::size_t count() const { return m_quiet.size() + m_disturbed.size(); }

    /// On a busy machine a short sample may fit between two of a rival's timeslices, and still find its caches spoilt.
    bool isAtRest() const
    {
        return m_quietSeconds > 1.5 * m_disturbedSeconds || m_quietSince >= restSeconds || m_disturbed.empty();
    }

    Sampled result() const
    {
        if (isAtRest())
            return {m_quiet};
        const std::vector<double>& kept = m_quiet.empty() ? m_disturbed : m_quiet;
        const double least = m_quiet.empty() ? medianOf(m_leastSeconds) / medianOf(m_disturbed) : spoiltCacheShare;
        return {kept, {m_cause, least}};
    }

private:
    static constexpr double restSeconds = 0.05;
    static constexpr double spoiltCacheShare = 0.5;

    static double medianOf(std::vector<double> values)
    {
        std::sort(values.begin(), values.end());
        return values[values.size() / 2];
    }

    std::vector<double> m_quiet;
    std::vector<double> m_disturbed;
    std::vector<double> m_leastSeconds;
    double m_quietSeconds = 0;
    double m_disturbedSeconds = 0;
    double m_quietSince = 0;
    std::string m_cause;
};

} // namespace

Sampled sample(const SamplingPlan& plan, const Timing& warmUp, const Batch& batch, const Clock& now)
{
    if (warmUp.seconds > plan.limitSeconds)
        return {{warmUp.seconds}, warmUp.disturbance};

    const double start = now();
    int calls = 1;
    Timing first = batch(calls);
    while (!plan.singleCalls && first.seconds < shortestBatchSeconds && calls < mostCallsInBatch) {
        const double growth = std::clamp(1.2 * shortestBatchSeconds / std::max(first.seconds, 1e-9), 2.0, 100.0);
        calls = std::min(mostCallsInBatch, static_cast<int>(calls * growth));
        first = batch(calls);
    }

    Samples samples;
    samples.add(first, calls);
    const std::vector<double>& quiet = samples.quiet();
    const auto isEnough = [&] {
        return samples.isAtRest() && (quiet.size() >= mostSamples || hasLost(plan, warmUp, quiet) || isPrecise(quiet));
    };
    while (!isEnough()) {
        const double spent = now() - start;
        const double withAnother = spent + spent / static_cast<double>(samples.count());
        const double allowed =
            plan.budgetSeconds * (quiet.size() < fewestSamples || !samples.isAtRest() ? patience : 1);
        if (withAnother > plan.limitSeconds || spent > allowed)
            break;
        samples.add(batch(calls), calls);
    }
    return samples.result();
}

} // namespace breakeven::worker
