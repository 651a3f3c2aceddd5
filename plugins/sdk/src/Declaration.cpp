#include <breakeven/Declaration.h>

#include <algorithm>
#include <cmath>

namespace breakeven {
namespace {

using detail::Name;
using detail::Parameter;

Parameter named(const std::string& name, const std::string& summary, BreakevenRole role, const When& when = {})
{
    Parameter parameter;
    parameter.name = name;
    parameter.summary = summary;
    parameter.role = role;
    parameter.when = when;
    return parameter;
}

Parameter withIntegers(Parameter parameter, const Integers& values, int defaultValue)
{
    parameter.numbers.assign(values.listed.begin(), values.listed.end());
    parameter.number = defaultValue;
    parameter.listedOnly = values.listedOnly;
    parameter.minimum = values.minimum;
    parameter.maximum = values.maximum;
    return parameter;
}

Parameter withWords(Parameter parameter, const Words& values)
{
    parameter.type = BREAKEVEN_TEXT;
    parameter.words = values.listed;
    parameter.listedOnly = true;
    return parameter;
}

void requireSound(const Parameter& parameter, const std::vector<Parameter>& earlier, const detail::Place& place)
{
    const std::string& name = parameter.name;
    place.require(
        std::none_of(earlier.begin(), earlier.end(), [&](const Parameter& each) { return each.name == name; }),
        "there is a size or a knob " + name + " already");
    place.require(!parameter.words.empty() || !parameter.numbers.empty(), name + " has no values");
    const auto& listed = parameter.numbers;
    const bool isLegal = parameter.listedOnly
        ? std::count(listed.begin(), listed.end(), parameter.number) > 0
        : parameter.number >= parameter.minimum && parameter.number <= parameter.maximum;
    place.require(parameter.type == BREAKEVEN_TEXT || isLegal,
                  "the default of " + name + " is none of its legal values");
}

void assign(Parameter& parameter, const BreakevenValue& value)
{
    bool legal = false;
    if (parameter.type == BREAKEVEN_TEXT) {
        const auto& words = parameter.words;
        const auto found = value.text ? std::find(words.begin(), words.end(), value.text) : words.end();
        parameter.word = static_cast<std::size_t>(found - words.begin());
        legal = found != words.end();
    } else if (!value.text) {
        const double number = value.number;
        const auto& listed = parameter.numbers;
        parameter.number = number;
        legal = parameter.listedOnly ? std::count(listed.begin(), listed.end(), number) > 0
                                     : number >= parameter.minimum && number <= parameter.maximum;
        legal = legal && (parameter.type == BREAKEVEN_REAL || number == std::floor(number));
    }
    if (!legal)
        throw Invalid("the value of " + parameter.name + " is not a legal one");
}

} // namespace

Declaration::Declaration(detail::Declared& declared, const BreakevenBinding* binding)
    : m_declared(&declared)
    , m_binding(binding)
{
    if (binding && (binding->relativeTolerance > 0 || binding->absoluteTolerance > 0))
        declared.tolerance = {binding->relativeTolerance, binding->absoluteTolerance};
}

const Parameter& Declaration::addParameter(Parameter parameter, const detail::Place& place)
{
    if (!m_binding)
        requireSound(parameter, m_declared->parameters, place);
    for (std::size_t i = 0; m_binding && i < m_binding->settingCount; ++i) {
        if (parameter.name == m_binding->settings[i].name)
            assign(parameter, m_binding->settings[i].value);
    }
    return m_declared->parameters.emplace_back(std::move(parameter));
}

int Declaration::size(const Name& name, const Integers& values, int defaultValue, const std::string& summary)
{
    const Parameter parameter = withIntegers(named(name.text, summary, BREAKEVEN_SIZE), values, defaultValue);
    return static_cast<int>(addParameter(parameter, name.place).number);
}

int Declaration::size(const Name& name, const SameAs& other, const std::string& summary)
{
    for (Parameter parameter : m_declared->parameters) {
        if (parameter.name == other.name && parameter.type == BREAKEVEN_INTEGER) {
            parameter.name = name.text;
            parameter.summary = summary;
            parameter.follows = other.name;
            return static_cast<int>(addParameter(parameter, name.place).number);
        }
    }
    name.place.require(false, name.text + " follows " + other.name + ", which is no integer declared before it");
    return 0;
}

int Declaration::size(const Name& name, const Footprint& footprint, const std::string& summary)
{
    constexpr std::array<double, BREAKEVEN_FOOTPRINTS> usualBytes{0x1p15, 0x1p18, 0x1p23, 0x1p25};
    const double* const bytes = m_binding ? m_binding->footprintBytes : usualBytes.data();
    Parameter preset =
        withWords(named("footprint", "Sets " + name.text + " to fill L1, L2 or L3, or four times L3", BREAKEVEN_SIZE),
                  Words{{"tiny", "small", "medium", "large"}});
    preset.word = 1;
    const Footprint::Sizes sizes = footprint.sizes(bytes);
    const Integers values{{sizes.begin(), sizes.end()}, footprint.least(), footprint.most()};
    Parameter parameter = withIntegers(named(name.text, summary, BREAKEVEN_SIZE), values,
                                       sizes.at(addParameter(preset, name.place).word));
    parameter.follows = preset.name;
    const int size = static_cast<int>(addParameter(parameter, name.place).number);
    if (footprint.isCapped(size, bytes))
        remark("This footprint is capped below what the caches ask for, so that the largest takes under ten seconds.");
    return size;
}

double Declaration::size(const Name& name, Positive value, const std::string& summary)
{
    Parameter parameter = named(name.text, summary, BREAKEVEN_SIZE);
    parameter.type = BREAKEVEN_REAL;
    parameter.numbers = {value.defaultValue};
    parameter.number = value.defaultValue;
    parameter.minimum = std::numeric_limits<double>::min();
    parameter.maximum = std::numeric_limits<double>::max();
    return addParameter(parameter, name.place).number;
}

std::string Declaration::size(const Name& name, const Words& values, const std::string& summary)
{
    return values.listed.at(
        addParameter(withWords(named(name.text, summary, BREAKEVEN_SIZE), values), name.place).word);
}

int Declaration::knob(const Name& name, const Integers& values, int defaultValue, const std::string& summary,
                      const When& when)
{
    const Parameter parameter = withIntegers(named(name.text, summary, BREAKEVEN_KNOB, when), values, defaultValue);
    return static_cast<int>(addParameter(parameter, name.place).number);
}

std::string Declaration::knob(const Name& name, const Words& values, const std::string& summary, const When& when)
{
    return values.listed.at(
        addParameter(withWords(named(name.text, summary, BREAKEVEN_KNOB, when), values), name.place).word);
}

void Declaration::constrain(const std::string& expression, const std::string& reason)
{
    m_declared->constraints.emplace_back(expression, reason);
}

void Declaration::require(bool holds, const std::string& reason) const
{
    if (holds || !m_binding)
        return;
    const auto& parameters = m_declared->parameters;
    const auto isKnob = [](const Parameter& parameter) { return parameter.role == BREAKEVEN_KNOB; };
    if (std::any_of(parameters.begin(), parameters.end(), isKnob))
        throw Invalid(reason);
    throw InvalidSize(reason);
}

bool Declaration::isLoaded(const std::string& operand) const
{
    return m_binding && std::count(m_binding->loaded, m_binding->loaded + m_binding->loadedCount, operand) > 0;
}

void Declaration::work(Work ofOneCall)
{
    m_declared->work = std::move(ofOneCall);
}

void Declaration::launches(double count)
{
    m_declared->launches = count;
}

void Declaration::footprint(double bytes)
{
    m_declared->footprintBytes = bytes;
}

void Declaration::access(Access pattern)
{
    m_declared->access = pattern;
}

void Declaration::remark(std::string sentence)
{
    m_declared->remark = std::move(sentence);
}

void Declaration::scratch(double bytes)
{
    m_declared->scratchBytes += bytes;
}

void Declaration::roundings(double count)
{
    m_declared->roundings = count;
}

void Declaration::tolerance(Tolerance allowed)
{
    m_declared->tolerance = m_declared->tolerance.value_or(allowed);
}

void Declaration::prepare(Step step)
{
    m_declared->prepare = std::move(step);
}

void Declaration::layout(Step pack, Step unpack)
{
    m_declared->pack = std::move(pack);
    m_declared->unpack = std::move(unpack);
}

void Declaration::measure(Step step, detail::Place place)
{
    place.require(!m_declared->call, "measure is called a second time; put all launches of a step into one");
    m_declared->call = std::move(step);
}

void Declaration::reference(Step step, double scratchBytes)
{
    m_declared->references.push_back(std::move(step));
    m_declared->referenceBytes = std::max(m_declared->referenceBytes, scratchBytes);
}

void Declaration::check(std::function<std::string()> findFault)
{
    m_declared->check = std::move(findFault);
}

void Declaration::error(std::function<double()> estimate)
{
    m_declared->error = std::move(estimate);
}

std::size_t Declaration::addOperand(const Name& name, BreakevenElement element, BreakevenAccess access,
                                    const std::vector<std::int64_t>& extents)
{
    const auto& earlier = m_declared->operands;
    name.place.require(
        std::none_of(earlier.begin(), earlier.end(), [&](const auto& each) { return each.name == name.text; }),
        "there is an operand " + name.text + " already");
    name.place.require(!m_binding
                           || std::all_of(extents.begin(), extents.end(), [](std::int64_t each) { return each >= 0; }),
                       "an extent of " + name.text + " is negative");
    const std::size_t index = earlier.size();
    detail::Operand& operand = m_declared->operands.emplace_back();
    operand.name = name.text;
    operand.layout.element = element;
    operand.layout.access = access;
    operand.layout.rank = static_cast<int>(extents.size());
    std::copy(extents.begin(), extents.end(), operand.layout.extents);
    if (m_binding && std::count(m_binding->expected, m_binding->expected + m_binding->expectedCount, name.text) > 0)
        operand.layout.hasReference = 1;
    if (m_binding && m_binding->memory)
        operand.memory = m_binding->memory[index];
    return index;
}

} // namespace breakeven
