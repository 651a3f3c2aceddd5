#pragma once

#include "core/loopanalysis/analyser/Exits.h"
#include "core/loopanalysis/analyser/Writer.h"

namespace breakeven::analyser {

/// Finds the arrays that host code reads and writes, and how pointers pass between variables. What it cannot follow
/// counts as both read and written.
class Touches
{
public:
    Touches(const clang::ASTContext& context, Writer& writer, Exits exits,
            const std::map<const clang::Decl*, int>& routines);

    /// Adds those of the statement to a step's "touches" and "calls".
    void addTo(json::Object& step, const clang::Stmt* statement);
    /// The same for a whole statement, before and after which a directive can name the elements that it uses.
    void addStatementTo(json::Object& step, const clang::Stmt* statement);
    void declare(const clang::VarDecl* variable);
    json::Array takeFlows() { return std::move(m_flows); }
    json::Array takeLent() { return std::move(m_lent); }

private:
    enum class Use : std::uint8_t { Read, Write, Pin };

    void visit(const clang::Stmt* statement, Use use = Use::Write);
    void visitCall(const clang::CallExpr* call);
    /// These two return false for another call.
    bool visitSwap(const clang::CallExpr* call);
    bool visitContainerCall(const clang::CallExpr* call);
    void visitCopied(const clang::Expr* given);
    /// The variable into whose memory the expression points or reaches, if there is one. It visits the rest.
    const clang::VarDecl* baseOf(const clang::Expr* given, bool& isMoved);
    void touch(const clang::Expr* pointer, Use use);
    void flow(const clang::VarDecl* to, const clang::Expr* from, bool isArgument);
    void allocate(const clang::VarDecl* to, json::Value bytes, const clang::Expr* call);
    std::string itemOf(const clang::Expr* access) const;
    void escape(const clang::Expr* pointer);
    void lend(const clang::Expr* pointer);
    std::optional<json::Value> bytesAllocatedBy(const clang::Expr* given);

    const clang::ASTContext* m_context;
    Writer* m_writer;
    Exits m_exits;
    const std::map<const clang::Decl*, int>* m_routines;
    json::Array m_touches;
    json::Array m_calls;
    json::Array m_flows;
    json::Array m_lent;
    const clang::Expr* m_dereferenced = nullptr; ///< the operand of the last `*` on an iterator
    bool m_namesElements = false;
};

} // namespace breakeven::analyser
