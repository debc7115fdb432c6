#include "sema/synthesis.h"

#include "sema/bodies.h"
#include "sema/conversions.h"
#include "sema/packs.h"
#include "sema/substitution.h"

namespace argot::sema {

void copyParameters(Context& context, ast::FuncDecl& function, const ast::FuncDecl& model, Terms arguments) {
    for (const ast::VarDecl* original : model.parameters) {
        auto* parameter = synthesize<ast::VarDecl>(context, ast::DeclKind::Parameter, original->name, function,
                                                   substitute(context, original->type, arguments));
        parameter->modifiers |= original->modifiers;
        parameter->attributes = original->attributes;
        function.parameters.push(context.arena, parameter);
    }
}

bool synthesizeBody(Context& context, ast::FuncDecl& function, FunctionRef<Expr*(const Site&, Expr*, Exprs)> build) {
    const ScopedValue current(context.current, &function);
    const Trial trial(context);
    BodyState state(context, function);
    const Site site{.context = context, .scope = &function, .body = &state, .isInsideTry = true};
    ExprList parameters;
    for (ast::VarDecl* parameter : function.parameters)
        appendSpliced(site, referenceLocal(site, function.loc, *parameter), parameters);
    const bool hasObject = state.body.self && function.kind != ast::DeclKind::Constructor;
    Expr* result = build(site, hasObject ? referenceLocal(site, function.loc, *state.body.self) : nullptr, parameters);
    if (result->kind == ExprKind::Call && result->term->decl->as<ast::FuncDecl>()->thrownType) {
        if (!function.thrownType) return false;
        result = site.make(ExprKind::Try, result->loc, result->type, {result});
        state.body.returnsEarly = true;
    }
    if (!function.type) function.type = result->type;
    const bool isVoid = function.type == context.terms.voidType;
    state.body.root =
        context.arena.make<Stmt>(Stmt{.kind = isVoid ? StmtKind::Expression : StmtKind::Return, .loc = function.loc});
    state.body.root->value = isVoid ? result : coerce(site, result, function.type);
    function.body = &state.body;
    return !trial.failed();
}

} // namespace argot::sema
