#include "sema/validation/validation.h"

#include "sema/validation/attributes.h"
#include "sema/validation/diagnostics.h"
#include "sema/validation/requirements.h"

namespace argot::sema {
namespace {

using ast::DeclKind;

void validateParameters(Context& context, ast::FuncDecl& function) {
    bool followsDefault = false;
    for (ast::VarDecl* parameter : function.parameters) {
        validateModifiers(context, *parameter);
        if (!parameter->attributes.empty()) validateAttributes(context, *parameter);
        if (parameter->initializerSyntax && parameter->has(ast::Out))
            context.report(parameter->loc, diag::forbiddenInitializer, parameter->name, "'out' or 'inout'");
        // The pipeline, not a call, gives an entry point its arguments.
        const bool isBound = parameter->has(ast::Uniform) || !parameter->attributes.empty();
        if (followsDefault && !parameter->initializerSyntax && !isBound && !isPack(parameter->type))
            context.report(parameter->loc, diag::missingDefaultArgument, parameter->name);
        followsDefault |= parameter->initializerSyntax != nullptr;
    }
}

void validateEnumCase(Context& context, const ast::VarDecl& enumCase) {
    const ast::ContainerDecl& enumeration = *enumCase.parent->as<ast::ContainerDecl>();
    if (enumCase.initializerSyntax || enumCase.index == 0 || !enumeration.type->is(TermKind::Scalar)) return;
    const Term* previous = enumeration.members[enumCase.index - 1]->as<ast::VarDecl>()->constant;
    if (!previous || !previous->is(TermKind::Integer) || !enumCase.constant || enumeration.attribute("Flags"_n)) return;
    if (foldScalar(Operator::Less, enumeration.type->scalar, enumCase.constant->value, previous->value) == 1U)
        context.report(enumCase.loc, diag::enumCaseOverflow, enumCase.name, enumeration.type);
}

} // namespace

void validateDeclaration(Context& context, ast::Decl& decl) {
    if (!decl.parent || decl.has(ast::Synthesized) || !isValidated(decl)) return;
    const EnterDeclaration entered(context, decl);
    validatePlacement(context, decl);
    if (decl.modifiers != 0) validateModifiers(context, decl);
    if (!decl.attributes.empty()) validateAttributes(context, decl);
    if (!decl.module->exposesAll && !isLocal(decl)) validateVisibility(context, decl);
    if (decl.generics) validateGenerics(context, decl);
    if (auto* function = decl.as<ast::FuncDecl>(); function && decl.kind != DeclKind::Accessor)
        validateParameters(context, *function);
    if (decl.kind == DeclKind::Function && decl.nextOverload && !isLocal(decl))
        validateOverload(context, *decl.as<ast::FuncDecl>());
    if (decl.kind == DeclKind::Variable) validateVariable(context, *decl.as<ast::VarDecl>());
    if (decl.kind == DeclKind::EnumCase) validateEnumCase(context, *decl.as<ast::VarDecl>());
    if (decl.kind == DeclKind::Struct) validateStruct(context, *decl.as<ast::ContainerDecl>());
    if (decl.kind == DeclKind::Struct || decl.kind == DeclKind::Extension)
        validateImplementations(context, *decl.as<ast::ContainerDecl>());
}

} // namespace argot::sema
