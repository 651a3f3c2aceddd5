#include "core/loopanalysis/analyser/ThreadData.h"

namespace breakeven::analyser {
namespace {

using namespace clang;

/// As core/loopanalysis/Program.h has it, from the most harmless.
enum class Own : std::uint8_t { Alike, Unknown, Differing };

void collectVariables(const Stmt* statement, std::vector<const VarDecl*>& named)
{
    const auto* name = dyn_cast<DeclRefExpr>(statement);
    if (const auto* variable = name ? dyn_cast<VarDecl>(name->getDecl()) : nullptr;
        variable && !llvm::is_contained(named, variable))
        named.push_back(variable);
    for (const Stmt* part : partsOf(statement))
        collectVariables(part, named);
}

class Threads
{
public:
    Threads(const OMPExecutableDirective* parallel, const Uses& uses, const Writer& writer)
        : m_parallel(parallel)
        , m_uses(&uses)
        , m_writer(&writer)
    {
        if (!parallel)
            return;
        addNamedBy<OMPPrivateClause>(parallel, m_named);
        addNamedBy<OMPFirstprivateClause>(parallel, m_named);
        addNamedBy<OMPFirstprivateClause>(parallel, m_copied);
        addNamedBy<OMPReductionClause>(parallel, m_named);
    }

    bool isOwn(const VarDecl* variable) const
    {
        const bool isInRegion = m_parallel
            ? m_writer->offsetOf(variable->getLocation()) > m_writer->offsetOf(m_parallel->getBeginLoc())
            : m_uses->mayBeOfOneThread(variable);
        return m_named.contains(variable) || (variable->hasLocalStorage() && isInRegion);
    }

    Own valuesOf(const VarDecl* variable)
    {
        if (!isOwn(variable) || !m_seen.insert(variable).second)
            return Own::Alike;
        const QualType type = variable->getType();
        if (!type->isScalarType() && !type->isReferenceType() && !type.isConstQualified())
            return Own::Differing;
        std::vector<const Expr*> sources = m_uses->sourcesOf(variable);
        Own worst = sources.empty() && !type->isRealFloatingType() ? Own::Unknown : Own::Alike;
        // Each thread's copy begins with the one value that was given before the region.
        if (m_copied.contains(variable)) {
            std::erase_if(sources, [this](const Expr* source) {
                return m_writer->offsetOf(source->getBeginLoc()) < m_writer->offsetOf(m_parallel->getBeginLoc());
            });
        }
        // Which of several values a thread gets may depend on its number.
        if (sources.size() + m_copied.count(variable) > 1 && m_uses->asksForThreadNumber()
            && !isa<ParmVarDecl>(variable))
            worst = Own::Unknown;
        for (const Expr* source : sources)
            worst = std::max(worst, valuesOf(source));
        // A caller may have made its arguments before the region began, or in it.
        return isa<ParmVarDecl>(variable) ? std::min(worst, Own::Unknown) : worst;
    }

private:
    Own valuesOf(const Stmt* source)
    {
        if (isa<CXXNewExpr>(source))
            return Own::Differing;
        if (const auto* call = dyn_cast<CallExpr>(source))
            return call->getType()->isPointerType() ? Own::Differing : Own::Unknown;
        const auto* name = dyn_cast<DeclRefExpr>(source);
        Own worst = name && isa<VarDecl>(name->getDecl()) ? valuesOf(cast<VarDecl>(name->getDecl())) : Own::Alike;
        for (const Stmt* part : partsOf(source))
            worst = std::max(worst, valuesOf(part));
        return worst;
    }

    const OMPExecutableDirective* m_parallel;
    const Uses* m_uses;
    const Writer* m_writer;
    std::set<const Decl*> m_named;
    std::set<const Decl*> m_copied;
    std::set<const VarDecl*> m_seen;
};

} // namespace

json::Array threadDataOf(const Stmt* loop, const OMPExecutableDirective* parallel, const Uses& uses, Writer& writer)
{
    const unsigned begin = writer.offsetOf(loop->getBeginLoc());
    std::vector<const VarDecl*> named;
    collectVariables(loop, named);
    json::Array all;
    for (const VarDecl* variable : named) {
        Threads threads(parallel, uses, writer);
        if (!threads.isOwn(variable)
            || (variable->hasLocalStorage() && writer.offsetOf(variable->getLocation()) >= begin))
            continue;
        const Own own = threads.valuesOf(variable);
        const bool isScratch = variable->getType()->isArrayType() && !variable->hasInit()
            && uses.isOnlyUsedIn(variable, begin, writer.endOf(loop));
        all.push_back(json::Object{{"variable", writer.variable(variable)},
                                   {"values",
                                    isScratch                                                ? "scratch"
                                        : own == Own::Alike                                  ? "alike"
                                        : own == Own::Unknown && !uses.asksForThreadNumber() ? "unknown"
                                                                                             : "differing"}});
    }
    return all;
}

} // namespace breakeven::analyser
