#include "core/base/Affinity.h"

#include <sched.h>

namespace breakeven {
namespace {

cpu_set_t startingCores;

void rememberCores(int, char**, char**)
{
    sched_getaffinity(0, sizeof startingCores, &startingCores);
}

/// Functions in this section run before any shared library is initialised.
[[gnu::used, gnu::section(".preinit_array")]] constexpr auto atStart = &rememberCores;

} // namespace

void restoreStartingCores()
{
    sched_setaffinity(0, sizeof startingCores, &startingCores);
}

} // namespace breakeven
