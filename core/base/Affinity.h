#pragma once

namespace breakeven {

/// Gives the calling thread the cores that the program was started with. Where OMP_PROC_BIND is set, an OpenMP runtime
/// pins the program to one core as it loads, and Qt Core brings one along on Debian. Safe between fork and exec.
void restoreStartingCores();

} // namespace breakeven
