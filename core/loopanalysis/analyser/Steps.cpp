#include "core/loopanalysis/analyser/Steps.h"

#include "core/loopanalysis/analyser/Touches.h"
#include <clang/AST/ASTContext.h>
#include <clang/AST/StmtCXX.h>
#include <clang/AST/StmtOpenMP.h>
#include <llvm/Support/SaveAndRestore.h>

namespace breakeven::analyser {
namespace {

using namespace clang;

bool hasReturn(const Stmt* statement)
{
    return isa<ReturnStmt, GotoStmt, IndirectGotoStmt, LabelStmt, CXXThrowExpr>(statement)
        || llvm::any_of(partsOf(statement), hasReturn);
}

/// One that leaves the statement.
bool hasBreak(const Stmt* statement)
{
    return isa<BreakStmt, ContinueStmt>(statement)
        || (!isa<ForStmt, WhileStmt, DoStmt, CXXForRangeStmt>(statement) && llvm::any_of(partsOf(statement), hasBreak));
}

bool hasNoDefault(const OMPExecutableDirective* directive)
{
    const auto* clause = directive->getSingleClause<OMPDefaultClause>();
    return clause && clause->getDefaultKind() != llvm::omp::OMP_DEFAULT_shared;
}

class StepWriter
{
public:
    StepWriter(Writer& writer, Touches& touches, const std::vector<unsigned>& nests)
        : m_writer(&writer)
        , m_touches(&touches)
        , m_nests(&nests)
    {
    }

    json::Object stepOf(const Stmt* statement)
    {
        json::Object step{{"line", m_writer->lineOf(statement->getBeginLoc())},
                          {"begin", m_writer->offsetOf(statement->getBeginLoc())},
                          {"end", m_writer->endOf(statement)},
                          {"returns", hasReturn(statement)},
                          {"breaks", hasBreak(statement)}};
        const auto* loop = dyn_cast<ForStmt>(statement);
        const auto* branch = dyn_cast<IfStmt>(statement);
        const bool isInMacro = statement->getBeginLoc().isMacroID(); // nothing can be put between its parts
        if (const ForStmt* nest = nestAt(statement)) {
            describeNest(step, nest);
        } else if (!isInMacro && isa<CompoundStmt>(statement)) {
            fill(step, "block", {}, partsOf(statement));
        } else if (const auto* directive = dyn_cast<OMPExecutableDirective>(statement); directive && !isInMacro) {
            describeDirective(step, directive);
        } else if (!isInMacro && loop) {
            fill(step, "loop", {loop->getInit(), loop->getCond(), loop->getInc()}, {loop->getBody()});
            step["header"] = json::Object{
                {"kind", "for"},
                {"parts",
                 json::Array{m_writer->valueAnywhere(loop->getInit()), m_writer->valueAnywhere(loop->getCond()),
                             m_writer->valueAnywhere(loop->getInc()), json::Object{{"kind", "block"}}}}};
            step["declares"] = declaredBy(loop->getInit());
        } else if (const auto* first = dyn_cast<WhileStmt>(statement); first && !isInMacro) {
            fill(step, "loop", {first->getConditionVariableDeclStmt(), first->getCond()}, {first->getBody()});
        } else if (const auto* last = dyn_cast<DoStmt>(statement); last && !isInMacro) {
            fill(step, "loop", {last->getCond()}, {last->getBody()});
        } else if (!isInMacro && branch) {
            const bool isBare = !branch->getInit() && !branch->getConditionVariable();
            if (isBare)
                m_touches->addStatementTo(step, branch->getCond());
            fill(step, "branch",
                 {branch->getInit(), branch->getConditionVariableDeclStmt(), isBare ? nullptr : branch->getCond()},
                 {branch->getThen(), branch->getElse()});
            step["header"] = m_writer->valueAnywhere(branch->getCond());
        } else {
            step["kind"] = "plain";
            m_touches->addStatementTo(step, statement);
            step["declares"] = declaredBy(statement);
            step["declaration"] = isa<DeclStmt>(statement);
        }
        return step;
    }

private:
    const ForStmt* nestAt(const Stmt* statement) const
    {
        const bool isDirective = isa<OMPExecutableDirective>(statement);
        while (isDirective && isa<OMPExecutableDirective, CompoundStmt, AttributedStmt>(statement)
               && partsOf(statement).size() == 1)
            statement = partsOf(statement).front();
        const auto* loop = dyn_cast<ForStmt>(statement);
        return loop && llvm::is_contained(*m_nests, m_writer->offsetOf(loop->getBeginLoc())) ? loop : nullptr;
    }

