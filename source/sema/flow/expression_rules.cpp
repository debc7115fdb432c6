#include "sema/constants.h"
#include "sema/declarations.h"
#include "sema/flow/diagnostics.h"
#include "sema/flow/flow.h"
#include "sema/flow/traversal.h"
#include "sema/numeric.h"
#include "sema/scopes.h"
#include "sema/validation/attributes.h"
#include "sema/validation/availability.h"
#include "sema/validation/instances.h"
#include "syntax/glsl/diagnostics.h"

namespace argot::sema {
namespace {

const Expr& withoutConversions(const Expr& expression) {
    const Expr* inner = &expression;
    while (inner->kind == ExprKind::Convert) inner = inner->operands[0];
    return *inner;
}

/// Whether an `Optional` is `none`, a variable that only ever holds it, or what an absent `Conditional` gives.
bool isAlwaysNone(const Expr& optional) {
    const Expr* source = &optional;
    if (source->kind == ExprKind::Local && source->decl->kind == ast::DeclKind::Variable &&
        !source->variable().isMutated)
        source = source->variable().initializer;
    const ast::FuncDecl* callee = source ? calleeOf(*source) : nullptr;
    if (!callee || !callee->module->isPrelude || source->operands.size() != 1) return false;
    const Type operand = source->operands[0]->type;
    if (callee->kind == ast::DeclKind::Constructor) return isPreludeType(operand, "__None"_n);
    return isPreludeType(operand, "Conditional"_n) && operand->argument(1)->is(TermKind::Integer) &&
           operand->argument(1)->value == 0;
}

bool isWriteOnly(const Expr& field) {
    return field.kind == ExprKind::Field && field.operands[0]->type->refersTo(ast::DeclKind::Struct) &&
           field.operands[0]->type->container().fields[field.index]->attribute("writeonly"_n);
}

/// Whether something in `root` writes `place` or a part of it.
bool isWrittenIn(const Expr& root, const Expr& place) {
    bool isWritten = false;
    walk(root, [&](const Expr& expression) {
        for (size_t i = 0; i < expression.operands.size(); ++i) {
            const Expr* part = writesOperand(expression, i) ? expression.operands[i] : nullptr;
            while (part && part != &place) part = part->operands.empty() ? nullptr : part->operands[0];
            isWritten |= part != nullptr;
        }
        return true;
    });
    return isWritten;
}

class ExpressionRules {
public:
    ExpressionRules(Context& context, ast::FuncDecl& function) : context_(context), site_{context, &function} {}

    void visit(const Stmt& statement) {
        if (!statement.attributes.empty()) validateAttributes(site_, statement);
        if (statement.kind == StmtKind::Expression && statement.value) checkUnused(*statement.value);
        if (statement.step) checkUnused(*statement.step);
        if (statement.step && statement.value) checkDirection(*statement.value, *statement.step);
        if (statement.kind == StmtKind::Declare && alwaysRuns_ && statement.variable->type->is(TermKind::Array))
            checkDivisions(context_, statement.loc, statement.variable->type);
        forEachOwnExpression(statement, [&](const Expr& root) {
            walk(root, [&](const Expr& expression) {
                check(expression);
                if (isWriteOnly(expression) && !isWrittenIn(root, expression))
                    context_.report(expression.loc, diag::readOfWriteOnly);
                return true;
            });
        });
        alwaysRuns_ &= statement.kind == StmtKind::Block || statement.kind == StmtKind::Expression ||
                       statement.kind == StmtKind::Declare;
        for (const Stmt* child : statement.children) visit(*child);
    }

private:
    void checkUnused(const Expr& root) {
        walk(root, [&](const Expr& expression) {
            if (expression.kind == ExprKind::Binary && expression.op == Operator::Equal && &expression == &root)
                context_.report(expression.loc, diag::danglingEqualityExpr);
            const ast::FuncDecl* callee = calleeOf(expression);
            if (callee && callee->attribute("NoDiscard"_n) && callee->kind != ast::DeclKind::Constructor &&
                !expression.type->is(TermKind::Void))
                context_.report(expression.loc,
                                callee->module->isPrelude ? diag::discardedResult : diag::discardedNoDiscard,
                                callee->name);
            if (expression.kind == ExprKind::Conditional) checkUnused(*expression.operands[1]);
            if (expression.kind == ExprKind::Conditional || expression.kind == ExprKind::ShortCircuit)
                checkUnused(*expression.operands.back());
            // A cast to `void` says that the value is not wanted.
            return expression.kind == ExprKind::Try ||
                   (expression.kind == ExprKind::Sequence && expression.operands.back()->kind != ExprKind::Default);
        });
    }

