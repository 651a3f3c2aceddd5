#pragma once

#include "core/loopanalysis/Origins.h"

namespace breakeven::nests {

/// It is a branch whose condition reads of arrays only elements that a directive before it can name.
bool testsElements(const Step& step);

/// Who calls whom among a source's routines, and how their statements run.
class Outline
{
public:
    explicit Outline(const Source& source);

    const Source& source() const { return *m_source; }
    const Routine& routine(int index) const { return m_source->program.routines[index]; }
    int routineOf(const Step& step) const { return m_routineOf.at(&step); }
    const Step& stepOf(int nest) const { return *m_nestSteps.at(nest); }
    const std::vector<const Step*>& callersOf(int routine) const { return m_callers[routine]; }
    /// Null for a place outside them all.
    const Routine* routineAt(qsizetype place) const;
    /// No condition stands on some way to that place, from main or from the start of `from`.
    bool isCertain(qsizetype place, const Routine& from) const { return isCertain(place, from, 0); }

    /// Those of the step, its parts and what they call. Adds the routines that it calls to `followed`.
    std::vector<Touch> touchesIn(const Step& step, std::set<int>& followed) const;
    /// It uses few elements of arrays, and a directive can name each beside its statement. This does not depend on how
    /// the step is reached, since an element's update would undo the host's work inside a copy of the whole array.
    bool isPointwise(const Step& step) const { return isPointwise(step, 0); }
    /// Of a loop, from the user's answer or else from its header.
    std::optional<double> tripsOf(const Step& loop) const;

private:
    void index(const Step& step, int routine);
    bool isCertain(qsizetype place, const Routine& from, int depth) const;
    bool isPointwise(const Step& step, int depth) const;

    const Source* m_source;
    Values m_values;
    std::map<const Step*, int> m_routineOf;
    std::map<int, const Step*> m_nestSteps;
    std::vector<std::vector<const Step*>> m_callers;
};

} // namespace breakeven::nests
