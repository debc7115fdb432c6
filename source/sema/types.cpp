#include "sema/types.h"

#include "sema/constants.h"
#include "sema/declarations.h"
#include "sema/expressions.h"
#include "sema/inference.h"
#include "sema/lookup.h"
#include "sema/numeric.h"
#include "sema/scopes.h"
#include "sema/validation/cascades.h"

namespace argot::sema {
namespace {

/// Inside a generic type, its bare name means the type itself.
bool isInside(const Site& site, const ast::Decl& decl) {
    const ast::Decl* scope = site.scope;
    while (scope && scope != &decl) scope = scope->parent;
    return scope != nullptr;
}

bool checkDimensions(const Site& site, SourceLoc loc, Type type) {
    if (!isVectorOrMatrix(type)) return true;
    for (const Term* dimension : type->arguments.subspan(1, type->is(TermKind::Matrix) ? 2 : 1)) {
        if (!dimension->is(TermKind::Integer) || (dimension->value >= 1 && dimension->value <= 4)) continue;
        site.context.report(loc, diag::invalidDimension, dimension);
        return false;
    }
    return true;
}

} // namespace

Expr* applyGeneric(const Site& site, SourceLoc loc, const OverloadSet& generic) {
    Context& context = site.context;
    const Candidate& candidate = generic.candidates[0];
    ast::Decl& decl = *candidate.decl;
    checkHeader(context, decl);
    if (!generic.hasExplicitArguments && decl.kind == ast::DeclKind::Struct && isInside(site, decl))
        return site.make(ExprKind::TypeName, loc, selfTypeOf(context, *decl.as<ast::ContainerDecl>()));
    Inference inference(context, decl, candidate.outerArguments);
    Mismatch mismatch = inference.bindExplicit(site, generic.explicitArguments);
    if (!mismatch) mismatch = inference.solve();
    if (mismatch && followsFromError(context, generic, {})) return site.poison(loc);
    // A header may name its own type before the conformances that it declares are known.
    if (mismatch && !(mismatch.kind == Mismatch::Constraint && site.isHeader && site.scope->as<ast::ContainerDecl>() &&
                      mismatch.given->decl == site.scope))
        return site.error(loc, diag::invalidCall, generic.name, mismatch);
    Expr* result = referenceDeclaration(site, loc, {&decl, context.arena.copy(inference.arguments())});
    return checkDimensions(site, loc, result->type) ? result : site.poison(loc);
}

Type inferConstructedType(const Site& site, Expr& callee, Exprs arguments) {
    Context& context = site.context;
    const Candidate* candidate = callee.kind == ExprKind::Overloads ? callee.overloads->candidates.data() : nullptr;
    if (candidate && candidate->decl->kind == ast::DeclKind::Struct && !isInside(site, *candidate->decl)) {
        auto& generic = *candidate->decl->as<ast::ContainerDecl>();
        checkSignature(context, generic);
        auto* constructor = static_cast<ast::FuncDecl*>(findDeclared(context, generic, "__init"_n));
        while (constructor && constructor->parameters.size() != arguments.size())
            constructor = static_cast<ast::FuncDecl*>(constructor->nextOverload);
        const List<ast::VarDecl*>& targets = constructor ? constructor->parameters : generic.fields;
        Inference inference(context, generic, candidate->outerArguments);
        for (size_t i = 0; i < std::min(arguments.size(), targets.size()); ++i) {
            const Type target = typeOf(context, *targets[i]);
            if (isPack(target))
                inference.unify(target, typeOfPack(context, arguments.subspan(i)), false);
            else if (arguments[i]->isValue())
                inference.unify(target, arguments[i]->type, false);
        }
        if (!inference.solve()) return context.terms.reference(generic, inference.arguments());
    }
    return asType(site, &callee);
}

Type makeArrayType(const Site& site, Type element, Expr* count) {
    if (!count) return site.terms().array(element, nullptr);
    const Term* size = requireConstant(site, asValue(site, count));
    if (size->is(TermKind::Integer) && size->value > (site.isGlsl() ? INT32_MAX : UINT32_MAX))
        return site.error(count->loc, diag::invalidArraySize, size)->type;
    return site.terms().array(element, size);
}

Type makePointerType(Context& context, Type pointee) {
    ast::Decl& pointer = preludeDecl(context, "Ptr"_n);
    checkSignature(context, pointer);
    TermList arguments{pointee};
    for (const ast::VarDecl* parameter : ownParameters(pointer).subspan(1)) arguments.push(parameter->constant);
    return context.terms.reference(pointer, arguments);
}

Type makeConjunction(const Site& site, SourceLoc loc, Type first, Type second) {
    for (const Type part : {first, second})
        if (!isExistential(part) && !part->isError()) return site.error(loc, diag::expectedInterface, part)->type;
    return site.terms().make(TermKind::Conjunction, {first, second});
}

Type withMatrixOrder(Context& context, Type type, MatrixOrder order) {
    if (!type->is(TermKind::Matrix) && !type->is(TermKind::Array)) return type;
    TermList arguments(type->arguments);
    if (type->is(TermKind::Matrix))
        arguments.back() = context.terms.integer(static_cast<uint64_t>(order));
    else
        arguments[0] = withMatrixOrder(context, arguments[0], order);
    return context.terms.intern(*type, arguments);
}

} // namespace argot::sema
