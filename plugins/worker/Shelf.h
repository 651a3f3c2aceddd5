#pragma once

#include "Operands.h"

#include <list>
#include <optional>

namespace breakeven::worker {

/// A size's operands, with their inputs and their reference.
struct Problem
{
    std::string key; ///< empty if they must not be used again
    std::unique_ptr<Operands> operands;
    std::optional<double> wattsBetweenBatches = {};
};

/// Keeps the problems that are not in use, since sizes take turns and each would otherwise be allocated, filled and
/// given its reference anew for every trial.
class Shelf
{
public:
    /// All of it can be freed.
    MemoryNeed held() const;
    void put(Problem problem);
    /// Without operands if it is not here.
    Problem take(const std::string& key);
    /// Frees the problems that have waited longest, until the rest and `wanted` fit a quarter of the room, which is
    /// what would be free without either. The remainder is left to kernels that allocate for themselves, and to other
    /// programs.
    void makeRoom(const MemoryNeed& wanted, const MemoryNeed& room);

private:
    std::list<Problem> m_problems; ///< the latest first
};

} // namespace breakeven::worker
