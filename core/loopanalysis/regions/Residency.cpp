#include "core/loopanalysis/regions/Residency.h"

#include "core/loopanalysis/Independence.h"
#include "core/loopanalysis/Inspector.h"
#include "core/loopanalysis/Rewriting.h"
#include "core/loopanalysis/Workload.h"

#include <QRegularExpression>

#include <cmath>

namespace breakeven::nests {
namespace {

/// Where that margin is negative, the nest touches no array, so it does no harm on the host.
bool leavesItEmpty(const Trace& trace, const Formula& margin)
{
    return std::ranges::all_of(trace.accesses, [&](const Access& access) {
        return std::ranges::any_of(trace.sites[access.site].context.loops, [&](int index) {
            const Loop& loop = trace.loops[index];
            return loop.range && (margin - loop.span()).constant() >= 0;
        });
    });
}

std::vector<Range> calledBodies(const RegionContents& contents)
{
    std::vector<Range> bodies;
    for (const int routine : contents.called)
        bodies.push_back({contents.outline->routine(routine).body.begin, contents.outline->routine(routine).body.end});
    return bodies;
}

/// A plain region always holds its arrays, and takes the place of its nests' map clauses. A conditional one holds them
/// only at values for which no nest falls back to the host, and so can also map what the nests' own sections span.
class Residency
{
public:
    Residency(const RegionContents& contents, const Routine& routine, const std::set<int>& locals, bool isConditional)
        : m_contents(&contents)
        , m_scope(contents.outline->source(), routine, locals, {contents.top.front().begin, contents.top.back().end},
                  calledBodies(contents))
        , m_owners(*contents.outline, m_scope)
        , m_isConditional(isConditional)
        , m_region{&routine, &contents.top.front(), &contents.top.back(), {}, contents.launches}
    {
        m_region.hostLaunches = contents.hostLaunches;
        std::map<int, bool> isCertain;
        for (const DataRegion::Launch& launch : contents.launches)
            isCertain[launch.nest] |= launch.path.count(Step::Kind::Branch) == 0;
        for (const auto& [nest, certain] : isCertain) {
            m_region.served[nest];
            if (!isConditional && contents.aloneReaches(contents.outline->stepOf(nest)))
                m_region.ownNests.insert(nest);
            const Analysis& analysis = *contents.moved->at(nest).analysis;
            for (const Section& section : analysis.sections)
                m_uses.push_back({nest,
                                  &analysis,
                                  &section,
                                  certain && !section.isGated,
                                  {section.array, analysis.variable(section.array).element, section.isWritten, false}});
        }
    }
    Q_DISABLE_COPY_MOVE(Residency)
    ~Residency() = default;

    DataRegion region()
    {
        admit();
        evictWhatTheHostNeeds();
        evictWhatCannotBeUpdated();
        evictHiddenNames();
        while (evictFromFallbacks()) { }
        for (const auto& [array, obstacle] : m_obstacles)
            m_region.obstacles.push_back(obstacle);
        describeLaunches();
        for (const auto& [owner, resident] : m_residents) {
            m_region.residents.push_back(resident);
            m_margins.merge(m_marginsOf[owner]);
        }
        m_region.condition =
            conditionText(m_margins, [this](const Formula& side) { return m_scope.textOf(side, true); });
        for (const RegionContents::HostCode& code : m_contents->host)
            addUpdate(code);
        return m_region;
    }

private:
    struct Use
    {
        int nest;
        const Analysis* analysis;
        const Section* section;
        bool isCertain; ///< no condition stands before some launch of its nest
        Touch touch;
    };

    const Variable& variable(int index) const { return m_contents->outline->source().program.variables[index]; }
    const Step& stepOf(int nest) const { return m_contents->outline->stepOf(nest); }

    /// Through any pointer that may be swapped with that one.
    std::vector<const Use*> usesOf(int owner) const
    {
        const std::set<int>& alike = m_owners.reachOf(owner).owners;
        std::vector<const Use*> uses;
        for (const Use& use : m_uses) {
            if (std::ranges::any_of(m_owners.reachOf(use.section->array).owners,
                                    [&](int other) { return alike.contains(other); }))
                uses.push_back(&use);
        }
        return uses;
    }

