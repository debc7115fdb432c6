#include "sema/validation/requirements.h"

#include "sema/calls.h"
#include "sema/conformance.h"
#include "sema/declarations.h"
#include "sema/numeric.h"
#include "sema/scopes.h"
#include "sema/substitution.h"
#include "sema/validation/capabilities.h"
#include "sema/validation/diagnostics.h"

namespace argot::sema {
namespace {

using ast::ContainerDecl;
using ast::DeclKind;
using ast::FuncDecl;

/// The method that is meant to satisfy a requirement, if neither is overloaded.
FuncDecl* findCounterpart(Context& context, const ContainerDecl& container, const ast::Decl& requirement) {
    ast::Decl* member = findDeclared(context, container, requirement.name);
    const ast::Decl* required = findDeclared(context, *ownerOf(requirement), requirement.name);
    if (!member || member->nextOverload || !required || required->nextOverload || member->kind != DeclKind::Function ||
        requirement.kind != DeclKind::Function)
        return nullptr;
    checkSignature(context, *member);
    return member->as<FuncDecl>();
}

/// Empty if the parameters take values in and out as the requirement's do.
std::string describeDirections(const FuncDecl& member, const FuncDecl& requirement) {
    for (size_t i = 0; i < std::min(member.parameters.size(), requirement.parameters.size()); ++i) {
        const ast::VarDecl& required = *requirement.parameters[i];
        // A method that only reads an argument serves for one that may also write it.
        const bool isWritten = member.parameters[i]->has(ast::Out | ast::Ref);
        if (isWritten ? !required.has(ast::Out | ast::Ref) : required.has(ast::Out) && !required.has(ast::In))
            return "'" + toText(member.parameters[i]->name) + "' must be " + (isWritten ? "'in'" : "'out'");
    }
    return {};
}

/// Empty unless the method takes the right arguments, and differs in another way.
std::string describeDifference(Context& context, FuncDecl& member, FuncDecl& requirement, Terms outer) {
    if (member.parameters.size() != requirement.parameters.size()) return {};
    TermList arguments(outer);
    for (ast::VarDecl* parameter : ownParameters(member)) arguments.push(context.terms.parameter(*parameter));
    for (size_t i = 0; i < member.parameters.size(); ++i)
        if (substitute(context, requirement.parameters[i]->type, arguments) != member.parameters[i]->type) return {};
    if (std::string directions = describeDirections(member, requirement); !directions.empty()) return directions;
    if (requirement.has(ast::Static) && !member.has(ast::Static)) return "it must be static";
    if (mutatesObject(member) && !mutatesObject(requirement)) return "it must not be [mutating]";
    if (member.thrownType && !requirement.thrownType) return "it must not throw";
    if (const Type result = substitute(context, requirement.type, arguments); result != member.type)
        return "it must return '" + toText(result) + "', not '" + toText(member.type) + "'";
    return member.generics ? "its generic parameters or their constraints are stricter" : "";
}

/// A signature with an error is already reported, and would match anything.
bool hasErrors(const FuncDecl& function) {
    return !function.type || function.type->isError() ||
           std::any_of(function.parameters.begin(), function.parameters.end(),
                       [](const ast::VarDecl* parameter) { return !parameter->type || parameter->type->isError(); });
}

void reportMismatch(Context& context, FuncDecl& member, Type interface, const FuncDecl& requirement,
                    const std::string& reason) {
    context.report(member.loc, diag::requirementMismatch, describeSignature(context, member), interface, reason);
    context.report(requirement.loc, diag::seeDeclaration, requirement.name);
}

void validateImplementation(Context& context, ContainerDecl& container, Type interface, FuncDecl& requirement) {
    FuncDecl* member = findCounterpart(context, container, requirement);
    if (!member || member->parameters.size() != requirement.parameters.size()) return;
    checkSignature(context, requirement);
    const Terms arguments = memberArguments(context, interface, selfTypeOf(context, container));
    for (size_t i = 0; i < member->parameters.size(); ++i)
        if (substitute(context, requirement.parameters[i]->type, arguments) != member->parameters[i]->type) return;
    if (const std::string directions = describeDirections(*member, requirement); !directions.empty())
        reportMismatch(context, *member, interface, requirement, directions);
    else if (hasDefault(requirement) && !member->has(ast::Override))
        context.report(member->loc, diag::missingOverride, member->name, interface);
}

void validateConstant(Context& context, ContainerDecl& container, Type interface, ast::Decl& requirement) {
    ast::Decl* member = findDeclared(context, container, requirement.name);
    if (!member || !requirement.has(ast::Static)) return;
    const Terms arguments = memberArguments(context, interface, selfTypeOf(context, container));
    const Type wanted = substitute(context, typeOf(context, requirement), arguments);
    const bool isConstant = member->kind == DeclKind::Variable && member->has(ast::Static) && member->has(ast::Const);
    if (wanted->isError() || (isConstant && (typeOf(context, *member) == wanted || member->type->isError()))) return;
    // Any integer serves for an integer.
    const auto isInteger = [&](Type type) {
        return isWithin(numericSetOf(context, type), IntegerElements | ScalarShape);
    };
    if (isConstant && isInteger(wanted) && isInteger(member->type)) return;
    context.report(member->loc, diag::requirementMismatch, member->name, interface,
                   "it must be a 'static const " + toText(wanted) + "'");
    context.report(requirement.loc, diag::seeDeclaration, requirement.name);
}

void validateRequirements(Context& context, ContainerDecl& container, Type interface) {
    if (interface->decl->module->isPrelude) return;
    noteConformance(context, container, interface->container());
    for (ast::Decl* requirement : interface->container().members) {
        if (requirement->kind == DeclKind::Function)
            validateImplementation(context, container, interface, *requirement->as<FuncDecl>());
        if (requirement->kind == DeclKind::Variable) validateConstant(context, container, interface, *requirement);
    }
}

} // namespace

void reportUnsatisfied(Context& context, ContainerDecl& container, Type interface, ast::Decl& requirement) {
    const Type self = selfTypeOf(context, container);
    if (FuncDecl* member = findCounterpart(context, container, requirement)) {
        FuncDecl& required = *requirement.as<FuncDecl>();
        if (hasErrors(*member) || hasErrors(required)) return;
        const std::string reason =
            describeDifference(context, *member, required, memberArguments(context, interface, self));
        if (!reason.empty()) return reportMismatch(context, *member, interface, required, reason);
    }
    context.report(container.loc, diag::unsatisfiedRequirement, self, describeSignature(context, requirement),
                   interface);
    context.report(requirement.loc, diag::seeDeclaration, requirement.name);
}

void validateImplementations(Context& context, ContainerDecl& container) {
    const Type self = selfTypeOf(context, container);
    if (self->isError()) return;
    TermList interfaces;
    for (const Type declared : container.interfaces) interfaces.append(interfaceClosure(context, declared, self));
    for (const Type interface : interfaces) validateRequirements(context, container, interface);
    // An extension may override for an interface that the type declares elsewhere.
    if (container.kind != DeclKind::Struct || baseStructOf(context, self)) return;
    for (const ast::Decl* member : container.members) {
        const auto declares = [&](Type interface) {
            return interface->decl->module->isPrelude || findDeclared(context, interface->container(), member->name);
        };
        if (member->has(ast::Override) && !container.interfaces.empty() &&
            std::none_of(interfaces.begin(), interfaces.end(), declares))
            context.report(member->loc, diag::overridesNothing, member->name);
    }
}

} // namespace argot::sema
