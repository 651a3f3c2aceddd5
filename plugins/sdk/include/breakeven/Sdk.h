// The one header that a kernel includes.
#pragma once

#include <breakeven/Grids.h>
#include <breakeven/Kernel.h>
#include <breakeven/Loops.h>
#include <breakeven/Noise.h>
#include <breakeven/Registry.h>
#include <breakeven/Teams.h>

// NOLINTBEGIN(bugprone-macro-parentheses): `function` names a template, and `body` is a statement
#define BREAKEVEN_DETAIL_REGISTER(function, body, ...)                                                                 \
    template <class Space>                                                                                             \
    struct BreakevenDeclare_##function                                                                                 \
    {                                                                                                                  \
        static void run(::breakeven::Declaration& declaration)                                                         \
        {                                                                                                              \
            ::breakeven::Kernel<Space> kernel(declaration);                                                            \
            body;                                                                                                      \
        }                                                                                                              \
    };                                                                                                                 \
    [[maybe_unused]] static const bool breakevenRegistered_##function = ::breakeven::detail::registerKernel(           \
        &::breakeven::detail::onBackend<BreakevenDeclare_##function, ::breakeven::Declaration>, #function,             \
        __VA_ARGS__)

/// Registers `template <class Space, class Real> void function(breakeven::Kernel<Space>&)` under its own name,
/// with a size `precision`. Then come a one-line summary and, optionally, the dwarf that it belongs to.
#define BREAKEVEN_KERNEL(function, ...)                                                                                \
    BREAKEVEN_DETAIL_REGISTER(function,                                                                                \
                              (kernel.size("precision", ::breakeven::Words{{"float32", "float64"}}) == "float32"       \
                                   ? function<Space, float>(kernel)                                                    \
                                   : function<Space, double>(kernel)),                                                 \
                              __VA_ARGS__)

/// Likewise for `template <class Space> void function(breakeven::Kernel<Space>&)`, which has one precision.
#define BREAKEVEN_PLAIN_KERNEL(function, ...) BREAKEVEN_DETAIL_REGISTER(function, function<Space>(kernel), __VA_ARGS__)
// NOLINTEND(bugprone-macro-parentheses)
