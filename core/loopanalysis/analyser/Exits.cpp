#include "core/loopanalysis/analyser/Exits.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/Attr.h>
#include <clang/AST/ExprCXX.h>
#include <clang/AST/StmtCXX.h>
#include <clang/Basic/SourceManager.h>

namespace breakeven::analyser {
namespace {

using namespace clang;

bool callsOneOf(const Stmt* statement, std::initializer_list<StringRef> names)
{
    const auto* call = dyn_cast<CallExpr>(statement);
    return call && call->getDirectCallee() && llvm::is_contained(names, call->getDirectCallee()->getNameAsString());
}

} // namespace

Exits::Exits(const ASTContext& context, const Uses& uses)
    : m_context(&context)
    , m_hasOtherFiles(!uses.isWholeProgram() || uses.callsOtherFiles())
{
    survey(context.getTranslationUnitDecl());
    for (const FunctionDecl* function : uses.functions()) {
        m_hasHandlers |= function->hasAttr<DestructorAttr>();
        survey(function->getBody());
    }
}

void Exits::survey(const Decl* declaration)
{
    const SourceManager& sources = m_context->getSourceManager();
    if (isa<TranslationUnitDecl, NamespaceDecl, LinkageSpecDecl>(declaration)) {
        for (const Decl* each : cast<DeclContext>(declaration)->decls()) {
            if (!sources.isInSystemHeader(each->getLocation()))
                survey(each);
        }
    } else if (const auto* variable = dyn_cast<VarDecl>(declaration);
               variable && variable->hasGlobalStorage() && !variable->hasExternalStorage()) {
        const CXXRecordDecl* record = variable->getType()->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
        m_hasHandlers |= record && record->hasDefinition() && record->hasUserDeclaredDestructor()
            && !sources.isInSystemHeader(record->getLocation());
    }
}

void Exits::survey(const Stmt* statement)
{
    m_hasHandlers |= callsOneOf(statement, {"atexit", "at_quick_exit", "on_exit"});
    m_catches |= isa<CXXTryStmt>(statement);
    if (const auto* declarations = dyn_cast<DeclStmt>(statement)) {
        for (const Decl* each : declarations->decls())
            survey(each);
    }
    for (const Stmt* part : partsOf(statement))
        survey(part);
}

std::optional<Exits::Exit> Exits::exitAt(const Stmt* statement) const
{
    if (callsOneOf(statement, {"longjmp", "siglongjmp", "_longjmp"}))
        return Exit{true, true};
    if (isa<CXXThrowExpr>(statement) && (m_catches || m_hasOtherFiles))
        return Exit{true, m_catches};
    if (callsOneOf(statement, {"exit", "quick_exit"}) && (m_hasHandlers || m_hasOtherFiles))
        return Exit{false, m_hasHandlers};
    return std::nullopt;
}

} // namespace breakeven::analyser
