#include "core/costmodel/Encoding.h"

#include <cmath>
#include <set>

namespace breakeven {
namespace {

std::set<Value> valuesInPlay(const Study& study, const Parameter& parameter)
{
    std::set<Value> values;
    if (const auto set = study.setup.settings.find(parameter.name); set != study.setup.settings.end())
        values.insert(set->second.begin(), set->second.end());
    else if (parameter.isKnob())
        values.insert(parameter.values.begin(), parameter.values.end());
    else if (parameter.follows.isEmpty())
        values.insert(parameter.defaultValue);
    const Footprints& footprints = study.space.footprints;
    if (const auto set = study.setup.settings.find(Footprints::setting);
        set != study.setup.settings.end() && parameter.name == footprints.size) {
        for (const auto& [precision, sizes] : footprints.byPrecision) {
            for (const Value& name : set->second)
                values.insert(sizes.at(Footprints::names().indexOf(name.text())));
        }
    }
    for (const Trial& trial : study.trials) {
        if (const auto entry = trial.config.find(parameter.name); entry != trial.config.end())
            values.insert(entry->second);
    }
    return values;
}

ModelInput inputFor(const Parameter& parameter, const std::set<Value>& values)
{
    ModelInput input;
    input.name = parameter.name;
    input.follows = parameter.follows;
    input.isSize = !parameter.isKnob();
    input.varies = values.size() > 1 || !parameter.follows.isEmpty();
    input.whenName = parameter.whenName;
    for (const Value& value : parameter.whenValues)
        input.whenWords << value.text();
    std::vector<double> numbers;
    for (const Value& value : values) {
        if (value.isNumber())
            numbers.push_back(value.number());
    }
    if (parameter.type == ValueType::Word || numbers.empty()) {
        for (const Value& value : parameter.values)
            input.words << value.text();
        return input;
    }
    const double least = std::min(numbers.front(), parameter.minimum);
    input.shift = least > 0 ? 0 : 1 - least;
    const double low = std::log(numbers.front() + input.shift);
    const double high = std::log(numbers.back() + input.shift);
    input.centre = (low + high) / 2;
    // A narrow range of sizes is not stretched, or a size just outside it would look very far away.
    input.scale = std::max((high - low) / 2, input.isSize ? 1.0 : 0.5);
    input.measured = {numbers.front(), numbers.back()};
    input.fallback = numbers.front();
    return input;
}

double featureOf(const ModelInput& input, const Config& config)
{
    auto entry = config.find(input.name);
    if (entry == config.end())
        entry = config.find(input.follows);
    const double number = entry != config.end() && entry->second.isNumber() ? entry->second.number() : input.fallback;
    return (std::log(std::max(number + input.shift, Encoding::smallest)) - input.centre) / input.scale;
}

} // namespace

Encoding Encoding::of(const Study& study)
{
    Encoding encoding;
    ModelInput& device = encoding.inputs.emplace_back();
    device.name = "device";
    for (const Device& each : study.devices)
        device.words << each.id;
    for (const Parameter& parameter : study.space.parameters) {
        if (const std::set<Value> values = valuesInPlay(study, parameter); !values.empty())
            encoding.inputs.push_back(inputFor(parameter, values));
    }
    return encoding;
}

int Encoding::width() const
{
    int sum = 0;
    for (const ModelInput& input : inputs)
        sum += input.width();
    return sum;
}

std::vector<double> Encoding::encode(const QString& device, const Config& config) const
{
    const auto wordOf = [&](const QString& name) {
        const auto entry = config.find(name);
        return entry == config.end() ? QString() : entry->second.text();
    };
    std::vector<double> features;
    for (const ModelInput& input : inputs) {
        const double gate = input.whenName.isEmpty() || input.whenWords.contains(wordOf(input.whenName)) ? 1 : 0;
        if (input.isNumber())
            features.push_back(gate * featureOf(input, config));
        const QString chosen = &input == &inputs.front() ? device : wordOf(input.name);
        for (const QString& word : input.words)
            features.push_back(word == chosen ? gate : 0);
    }
    return features;
}

std::vector<double> Encoding::gates() const
{
    std::vector<std::pair<const ModelInput*, QString>> features;
    for (const ModelInput& input : inputs) {
        for (int i = 0; i < input.width(); ++i)
            features.emplace_back(&input, input.words.value(i));
    }
    std::vector<double> matrix;
    for (const auto& [decider, word] : features) {
        for (const auto& gated : features)
            matrix.push_back(gated.first->whenName == decider->name && gated.first->whenWords.contains(word) ? 1 : 0);
    }
    for (const auto& gated : features)
        matrix.push_back(gated.first->whenName.isEmpty() ? 1 : 0);
    return matrix;
}

std::vector<bool> Encoding::perFeature(bool ModelInput::* member) const
{
    std::vector<bool> flags;
    for (const ModelInput& input : inputs)
        flags.insert(flags.end(), input.width(), input.*member);
    return flags;
}

} // namespace breakeven
