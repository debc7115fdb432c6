// A read is reported only if no write of any part of the variable comes before it in the text, or anywhere in a loop
// around it. That needs one bit for each variable, and is never wrong about a variable that a path leaves unset.
#include "sema/declarations.h"
#include "sema/flow/diagnostics.h"
#include "sema/flow/flow.h"
#include "sema/flow/traversal.h"
#include "sema/numeric.h"

namespace argot::sema {
namespace {

/// Whether a variable of the type has no defined part until it is written.
bool startsUndefined(Context& context, Type type) {
    if (type->isDependent) return false;
    type = withoutArrays(type);
    if (!type->refersTo(ast::DeclKind::Struct)) return isNumeric(context, underlyingType(context, type));
    const ast::ContainerDecl& owner = type->container();
    const auto isPlain = [&](ast::Decl* member) {
        const auto* field = member->as<ast::VarDecl>();
        if (!field || field->has(ast::Static)) return member->kind != ast::DeclKind::Constructor;
        return !field->initializerSyntax && isNumeric(context, typeOf(context, *member));
    };
    constexpr size_t memberLimit = 32;
    return !owner.module->isPrelude && !owner.fields.empty() && owner.baseSyntax.empty() &&
           owner.members.size() <= memberLimit && std::all_of(owner.members.begin(), owner.members.end(), isPlain);
}

class Initialization {
public:
    Initialization(Context& context, const Body& body)
        : context_(context), body_(body), isUnset_(body.slotCount, false) {}

    void run() {
        const List<ast::VarDecl*>& parameters = body_.function->parameters;
        for (const ast::VarDecl* parameter : parameters)
            if (parameter->has(ast::Out) && !parameter->has(ast::In)) track(*parameter);
        visit(*body_.root);
        reportReads();
        for (const ast::VarDecl* parameter : parameters)
            if (isUnset_[parameter->index] && !parameter->name.empty() && !context_.diagnostics.hasErrors())
                context_.report(parameter->loc, diag::returningWithUninitializedOut, parameter->name);
    }

private:
    struct Step {
        const Expr* expression;
        bool isWrite;
    };

    void track(const ast::VarDecl& variable) {
        if (!variable.type || !startsUndefined(context_, variable.type)) return;
        isUnset_[variable.index] = true;
        ++unsetCount_;
    }

    bool isUnset(const Expr& local) const {
        return local.kind == ExprKind::Local && local.decl->parent == body_.function &&
               local.variable().index < isUnset_.size() && isUnset_[local.variable().index];
    }

    void markSet(const Expr& local) {
        if (!isUnset(local)) return;
        isUnset_[local.variable().index] = false;
        --unsetCount_;
    }

    void reportReads() {
        for (const Expr* read : reads_) {
            // A statement with an error is dropped, and its writes with it.
            if (!isUnset(*read) || context_.diagnostics.hasErrors()) continue;
            const bool isOut = read->decl->kind == ast::DeclKind::Parameter;
            context_.report(read->loc, isOut ? diag::usingUninitializedOut : diag::usingUninitializedVariable,
                            read->decl->name);
            markSet(*read);
        }
        reads_.clear();
    }

    void evaluate(const Expr& root) {
        SmallVector<Step, 32> pending{{&root, false}};
        while (unsetCount_ != 0 && !pending.empty()) {
            const auto [expression, isWrite] = pending.pop();
            if (isWrite && rootOf(*expression).kind == ExprKind::Local) {
                markSet(rootOf(*expression));
            } else if (isUnset(*expression)) {
                reads_.push(expression);
                if (repeatDepth_ == 0) reportReads();
            } else if (expression->kind != ExprKind::Instantiate) {
                // Operands are written after all have been read.
                for (const bool writes : {true, false})
                    for (size_t i = expression->operands.size(); i-- != 0;)
                        if (expression->operands[i] && writesOperand(*expression, i) == writes)
                            pending.push({expression->operands[i], writes});
            }
        }
    }

    void visit(const Stmt& statement) {
        if (statement.kind == StmtKind::Declare && !statement.variable->initializer) return track(*statement.variable);
        const bool repeats = statement.kind == StmtKind::Loop || statement.kind == StmtKind::DoLoop ||
                             statement.kind == StmtKind::Unrolled;
        // What is deferred runs after everything that follows it.
        if (repeats || statement.kind == StmtKind::Defer) ++repeatDepth_;
        if (unsetCount_ != 0) forEachOwnExpression(statement, [&](const Expr& root) { evaluate(root); });
        for (const Stmt* child : statement.children) visit(*child);
        if (repeats && --repeatDepth_ == 0) reportReads();
    }

    Context& context_;
    const Body& body_;
    SmallVector<bool, 64> isUnset_;
    size_t unsetCount_ = 0;
    size_t repeatDepth_ = 0;
    /// Reads that a later write in their loop may still come before.
    SmallVector<const Expr*> reads_;
};

} // namespace

void checkInitialization(Context& context, const Body& body) {
    Initialization(context, body).run();
}

} // namespace argot::sema
