// The verdict of a self-test. It is made here, so that a bundle gives it with no Breakeven at hand.
#pragma once

#include "Process.h"

#include <map>

namespace breakeven::batch {

struct Report
{
    Json json;
    std::string text;
};

/// `lines` are the results of all runs of the plan, and `unusable` the devices that the last run could not use, and
/// why.
Report judgeSelftest(const Json& plan, const std::vector<Json>& lines,
                     const std::map<std::string, std::string>& unusable);

} // namespace breakeven::batch
