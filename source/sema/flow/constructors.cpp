#include "sema/declarations.h"
#include "sema/flow/diagnostics.h"
#include "sema/flow/flow.h"
#include "sema/flow/traversal.h"
#include "sema/numeric.h"

namespace argot::sema {
namespace {

/// Which fields of `this` a body names at all.
struct MentionedFields {
    const ast::VarDecl* self;
    SmallVector<bool, 32> isMentioned;
    /// Whatever takes `this` whole may set any field.
    bool usesWhole = false;

    bool isSelf(const Expr& expression) const { return expression.kind == ExprKind::Local && expression.decl == self; }

    void visit(const Stmt& statement) {
        forEachOwnExpression(statement, [&](const Expr& root) {
            walk(root, [&](const Expr& expression) {
                const bool isField = expression.kind == ExprKind::Field && isSelf(*expression.operands[0]);
                if (isField) isMentioned[expression.index] = true;
                usesWhole |= isSelf(expression);
                return !isField;
            });
        });
        usesWhole |= statement.kind == StmtKind::Return && statement.value;
        for (const Stmt* child : statement.children) visit(*child);
    }
};

} // namespace

void checkConstructor(Context& context, const Body& body) {
    if (!body.self || !body.self->type->refersTo(ast::DeclKind::Struct) || context.diagnostics.hasErrors()) return;
    const List<ast::VarDecl*>& fields = body.self->type->container().fields;
    MentionedFields mentioned{body.self, SmallVector<bool, 32>(fields.size(), false)};
    mentioned.visit(*body.root);
    for (ast::VarDecl* field : fields) {
        if (mentioned.usesWhole || mentioned.isMentioned[field->index] || field->initializerSyntax ||
            field->has(ast::Synthesized) || !isNumeric(context, typeOf(context, *field)))
            continue;
        context.report(body.function->loc, diag::constructorUninitializedField, field->name);
    }
}

} // namespace argot::sema
