#pragma once

#include <breakeven/plugin.h>

#include <cstdint>
#include <limits>
#include <string>
#include <vector>

namespace breakeven {

/// The integers that a search tries. Any other from `minimum` to `maximum` is legal, unless `listedOnly`.
struct Integers
{
    std::vector<int> listed;
    int minimum = 1;
    int maximum = std::numeric_limits<int>::max();
    bool listedOnly = false;

    Integers atLeast(int least) const;
    Integers atMost(int most) const;
};

Integers integers(std::vector<int> listed);
Integers powersOfTwo(int first, int last);
Integers oneOf(std::vector<int> listed);

/// A positive real number.
struct Positive
{
    double defaultValue;
};

/// Words to choose from; the first is the default.
struct Words
{
    std::vector<std::string> listed;
};

/// A size that takes another's value unless it is set.
struct SameAs
{
    std::string name;
};

/// The values of another parameter for which a knob has an effect. Elsewhere it keeps its default.
struct When
{
    std::string name;
    std::vector<std::string> values;
};

namespace detail {

struct Parameter
{
    std::string name;
    std::string summary;
    BreakevenRole role = BREAKEVEN_SIZE;
    BreakevenValueType type = BREAKEVEN_INTEGER;
    std::vector<double> numbers;
    std::vector<std::string> words;
    double number = 0; ///< the default, and after binding the value
    std::size_t word = 0;
    bool listedOnly = false;
    double minimum = 0;
    double maximum = 0;
    std::string follows;
    When when;
};

} // namespace detail
} // namespace breakeven