    void describeDirective(json::Object& step, const OMPExecutableDirective* directive)
    {
        const llvm::SaveAndRestore listed(m_listsEveryName, m_listsEveryName || hasNoDefault(directive));
        const bool isSingle = isa<OMPSingleDirective>(directive) && !directive->hasClausesOfKind<OMPNowaitClause>();
        const bool isMaster = isa<OMPMasterDirective, OMPMaskedDirective>(directive) && directive->clauses().empty();
        fill(step,
             m_listsEveryName ? "directive"
                 : isSingle   ? "single"
                 : isMaster   ? "master"
                              : "directive",
             {}, partsOf(directive));
        std::set<const Decl*> own;
        addNamedBy<OMPPrivateClause>(directive, own);
        addNamedBy<OMPReductionClause>(directive, own);
        std::set<const Decl*> copied;
        addNamedBy<OMPFirstprivateClause>(directive, copied);
        llvm::copy_if(copied, std::inserter(own, own.end()),
                      [](const Decl* each) { return !cast<ValueDecl>(each)->getType()->isScalarType(); });
        json::Array variables;
        for (const Decl* each : own) {
            if (const auto* variable = dyn_cast<VarDecl>(each))
                variables.push_back(m_writer->variable(variable));
        }
        step["declares"] = std::move(variables);
    }

    /// The bounds of the loops that are shared out may be evaluated on the host.
    void describeNest(json::Object& step, const ForStmt* nest)
    {
        fill(step, "nest", {nest}, {});
        step["nest"] = llvm::find(*m_nests, m_writer->offsetOf(nest->getBeginLoc())) - m_nests->begin();
        json::Object bounds;
        const Stmt* body = nest->getBody();
        while (isa<CompoundStmt, OMPExecutableDirective>(body) && partsOf(body).size() == 1)
            body = partsOf(body).front();
        fill(bounds, "plain", {nest->getInit(), nest->getCond(), nest->getInc()}, {});
        if (const auto* inner = dyn_cast<ForStmt>(body))
            fill(bounds, "plain", {inner->getInit(), inner->getCond(), inner->getInc()}, {});
        step["parts"] = json::Array{std::move(bounds)};
    }

    void fill(json::Object& step, const char* kind, const std::vector<const Stmt*>& own,
              const std::vector<const Stmt*>& parts)
    {
        step["kind"] = kind;
        for (const Stmt* each : own)
            m_touches->addTo(step, each);
        json::Array written;
        for (const Stmt* part : parts) {
            if (part)
                written.push_back(stepOf(part));
        }
        step["parts"] = std::move(written);
    }

    json::Array declaredBy(const Stmt* statement)
    {
        json::Array variables;
        if (const auto* declarations = dyn_cast_or_null<DeclStmt>(statement)) {
            for (const Decl* each : declarations->decls()) {
                if (const auto* variable = dyn_cast<VarDecl>(each))
                    variables.push_back(m_writer->variable(variable));
            }
        }
        return variables;
    }

    Writer* m_writer;
    Touches* m_touches;
    const std::vector<unsigned>* m_nests;
    bool m_listsEveryName = false; ///< a directive around the statement has `default(none)`
};

} // namespace

void addRoutines(json::Object& program, const ASTContext& context, const Uses& uses, Writer& writer,
                 const std::vector<unsigned>& nests)
{
    // A method or a template is no routine, and a call of one may touch anything.
    const auto isRoutine = [](const FunctionDecl* function) {
        return !isa<CXXMethodDecl>(function) && !function->isTemplateInstantiation();
    };
    std::map<const Decl*, int> indices;
    for (const FunctionDecl* function : llvm::make_filter_range(uses.functions(), isRoutine))
        indices.emplace(function->getCanonicalDecl(), indices.size());
    Touches touches(context, writer, Exits(context, uses), indices);
    json::Object elsewhere;
    for (const Decl* each : context.getTranslationUnitDecl()->decls()) {
        if (const auto* global = dyn_cast<VarDecl>(each);
            global && !context.getSourceManager().isInSystemHeader(global->getLocation()))
            touches.declare(global);
    }
    touches.addTo(elsewhere, nullptr);
    for (const FunctionDecl* function : uses.functions())
        touches.addTo(elsewhere, isRoutine(function) ? nullptr : function->getBody());
    json::Array routines;
    for (const FunctionDecl* function : llvm::make_filter_range(uses.functions(), isRoutine)) {
        json::Array parameters;
        for (const ParmVarDecl* parameter : function->parameters())
            parameters.push_back(writer.variable(parameter));
        const bool isCalledElsewhere =
            llvm::is_contained(*elsewhere.getArray("calls"), json::Value(static_cast<int>(routines.size())));
        routines.push_back(json::Object{{"name", function->getNameAsString()},
                                        {"open", isCalledElsewhere || uses.hasUnseenCallers(function)},
                                        {"parameters", std::move(parameters)},
                                        {"body", StepWriter(writer, touches, nests).stepOf(function->getBody())}});
    }
    program["routines"] = std::move(routines);
    program["flows"] = touches.takeFlows();
    program["lent"] = touches.takeLent();
}

} // namespace breakeven::analyser
