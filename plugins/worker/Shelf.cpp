#include "Shelf.h"

#include <algorithm>

namespace breakeven::worker {

MemoryNeed Shelf::held() const
{
    MemoryNeed sum;
    for (const Problem& problem : m_problems)
        sum = sum + problem.operands->held();
    return sum;
}

void Shelf::put(Problem problem)
{
    if (problem.key.empty())
        return;
    problem.operands->releasePinned();
    m_problems.push_front(std::move(problem));
}

Problem Shelf::take(const std::string& key)
{
    const auto found =
        std::find_if(m_problems.begin(), m_problems.end(), [&](const Problem& each) { return each.key == key; });
    if (found == m_problems.end())
        return {};
    Problem problem = std::move(*found);
    m_problems.erase(found);
    return problem;
}

void Shelf::makeRoom(const MemoryNeed& wanted, const MemoryNeed& room)
{
    constexpr double share = 0.25;
    constexpr std::size_t maxProblems = 16;
    const auto fits = [&](const MemoryNeed& all) {
        return all.hostBytes <= share * room.hostBytes && all.deviceBytes <= share * room.deviceBytes;
    };
    while (!m_problems.empty() && (m_problems.size() > maxProblems || !fits(held() + wanted)))
        m_problems.pop_back();
}

} // namespace breakeven::worker