    /// From the first to the last row that the nests are certain to use. The others' must lie within that.
    std::optional<Owner> spanned(int owner, const std::vector<const Use*>& uses)
    {
        std::vector<std::pair<Formula, Formula>> ends;
        std::optional<std::pair<Formula, Formula>> widest;
        double rowBytes = 0;
        for (const Use* use : uses) {
            const Section& section = *use->section;
            const std::optional<Formula> first = m_scope.adopted(*use->analysis, section.first);
            const std::optional<Formula> end = m_scope.adopted(*use->analysis, section.first + section.length);
            const Variable& through = variable(section.array);
            if (!first || !end || !section.hasKnownEnds() || m_owners.reachOf(section.array).isMoved
                || through.element != variable(owner).element
                || (section.array != owner && (through.lengths.size() > 1 || variable(owner).lengths.size() > 1)
                    && through.parameterOf != variable(owner).parameterOf))
                return std::nullopt;
            ends.emplace_back(*first, *end);
            rowBytes =
                bytesOf(*use->analysis, section, use->analysis->values) / section.length.at(use->analysis->values);
            const auto value = [this](const Formula& formula) { return m_scope.valueOf(formula); };
            if (use->isCertain)
                widest = !widest ? ends.back()
                                 : std::pair(std::ranges::min(widest->first, *first, {}, value),
                                             std::ranges::max(widest->second, *end, {}, value));
        }
        if (!widest)
            return std::nullopt;
        const Formula length = widest->second - widest->first;
        std::set<Formula>& margins = m_marginsOf[owner] = {length};
        for (const auto& [first, end] : ends)
            margins.insert({first - widest->first, widest->second - end});
        if (std::ranges::any_of(margins, [this](const Formula& margin) { return m_scope.valueOf(margin) < 0; }))
            return std::nullopt;
        const double bytes = rowBytes * m_scope.valueOf(length);
        return Owner{
            owner,
            QString("%1[%2:%3]").arg(variable(owner).name, m_scope.textOf(widest->first), m_scope.textOf(length)),
            std::isnan(bytes) ? std::nullopt : std::optional(bytes)};
    }

    void admit()
    {
        std::set<int> reached;
        for (const Use& use : m_uses) {
            const int array = use.section->array;
            reached.merge(std::set(m_owners.reachOf(array).owners));
            if (m_owners.reachOf(array).isBlind)
                bar(array, variable(array).isMember ? Obstacle::Kind::Member : Obstacle::Kind::LostPointer);
        }
        for (const int owner : reached) {
            if (!m_owners.canBeNamed(owner)) {
                bar(owner, m_scope.sees(owner) ? Obstacle::Kind::LostPointer : Obstacle::Kind::OutOfScope);
                continue;
            }
            const std::vector<const Use*> uses = usesOf(owner);
            std::optional<Owner> named = m_owners.whole(owner, std::ranges::none_of(uses, &Use::isCertain));
            if (!named && m_isConditional)
                named = spanned(owner, uses);
            if (named)
                m_residents.emplace(owner, DataRegion::Resident{*named, false});
            else
                bar(owner, Obstacle::Kind::UnknownLength);
        }
    }

    /// Returns whether it was a resident.
    bool bar(int array, Obstacle::Kind kind, const Step* cause = nullptr)
    {
        m_obstacles.emplace(array, Obstacle{kind, array, cause ? cause : m_region.first});
        return m_residents.erase(array) > 0;
    }

    bool evictIf(const std::function<bool(const Owner&)>& mustGo, Obstacle::Kind kind, const Step& cause)
    {
        bool hasShrunk = false;
        for (const auto& [owner, resident] : std::map(m_residents))
            hasShrunk |= mustGo(resident.owner) && bar(owner, kind, &cause);
        return hasShrunk;
    }

    bool evict(const Touch& touch, Obstacle::Kind kind, const Step& cause)
    {
        return evictIf([&](const Owner& owner) { return m_owners.mayTouch(touch, owner.variable); }, kind, cause);
    }

