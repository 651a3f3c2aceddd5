#pragma once

#include "core/loopanalysis/analyser/Writer.h"
#include <clang/AST/StmtOpenMP.h>

namespace breakeven::analyser {

/// The variables of a worksharing loop of which each thread has its own, and whether their values differ. `parallel` is
/// null if a caller begins the region.
json::Array threadDataOf(const clang::Stmt* loop, const clang::OMPExecutableDirective* parallel, const Uses& uses,
                         Writer& writer);

} // namespace breakeven::analyser
