#include "core/loopanalysis/analyser/Touches.h"

#include "core/loopanalysis/analyser/Accesses.h"
#include "core/loopanalysis/analyser/Swaps.h"
#include "core/loopanalysis/analyser/Types.h"
#include <clang/AST/ASTContext.h>
#include <clang/Lex/Lexer.h>

namespace breakeven::analyser {

using namespace clang;

Touches::Touches(const ASTContext& context, Writer& writer, Exits exits, const std::map<const Decl*, int>& routines)
    : m_context(&context)
    , m_writer(&writer)
    , m_exits(exits)
    , m_routines(&routines)
{
}

void Touches::addTo(json::Object& step, const Stmt* statement)
{
    if (statement)
        visit(statement);
    for (const auto& [key, found] : {std::pair{"touches", &m_touches}, {"calls", &m_calls}}) {
        json::Array& all = *step.try_emplace(key, json::Array()).first->second.getAsArray();
        for (json::Value& each : std::exchange(*found, {})) {
            if (found == &m_calls || !llvm::is_contained(all, each))
                all.push_back(std::move(each));
        }
    }
}

void Touches::addStatementTo(json::Object& step, const Stmt* statement)
{
    const auto* binary = dyn_cast<BinaryOperator>(statement);
    const auto* unary = dyn_cast<UnaryOperator>(statement);
    const bool assigns = (binary && binary->isAssignmentOp()) || (unary && unary->isIncrementDecrementOp());
    m_namesElements = assigns ? llvm::all_of(partsOf(statement), isStraight) : isStraight(statement);
    addTo(step, statement);
    m_namesElements = false;
}

/// Empty unless its text names the same element before and after its statement.
std::string Touches::itemOf(const Expr* access) const
{
    const Expr* base = access->IgnoreParens();
    if (!m_namesElements || !(isa<ArraySubscriptExpr>(base) || subscripted(base))
        || !base->getType()->isArithmeticType() || base->getEndLoc().isMacroID() || base->getBeginLoc().isMacroID())
        return {};
    const StringRef text = Lexer::getSourceText(CharSourceRange::getTokenRange(base->getSourceRange()),
                                                m_context->getSourceManager(), m_context->getLangOpts());
    while (isa<ArraySubscriptExpr>(base) || subscripted(base)) {
        const auto* plain = dyn_cast<ArraySubscriptExpr>(base);
        const Expr* index = plain ? plain->getIdx() : cast<CallExpr>(base)->getArg(1);
        if (index->HasSideEffects(*m_context) || (!access->getType()->isFloatingType() && readsMemory(index)))
            return {};
        base = (plain ? plain->getBase() : subscripted(base))->IgnoreImpCasts();
    }
    return isa<DeclRefExpr>(base) && !text.contains('\n') ? json::fixUTF8(text) : std::string();
}

const VarDecl* Touches::baseOf(const Expr* given, bool& isMoved)
{
    given = given->IgnoreParens();
    if (const VarDecl* variable = variableIn(given))
        return variable;
    const auto* unary = dyn_cast<UnaryOperator>(given);
    const auto* binary = dyn_cast<BinaryOperator>(given);
    if (const auto* cast = dyn_cast<CastExpr>(given);
        cast && (cast->getCastKind() != CK_LValueToRValue || variableIn(cast->getSubExpr())))
        return baseOf(cast->getSubExpr(), isMoved);
    if (const Expr* container = subscripted(given) ? subscripted(given) : calledOn(given, {"data"})) {
        if (subscripted(given)) {
            isMoved = true;
            visit(cast<CallExpr>(given)->getArg(1));
        }
        const VarDecl* variable = variableIn(container->IgnoreImpCasts());
        if (!variable) // its elements lie outside the object that holds it
            visit(container);
        return variable;
    }
    isMoved = true;
    if (const auto* element = dyn_cast<ArraySubscriptExpr>(given)) {
        visit(element->getIdx());
        return baseOf(element->getBase(), isMoved);
    }
    if (const auto* member = dyn_cast<MemberExpr>(given))
        return baseOf(member->getBase(), isMoved);
    if (unary
        && (unary->getOpcode() == UO_Deref
            || (unary->getOpcode() == UO_AddrOf && !unary->getSubExpr()->getType()->isPointerType())))
        return baseOf(unary->getSubExpr(), isMoved);
    if (binary && binary->isAdditiveOp() && binary->getType()->isPointerType()) {
        const bool isLeft = binary->getLHS()->getType()->isPointerType();
        visit(isLeft ? binary->getRHS() : binary->getLHS());
        return baseOf(isLeft ? binary->getLHS() : binary->getRHS(), isMoved);
    }
    visit(given);
    return nullptr;
}

void Touches::touch(const Expr* pointer, Use use)
{
    bool isMoved = false;
    const Expr* bare = pointer->IgnoreParenCasts();
    if (isa<StringLiteral, PredefinedExpr>(bare) || isNull(bare, *m_context))
        return;
    const VarDecl* base = baseOf(pointer, isMoved);
    if (base && !isPointerOrArray(base->getType().getNonReferenceType()) && !base->getType()->isReferenceType())
        return; // a scalar or a struct of the host's
    const QualType element =
        Shape::of(isAccess(pointer->IgnoreParens()) ? pointer->getType() : bare->getType(), nullptr).element;
    m_touches.push_back(json::Object{{"variable", base ? m_writer->variable(base) : -1},
                                     {"element", element->isVoidType() ? "" : m_writer->elementName(element)},
                                     {"write", use != Use::Read},
                                     {"pins", use == Use::Pin},
                                     {"item", base ? itemOf(pointer) : std::string()}});
}

std::optional<json::Value> Touches::bytesAllocatedBy(const Expr* given)
{
    const auto product = [](json::Value a, json::Value b) {
        return json::Object{{"kind", "binary"}, {"name", "*"}, {"parts", json::Array{std::move(a), std::move(b)}}};
    };
    if (const auto* made = dyn_cast<CXXNewExpr>(given->IgnoreParenCasts());
        made && made->getArraySize() && made->getNumPlacementArgs() == 0) {
        const json::Object each{{"kind", "integer"},
                                {"number", m_context->getTypeSizeInChars(made->getAllocatedType()).getQuantity()}};
        return product(m_writer->valueAnywhere(made->getArraySize().value_or(nullptr)), json::Object(each));
    }
    const auto* call = dyn_cast<CallExpr>(given->IgnoreParenCasts());
    const std::string name = call && call->getDirectCallee() ? call->getDirectCallee()->getNameAsString() : "";
    if (name == "calloc" && call->getNumArgs() == 2)
        return product(m_writer->valueAnywhere(call->getArg(0)), m_writer->valueAnywhere(call->getArg(1)));
    if ((name == "malloc" || name == "aligned_alloc" || name == "memalign") && call->getNumArgs() > 0)
        return m_writer->valueAnywhere(call->getArg(call->getNumArgs() - 1));
    return std::nullopt;
}

void Touches::allocate(const VarDecl* to, json::Value bytes, const Expr* call)
{
    const int pointer = m_writer->variable(to);
    m_flows.push_back(
        json::Object{{"to", pointer}, {"bytes", std::move(bytes)}, {"place", m_writer->offsetOf(call->getBeginLoc())}});
    m_touches.push_back(json::Object{{"variable", pointer}, {"write", true}, {"pins", true}});
}

void Touches::flow(const VarDecl* to, const Expr* from, bool isArgument)
{
    if (from && isNull(from, *m_context))
        return;
    if (const auto* choice = from ? dyn_cast<ConditionalOperator>(from->IgnoreParenImpCasts()) : nullptr) {
        visit(choice->getCond());
        flow(to, choice->getTrueExpr(), isArgument);
        return flow(to, choice->getFalseExpr(), isArgument);
    }
    if (std::optional<json::Value> bytes = from ? bytesAllocatedBy(from) : std::nullopt) {
        visit(from);
        return allocate(to, std::move(*bytes), from);
    }
    json::Object flowing{{"to", m_writer->variable(to)}, {"argument", isArgument}};
    bool isMoved = false;
    if (const VarDecl* base = from ? baseOf(from, isMoved) : nullptr) {
        flowing["from"] = m_writer->variable(base);
        flowing["moved"] = isMoved;
    } else if (!isArgument) {
        m_touches.push_back(json::Object{{"variable", m_writer->variable(to)}, {"write", true}, {"pins", true}});
    }
    m_flows.push_back(std::move(flowing));
}

/// It goes where no variable holds it.
void Touches::escape(const Expr* pointer)
{
    bool isMoved = false;
    if (const VarDecl* base = baseOf(pointer, isMoved))
        m_flows.push_back(json::Object{{"from", m_writer->variable(base)}});
}

void Touches::lend(const Expr* pointer)
{
    bool isMoved = false;
    if (const VarDecl* base = baseOf(pointer, isMoved))
        m_lent.push_back(m_writer->variable(base));
}

void Touches::declare(const VarDecl* variable)
{
    if (const Expr* first = variable->getInit();
        first && (variable->getType()->isPointerType() || isContainerReference(variable, first)))
        flow(variable, first, false);
    else if (first && variable->getType()->isReferenceType() && isAccess(first->IgnoreParenImpCasts()))
        escape(first);
    else if (first)
        visit(first);
}

bool Touches::visitSwap(const CallExpr* call)
{
    const std::vector<const Expr*> swapped = swappedBy(call);
    for (const Expr* to : swapped) {
        for (const Expr* from : swapped) {
            if (from != to)
                flow(variableIn(to), from, false);
        }
    }
    return !swapped.empty();
}

/// Any other use of a container's name loses it from sight.
bool Touches::visitContainerCall(const CallExpr* call)
{
    if (const Expr* asked = calledOn(call, {"size", "empty"}); asked && variableIn(asked->IgnoreImpCasts()))
        return true;
    const auto* sign = dyn_cast<CXXOperatorCallExpr>(call);
    const bool isAssigned = sign && sign->getOperator() == OO_Equal && isContainer(call->getArg(0)->getType());
    const Expr* replaced = isAssigned
        ? call->getArg(0)
        : calledOn(call, {"resize", "reserve", "assign", "clear", "push_back", "emplace_back"});
    if (!replaced || !variableIn(replaced))
        return false;
    touch(replaced, Use::Pin);
    for (const Expr* argument : llvm::drop_begin(call->arguments(), isAssigned ? 1 : 0))
        visitCopied(argument);
    return true;
}

void Touches::visitCopied(const Expr* given)
{
    if (isContainer(given->getType()) && variableIn(given->IgnoreImpCasts()))
        touch(given, Use::Read);
    else
        visit(given);
}

void Touches::visitCall(const CallExpr* call)
{
    const FunctionDecl* callee = call->getDirectCallee();
    const std::string name = callee ? callee->getNameAsString() : "";
    const auto routine = m_routines->find(callee ? callee->getCanonicalDecl() : nullptr);
    const bool isOwn = routine != m_routines->end();
    if (visitSwap(call) || visitContainerCall(call))
        return;
    const auto* address = name == "posix_memalign" && call->getNumArgs() == 3
        ? dyn_cast<UnaryOperator>(call->getArg(0)->IgnoreParenCasts())
        : nullptr;
    if (address && address->getOpcode() == UO_AddrOf && variableIn(address->getSubExpr()))
        return allocate(variableIn(address->getSubExpr()), m_writer->valueAnywhere(call->getArg(2)), call);
    const bool isLibrary = callee && isOfLibrary(callee);
    if (isOwn)
        m_calls.push_back(routine->second);
    else if (!isLibrary)
        m_touches.push_back(json::Object{{"variable", -1}, {"write", true}});
    // These go on with the memory after they have returned, or end its life.
    const bool pins = name == "free" || name == "realloc" || StringRef(name).starts_with("MPI_I")
        || StringRef(name).ends_with("_init") || StringRef(name).contains("_iput") || StringRef(name).contains("_iget")
        || StringRef(name).starts_with("aio_") || StringRef(name).starts_with("pthread_");
    if (const auto* method = dyn_cast<CXXMemberCallExpr>(call))
        visit(method->getImplicitObjectArgument());
    if (const auto* sign = dyn_cast<CXXOperatorCallExpr>(call); sign && sign->getOperator() == OO_Star)
        m_dereferenced = call->getArg(0)->IgnoreUnlessSpelledInSource();
    // An algorithm is done with its range when it returns, unless it gives an iterator that is kept.
    const bool endsWithCall =
        isLibrary && (call->getType()->isVoidType() || call->getType()->isArithmeticType() || call == m_dereferenced);
    const unsigned skipped = isa<CXXOperatorCallExpr>(call) && isa_and_nonnull<CXXMethodDecl>(callee) ? 1 : 0;
    for (unsigned i = 0; i < call->getNumArgs(); ++i) {
        const Expr* argument = call->getArg(i);
        const ParmVarDecl* parameter = callee && i >= skipped && i - skipped < callee->getNumParams()
            ? (isOwn ? callee->getDefinition() : callee)->getParamDecl(i - skipped)
            : nullptr;
        const Expr* range = endsWithCall ? calledOn(argument, {"begin", "end", "cbegin", "cend"}) : nullptr;
        const bool isPointer = argument->getType()->isPointerType() && !argument->isGLValue();
        if (range && variableIn(range->IgnoreImpCasts()))
            touch(range, Use::Write);
        else if (isOwn && parameter && (isPointer || isContainerReference(parameter, argument)))
            flow(parameter, argument, true);
        else if (!isPointer)
            visit(argument, isOwn ? Use::Pin : Use::Write);
        else
            touch(argument,
                  pins                                                           ? Use::Pin
                      : argument->getType()->getPointeeType().isConstQualified() ? Use::Read
                                                                                 : Use::Write);
        if (isPointer && !isOwn && !endsWithCall && !(callee && callee->getBuiltinID() != 0))
            lend(argument);
    }
}

void Touches::visit(const Stmt* statement, Use use)
{
    const auto* given = dyn_cast<Expr>(statement);
    const auto* cast = dyn_cast<ImplicitCastExpr>(statement);
    const auto* binary = dyn_cast<BinaryOperator>(statement);
    const auto* unary = dyn_cast<UnaryOperator>(statement);
    const Expr* changed = binary && binary->isAssignmentOp() ? binary->getLHS()
        : unary && unary->isIncrementDecrementOp()           ? unary->getSubExpr()
                                                             : nullptr;
    if (isa<UnaryExprOrTypeTraitExpr>(statement))
        return;
    if (const std::optional<Exits::Exit> exit = m_exits.exitAt(statement))
        m_touches.push_back(json::Object{{"variable", -1}, {"all", exit->isHandledHere}, {"pins", exit->goesOn}});
    if (const auto* declarations = dyn_cast<DeclStmt>(statement)) {
        for (const Decl* each : declarations->decls()) {
            if (const auto* variable = dyn_cast<VarDecl>(each))
                declare(variable);
        }
    } else if (const auto* call = dyn_cast<CallExpr>(statement); call && !subscripted(call)) {
        visitCall(call);
    } else if (const auto* copy = dyn_cast<CXXConstructExpr>(statement);
               copy && isContainer(copy->getType()) && copy->getConstructor()->isCopyConstructor()) {
        visitCopied(copy->getArg(0));
    } else if (const auto* each = dyn_cast<CXXForRangeStmt>(statement); each && !each->getInit()
               && variableIn(each->getRangeInit()) && isPointerOrArray(each->getRangeInit()->getType())) {
        const QualType element = each->getLoopVariable()->getType();
        touch(each->getRangeInit(),
              element->isReferenceType() && !element.getNonReferenceType().isConstQualified() ? Use::Write : Use::Read);
        visit(each->getBody());
    } else if (const auto* deletion = dyn_cast<CXXDeleteExpr>(statement)) {
        touch(deletion->getArgument(), Use::Pin);
    } else if (changed && changed->getType()->isPointerType() && variableIn(changed)) {
        const bool isAssigned = binary && binary->getOpcode() == BO_Assign;
        flow(variableIn(changed), isAssigned ? binary->getRHS() : nullptr, false);
        if (!isAssigned)
            escape(changed);
    } else if (cast && cast->getCastKind() == CK_LValueToRValue && isAccess(cast->getSubExpr()->IgnoreParens())) {
        touch(cast->getSubExpr(), Use::Read);
    } else if (given && isAccess(given)) {
        touch(given, use);
    } else if (const VarDecl* variable = given ? variableIn(given) : nullptr;
               variable && isPointerOrArray(variable->getType().getNonReferenceType())) {
        // Stored, returned, or reached through its own address.
        escape(given);
        if (use != Use::Read && variable->getType()->isPointerType())
            flow(variable, nullptr, false);
    } else if (unary && unary->getOpcode() == UO_AddrOf && isAccess(unary->getSubExpr()->IgnoreParens())) {
        escape(unary->getSubExpr());
    } else {
        const bool isTest = (binary && (binary->isComparisonOp() || binary->isLogicalOp()))
            || (unary && unary->getOpcode() == UO_LNot) || (cast && cast->getCastKind() == CK_PointerToBoolean);
        for (const Stmt* part : partsOf(statement)) {
            const auto* operand = dyn_cast<Expr>(part);
            if (bool isMoved = false; isTest && operand && operand->getType()->isPointerType())
                baseOf(operand, isMoved);
            else
                visit(part,
                      cast && cast->getCastKind() == CK_LValueToRValue ? Use::Read
                          : isa<ParenExpr>(statement)                  ? use
                                                                       : Use::Write);
        }
    }
}

} // namespace breakeven::analyser
