// Checks statements as the parser reports them.
#include "sema/statements.h"

#include "sema/access.h"
#include "sema/autodiff/expressions.h"
#include "sema/bodies.h"
#include "sema/check.h"
#include "sema/closures.h"
#include "sema/constants.h"
#include "sema/conversions.h"
#include "sema/declarations.h"
#include "sema/expressions.h"
#include "sema/flow/flow.h"
#include "sema/initializers.h"
#include "sema/numeric.h"
#include "sema/scopes.h"
#include "sema/synthesis.h"
#include "sema/validation/validation.h"
#include "syntax/slang/declarations.h"

namespace argot::sema {
namespace {

using ast::DeclKind;
using ast::VarDecl;

bool isLoop(const Stmt& statement) {
    return statement.kind == StmtKind::Loop || statement.kind == StmtKind::DoLoop;
}

/// The statements of one function or lambda.
class StatementChecker {
public:
    StatementChecker(Context& context, ast::FuncDecl& function, BodyState* enclosing = nullptr)
        : context_(context), state_(context, function), site_{context, &function, &state_} {
        state_.enclosing = enclosing;
        begin(StmtKind::Block, function.loc, {}, {});
    }

    const Site& site() const { return site_; }
    BodyState& state() { return state_; }

    void begin(StmtKind kind, SourceLoc loc, View<ast::Attribute> attributes, Name label) {
        Stmt& statement = *context_.arena.make<Stmt>(Stmt{.kind = kind, .loc = loc, .attributes = attributes});
        if (!attributes.empty()) checkMaxIters(site_, attributes);
        if (kind == StmtKind::Break || kind == StmtKind::Continue || kind == StmtKind::Return)
            findTarget(statement, label);
        if (kind == StmtKind::Case && top().kind != StmtKind::Switch)
            context_.report(loc, diag::misplacedStatement, "case", "a switch, and not nested in another statement");
        VarDecl* binding = open_.empty() ? nullptr : std::exchange(open_.back().binding, nullptr);
        if (!open_.empty()) top().children.push(context_.arena, &statement);
        // In GLSL, as in C, the outermost block of a function shares the scope of the parameters.
        const size_t scopeStart = open_.size() < 2 && site_.isGlsl() ? state_.firstLocal : localCount(context_);
        open_.push({&statement, localCount(context_), scopeStart, label, state_.pendingErrors.size()});
        if (binding) declare(*binding);
    }

    void add(ast::Expr& syntax, ExprRole role) {
        Stmt& statement = top();
        if (role == ExprRole::Step)
            statement.step = checkValue(site_, syntax);
        else if (role == ExprRole::Condition)
            statement.value = coerce(site_, checkValue(site_, syntax), context_.terms.boolType);
        else
            statement.value = checkRole(statement, syntax);
    }

    void declare(ast::Decl& decl) {
        auto* variable = decl.as<VarDecl>();
        attach(context_, decl, *site_.scope);
        if (!variable) return declareOther(decl);
        if (std::exchange(variable->generics, nullptr))
            context_.report(decl.loc, diag::misplacedDeclaration, "a generic variable");
        if (variable->has(ast::Const) || top().kind == StmtKind::Unrolled)
            variable->modifiers = (variable->modifiers & ~ast::Static) | ast::Const;
        checkVariable(site_, *variable);
        validateDeclaration(context_, decl);
        declareLocal(context_, decl, open_.back().scopeStart);
        if (variable->has(ast::Static | ast::GroupShared)) return;
        variable->index = state_.body.slotCount++;
        if (top().kind == StmtKind::Catch || top().kind == StmtKind::Unrolled) {
            top().variable = variable;
            variable->isMutated = top().kind == StmtKind::Unrolled;
            return;
        }
        if (isUnsizedArray(variable->type))
            context_.report(decl.loc, diag::invalidVariableType, decl.name, variable->type);
        top().children.push(context_.arena, context_.arena.make<Stmt>(Stmt{
                                                .kind = StmtKind::Declare, .loc = decl.loc, .variable = variable}));
    }

    void addBinding(VarDecl& binding) {
        Expr* value = checkValue(site_, *binding.initializerSyntax);
        VarDecl& tested = *synthesize<VarDecl>(context_, DeclKind::Variable, binding.name, *site_.scope, value->type);
        tested.initializer = value;
        tested.index = state_.body.slotCount++;
        Expr* optional = referenceLocal(site_, binding.loc, tested);
        top().variable = &tested;
        top().value = coerce(site_, accessMember(site_, value->loc, optional, "hasValue"_n), context_.terms.boolType);
        binding.initializer =
            top().value->isError() ? top().value : asValue(site_, accessMember(site_, value->loc, optional, "value"_n));
        binding.type = binding.initializer->type;
        binding.modifiers |= ast::Const;
        open_.back().binding = &binding;
    }

