#include "sema/constants.h"
#include "sema/flow/diagnostics.h"
#include "sema/flow/flow.h"
#include "sema/flow/traversal.h"

namespace argot::sema {
namespace {

/// Whether control gets to a point. Where paths meet, the greatest holds.
enum class Reach : uint8_t {
    Never,
    Unknown, ///< It depends on the instance or the target, so neither answer is reported.
    Possibly,
};

class ControlFlow {
public:
    ControlFlow(Context& context, const Body& body) : context_(context), body_(body) {}

    bool run() {
        const ast::FuncDecl& function = *body_.function;
        const uint32_t errorsBefore = context_.diagnostics.errorCount();
        const bool needsResult = !function.type->is(TermKind::Void) && !function.type->isError() &&
                                 function.kind != ast::DeclKind::Constructor;
        if (after(*body_.root) != Reach::Possibly || !needsResult) return false;
        // A syntax error may have cost the body its `return`.
        if (errorsBefore == 0) context_.report(function.loc, diag::missingReturn, function.name);
        return !returns_;
    }

private:
    /// What a condition always is, if it is a plain constant; a term that is not an integer if that depends.
    const Term* valueOf(const Expr* condition) const {
        if (!condition) return context_.terms.integer(1);
        while (condition->kind == ExprKind::Convert) condition = condition->operands[0];
        if (condition->kind == ExprKind::Is || condition->isError()) return context_.terms.error;
        const bool isPlain = condition->kind == ExprKind::Literal || condition->kind == ExprKind::Constant ||
                             condition->kind == ExprKind::Global;
        return isPlain ? constantOf(context_, *condition) : nullptr;
    }

    Reach afterSequence(View<Stmt*> statements, Reach reach = Reach::Possibly) {
        for (const Stmt* statement : statements) {
            if (statement->kind == StmtKind::Case) {
                reach = Reach::Possibly;
                continue;
            }
            // A `break` after a `return` is a habit, and a bare declaration does nothing.
            if (reach == Reach::Never && statement->kind != StmtKind::Break &&
                (statement->kind != StmtKind::Declare || statement->variable->initializer)) {
                context_.report(statement->loc, diag::unreachableCode);
                reach = Reach::Unknown;
            }
            const ScopedValue reached(reach_, std::min(reach_, reach));
            reach = std::min(reach, after(*statement));
        }
        return reach;
    }

    Reach afterChild(const Stmt& statement, size_t index) {
        return index < statement.children.size() ? after(*statement.children[index]) : Reach::Possibly;
    }

    Reach afterBranch(const Stmt& statement) {
        const Reach first = afterChild(statement, 0);
        const Reach second = afterChild(statement, statement.children.size() > 1 ? statement.children.size() - 1 : 1);
        const bool isDecided = valueOf(statement.value) || ast::findAttribute(statement.attributes, "__stage_case"_n);
        return isDecided && first != second ? Reach::Unknown : std::max(first, second);
    }

    /// `end` is how control leaves a loop or switch other than by `break`.
    Reach withBreaks(const Stmt& statement, Reach end) {
        const auto found = breaks_.find(&statement);
        return found == breaks_.end() ? end : std::max(end, found->second);
    }

    Reach afterLoop(const Stmt& loop) {
        const Reach iteration = afterChild(loop, 0);
        const Term* condition = valueOf(loop.value);
        Reach end = Reach::Possibly;
        if (condition && condition != context_.terms.integer(0))
            end = loop.value && loop.value->kind != ExprKind::Literal ? Reach::Unknown : Reach::Never;
        if (loop.kind == StmtKind::DoLoop && !loop.isContinued) end = std::min(end, iteration);
        return withBreaks(loop, end);
    }

    Reach afterSwitch(const Stmt& statement) {
        const Reach last = afterSequence(statement.children, statement.value ? Reach::Never : Reach::Possibly);
        if (!statement.value)
            return statement.children.empty() ? Reach::Unknown : withBreaks(statement, std::max(last, Reach::Unknown));
        const bool hasDefault =
            std::any_of(statement.children.begin(), statement.children.end(),
                        [](const Stmt* child) { return child->kind == StmtKind::Case && !child->value; });
        // The cases of an enum may well be all of them.
        const Reach unmatched = hasDefault                                             ? Reach::Never
                                : statement.value->type->refersTo(ast::DeclKind::Enum) ? Reach::Unknown
                                                                                       : Reach::Possibly;
        return withBreaks(statement, std::max(last, unmatched));
    }

    void checkHandler(SourceLoc loc, const Stmt* handler, const char* keyword) {
        if (firstCatchInDefer_ && !contains(View<const Stmt*>(catches_).subspan(*firstCatchInDefer_), handler))
            context_.report(loc, diag::escapesDefer, keyword);
    }

    void checkTries(const Stmt& statement) {
        forEachOwnExpression(statement, [&](const Expr& root) {
            walk(root, [&](const Expr& expression) {
                if (expression.kind == ExprKind::Try) checkHandler(expression.loc, expression.handler, "try");
                return true;
            });
        });
    }

    Reach after(const Stmt& statement) {
        if (firstCatchInDefer_) checkTries(statement);
        switch (statement.kind) {
        case StmtKind::Block: return afterSequence(statement.children);
        case StmtKind::If: return afterBranch(statement);
        case StmtKind::Loop:
        case StmtKind::DoLoop: return afterLoop(statement);
        case StmtKind::Unrolled: return std::max(afterChild(statement, 0), Reach::Unknown);
        case StmtKind::Switch: return afterSwitch(statement);
        case StmtKind::Break: {
            Reach& reach = breaks_[statement.target];
            reach = std::max(reach, reach_);
            return Reach::Never;
        }
        case StmtKind::Throw: checkHandler(statement.loc, statement.target, "throw"); [[fallthrough]];
        case StmtKind::Return: returns_ = true; return Reach::Never;
        case StmtKind::Continue: return Reach::Never;
        case StmtKind::Discard: return Reach::Unknown;
        case StmtKind::Defer: {
            const ScopedValue inside(firstCatchInDefer_, catches_.size());
            afterChild(statement, 0);
            return Reach::Possibly;
        }
        case StmtKind::Catch: {
            catches_.push(&statement);
            const Reach guarded = afterChild(statement, 0);
            catches_.pop();
            return std::max(guarded, afterChild(statement, 1));
        }
        default:
            // An assembly block may end in a terminator.
            return statement.value && statement.value->kind == ExprKind::Asm ? Reach::Unknown : Reach::Possibly;
        }
    }

    Context& context_;
    const Body& body_;
    Reach reach_ = Reach::Possibly;
    bool returns_ = false;
    Map<const Stmt*, Reach> breaks_;
    SmallVector<const Stmt*> catches_;
    /// Inside a `defer`, how many of `catches_` lie outside it.
    std::optional<size_t> firstCatchInDefer_;
};

} // namespace

bool checkControlFlow(Context& context, const Body& body) {
    return ControlFlow(context, body).run();
}

} // namespace argot::sema
