#pragma once

#include <breakeven/Declaration.h>

#include <deque>

namespace breakeven::detail {

/// A view of what a kernel declared, in the structures of the C interface. It points into `declared`.
class Facts
{
public:
    const BreakevenFacts* view(const Declared& declared);
    void setError(std::optional<double> relativeError)
    {
        m_facts.hasError = relativeError ? 1 : 0;
        m_facts.relativeError = relativeError.value_or(0);
    }

private:
    BreakevenParameter view(const Parameter& parameter);
    const std::vector<BreakevenValue>& keep(const std::vector<double>& numbers, const std::vector<std::string>& words);

    std::deque<std::vector<BreakevenValue>> m_values;
    std::vector<BreakevenParameter> m_parameters;
    std::vector<BreakevenConstraint> m_constraints;
    std::vector<BreakevenOperand> m_operands;
    BreakevenFacts m_facts{};
};

} // namespace breakeven::detail
