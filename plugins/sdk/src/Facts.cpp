#include "Facts.h"

#include <array>

namespace breakeven::detail {

const BreakevenFacts* Facts::view(const Declared& declared)
{
    constexpr std::array accessNames{"", "streaming", "reduction", "gather"};
    *this = {};
    for (const Parameter& parameter : declared.parameters)
        m_parameters.push_back(view(parameter));
    for (const auto& [expression, reason] : declared.constraints)
        m_constraints.push_back({expression.c_str(), reason.c_str()});
    for (const Operand& operand : declared.operands)
        m_operands.emplace_back(operand.layout).name = operand.name.c_str();
    m_facts = {m_parameters.data(),
               m_parameters.size(),
               m_constraints.data(),
               m_constraints.size(),
               m_operands.data(),
               m_operands.size(),
               declared.work.flops,
               declared.work.bytes,
               declared.scratchBytes,
               declared.referenceBytes,
               declared.work.items,
               declared.work.itemName.c_str(),
               declared.remark.c_str(),
               declared.check || declared.referenceInParts ? 1 : 0,
               declared.launches,
               declared.footprintBytes,
               accessNames.at(static_cast<std::size_t>(declared.access)),
               0,
               0};
    return &m_facts;
}

BreakevenParameter Facts::view(const Parameter& parameter)
{
    const auto& values = keep(parameter.numbers, parameter.words);
    const auto& whenValues = keep({}, parameter.when.values);
    const char* word = parameter.type == BREAKEVEN_TEXT ? parameter.words[parameter.word].c_str() : nullptr;
    return {parameter.name.c_str(),
            parameter.summary.c_str(),
            parameter.role,
            parameter.type,
            values.data(),
            values.size(),
            {word, parameter.number},
            parameter.listedOnly ? 1 : 0,
            parameter.minimum,
            parameter.maximum,
            parameter.follows.c_str(),
            parameter.when.name.c_str(),
            whenValues.data(),
            whenValues.size()};
}

const std::vector<BreakevenValue>& Facts::keep(const std::vector<double>& numbers,
                                               const std::vector<std::string>& words)
{
    std::vector<BreakevenValue>& values = m_values.emplace_back();
    for (const double number : numbers)
        values.push_back({nullptr, number});
    for (const std::string& word : words)
        values.push_back({word.c_str(), 0});
    return values;
}

} // namespace breakeven::detail