    /// The host reads it where no update can stand.
    void evictIfWritten(int array, const Step& cause)
    {
        const Touch read{array, variable(array).element, false, false};
        const auto isStale = [&](const Owner& owner) {
            const auto writesIt = [&](const Use& use) {
                return use.touch.isWrite && m_owners.mayTouch(use.touch, owner.variable);
            };
            return m_owners.mayTouch(read, owner.variable) && std::ranges::any_of(m_uses, writesIt);
        };
        evictIf(isStale, Obstacle::Kind::HostUse, cause);
    }

    /// An update of a whole array repeats the region's item, whose names must mean the same there.
    void evictHiddenNames()
    {
        static const QRegularExpression signs(R"(\W+)");
        for (const RegionContents::HostCode& code : m_contents->host) {
            const std::vector<int> inner =
                code.isPointwise ? std::vector<int>() : m_contents->declaredAround(*code.step);
            const auto isHidden = [&](const Owner& owner) {
                const QStringList names = owner.item.split(signs);
                return std::ranges::any_of(inner, [&](int other) { return names.contains(variable(other).name); })
                    && std::ranges::any_of(
                           code.touches, [&](const Touch& touch) { return m_owners.mayTouch(touch, owner.variable); });
            };
            evictIf(isHidden, Obstacle::Kind::HiddenName, *code.step);
        }
    }

    /// Clang refuses an update of a `declare target` array that no other file can name.
    void evictWhatCannotBeUpdated()
    {
        std::set<int> internal;
        for (const auto& [nest, moved] : *m_contents->moved) {
            for (const auto& [global, line] : moved.analysis->trace.linked) {
                if (variable(global).isInternal && m_residents.contains(global))
                    internal.insert(global);
            }
        }
        for (const RegionContents::HostCode& code : m_contents->host) {
            for (const Touch& touch : code.touches) {
                for (const int global : internal) {
                    if (!m_owners.mayTouch(touch, global))
                        continue;
                    if (touch.isWrite && !variable(global).isConstant)
                        bar(global, Obstacle::Kind::HostUse, code.step);
                    else
                        evictIfWritten(global, *code.step);
                }
            }
        }
    }

    void evictWhatTheHostNeeds()
    {
        for (const RegionContents::HostCode& code : m_contents->host) {
            for (const Touch& touch : code.touches) {
                if (!code.canBeSurrounded || touch.pins)
                    evict(touch,
                          touch.isExit()   ? Obstacle::Kind::Exit
                              : touch.pins ? Obstacle::Kind::Released
                                           : Obstacle::Kind::HostUse,
                          *code.step);
            }
        }
        for (const Use& use : m_uses) {
            if (use.section->basis == Section::Basis::Inspected)
                std::ranges::for_each(indexArraysOf(use.analysis->trace, *use.section),
                                      [&](int array) { evictIfWritten(array, stepOf(use.nest)); });
        }
        // A private copy is made from the host's array.
        for (const auto& [nest, served] : m_region.served) {
            for (const Clause& clause : m_contents->moved->at(nest).analysis->clauses) {
                if (clause.variable >= 0 && variable(clause.variable).storage == Variable::Storage::Array)
                    evict({clause.variable, {}, true, true}, Obstacle::Kind::HostUse, stepOf(nest));
            }
        }
    }

    bool mayWorkOnHost(int nest)
    {
        const Moved& moved = m_contents->moved->at(nest);
        const Analysis rest = withoutSections(
            *moved.analysis, m_region.ownNests.contains(nest) ? m_region.served[nest] : std::set<int>());
        std::set<Formula> margins = rest.guardOf(moved.variant);
        margins.merge(Rewriting(rest).margins());
        return std::ranges::any_of(margins, [&](const Formula& margin) {
            const std::optional<Formula> adopted = m_isConditional ? m_scope.adopted(rest, margin) : std::nullopt;
            if (adopted)
                m_margins.insert(*adopted);
            return !adopted && !leavesItEmpty(rest.trace, margin);
        });
    }

