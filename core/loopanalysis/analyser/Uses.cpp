#include "core/loopanalysis/analyser/Uses.h"

#include "core/loopanalysis/analyser/Accesses.h"
#include <clang/AST/ASTContext.h>
#include <clang/AST/DeclTemplate.h>
#include <clang/AST/StmtCXX.h>
#include <clang/AST/StmtOpenMP.h>
#include <clang/Basic/SourceManager.h>
#include <llvm/Support/SaveAndRestore.h>

namespace breakeven::analyser {

using namespace clang;

std::vector<const Stmt*> partsOf(const Stmt* statement)
{
    if (const auto* directive = dyn_cast<OMPExecutableDirective>(statement))
        return directive->hasAssociatedStmt() ? std::vector{directive->getRawStmt()} : std::vector<const Stmt*>();
    std::vector<const Stmt*> parts;
    llvm::copy_if(statement->children(), std::back_inserter(parts), std::identity());
    return parts;
}

bool isOfLibrary(const FunctionDecl* function)
{
    return function->getBuiltinID() != 0 || StringRef(function->getNameAsString()).starts_with("MPI_")
        || function->getASTContext().getSourceManager().isInSystemHeader(function->getLocation());
}

namespace {

bool maySkip(const Stmt* whole, const Stmt* part)
{
    if (const auto* loop = dyn_cast<ForStmt>(whole))
        return part == loop->getBody() || part == loop->getInc();
    const auto* binary = dyn_cast<BinaryOperator>(whole);
    const bool chooses =
        isa<IfStmt, WhileStmt, AbstractConditionalOperator>(whole) || (binary && binary->isLogicalOp());

    return chooses ? part != partsOf(whole).front()
                   : isa<SwitchCase, SwitchStmt, DoStmt, CXXForRangeStmt, CXXTryStmt, LambdaExpr>(whole);
}

} // namespace

Uses::Uses(const ASTContext& context, bool isPartial)
    : m_sources(&context.getSourceManager())
    , m_isPartial(isPartial)
{
    for (const Decl* declaration : context.getTranslationUnitDecl()->decls())
        visit(declaration);
}

void Uses::visit(const Decl* declaration)
{
    if (m_sources->isInSystemHeader(declaration->getLocation()))
        return;
    if (const auto* function = dyn_cast<FunctionDecl>(declaration)) {
        if (!function->doesThisDeclarationHaveABody() || function->isDependentContext())
            return;
        m_hasMain |= function->isMain();
        if (m_sources->isInMainFile(function->getLocation()))
            m_functions.push_back(function);
        m_function = function->getCanonicalDecl();
        visit(function->getBody());
    } else if (const auto* functions = dyn_cast<FunctionTemplateDecl>(declaration)) {
        for (const FunctionDecl* instance : functions->specializations())
            visit(instance);
    } else if (const auto* classes = dyn_cast<ClassTemplateDecl>(declaration)) {
        for (const ClassTemplateSpecializationDecl* instance : classes->specializations())
            visit(instance);
    } else if (const auto* scope = dyn_cast<DeclContext>(declaration)) {
        for (const Decl* member : scope->decls())
            visit(member);
    }
}

unsigned Uses::offsetOf(SourceLocation place) const
{
    return m_sources->getFileOffset(m_sources->getExpansionLoc(place));
}

Uses::Record* Uses::note(const Expr* reference, SourceLocation place, bool isWrite)
{
    const auto* name = dyn_cast<DeclRefExpr>(reference->IgnoreParens());
    if (!name)
        return nullptr;
    Record& record = m_records[name->getDecl()->getCanonicalDecl()];
    record.writtenUntil[offsetOf(place) + (isWrite ? 1 : 0)] = isWrite ? m_branchEnd : 0;
    return &record;
}

void Uses::visitCall(const CallExpr* call)
{
    const FunctionDecl* function = call->getDirectCallee()->getDefinition();
    for (unsigned i = 0; i < call->getNumArgs(); ++i) {
        if (function && i < function->getNumParams())
            m_records[function->getParamDecl(i)].sources.push_back(call->getArg(i));
        visit(call->getArg(i));
    }
}

/// A system function, such as scanf, is taken not to keep an address that it is given.
void Uses::noteChanges(const Stmt* statement)
{
    std::vector<const Expr*> targets;
    const auto* call = dyn_cast<CallExpr>(statement);
    if (const auto* binary = dyn_cast<BinaryOperator>(statement); binary && binary->isAssignmentOp())
        targets = {binary->getLHS()};
    else if (const auto* step = dyn_cast<UnaryOperator>(statement); step && step->isIncrementDecrementOp())
        targets = {step->getSubExpr()};
    else if (call && call->getDirectCallee() && m_sources->isInSystemHeader(call->getDirectCallee()->getLocation()))
        targets.assign(call->arg_begin(), call->arg_end());
    for (const Expr* target : targets) {
        const auto* address = dyn_cast<UnaryOperator>(target->IgnoreParenCasts());
        const auto* name = dyn_cast<DeclRefExpr>(
            (address && address->getOpcode() == UO_AddrOf ? address->getSubExpr() : target)->IgnoreParens());
        if (!name)
            continue;
        const Stmt* whole = m_outerLoop ? m_outerLoop : statement;
        Record& record = m_records[name->getDecl()->getCanonicalDecl()];
        record.changes.emplace_back(offsetOf(whole->getBeginLoc()), offsetOf(whole->getEndLoc()) + 1);
        record.isLoose |= !m_sources->isInMainFile(whole->getBeginLoc());
        m_changing.insert(name);
    }
}

void Uses::visit(const Stmt* statement)
{
    const bool isLoop = isa<ForStmt, WhileStmt, DoStmt, CXXForRangeStmt>(statement);
    const llvm::SaveAndRestore loop(m_outerLoop, isLoop && !m_outerLoop ? statement : m_outerLoop);
    noteChanges(statement);
    const llvm::SaveAndRestore inData(m_isInDataRegion, m_isInDataRegion || isa<OMPTargetDataDirective>(statement));
    const llvm::SaveAndRestore inDirective(m_isInDirective, m_isInDirective || isa<OMPExecutableDirective>(statement));
    if (const auto* directive = dyn_cast<OMPExecutableDirective>(statement)) {
        m_hasTarget |= isOpenMPTargetExecutionDirective(directive->getDirectiveKind());
        addNamedBy<OMPPrivateClause>(directive, m_inDirective);
        addNamedBy<OMPFirstprivateClause>(directive, m_inDirective);
        addNamedBy<OMPLastprivateClause>(directive, m_inDirective);
        addNamedBy<OMPReductionClause>(directive, m_inDirective);
        if (const auto* usual = directive->getSingleClause<OMPDefaultClause>(); usual
            && !llvm::is_contained({llvm::omp::OMP_DEFAULT_shared, llvm::omp::OMP_DEFAULT_none},
                                   usual->getDefaultKind()))
            m_inDirective.insert(m_function);
    }
    if (const auto* declarations = dyn_cast<DeclStmt>(statement); declarations && m_isInDirective)
        m_inDirective.insert(declarations->decl_begin(), declarations->decl_end());
    if (const auto* call = dyn_cast<CallExpr>(statement); call && call->getDirectCallee()) {
        m_asksForThreadNumber |= call->getDirectCallee()->getNameAsString() == "omp_get_thread_num";
        m_entersData |= m_isInDataRegion && call->getDirectCallee()->isDefined()
            && !m_sources->isInSystemHeader(call->getDirectCallee()->getLocation());
        m_callers.emplace(call->getDirectCallee()->getCanonicalDecl(), m_function);
        if (!call->getDirectCallee()->isDefined() && !isOfLibrary(call->getDirectCallee())) {
            m_imports.insert(call->getDirectCallee()->getNameAsString());
            m_callsOtherFiles |= m_sources->isInMainFile(call->getBeginLoc());
        }
        if (m_outerLoop)
            m_calledInLoop.insert(call->getDirectCallee()->getCanonicalDecl());
        if (m_isInDirective)
            m_inDirective.insert(call->getDirectCallee()->getCanonicalDecl());
    }
    const auto* cast = dyn_cast<ImplicitCastExpr>(statement);
    const bool isRead = cast && (cast->getCastKind() == CK_LValueToRValue || cast->getType().isConstQualified());
    if (isRead && note(cast->getSubExpr(), cast->getBeginLoc(), false))
        return;
    if (const auto* binary = dyn_cast<BinaryOperator>(statement); binary && binary->getOpcode() == BO_Assign) {
        if (Record* record = note(binary->getLHS(), binary->getEndLoc(), true)) {
            record->sources.push_back(binary->getRHS());
            return visit(binary->getRHS());
        }
    }
    if (statement->getStmtClass() == Stmt::CallExprClass && llvm::cast<CallExpr>(statement)->getDirectCallee())
        return visitCall(llvm::cast<CallExpr>(statement));
    m_entersData |= isa<OMPTargetEnterDataDirective>(statement);
    if (const auto* unary = dyn_cast<UnaryOperator>(statement); unary && unary->getOpcode() == UO_AddrOf) {
        if (const auto* name = dyn_cast<DeclRefExpr>(unary->getSubExpr()->IgnoreParens()))
            m_addressed.insert(name->getDecl()->getCanonicalDecl());
    }
    if (const auto* name = dyn_cast<DeclRefExpr>(statement)) {
        Record* record = note(name, name->getLocation(), false);
        record->escapes = true;
        record->isLoose |= !m_changing.contains(name);
    }
    for (const Stmt* part : partsOf(statement)) {
        const llvm::SaveAndRestore branch(m_branchEnd,
                                          maySkip(statement, part) ? offsetOf(part->getEndLoc()) : m_branchEnd);
        visit(part);
    }
}

bool Uses::isCalledInLoop(const FunctionDecl* function) const
{
    return isReachedFrom(function, [this](const Decl* each) { return m_calledInLoop.contains(each); });
}

bool Uses::mayBeOfOneThread(const VarDecl* variable) const
{
    const auto mayRunOnSeveral = [this](const Decl* each) {
        const auto* function = cast<FunctionDecl>(each);
        return m_inDirective.contains(each) || isa<CXXMethodDecl>(function)
            || (!function->isMain() && hasUnseenCallers(function));
    };
    const auto* function = dyn_cast_or_null<FunctionDecl>(variable->getParentFunctionOrMethod());
    return !function || m_inDirective.contains(variable) || isReachedFrom(function, mayRunOnSeveral);
}

bool Uses::isReachedFrom(const FunctionDecl* function, const std::function<bool(const Decl*)>& isStart) const
{
    std::set<const Decl*> seen;
    for (std::vector<const Decl*> pending{function->getCanonicalDecl()}; !pending.empty();) {
        const Decl* callee = pending.back();
        pending.pop_back();
        if (isStart(callee))
            return true;
        for (auto [caller, end] = m_callers.equal_range(callee); caller != end; ++caller) {
            if (seen.insert(caller->second).second)
                pending.push_back(caller->second);
        }
    }
    return false;
}

bool Uses::escapes(const Decl* declaration) const
{
    const auto found = m_records.find(declaration->getCanonicalDecl());
    return found != m_records.end() && found->second.escapes;
}

std::vector<const Expr*> Uses::sourcesOf(const VarDecl* variable) const
{
    const bool isFixed = variable->getType().isConstQualified() || variable->getType()->isReferenceType();
    if (!isFixed && escapes(variable))
        return {};
    if (isa<ParmVarDecl>(variable)) {
        const auto* function = dyn_cast<FunctionDecl>(variable->getDeclContext());
        if (!function || isa<CXXMethodDecl>(function) || hasUnseenCallers(function))
            return {};
    } else if (!isFixed && variable->isExternallyVisible() && (!isWholeProgram() || !variable->hasDefinition())) {
        return {};
    }
    const auto found = m_records.find(variable->getCanonicalDecl());
    std::vector<const Expr*> sources = found == m_records.end() ? std::vector<const Expr*>() : found->second.sources;
    if (const Expr* first = variable->getAnyInitializer(); first && !isa<ParmVarDecl>(variable))
        sources.push_back(first);
    return sources;
}

std::optional<std::vector<Uses::Range>> Uses::changesOf(const VarDecl* variable) const
{
    const QualType type = variable->getType();
    const auto found = m_records.find(variable->getCanonicalDecl());
    if (type.isConstQualified() && !type.isVolatileQualified())
        return std::vector<Range>();
    if (type->isReferenceType() || type.isVolatileQualified() || (found != m_records.end() && found->second.isLoose)
        || (variable->isExternallyVisible() && (!isWholeProgram() || !variable->hasDefinition())))
        return std::nullopt;
    return found == m_records.end() ? std::vector<Range>() : found->second.changes;
}

std::set<std::string> Uses::exports() const
{
    std::set<std::string> names;
    for (const FunctionDecl* function : m_functions) {
        if (function->isExternallyVisible() && !function->isMain() && function->getIdentifier())
            names.insert(function->getNameAsString());
    }
    for (const auto& [declaration, record] : m_records) {
        if (const auto* array = dyn_cast<VarDecl>(declaration); array && array->isExternallyVisible()
            && isPointerOrArray(array->getType()) && !m_sources->isInSystemHeader(array->getLocation()))
            names.insert(array->getNameAsString());
    }
    return names;
}

bool Uses::isOnlyUsedIn(const VarDecl* variable, unsigned begin, unsigned end) const
{
    const auto found = m_records.find(variable->getCanonicalDecl());
    return found != m_records.end() && llvm::all_of(found->second.writtenUntil, [&](const auto& use) {
               return use.first >= begin && use.first <= end;
           });
}

bool Uses::isReadAfter(const VarDecl* variable, unsigned offset, unsigned until) const
{
    const auto found = m_records.find(variable->getCanonicalDecl());
    if (!variable->hasLocalStorage() || variable->getType()->isReferenceType() || found == m_records.end())
        return true;
    const std::map<unsigned, unsigned>& uses = found->second.writtenUntil;
    unsigned covered = 0;
    for (auto use = uses.lower_bound(offset); use != uses.end() && use->first < until; ++use) {
        if (use->second == 0 && use->first > covered)
            return true;
        covered = std::max(covered, use->second);
    }
    return false;
}

} // namespace breakeven::analyser
