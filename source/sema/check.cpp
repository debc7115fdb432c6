#include "sema/check.h"

#include "sema/autodiff/validation.h"
#include "sema/constants.h"
#include "sema/declarations.h"
#include "sema/dynamic_rules.h"
#include "sema/expressions.h"
#include "sema/linking.h"
#include "sema/lookup.h"
#include "sema/ray_payloads.h"
#include "sema/scopes.h"
#include "sema/statements.h"
#include "sema/substitution.h"
#include "sema/validation/validation.h"
#include "sema/witnesses.h"
#include "support/numbered_map.h"

namespace argot::sema {
namespace {

using ast::DeclKind;
using ast::FuncDecl;

struct Definitions : Component {
    /// By the pack of parameter types, the scope and the name.
    NumberedMap<const FuncDecl*, std::pair<const ast::Decl*, NameKey>> bySignature;
};

const Term* parameterTypes(Context& context, FuncDecl& function) {
    checkSignature(context, function);
    TermList types;
    for (const ast::VarDecl* parameter : function.parameters)
        types.push(parameter->has(ast::Out) ? context.terms.make(TermKind::Aggregate, {parameter->type})
                                            : parameter->type);
    return context.terms.make(TermKind::Pack, types);
}

void reportRedeclaration(Context& context, const ast::Decl& decl, const ast::Decl& earlier) {
    context.report(decl.loc, diag::redeclaration, decl.name);
    context.report(earlier.loc, diag::seeDeclaration, decl.name);
}

void checkRedeclaration(Context& context, ast::Decl& decl) {
    if (decl.name.empty() || !decl.parent->as<ast::ContainerDecl>() || decl.module->isPrelude) return;
    const ast::Decl* earlier = decl.nextOverload;
    while (earlier && earlier->module != decl.module) earlier = earlier->nextOverload;
    auto* function = decl.as<FuncDecl>();
    if (function && function->bodyTokens && !function->generics && !function->attribute("__postfix"_n)) {
        const Term* types = parameterTypes(context, *function);
        const FuncDecl*& first = context.state<Definitions>().bySignature.at(types->number, {decl.parent, decl.name});
        if (!first)
            first = function;
        else if (!types->isError() && !decl.attribute("__specialized_for_target"_n) &&
                 !decl.has(ast::Extern | ast::Export))
            reportRedeclaration(context, decl, *first);
    }
    const bool mayShare = earlier && earlier->kind == decl.kind &&
                          (decl.kind == DeclKind::Namespace || (function && decl.kind != DeclKind::Property) ||
                           decl.has(ast::Extern | ast::Export));
    if (earlier && !mayShare && !earlier->has(ast::Transparent) && !decl.has(ast::Transparent))
        reportRedeclaration(context, decl, *earlier);
}

void checkStaticAssert(Context& context, ast::Decl& assertion) {
    const std::span operands = assertion.typeSyntax->operands;
    if (assertion.typeSyntax->kind != ast::ExprKind::Call || operands.size() < 2)
        return context.report(assertion.loc, diag::expectedConstant);
    const Term* holds = checkTerm({context, &assertion}, *operands[1]);
    if (holds == context.terms.integer(0)) context.report(assertion.loc, diag::staticAssertion, operands.back()->name);
}

void checkFunction(Context& context, FuncDecl& function) {
    for (ast::VarDecl* parameter : function.parameters)
        if (function.kind != DeclKind::Accessor) initializerOf(context, *parameter);
    for (FuncDecl* accessor : function.accessors) checkDeclaration(context, *accessor);
    bodyOf(context, function);
}

} // namespace

void checkDeclaration(Context& context, ast::Decl& decl) {
    if (decl.kind < DeclKind::Using) return;
    if (decl.kind == DeclKind::Using) return static_cast<void>(usedNamespace(context, decl));
    checkSignature(context, decl);
    if (decl.kind != DeclKind::Extension) checkRedeclaration(context, decl);
    validateDeclaration(context, decl);
    noteDifferentiation(context, decl);
    if (decl.has(ast::Extern | ast::Export)) checkLinkage(context, decl);
    checkDynamicRules(context, decl);
    if (auto* function = decl.as<FuncDecl>()) {
        checkFunction(context, *function);
    } else if (auto* variable = decl.as<ast::VarDecl>()) {
        initializerOf(context, *variable);
    } else if (decl.kind == DeclKind::StaticAssert) {
        checkStaticAssert(context, decl);
    } else if (auto* container = decl.as<ast::ContainerDecl>()) {
        // The list grows if checking loads more of the prelude.
        for (size_t i = 0; i < container->members.size(); ++i) checkDeclaration(context, *container->members[i]);
        checkPayloadAccess(context, *container);
        const bool isDefinition =
            decl.kind == DeclKind::Extension || (decl.kind == DeclKind::Struct && !decl.typeSyntax &&
                                                 !(decl.has(ast::Extern) && container->members.empty()));
        if (isDefinition || decl.kind == DeclKind::Enum) checkConformances(context, *container);
    }
}

void checkModule(Context& context, Module& module) {
    if (std::exchange(module.state, ast::CheckState::Checked) == ast::CheckState::Checked) return;
    for (Module* imported : module.imports) checkModule(context, *imported);
    checkDeclaration(context, module.root);
    validateDifferentiation(context);
}

FuncDecl& definitionOf(Context& context, FuncDecl& function) {
    const auto* scope = function.parent->as<ast::ContainerDecl>();
    if (((function.bodyTokens || function.body) && !function.has(ast::Extern)) || !scope ||
        (function.module->isPrelude && !function.has(ast::Extern)))
        return function;
    const Terms parameters = genericParametersOf(context, function);
    for (ast::Decl* other = findDeclared(context, *scope, function.name); other; other = other->nextOverload) {
        auto* definition = other->as<FuncDecl>();
        if (!definition || definition == &function || !(definition->bodyTokens || definition->body) ||
            (definition->module != function.module && !definition->has(ast::Export) && function.bodyTokens))
            continue;
        if (substitute(context, parameterTypes(context, *definition), parameters) == parameterTypes(context, function))
            return *definition;
    }
    return function;
}

} // namespace argot::sema
