#pragma once

#include <clang/AST/Expr.h>

#include <vector>

namespace breakeven::analyser {

/// The pointers or vectors among which a call passes their memory round, if that is all it does. It may be `std::swap`,
/// or a helper such as `swap(&u, &v)` or `rotate(&before, &now, &next)`. Empty for any other call.
std::vector<const clang::Expr*> swappedBy(const clang::CallExpr* call);

} // namespace breakeven::analyser
