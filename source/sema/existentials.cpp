#include "sema/existentials.h"

#include "sema/conformance.h"
#include "sema/conformers.h"
#include "sema/synthesis.h"

namespace argot::sema {
namespace {

struct OpenedTypes : Component {
    /// All the uses of one local agree on its type.
    Map<const ast::Decl*, Type> ofLocals;
    Set<const ast::Decl*> reassigned;
};

Type makeOpenedType(const Site& site, Expr* value, const std::string& name) {
    Context& context = site.context;
    auto* decl = synthesize<ast::VarDecl>(context, ast::DeclKind::TypeParameter, context.workspace.names.intern(name),
                                          *site.scope, value->type);
    decl->index = openedIndex;
    decl->initializer = value;
    const Type opened = context.terms.parameter(*decl);
    assume(context, *site.scope, {.subject = opened, .bound = value->type});
    return opened;
}

/// The same place, whose representation the new type shares.
Expr* retype(const Site& site, Expr* value, Type type) {
    Expr* result = site.make(ExprKind::Erase, value->loc, type, {value});
    result->category = value->category;
    return result;
}

} // namespace

Expr* openExistential(const Site& site, Expr* value) {
    if (value->kind != ExprKind::Local)
        return retype(site, value, makeOpenedType(site, value, toText(value->type) + ".This"));
    Type& opened = site.context.state<OpenedTypes>().ofLocals[value->decl];
    if (!opened) opened = makeOpenedType(site, value, toText(value->decl->name) + ".This");
    return retype(site, value, opened);
}

Expr* openArgument(const Site& site, const ast::VarDecl& parameter, Expr* argument, size_t explicitCount) {
    const Type type = parameter.type;
    if (!argument->isValue() || !type->is(TermKind::Parameter) || type->decl->parent != parameter.parent ||
        type->decl->has(ast::Synthesized))
        return argument;
    const View<ast::VarDecl*> own = parameter.parent->generics->parameters;
    const bool isInferred = !contains(own.first(std::min(explicitCount, own.size())), type->decl);
    return isInferred && !boundsOf(site.context, type).empty() ? openExistential(site, argument) : argument;
}

Expr* widenArgument(const Site& site, const ast::VarDecl& parameter, Expr* argument) {
    if (!isImplicitParameter(argument->type) || argument->type->decl->type != parameter.type) return argument;
    argument->type->decl->as<ast::VarDecl>()->isMutated = true;
    return retype(site, argument, parameter.type);
}

void noteReassigned(Context& context, const ast::VarDecl& local) {
    context.state<OpenedTypes>().reassigned.insert(&local);
}

bool isReassigned(Context& context, const ast::VarDecl& local) {
    return context.state<OpenedTypes>().reassigned.contains(&local);
}

Expr* eraseType(const Site& site, Expr* value, Type to) {
    const Type interface = isImplicitParameter(to) ? to->decl->type : to;
    if (!isExistential(interface) || !conforms(site.context, applyEqualities(site.context, value->type), interface))
        return nullptr;
    if (interface != to) to->decl->as<ast::VarDecl>()->isMutated = true;
    noteErasure(site.context, value->type, interface);
    return site.make(ExprKind::Erase, value->loc, to, {value});
}

} // namespace argot::sema
