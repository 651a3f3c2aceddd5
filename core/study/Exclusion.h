#pragma once

#include "core/study/Study.h"

namespace breakeven {

/// Tells the configs that a study's present setup rules out, by a knob's values, a constraint or a limit. The first two
/// speak only for the setup's own devices, since each device may have been swept with other values.
class Exclusion
{
public:
    explicit Exclusion(const Study& study);

    bool excludes(const Trial& trial) const;

private:
    const Study* m_study;
    std::vector<std::pair<const Parameter*, std::set<Value>>> m_listed;
    std::vector<Expression> m_constraints;
};

} // namespace breakeven
