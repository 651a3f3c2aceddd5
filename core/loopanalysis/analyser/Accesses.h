// The forms in which host code names an array or reaches into one.
#pragma once

#include <clang/AST/ExprCXX.h>

namespace breakeven::analyser {

/// Null unless the expression is a variable's name.
const clang::VarDecl* variableIn(const clang::Expr* given);
bool isPointerOrArray(clang::QualType type);
/// The container of `u[i]`; null for anything else.
const clang::Expr* subscripted(const clang::Expr* given);
/// The container of a call of one of those methods; null for anything else.
const clang::Expr* calledOn(const clang::Expr* given, std::initializer_list<llvm::StringRef> methods);
bool isAccess(const clang::Expr* given);
bool isContainerReference(const clang::VarDecl* variable, const clang::Expr* bound);
bool isNull(const clang::Expr* pointer, const clang::ASTContext& context);
/// All of it is evaluated, and nothing in it changes a variable.
bool isStraight(const clang::Stmt* statement);
bool readsMemory(const clang::Stmt* statement);

} // namespace breakeven::analyser
