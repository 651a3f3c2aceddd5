#include "core/loopanalysis/analyser/Accesses.h"

#include "core/loopanalysis/analyser/Types.h"
#include "core/loopanalysis/analyser/Uses.h"
#include <clang/AST/ASTContext.h>

namespace breakeven::analyser {

using namespace clang;

const VarDecl* variableIn(const Expr* given)
{
    const auto* name = dyn_cast<DeclRefExpr>(given->IgnoreParens());
    return name ? dyn_cast<VarDecl>(name->getDecl()) : nullptr;
}

bool isPointerOrArray(QualType type)
{
    return type->isArrayType() || isContainer(type) || (type->isPointerType() && !type->isFunctionPointerType());
}

const Expr* subscripted(const Expr* given)
{
    const auto* call = dyn_cast<CXXOperatorCallExpr>(given);
    return call && call->getOperator() == OO_Subscript && isContainer(call->getArg(0)->getType()) ? call->getArg(0)
                                                                                                  : nullptr;
}

const Expr* calledOn(const Expr* given, std::initializer_list<StringRef> methods)
{
    const auto* call = dyn_cast<CXXMemberCallExpr>(given->IgnoreUnlessSpelledInSource());
    return call && call->getMethodDecl() && isContainer(call->getObjectType())
            && llvm::is_contained(methods, call->getMethodDecl()->getNameAsString())
        ? call->getImplicitObjectArgument()
        : nullptr;
}

bool isAccess(const Expr* given)
{
    const auto* unary = dyn_cast<UnaryOperator>(given);
    const auto* member = dyn_cast<MemberExpr>(given);
    return isa<ArraySubscriptExpr>(given) || subscripted(given) || (unary && unary->getOpcode() == UO_Deref)
        || (member && (member->isArrow() || isAccess(member->getBase()->IgnoreParens())));
}

bool isContainerReference(const VarDecl* variable, const Expr* bound)
{
    return variable->getType()->isReferenceType() && isContainer(variable->getType())
        && variableIn(bound->IgnoreImpCasts());
}

bool isNull(const Expr* pointer, const ASTContext& context)
{
    const Expr* bare = pointer->IgnoreParenCasts();
    return isa<CXXNullPtrLiteralExpr, GNUNullExpr>(bare)
        || (isa<IntegerLiteral>(bare) && bare->EvaluateKnownConstInt(context) == 0);
}

bool isStraight(const Stmt* statement)
{
    const auto* binary = dyn_cast<BinaryOperator>(statement);
    const auto* unary = dyn_cast<UnaryOperator>(statement);
    return isa<Expr, DeclStmt, ReturnStmt>(statement)
        && !isa<AbstractConditionalOperator, StmtExpr, LambdaExpr>(statement)
        && !(binary && (binary->isLogicalOp() || binary->isAssignmentOp()))
        && !(unary && unary->isIncrementDecrementOp())
        && !(isa<DeclStmt>(statement) && !cast<DeclStmt>(statement)->isSingleDecl())
        && llvm::all_of(partsOf(statement), isStraight);
}

bool readsMemory(const Stmt* statement)
{
    return (isa<Expr>(statement) && isAccess(cast<Expr>(statement))) || llvm::any_of(partsOf(statement), readsMemory);
}

} // namespace breakeven::analyser
