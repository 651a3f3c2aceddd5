#include <breakeven/Parameter.h>

#include <algorithm>
#include <utility>

namespace breakeven {

Integers Integers::atLeast(int least) const
{
    Integers bounded = *this;
    bounded.minimum = least;
    return bounded;
}

Integers Integers::atMost(int most) const
{
    Integers bounded = *this;
    bounded.maximum = most;
    return bounded;
}

Integers integers(std::vector<int> listed)
{
    Integers values;
    for (const int value : listed)
        values.minimum = std::min(values.minimum, value);
    values.listed = std::move(listed);
    return values;
}

Integers powersOfTwo(int first, int last)
{
    std::vector<int> listed;
    for (std::int64_t value = std::max(first, 1); value <= last; value *= 2)
        listed.push_back(static_cast<int>(value));
    return integers(std::move(listed));
}

Integers oneOf(std::vector<int> listed)
{
    Integers values = integers(std::move(listed));
    values.listedOnly = true;
    return values;
}

} // namespace breakeven
