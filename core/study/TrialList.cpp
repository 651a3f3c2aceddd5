#include "core/study/TrialList.h"

namespace breakeven {

const Trial& TrialList::add(Trial trial)
{
    if (!empty())
        trial.shareTextWith(back());
    return *m_trials.emplace_back(std::make_shared<const Trial>(std::move(trial)));
}

void TrialList::replace(std::size_t index, Trial trial)
{
    trial.shareTextWith(at(index));
    m_trials[index] = std::make_shared<const Trial>(std::move(trial));
}

void TrialList::put(std::size_t index, Shared trial)
{
    if (index == size())
        m_trials.push_back(std::move(trial));
    else
        m_trials.at(index) = std::move(trial);
}

} // namespace breakeven
