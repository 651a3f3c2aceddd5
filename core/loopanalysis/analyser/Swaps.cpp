#include "core/loopanalysis/analyser/Swaps.h"

#include "core/loopanalysis/analyser/Accesses.h"
#include "core/loopanalysis/analyser/Types.h"

namespace breakeven::analyser {
namespace {

using namespace clang;

/// Two vectors exchange their memory, as two pointers do.
bool holdsByAddress(const Expr* given)
{
    const CXXRecordDecl* record = given->getType()->getAsCXXRecordDecl();
    return variableIn(given)
        && (given->getType()->isPointerType() || (isContainer(given->getType()) && record->getName() == "vector"));
}

bool isStandardSwap(const CallExpr* call)
{
    const FunctionDecl* callee = call->getDirectCallee();
    return callee && callee->getNameAsString() == "swap" && callee->isInStdNamespace() && call->getNumArgs() == 2;
}

/// In a helper: one of the caller's pointers, or a local one that holds it meanwhile.
bool isSlot(const Expr* given)
{
    given = given->IgnoreParenCasts();
    if (const auto* unary = dyn_cast<UnaryOperator>(given); unary && unary->getOpcode() == UO_Deref)
        return given->getType()->isPointerType()
            && isa_and_nonnull<ParmVarDecl>(variableIn(unary->getSubExpr()->IgnoreImpCasts()));
    const VarDecl* variable = variableIn(given);
    return variable && variable->hasLocalStorage() && given->getType()->isPointerType()
        && isa<ParmVarDecl>(variable) == variable->getType()->isReferenceType();
}

bool onlyMovesSlots(const Stmt* statement)
{
    if (const auto* block = dyn_cast<CompoundStmt>(statement))
        return llvm::all_of(block->body(), onlyMovesSlots);
    if (const auto* declarations = dyn_cast<DeclStmt>(statement)) {
        return llvm::all_of(declarations->decls(), [](const Decl* each) {
            const auto* variable = dyn_cast<VarDecl>(each);
            return variable && variable->hasLocalStorage() && variable->getType()->isPointerType()
                && (!variable->getInit() || isSlot(variable->getInit()));
        });
    }
    if (const auto* call = dyn_cast<CallExpr>(statement))
        return isStandardSwap(call) && llvm::all_of(call->arguments(), isSlot);
    const auto* binary = dyn_cast<BinaryOperator>(statement);
    return binary && binary->getOpcode() == BO_Assign && isSlot(binary->getLHS()) && isSlot(binary->getRHS());
}

/// The caller's pointer behind an argument of a helper, or else the argument.
const Expr* withoutAddress(const Expr* argument)
{
    const auto* address = dyn_cast<UnaryOperator>(argument->IgnoreParenCasts());
    return address && address->getOpcode() == UO_AddrOf ? address->getSubExpr() : argument;
}

} // namespace

std::vector<const Expr*> swappedBy(const CallExpr* call)
{
    const FunctionDecl* callee = call->getDirectCallee();
    std::vector<const Expr*> swapped(call->arg_begin(), call->arg_end());
    if (const Expr* vector = calledOn(call, {"swap"}))
        swapped.push_back(vector);
    else if (callee && !isa<CXXMethodDecl>(callee) && callee->hasBody() && onlyMovesSlots(callee->getBody()))
        llvm::transform(swapped, swapped.begin(), withoutAddress);
    else if (!isStandardSwap(call))
        return {};
    return llvm::all_of(swapped, holdsByAddress) ? swapped : std::vector<const Expr*>();
}

} // namespace breakeven::analyser
