#include "core/study/Variants.h"

#include "core/base/Wording.h"

#include <set>

namespace breakeven {

QString Speed::text() const
{
    return formatAmount(perSecond, unit);
}

Speed speedOf(const Trial& trial)
{
    const Work& work = *trial.work;
    if (work.items > 0)
        return {work.items / trial.kernelSeconds(), work.itemName + "/s"};
    return work.flops > 0 ? Speed{work.flops / trial.kernelSeconds(), "flop/s"}
                          : Speed{1 / trial.kernelSeconds(), "calls/s"};
}

std::vector<std::size_t> bestOfEachVariant(const Study& study, const Ranking& ranking)
{
    const Parameter* knob = study.space.variantKnob();
    std::set<Value> seen;
    std::vector<std::size_t> best;
    for (const std::size_t i : ranking.best) {
        const Config& config = study.trials[i].config;
        if (knob && config.contains(knob->name) && seen.insert(config.at(knob->name)).second)
            best.push_back(i);
    }
    return best;
}

} // namespace breakeven