    void end() {
        const Open closed = open_.pop();
        Stmt& statement = *closed.statement;
        leaveScope(context_, closed.localCount);
        if (statement.kind == StmtKind::Return)
            endReturn(statement);
        else if (statement.kind == StmtKind::Switch)
            checkCases(statement);
        else if (statement.kind == StmtKind::Catch)
            endCatch(closed);
        if (!open_.empty() && top().kind == StmtKind::Catch && top().children.size() == 1)
            open_.back().guardedErrorsEnd = state_.pendingErrors.size();
    }

    void finish() {
        Body& body = state_.body;
        body.root = open_[0].statement;
        ast::FuncDecl& function = *body.function;
        if (!function.type) function.type = context_.terms.voidType;
        for (const BodyState::PendingError& error : state_.pendingErrors)
            if (error.type != function.thrownType && !error.type->isError())
                context_.report(error.loc, diag::uncaughtError, error.type);
        const Stmt* last = body.root;
        while (last->kind == StmtKind::Block && !last->children.empty()) last = last->children.back();
        body.returnsEarly = returnCount_ > (last->kind == StmtKind::Return ? 1U : 0U) || !state_.pendingErrors.empty();
        function.body = &body;
        if (isValidated(function)) analyzeBody(context_, body);
    }

private:
    struct Open {
        Stmt* statement;
        size_t localCount;
        size_t scopeStart;
        Name label;
        /// Of a `Catch`: the pending errors that its first block raised.
        size_t guardedErrorsBegin;
        size_t guardedErrorsEnd = 0;
        VarDecl* binding = nullptr;
    };

    Stmt& top() const { return *open_.back().statement; }

    void declareOther(ast::Decl& decl) {
        if (decl.kind < DeclKind::Using || decl.kind == DeclKind::Namespace || decl.kind == DeclKind::Extension)
            return context_.report(decl.loc, diag::misplacedDeclaration, "this");
        declareLocal(context_, decl, open_.back().scopeStart);
        if (decl.has(ast::Transparent) && decl.kind == DeclKind::Enum)
            for (const ast::Decl* member : decl.as<ast::ContainerDecl>()->members)
                declareLocal(context_, makeForward(context_, decl, *member), open_.back().scopeStart);
        // Checked now, while the locals that it may name are in scope.
        checkDeclaration(context_, decl);
    }

    void findTarget(Stmt& jump, Name label) {
        const char* keyword = jump.kind == StmtKind::Break      ? "break"
                              : jump.kind == StmtKind::Continue ? "continue"
                                                                : "return";
        for (size_t i = open_.size(); i-- != 0;) {
            Stmt& outer = *open_[i].statement;
            if (outer.kind == StmtKind::Defer) return context_.report(jump.loc, diag::escapesDefer, keyword);
            const bool isTarget = jump.kind != StmtKind::Return &&
                                  (isLoop(outer) || (outer.kind == StmtKind::Switch && jump.kind == StmtKind::Break));
            if (!isTarget || (!label.empty() && open_[i].label != label)) continue;
            jump.target = &outer;
            outer.isContinued |= jump.kind == StmtKind::Continue;
            return;
        }
        if (jump.kind != StmtKind::Return)
            context_.report(jump.loc, diag::misplacedStatement, keyword,
                            label.empty() ? "a loop or switch" : "a statement with that label");
    }

    Expr* checkRole(Stmt& statement, ast::Expr& syntax) {
        ast::FuncDecl& function = *state_.body.function;
        if (statement.kind == StmtKind::Return && function.type)
            return coerce(site_, checkOperand(site_, syntax), function.type);
        Expr* value = checkValue(site_, syntax);
        if (value->isError()) return value;
        switch (statement.kind) {
        case StmtKind::Return: function.type = value->type; break;
        case StmtKind::Throw: state_.pendingErrors.push({value->type, statement.loc, &statement.target}); break;
        case StmtKind::Case: return checkCaseLabel(value);
        case StmtKind::Switch:
            if (value->type == context_.terms.boolType && !site_.isGlsl())
                return coerce(site_, value, context_.terms.intType);
            if (!isWithin(numericSetOf(context_, underlyingType(context_, value->type)),
                          IntegerElements | ScalarShape | (value->type->is(TermKind::Scalar) ? 0U : BoolElements)))
                return site_.error(value->loc, diag::invalidSwitchValue, value->type);
            break;

        default: break;
        }
        return value;
    }

