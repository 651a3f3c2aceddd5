#pragma once

#include <cstdint>

/// A fixed amount of work. Each turn waits for the one before, so no compiler's options can make it much faster.
[[gnu::noinline]] inline std::uint64_t churn(std::uint64_t turns)
{
    std::uint64_t state = turns | 1;
    for (; turns > 0; --turns) {
        state *= state | 1;
        state *= state | 1;
        state *= state | 1;
        state *= state | 1;
        asm volatile("" : "+r"(state));
    }
    return state;
}
