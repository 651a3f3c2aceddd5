#include "core/study/Exclusion.h"

#include "core/study/TradeOffs.h"

#include <algorithm>

namespace breakeven {

Exclusion::Exclusion(const Study& study)
    : m_study(&study)
{
    Settings listed = study.setup.settings;
    try {
        for (const Parameter& parameter : study.setup.spec.space().parameters)
            listed.try_emplace(parameter.name, parameter.values);
        for (const QString& text : study.setup.constraints)
            m_constraints.emplace_back(text, study.space.names());
    } catch (const InputError&) { // NOLINT(bugprone-empty-catch): it is still being typed, and Run says what is wrong
    }
    for (const auto& [name, values] : listed) {
        if (const Parameter* knob = study.space.find(name); knob && knob->isKnob())
            m_listed.emplace_back(knob, std::set(values.begin(), values.end()));
    }
}

bool Exclusion::excludes(const Trial& trial) const
{
    if (exceedsLimit(m_study->setup, trial))
        return true;
    const QStringList& devices = m_study->setup.devices;
    if ((m_listed.empty() && m_constraints.empty()) || (!devices.isEmpty() && !devices.contains(trial.device)))
        return false;
    const auto isUnlisted = [&](const auto& entry) {
        const auto value = trial.config.find(entry.first->name);
        return value != trial.config.end() && entry.first->appliesTo(trial.config)
            && !entry.second.contains(value->second);
    };
    const auto isBroken = [&](const Expression& constraint) {
        try {
            return !constraint.holdsFor(trial.config);
        } catch (const ExpressionError&) {
            return true;
        }
    };
    return std::ranges::any_of(m_listed, isUnlisted) || std::ranges::any_of(m_constraints, isBroken);
}

} // namespace breakeven
