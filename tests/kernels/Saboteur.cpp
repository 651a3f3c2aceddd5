// Stands in for the plugin REAL_PLUGIN, and spoils one element of an output between the call and its check.
// PLANT is the output's name and how far along it the element lies, such as "c 0.5".
#include <breakeven/Elements.h>
#include <breakeven/plugin.h>

#include <cmath>
#include <cstdlib>
#include <dlfcn.h>
#include <sstream>
#include <vector>

namespace {

const BreakevenPlugin* real = nullptr;
std::vector<BreakevenMemory> memory;

BreakevenStatus bindAndRemember(BreakevenInstance* instance, const BreakevenBinding* binding)
{
    const BreakevenStatus status = real->bind(instance, binding);
    if (status == BREAKEVEN_OK && binding->memory)
        memory.assign(binding->memory, binding->memory + real->facts(instance)->operandCount);
    return status;
}

/// By one, or by a hundredth of a usual value.
template <class T>
void spoil(T* values, double count, double share)
{
    double mean = 0;
    for (std::size_t i = 0; i < static_cast<std::size_t>(count); ++i)
        mean += std::abs(static_cast<double>(values[i])) / count;
    T& victim = values[static_cast<std::size_t>(share * (count - 1))];
    victim = static_cast<T>(victim + (std::is_integral_v<T> ? 1 : mean / 100));
}

BreakevenStatus spoilAndVerify(BreakevenInstance* instance)
{
    std::string name;
    double share = 0;
    const char* const plant = std::getenv("PLANT");
    std::istringstream(plant ? plant : "") >> name >> share;
    for (std::size_t i = 0; i < memory.size(); ++i) {
        if (const BreakevenOperand& operand = real->facts(instance)->operands[i]; operand.name == name)
            breakeven::detail::visitElements(operand.element, memory[i].result, [&](auto* values) {
                spoil(values, breakeven::detail::elementCount(operand), share);
            });
    }
    return real->verify(instance);
}

} // namespace

const BreakevenPlugin* breakevenPlugin()
{
    real = reinterpret_cast<decltype(&breakevenPlugin)>(dlsym(dlopen(REAL_PLUGIN, RTLD_NOW), "breakevenPlugin"))();
    static BreakevenPlugin wrapped = *real;
    wrapped.bind = bindAndRemember;
    wrapped.verify = spoilAndVerify;
    return &wrapped;
}