    /// A loop that falls back to the host at some values would find stale arrays there. Returns whether any has gone.
    bool evictFromFallbacks()
    {
        // Pointers that are swapped stay together or not at all, so that each name always holds a resident.
        const auto staysWhole = [this](int pointer) {
            const Owners::Reach& reach = m_owners.reachOf(pointer);
            return !reach.isBlind
                && std::ranges::all_of(reach.owners, [this](int owner) { return m_residents.contains(owner); });
        };
        bool hasShrunk = std::erase_if(m_residents, [&](const auto& each) { return !staysWhole(each.first); }) > 0;
        for (auto& [nest, served] : m_region.served)
            served.clear();
        for (const Use& use : m_uses) {
            if (staysWhole(use.section->array))
                m_region.served[use.nest].insert(use.section->array);
        }
        std::set<int> unsure;
        for (const auto& [nest, served] : m_region.served) {
            if (mayWorkOnHost(nest))
                unsure.insert(nest);
        }
        for (const Use& use : m_uses)
            hasShrunk |= unsure.contains(use.nest) && evict(use.touch, Obstacle::Kind::Fallback, stepOf(use.nest));
        return hasShrunk;
    }

    void describeLaunches()
    {
        std::map<int, DataRegion::Launch> byNest;
        for (const Use& use : m_uses) {
            for (auto& [owner, resident] : m_residents) {
                resident.isWritten |= use.section->isWritten && m_owners.mayTouch(use.touch, owner);
                if (!m_owners.reachOf(use.section->array).owners.contains(owner))
                    continue;
                byNest[use.nest].reads.insert(owner);
                if (use.section->isWritten)
                    byNest[use.nest].writes.insert(owner);
            }
        }
        for (DataRegion::Launch& launch : m_region.launches)
            std::tie(launch.reads, launch.writes) = std::tie(byNest[launch.nest].reads, byNest[launch.nest].writes);
    }

    void addUpdate(const RegionContents::HostCode& code)
    {
        DataRegion::Update update{code.step, code.path, code.needsBraces, code.launchesBefore, code.isPointwise};
        const auto add = [](std::vector<Owner>& list, const Owner& owner) {
            if (std::ranges::none_of(list, [&](const Owner& each) {
                    return each.item == owner.item && each.declaration == owner.declaration;
                }))
                list.push_back(owner);
        };
        for (const Touch& touch : code.touches) {
            for (const auto& [owner, resident] : m_residents) {
                if (!m_owners.mayTouch(touch, owner))
                    continue;
                const Owner copied = code.isPointwise ? m_owners.element(owner, touch) : resident.owner;
                if (resident.isWritten)
                    add(update.fetched, copied);
                if (touch.isWrite && !variable(owner).isConstant)
                    add(update.sent, copied);
            }
        }
        if (!update.fetched.empty() || !update.sent.empty())
            m_region.updates.push_back(update);
    }

    const RegionContents* m_contents;
    Scope m_scope;
    Owners m_owners;
    bool m_isConditional;
    DataRegion m_region;
    std::vector<Use> m_uses;
    std::map<int, DataRegion::Resident> m_residents;
    std::map<int, Obstacle> m_obstacles; ///< the first of each array
    std::set<Formula> m_margins;
    std::map<int, std::set<Formula>> m_marginsOf; ///< by owner
};

} // namespace

std::optional<DataRegion> regionOver(const RegionContents& contents, const Routine& routine,
                                     const std::set<int>& locals)
{
    const auto isInLoop = [](const DataRegion::Launch& launch) { return launch.path.count(Step::Kind::Loop) > 0; };
    if (!contents.isComplete() || (contents.launches.size() < 2 && std::ranges::none_of(contents.launches, isInLoop)))
        return std::nullopt;
    const DataRegion plain = Residency(contents, routine, locals, false).region();
    const DataRegion conditional = Residency(contents, routine, locals, true).region();
    // Where neither keeps an array, the conditional one has the obstacles that no condition overcomes.
    return plain.residents.empty() || copiesSparedBy(conditional) > copiesSparedBy(plain) ? conditional : plain;
}

} // namespace breakeven::nests
