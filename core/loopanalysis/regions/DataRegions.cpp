#include "core/loopanalysis/regions/DataRegions.h"

#include "core/loopanalysis/regions/Residency.h"

#include <cmath>

namespace breakeven::nests {
namespace {

struct Choice
{
    std::vector<DataRegion> regions;
    double copiesSpared = 0;
    decltype(DataRegions::barred) barred = {};

    void add(const Choice& other)
    {
        regions.insert(regions.end(), other.regions.begin(), other.regions.end());
        copiesSpared += other.copiesSpared;
        barred.insert(other.barred.begin(), other.barred.end());
    }
};

const Step& jumpIn(const Step& step)
{
    const auto part = std::ranges::find_if(step.parts, &Step::returns);
    return part == step.parts.end() ? step : jumpIn(*part);
}

/// Goes from the callers down, and takes a region further in only where it spares more.
class Search
{
public:
    Search(const Outline& outline, const std::map<int, Moved>& moved)
        : m_outline(&outline)
        , m_collector(outline, moved)
    {
    }

    Choice inRoutine(int index)
    {
        if (const auto known = m_known.find(index); known != m_known.end())
            return known->second;
        m_known[index]; // for a recursion
        const Routine& routine = m_outline->routine(index);
        return m_known[index] = inside(routine, routine.body, {routine.parameters.begin(), routine.parameters.end()});
    }

private:
    Choice inside(const Routine& routine, const Step& step, std::set<int> locals)
    {
        Choice choice;
        for (const int callee : step.calls)
            choice.add(inRoutine(callee));
        if (step.hasDirective())
            return {}; // several threads would each begin the region
        locals.insert(step.declared.begin(), step.declared.end());
        // A region is a block of its own, which nothing may leave and whose declarations would end with it.
        const auto canBeInside = [](const Step& part) { return !part.returns && !part.breaks && !part.isDeclaration; };
        for (auto first = step.parts.begin(); first != step.parts.end();) {
            auto end = first + 1;
            const bool offloads = m_collector.offloads(*first);
            for (auto next = end; offloads && step.kind == Step::Kind::Block && canBeInside(*first)
                 && next != step.parts.end() && canBeInside(*next);
                 ++next)
                end = m_collector.offloads(*next) ? next + 1 : end;
            if (offloads)
                choice.add(over(routine, {first, end}, locals, canBeInside(*first)));
            if (first->isDeclaration)
                locals.insert(first->declared.begin(), first->declared.end());
            first = end;
        }
        return choice;
    }

    Choice over(const Routine& routine, std::span<const Step> steps, const std::set<int>& locals, bool canBeRegion)
    {
        Choice inner;
        for (const Step& step : steps)
            inner.add(steps.size() > 1 ? over(routine, {&step, 1}, locals, true) : inside(routine, step, locals));
        const std::optional<DataRegion> region =
            canBeRegion ? regionOver(m_collector.contentsOf(steps), routine, locals) : std::nullopt;
        if (region && !region->residents.empty() && copiesSparedBy(*region) > inner.copiesSpared)
            return {{*region}, copiesSparedBy(*region)};
        const Step& first = steps.front();
        if (steps.size() == 1 && (first.kind == Step::Kind::Loop || first.kind == Step::Kind::Directive)) {
            if (first.returns)
                inner.barred[first.begin] = {&first, {{Obstacle::Kind::Jump, -1, &jumpIn(first)}}};
            else if (region && region->residents.empty() && inner.barred.empty())
                inner.barred[first.begin] = {&first, region->obstacles};
        }
        return inner;
    }

    const Outline* m_outline;
    RegionCollector m_collector;
    std::map<int, Choice> m_known;
};

} // namespace

double copiesSparedBy(const DataRegion& region)
{
    double copies = -static_cast<double>(region.residents.size());
    for (const DataRegion::Launch& launch : region.launches)
        copies += std::pow(10, launch.path.count(Step::Kind::Loop))
            * static_cast<double>(region.served.at(launch.nest).size());
    return copies;
}

DataRegions findDataRegions(const Outline& outline, const std::map<int, Moved>& moved)
{
    Search search(outline, moved);
    Choice all;
    for (int index = 0; std::cmp_less(index, outline.source().program.routines.size()); ++index) {
        if (outline.callersOf(index).empty())
            all.add(search.inRoutine(index));
    }
    std::map<qsizetype, DataRegion> byPlace;
    for (const DataRegion& region : all.regions)
        byPlace.emplace(region.first->begin, region);
    DataRegions regions{{}, all.barred};
    std::ranges::transform(byPlace, std::back_inserter(regions.found), [](const auto& each) { return each.second; });
    return regions;
}

Analysis withoutSections(Analysis analysis, const std::set<int>& arrays)
{
    std::erase_if(analysis.sections, [&](const Section& section) {
        return arrays.contains(section.array) && std::ranges::none_of(analysis.clauses, [&](const Clause& clause) {
                   return clause.variable == section.array;
               });
    });
    return analysis;
}

} // namespace breakeven::nests
