#pragma once

#include <breakeven/Declaration.h>

namespace breakeven::detail {

/// Runs a kernel's function for a back end; false if the plugin was not built for it.
using Declare = bool (*)(const std::string& backend, Declaration& declaration);

bool registerKernel(Declare declare, const char* name, const char* summary, const char* dwarf = "") noexcept;

/// Written by breakeven_add_plugin into a source file of each plugin.
struct BuildFacts
{
    const char* sourceHash;
    const char* compiler;
    const char* flags;
};

const BreakevenPlugin* exportPlugin(const BuildFacts& build);

} // namespace breakeven::detail
