#pragma once

#include <clang/AST/Decl.h>
#include <clang/AST/Expr.h>
#include <clang/AST/StmtOpenMP.h>

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <vector>

namespace breakeven::analyser {

/// A statement's parts, seen through the regions that OpenMP wraps around them.
std::vector<const clang::Stmt*> partsOf(const clang::Stmt* statement);

/// MPI's headers are mostly found by a plain -I.
bool isOfLibrary(const clang::FunctionDecl* function);

/// Those that the directive's clauses of that kind name.
template <class Clause>
void addNamedBy(const clang::OMPExecutableDirective* directive, std::set<const clang::Decl*>& named)
{
    for (const Clause* clause : directive->getClausesOfKind<Clause>()) {
        for (const clang::Expr* item : clause->varlists()) {
            if (const auto* name = clang::dyn_cast<clang::DeclRefExpr>(item); name && !clause->isImplicit())
                named.insert(name->getDecl());
        }
    }
}

/// What a whole file does with each variable.
class Uses
{
public:
    using Range = std::pair<unsigned, unsigned>;

    Uses(const clang::ASTContext& context, bool isPartial);

    /// Those of the file itself that have a body, with the instances of its templates.
    const std::vector<const clang::FunctionDecl*>& functions() const { return m_functions; }
    bool hasMain() const { return m_hasMain; }
    bool isWholeProgram() const { return m_hasMain && !m_isPartial; }
    /// Every value that it is given; for a parameter, one for each call, in order. Empty if some cannot be seen.
    std::vector<const clang::Expr*> sourcesOf(const clang::VarDecl* variable) const;
    /// Whether some use from there on, and before `until`, may read the value that it has there.
    bool isReadAfter(const clang::VarDecl* variable, unsigned offset, unsigned until = ~0U) const;
    bool isAddressed(const clang::VarDecl* variable) const
    {
        return m_addressed.contains(variable->getCanonicalDecl());
    }
    /// Directly or through other functions.
    bool isCalledInLoop(const clang::FunctionDecl* function) const;
    /// A local variable of which several threads may each have their own.
    bool mayBeOfOneThread(const clang::VarDecl* variable) const;
    /// Some directive of the file keeps arrays on a device.
    bool entersData() const { return m_entersData; }
    bool hasUnseenCallers(const clang::FunctionDecl* function) const
    {
        return escapes(function) || (function->isExternallyVisible() && !isWholeProgram());
    }
    bool hasTarget() const { return m_hasTarget; }
    bool asksForThreadNumber() const { return m_asksForThreadNumber; }
    /// Between these offsets.
    bool isOnlyUsedIn(const clang::VarDecl* variable, unsigned begin, unsigned end) const;
    /// Where it is changed, or else the outermost loop around that. Empty if some change cannot be seen.
    std::optional<std::vector<Range>> changesOf(const clang::VarDecl* variable) const;
    const std::set<std::string>& imports() const { return m_imports; }
    /// Its own functions call one of the program that they lack.
    bool callsOtherFiles() const { return m_callsOtherFiles; }
    std::set<std::string> exports() const;

private:
    struct Record
    {
        std::vector<const clang::Expr*> sources;
        /// By the place of each use: 0 for a read, and for a write the place up to which it is certain to have
        /// happened.
        std::map<unsigned, unsigned> writtenUntil;
        bool escapes = false;
        std::vector<Range> changes;
        bool isLoose = false; ///< something unseen may change it
    };

    void visit(const clang::Decl* declaration);
    void visit(const clang::Stmt* statement);
    void visitCall(const clang::CallExpr* call);
    Record* note(const clang::Expr* reference, clang::SourceLocation place, bool isWrite);
    void noteChanges(const clang::Stmt* statement);
    unsigned offsetOf(clang::SourceLocation place) const;
    bool isReachedFrom(const clang::FunctionDecl* function,
                       const std::function<bool(const clang::Decl*)>& isStart) const;
    bool escapes(const clang::Decl* declaration) const;

    const clang::SourceManager* m_sources;
    std::vector<const clang::FunctionDecl*> m_functions;
    std::map<const clang::Decl*, Record> m_records;
    std::set<const clang::Decl*> m_addressed;
    std::set<const clang::Decl*> m_calledInLoop;
    std::set<const clang::Decl*>
        m_inDirective; ///< the functions called there, and the variables declared or made private
    std::multimap<const clang::Decl*, const clang::Decl*> m_callers;
    const clang::Decl* m_function = nullptr;
    std::set<const clang::Stmt*> m_changing; ///< the names at which a change has been noted
    std::set<std::string> m_imports;
    const clang::Stmt* m_outerLoop = nullptr;
    unsigned m_branchEnd = ~0U; ///< of the innermost statement that may be skipped
    bool m_isPartial;
    bool m_hasMain = false;
    bool m_callsOtherFiles = false;
    bool m_entersData = false;
    bool m_hasTarget = false;
    bool m_asksForThreadNumber = false;
    bool m_isInDataRegion = false;
    bool m_isInDirective = false;
};

} // namespace breakeven::analyser
