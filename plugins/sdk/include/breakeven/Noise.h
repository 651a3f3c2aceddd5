// Random inputs as functions of their indices, so that every device and every order of filling gives the same problem.
#pragma once

#include <cstdint>

namespace breakeven {

/// From 0 up to 1, and unrelated for any two different lists of integers.
template <class... Keys>
double noise(Keys... keys)
{
    std::uint64_t state = 0;
    for (const std::uint64_t key : {static_cast<std::uint64_t>(keys)...}) { // a round of SplitMix64 for each
        state += key + 0x9e3779b97f4a7c15;
        state = (state ^ (state >> 30)) * 0xbf58476d1ce4e5b9;
        state = (state ^ (state >> 27)) * 0x94d049bb133111eb;
        state ^= state >> 31;
    }
    return static_cast<double>(state >> 11) * 0x1p-53;
}

/// A whole number from 0 to `count` - 1.
template <class... Keys>
int noiseBelow(int count, Keys... keys)
{
    return static_cast<int>(count * noise(keys...));
}

} // namespace breakeven
