#include "core/search/Pools.h"

#include "core/study/TradeOffs.h"
namespace breakeven {
namespace {

Space spaceEverywhere(const std::vector<Target>& targets)
{
    Space space = mergedSpace(targets);
    for (const Target& target : targets)
        space.merge(target.elsewhere);
    return space;
}

} // namespace

Space settableSpace(const std::vector<Target>& targets)
{
    return spaceEverywhere(targets).withFootprint();
}

Footprints footprintsFor(const std::vector<Target>& targets, const Setup& setup)
{
    const Footprints found = mergedSpace(targets).footprints;
    Footprints kept = setup.footprints.isLike(found) ? setup.footprints : found;
    kept.usual = found.usual;
    return kept;
}

std::vector<Pool> makePools(const std::vector<Target>& targets, const Setup& setup)
{
    const Space settable = settableSpace(targets);
    for (const auto& [name, values] : setup.settings) {
        for (const Value& value : values)
            settable.require(name).parse(value.text());
    }
    Space space = spaceToTune(spaceEverywhere(targets), setup);
    space.footprints = footprintsFor(targets, setup);
    std::vector<Expression> constraints;
    for (const QString& text : setup.constraints)
        constraints.emplace_back(text, space.names());

    std::vector<Pool> pools;
    QString whyEmpty;
    for (const Config& sizes : sizeCombinations(space, setup.settings)) {
        for (const Target& target : targets) {
            KnobSpace knobs(spaceToTune(target.space, setup), sizes, setup.settings, constraints);
            if (const ConfigCount any = knobs.count(1); any.count > 0 || !any.exact)
                pools.emplace_back(target.device.id, std::move(knobs));
            else if (whyEmpty.isEmpty())
                whyEmpty = knobs.whyEmpty();
        }
    }
    if (pools.empty())
        throw InputError(Text::tr("The space is empty: %1").arg(whyEmpty));
    return pools;
}

ConfigCount countConfigs(const std::vector<Pool>& pools)
{
    constexpr std::size_t most = 1'000'000;
    constexpr std::size_t countedPastTheMillion = 1000;
    ConfigCount total;
    for (auto pool = pools.begin(); pool != pools.end() && total.exact; ++pool) {
        // Many sizes with many tied configs each would take minutes, and then it is enough to know that they are many.
        const ConfigCount more = pool->space().count(total.count < most ? most : countedPastTheMillion);
        total = {total.count + more.count, more.exact};
    }
    return total;
}

void requireBudget(const Setup& setup, const ConfigCount& configs)
{
    if (!setup.trialBudget() && !setup.seconds && configs.count > Setup::maxTrials - (configs.exact ? 0 : 1)) {
        throw InputError(
            (configs.exact ? Text::tr("The grid has %1 configs.") : Text::tr("The grid has over %1 configs."))
                .arg(configs.text())
            + ' ' + Text::tr("Give it a budget of trials or time, or fewer values."));
    }
}

} // namespace breakeven
