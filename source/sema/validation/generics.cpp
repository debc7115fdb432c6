#include "sema/conformance.h"
#include "sema/declarations.h"
#include "sema/numeric.h"
#include "sema/validation/diagnostics.h"
#include "sema/validation/validation.h"

namespace argot::sema {
namespace {

using ast::Constraint;
using ast::DeclKind;

bool mentions(const Term* term, const Term* parameter) {
    return term && findPart(term, [&](const Term* part) { return part == parameter; });
}

bool hidesOuterParameter(const ast::Decl& decl, Name name) {
    for (const ast::Decl* scope = decl.parent; scope; scope = scope->parent)
        for (const ast::VarDecl* outer : ownParameters(*scope))
            if (outer->name == name && !outer->has(ast::Synthesized)) return true;
    return false;
}

void validateValueParameter(Context& context, const ast::VarDecl& parameter) {
    if (!parameter.type || parameter.type->isError() || parameter.type->isDependent) return;
    const uint32_t set = numericSetOf(context, underlyingType(context, parameter.type));
    if (!parameter.typeSyntax || !isWithin(set, BoolElements | IntegerElements | ScalarShape))
        context.report(parameter.loc, diag::valueParameterType, parameter.name);
}

/// Only the type that an extension is tried on can give its parameters their arguments.
void validateExtensionParameter(Context& context, const ast::Decl& extension, ast::VarDecl& parameter) {
    const Term* term = context.terms.parameter(parameter);
    if (extension.type->isError() || mentions(extension.type, term)) return;
    const List<Constraint>& constraints = extension.generics->constraints;
    const bool isConstrained = std::any_of(constraints.begin(), constraints.end(), [&](const Constraint& constraint) {
        return !constraint.subject || mentions(constraint.bound, term) ||
               (constraint.kind != Constraint::Conforms && mentions(constraint.subject, term));
    });
    // `extension<T, U : I<T>> U` is the way to extend a generic interface.
    if (isConstrained && extension.type->is(TermKind::Parameter)) return;
    context.report(parameter.loc, isConstrained ? diag::indirectExtensionParameter : diag::unusedExtensionParameter,
                   parameter.name, extension.type);
}

void validateConstraint(Context& context, const ast::Decl& decl, const Constraint& constraint) {
    if (constraint.kind == Constraint::NonEmpty && constraint.subject &&
        (constraint.isOptional || !isPack(constraint.subject)))
        context.report(constraint.subjectSyntax->loc, diag::invalidConstraint, constraint.subject, "nonempty",
                       constraint.isOptional ? "that cannot be optional" : "it is no pack");
    if (!constraint.subject || !constraint.boundSyntax || !constraint.bound) return;
    if (constraint.kind == Constraint::Equals && isExistential(constraint.bound))
        context.report(constraint.boundSyntax->loc, diag::interfaceInEquality, constraint.bound);
    if (constraint.kind == Constraint::Conforms && !constraint.subject->isDependent)
        context.report(constraint.subjectSyntax->loc, diag::invalidConstraint, constraint.subject, constraint.bound,
                       "it does not depend on a generic parameter");
    else if (constraint.kind == Constraint::Conforms && constraint.bound->is(TermKind::Parameter))
        context.report(constraint.boundSyntax->loc, diag::invalidConstraint, constraint.subject, constraint.bound,
                       "a generic parameter is no interface");
    if (constraint.kind != Constraint::Conforms || constraint.isOptional ||
        !constraint.subject->is(TermKind::Parameter))
        return;
    const ast::VarDecl& parameter = *constraint.subject->decl->as<ast::VarDecl>();
    if (parameter.parent == &decl && parameter.initializerSyntax && parameter.constant &&
        !constraint.bound->isDependent && !conforms(context, parameter.constant, constraint.bound))
        context.report(parameter.initializerSyntax->loc, diag::defaultDoesNotConform, parameter.constant,
                       constraint.bound);
}

} // namespace

void validateGenerics(Context& context, ast::Decl& decl) {
    bool followsPack = false;
    Set<NameKey> names;
    for (ast::VarDecl* parameter : ownParameters(decl)) {
        if (parameter->has(ast::Synthesized)) continue;
        if (ownParameters(decl).size() > 1 && !names.insert(parameter->name).second)
            context.report(parameter->loc, diag::redeclaration, parameter->name);
        if (followsPack && !parameter->has(ast::Pack))
            context.report(parameter->loc, diag::parameterAfterPack, parameter->name);
        followsPack |= parameter->has(ast::Pack);
        if (hidesOuterParameter(decl, parameter->name))
            context.report(parameter->loc, diag::genericParameterShadows, parameter->name);
        if (parameter->kind == DeclKind::ValueParameter) validateValueParameter(context, *parameter);
        if (decl.kind == DeclKind::Extension) validateExtensionParameter(context, decl, *parameter);
    }
    for (const Constraint& constraint : decl.generics->constraints) validateConstraint(context, decl, constraint);
}

} // namespace argot::sema