    /// `for (...; i < n; --i)`. An unsigned counter may be meant to wrap around.
    void checkDirection(const Expr& condition, const Expr& step) {
        if (condition.kind != ExprKind::Binary || step.kind != ExprKind::Update) return;
        const Expr& counter = withoutConversions(*condition.operands[0]);
        const Expr& next = withoutConversions(*step.operands[1]);
        if (counter.kind != ExprKind::Local || step.operands[0]->kind != ExprKind::Local ||
            step.operands[0]->decl != counter.decl || !counter.type->is(TermKind::Scalar) ||
            !isSigned(counter.type->scalar) || next.kind != ExprKind::Binary ||
            next.operands[1]->kind != ExprKind::Literal || static_cast<int64_t>(next.operands[1]->value) <= 0)
            return;
        const bool mustRise = condition.op == Operator::Less || condition.op == Operator::LessEqual;
        const bool mustFall = condition.op == Operator::Greater || condition.op == Operator::GreaterEqual;
        if ((mustRise && next.op == Operator::Subtract) || (mustFall && next.op == Operator::Add))
            context_.report(step.loc, diag::forLoopWrongDirection, counter.decl->name);
    }

    void check(const Expr& expression) {
        switch (expression.kind) {
        case ExprKind::Binary: return checkBinary(expression);
        case ExprKind::Call:
        case ExprKind::Accessor: return checkCall(expression);
        case ExprKind::Conditional:
            if (isVectorOrMatrix(expression.operands[0]->type))
                context_.report(expression.loc, diag::useOfNonShortCircuitingOperator);
            [[fallthrough]];
        case ExprKind::ShortCircuit: alwaysRuns_ = false; return;
        case ExprKind::Field:
            if (alwaysRuns_ && expression.index == 0 && isPreludeType(expression.operands[0]->type, "Optional"_n) &&
                isAlwaysNone(*expression.operands[0]))
                context_.report(expression.loc, diag::valueOfNone);
            return;
        default: return;
        }
    }

    void checkBinary(const Expr& binary) {
        const bool divides = binary.op == Operator::Divide || binary.op == Operator::Remainder;
        if (!divides && binary.op != Operator::ShiftLeft) return;
        const Expr& right = withoutConversions(*binary.operands[1]);
        if (right.kind != ExprKind::Literal && right.kind != ExprKind::Constant) return;
        const Type element = elementOf(context_, binary.type);
        const Term* value = constantOf(context_, *binary.operands[1]);
        if (value && value->is(TermKind::Aggregate)) value = value->argument(0);
        if (!value || !element->is(TermKind::Scalar) || !isInteger(element->scalar)) return;
        if (divides && alwaysRuns_) {
            const Term quotient{.kind = TermKind::Operation, .op = binary.op, .scalar = element->scalar};
            if (value->isDependent || value == context_.terms.integer(0))
                checkDivisions(context_, binary.loc, context_.terms.intern(quotient, {value, value}));
        } else if (!divides && value->is(TermKind::Integer) && value->value >= bitWidth(element->scalar)) {
            context_.report(binary.loc, diag::operatorShiftLeftOverflow, value, element);
        }
    }

    void checkCall(const Expr& call) {
        const ast::FuncDecl* callee = calleeOf(call);
        if (!callee) return;
        if (!callee->attributes.empty()) checkAvailability(site_, call.loc, *callee);
        if (callee->has(ast::Mutating) && needsObject(*callee) && !call.operands.empty())
            checkMutatedObject(call, *callee);
        SmallVector<const ast::Decl*> written;
        for (size_t i = 0; i < call.operands.size(); ++i) {
            const Expr& argument = *call.operands[i];
            const ast::VarDecl* parameter = parameterFor(call, *callee, i);
            if (argument.kind != ExprKind::Local || !parameter || !parameter->has(ast::Out)) continue;
            if (contains(written, argument.decl))
                context_.report(argument.loc, diag::potentiallyAliasedOutParameter, argument.decl->name);
            written.push(argument.decl);
        }
    }

    void checkMutatedObject(const Expr& call, const ast::FuncDecl& callee) {
        const Expr& object = rootOf(*call.operands[0]);
        if (object.kind != ExprKind::Local || object.decl->kind != ast::DeclKind::Parameter ||
            object.decl->has(ast::Out | ast::Ref | ast::Const | ast::Synthesized) || callee.module->isPrelude)
            return;
        const bool isUncopyable = object.type->decl && object.type->decl->attribute("__NonCopyableType"_n);
        context_.report(call.loc,
                        isUncopyable ? diag::mutatedUncopyableParameter
                                     : diag::mutatingMethodOnFunctionInputParameterWarning,
                        callee.name, object.decl->name);
    }

    Context& context_;
    Site site_;
    /// Whether no condition has been met so far. After one, an expression that would fail may be guarded.
    bool alwaysRuns_ = true;
};

} // namespace

void checkExpressions(Context& context, const Body& body) {
    ExpressionRules(context, *body.function).visit(*body.root);
}

} // namespace argot::sema
