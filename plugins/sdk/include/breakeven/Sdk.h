// The one header that a kernel includes.
#pragma once

#include <breakeven/Kernel.h>
#include <breakeven/Registry.h>
#include <breakeven/Teams.h>

/// Registers `template <class Space, class Real> void function(breakeven::Kernel<Space>&)` under its own name,
/// with a size `precision`. Then come a one-line summary and, optionally, the dwarf that it belongs to.
// NOLINTBEGIN(bugprone-macro-parentheses): `function` names a template
#define BREAKEVEN_KERNEL(function, ...)                                                                                \
    template <class Space>                                                                                             \
    struct BreakevenDeclare_##function                                                                                 \
    {                                                                                                                  \
        static void run(::breakeven::Declaration& declaration)                                                         \
        {                                                                                                              \
            ::breakeven::Kernel<Space> kernel(declaration);                                                            \
            if (kernel.size("precision", ::breakeven::Words{{"float32", "float64"}}) == "float32")                     \
                function<Space, float>(kernel);                                                                        \
            else                                                                                                       \
                function<Space, double>(kernel);                                                                       \
        }                                                                                                              \
    };                                                                                                                 \
    [[maybe_unused]] static const bool breakevenRegistered_##function = ::breakeven::detail::registerKernel(           \
        &::breakeven::detail::onBackend<BreakevenDeclare_##function, ::breakeven::Declaration>, #function,             \
        __VA_ARGS__)
// NOLINTEND(bugprone-macro-parentheses)