    Expr* checkCaseLabel(Expr* value) {
        const Expr* selector = open_[open_.size() - 2].statement->value;
        if (!selector || selector->isError()) return site_.poison(value->loc);
        // GLSL compares a label and a selector of different signedness by their bits.
        if (site_.isGlsl() && value->type == context_.terms.uintType && selector->type == context_.terms.intType)
            value = makeConversion(site_, value, selector->type);
        if (value->type != selector->type) value = coerce(site_, value, underlyingType(context_, selector->type));
        return site_.make(ExprKind::Constant, value->loc, value->type, {}, requireConstant(site_, value));
    }

    void checkCases(const Stmt& statement) {
        Set<const Term*> seen;
        for (const Stmt* child : statement.children) {
            if (child->kind != StmtKind::Case ||
                (child->value && (child->value->isError() || child->value->term->isError())))
                continue;
            if (!seen.insert(child->value ? child->value->term : nullptr).second)
                context_.report(child->loc, diag::duplicateCase);
        }
    }

    void endReturn(const Stmt& statement) {
        ++returnCount_;
        const ast::FuncDecl& function = *state_.body.function;
        if (!statement.value && function.type && function.type != context_.terms.voidType &&
            !function.type->isError() && function.kind != DeclKind::Constructor)
            context_.report(statement.loc, diag::missingReturnValue, function.type);
    }

    void endCatch(const Open& closed) {
        auto& errors = state_.pendingErrors;
        const VarDecl* caught = closed.statement->variable;
        size_t kept = closed.guardedErrorsBegin;
        for (size_t i = kept; i < errors.size(); ++i) {
            if (i < closed.guardedErrorsEnd && (!caught || caught->type == errors[i].type))
                *errors[i].handler = closed.statement;
            else
                errors[kept++] = errors[i];
        }
        errors.resize(kept);
    }

    Context& context_;
    BodyState state_;
    Site site_;
    SmallVector<Open, 16> open_;
    uint32_t returnCount_ = 0;
};

/// Directs the parser's reports to the innermost function or lambda.
class BodyChecker final : public BodyActions {
public:
    BodyChecker(Context& context, ast::FuncDecl& function) : context_(context), outermost_(context, function) {}

    Meaning classify(ast::Expr& expression) override { return classifyExpression(current().site(), expression); }
    void begin(StmtKind kind, SourceLoc loc, View<ast::Attribute> attributes, Name label) override {
        current().begin(kind, loc, attributes, label);
    }
    void add(ast::Expr& expression, ExprRole role) override { current().add(expression, role); }
    void declare(ast::Decl& declaration) override { current().declare(declaration); }
    void addBinding(VarDecl& variable) override { current().addBinding(variable); }
    void end() override { current().end(); }

    void beginLambda(ast::FuncDecl& function) override {
        beginClosure(context_, *current().site().scope, function);
        checkSignature(context_, function);
        function.type = nullptr;
        lambdas_.push_back(std::make_unique<StatementChecker>(context_, function, &current().state()));
    }

    Expr* endLambda() override {
        current().finish();
        ast::FuncDecl& function = *current().state().body.function;
        const SmallVector<VarDecl*> captured = current().state().captured;
        lambdas_.pop_back();
        ExprList captures;
        for (VarDecl* variable : captured) captures.push(referenceLocal(current().site(), function.loc, *variable));
        return finishClosure(current().site(), function, captures);
    }

    void finish() { outermost_.finish(); }

private:
    StatementChecker& current() { return lambdas_.empty() ? outermost_ : *lambdas_.back(); }

    Context& context_;
    StatementChecker outermost_;
    std::vector<std::unique_ptr<StatementChecker>> lambdas_;
};

} // namespace

void checkBody(Context& context, ast::FuncDecl& function, Parser& parser) {
    checkSignature(context, function);
    const EnterDeclaration entered(context, function);
    BodyChecker checker(context, function);
    const ScopedValue<BodyActions*> actions(parser.actions, &checker);
    try {
        parseBlock(parser);
    } catch (const SyntaxError&) {
        // Already reported; what was parsed stands.
    }
    checker.finish();
}

const Body* bodyOf(Context& context, ast::FuncDecl& function) {
    if (function.body || !function.bodyTokens) return function.body;
    const SlangSyntax syntax;
    Parser parser(context.workspace, function.bodyTokens, Dialect::Slang, syntax);
    checkBody(context, function, parser);
    return function.body;
}

} // namespace argot::sema
