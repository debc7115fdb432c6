#include "sema/closures.h"

#include "sema/calls.h"
#include "sema/declarations.h"
#include "sema/inference.h"
#include "sema/scopes.h"
#include "sema/synthesis.h"

namespace argot::sema {
namespace {

using ast::DeclKind;

ast::FuncDecl& beginForwarder(const Site& site, SourceLoc loc) {
    auto& function = *synthesize<ast::FuncDecl>(site.context, DeclKind::Function, {}, *site.scope);
    function.loc = loc;
    beginClosure(site.context, *site.scope, function);
    return function;
}

Expr* finishForwarder(const Site& site, ast::FuncDecl& function, OverloadSet overloads) {
    SmallVector<Candidate> candidates(overloads.candidates);
    for (Candidate& candidate : candidates) candidate.base = nullptr;
    overloads.candidates = candidates;
    const auto call = [&](const Site& inside, Expr*, Exprs parameters) {
        return resolveCall(inside, function.loc, overloads, parameters);
    };
    return synthesizeBody(site.context, function, call) ? finishClosure(site, function, {}) : nullptr;
}

} // namespace

void beginClosure(Context& context, ast::Decl& scope, ast::FuncDecl& function) {
    auto* closure = synthesize<ast::ContainerDecl>(context, DeclKind::Struct, "lambda"_n, scope);
    closure->loc = function.loc;
    function.name = "operator()"_n;
    function.modifiers |= ast::Synthesized;
    closure->members.push(context.arena, &function);
    declare(context, function, *closure);
}

Expr* finishClosure(const Site& site, ast::FuncDecl& function, Exprs captures) {
    Context& context = site.context;
    auto& closure = *function.parent->as<ast::ContainerDecl>();
    TermList parameterTypes;
    for (const ast::VarDecl* parameter : function.parameters) parameterTypes.push(parameter->type);
    const Type interface =
        context.terms.reference(preludeDecl(context, "IFunc"_n), {function.type, context.terms.pack(parameterTypes)});
    if (interface->isError()) return site.poison(function.loc);
    closure.interfaces.push(context.arena, interface);
    return site.make(ExprKind::Construct, function.loc, selfTypeOf(context, closure), captures);
}

Expr* closureOfFunction(const Site& site, const Expr& overloads) {
    const OverloadSet& set = *overloads.overloads;
    auto* target = set.candidates[0].decl->as<ast::FuncDecl>();
    if (!target || set.candidates.size() != 1) return nullptr;
    checkSignature(site.context, *target);
    if (target->state != ast::CheckState::Checked) return nullptr;
    Inference inference(site.context, *target, set.candidates[0].outerArguments);
    if (inference.bindExplicit(site, set.explicitArguments) || inference.solve()) return nullptr;
    ast::FuncDecl& function = beginForwarder(site, overloads.loc);
    copyParameters(site.context, function, *target, inference.arguments());
    return finishForwarder(site, function, set);
}

Expr* closureOfOverload(const Site& site, const Expr& overloads, Terms parameterTypes) {
    if (!overloads.overloads->candidates[0].decl->as<ast::FuncDecl>()) return nullptr;
    ast::FuncDecl& function = beginForwarder(site, overloads.loc);
    for (const Type type : parameterTypes)
        function.parameters.push(site.context.arena,
                                 synthesize<ast::VarDecl>(site.context, DeclKind::Parameter, {}, function, type));
    return finishForwarder(site, function, *overloads.overloads);
}

} // namespace argot::sema
