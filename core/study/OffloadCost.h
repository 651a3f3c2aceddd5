// The cost of using a device: upload + calls x kernel + download.
#pragma once

#include "core/study/Ranking.h"

#include <set>

namespace breakeven {

/// The share of a transfer's bytes that still move when some operands are resident. It is 1 for the kernel.
double movingShare(const Work& work, Cost cost, const QStringList& resident);

double offloadSeconds(const Trial& trial, const Usage& usage);

/// The ok trial of a group that costs least in this use. The ranking must have one.
std::size_t cheapest(const Study& study, const Ranking& ranking, const Usage& usage);

/// For each size that several devices have run, from 0 to 1: how much the answer depends on measuring it better.
/// It is 1 on both sides of a change of winner, and falls as the gap between the two cheapest devices grows.
std::map<Config, double> doubtBySize(const Study& study, const std::vector<Ranking>& rankings);

/// For each of the sizes, the next smaller and larger ones that differ from it in one size alone.
std::map<Config, std::vector<Config>> neighbours(const std::set<Config>& sizes);

} // namespace breakeven
