// The plugin's side of the C interface: exceptions stop here.
#include "Facts.h"
#include "Verify.h"

#include <breakeven/Elements.h>
#include <breakeven/Registry.h>

#include <random>

struct BreakevenInstance
{
    breakeven::detail::Declare declare;
    std::string backend;
    breakeven::detail::Declared declared;
    breakeven::detail::Facts facts;
    const BreakevenFacts* factsView = nullptr;
    std::string message;
};

namespace breakeven::detail {
namespace {

struct Registry
{
    std::vector<BreakevenKernel> kernels;
    std::vector<Declare> functions;
};

Registry& registry()
{
    static Registry instance;
    return instance;
}

template <class Action>
BreakevenStatus guarded(BreakevenInstance* instance, const Action& action)
{
    const auto fail = [instance](BreakevenStatus status, const char* message) {
        instance->message = message;
        return status;
    };
    try {
        action();
        return BREAKEVEN_OK;
    } catch (const InvalidSize& error) {
        return fail(BREAKEVEN_INVALID_SIZE, error.what());
    } catch (const Invalid& error) {
        return fail(BREAKEVEN_INVALID_KNOBS, error.what());
    } catch (const std::bad_alloc&) {
        return fail(BREAKEVEN_INVALID_KNOBS, "out of memory");
    } catch (const std::exception& error) {
        return fail(BREAKEVEN_FAILED, error.what());
    } catch (...) {
        return fail(BREAKEVEN_FAILED, "the kernel threw something that is no std::exception");
    }
}

BreakevenStatus bindConfig(BreakevenInstance* instance, const BreakevenBinding* binding)
{
    return guarded(instance, [&] {
        instance->factsView = nullptr;
        instance->declared = {};
        Declaration declaration(instance->declared, binding);
        if (!instance->declare(instance->backend, declaration))
            throw std::runtime_error("the plugin was not built for " + instance->backend);
        if (!instance->declared.call)
            throw std::logic_error("the kernel has nothing to measure");
        instance->factsView = instance->facts.view(instance->declared);
    });
}

void fillRandomly(const Operand& operand, std::size_t seed)
{
    std::minstd_rand random(seed + 1);
    const auto count = static_cast<std::size_t>(elementCount(operand.layout));
    const std::size_t stride = elementBytes(operand.layout);
    char* const first = static_cast<char*>(operand.memory.original);
    for (const BreakevenMember& member : membersOf(operand.layout)) {
        const double integers = member.element == BREAKEVEN_BOOL ? 2 : member.element == BREAKEVEN_INT8 ? 128 : 256;
        const std::size_t numbers = numbersIn(member);
        visitElements(member.element, nullptr, [&](auto* type) {
            using Number = std::remove_pointer_t<decltype(type)>;
            for (std::size_t i = 0; i < count; ++i) {
                std::generate_n(reinterpret_cast<Number*>(first + i * stride + member.offset), numbers, [&] {
                    const double unit = static_cast<double>(random()) / std::minstd_rand::modulus;
                    return static_cast<Number>(std::is_integral_v<Number> ? integers * unit : 0.5 + unit);
                });
            }
        });
    }
}

BreakevenStatus fill(BreakevenInstance* instance, std::size_t index)
{
    return guarded(instance, [&] {
        const Operand& operand = instance->declared.operands.at(index);
        if (operand.fill)
            operand.fill();
        else
            fillRandomly(operand, index);
    });
}

template <Step Declared::* Member>
BreakevenStatus runStep(BreakevenInstance* instance)
{
    const Step& step = instance->declared.*Member;
    return step ? guarded(instance, step) : BREAKEVEN_OK;
}

BreakevenStatus reference(BreakevenInstance* instance)
{
    return guarded(instance, [&] {
        for (const Step& step : instance->declared.references)
            step();
    });
}

BreakevenStatus verify(BreakevenInstance* instance)
{
    const BreakevenStatus status = guarded(instance, [&] {
        const Verification found = verifyOutputs(instance->declared);
        instance->message = found.fault;
        instance->facts.setError(found.relativeError);
    });
    return status == BREAKEVEN_OK && !instance->message.empty() ? BREAKEVEN_WRONG_RESULT : status;
}

BreakevenInstance* create(std::size_t kernel, const char* backend)
{
    return new BreakevenInstance{registry().functions[kernel], backend, {}, {}, nullptr, {}};
}

} // namespace

bool registerKernel(Declare declare, const char* name, const char* summary, const char* dwarf) noexcept
{
    registry().kernels.push_back({name, summary, dwarf});
    registry().functions.push_back(declare);
    return true;
}

const BreakevenPlugin* exportPlugin(const BuildFacts& build)
{
    static const BreakevenPlugin plugin{
        BREAKEVEN_ABI,
        sizeof(BreakevenPlugin),
        sizeof(BreakevenFacts),
        build.sourceHash,
        build.compiler,
        build.flags,
        registry().kernels.data(),
        registry().kernels.size(),
        &create,
        [](BreakevenInstance* instance) { delete instance; },
        [](BreakevenInstance* instance) { return instance->message.c_str(); },
        [](BreakevenInstance* instance) { return instance->factsView; },
        [](BreakevenInstance* instance) { return bindConfig(instance, nullptr); },
        &bindConfig,
        &fill,
        &runStep<&Declared::prepare>,
        &runStep<&Declared::pack>,
        &runStep<&Declared::call>,
        &runStep<&Declared::unpack>,
        &reference,
        &verify,
    };
    return &plugin;
}

} // namespace breakeven::detail
