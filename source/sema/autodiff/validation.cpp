#include "sema/autodiff/validation.h"

#include "sema/autodiff/custom_derivatives.h"
#include "sema/autodiff/differential_types.h"
#include "sema/autodiff/expressions.h"
#include "sema/autodiff/loops.h"
#include "sema/autodiff/lost_derivatives.h"
#include "sema/autodiff/walk.h"
#include "sema/conformance.h"
#include "sema/declarations.h"
#include "sema/members.h"
#include "sema/scopes.h"
#include "sema/statements.h"
#include "sema/witnesses.h"
#include "support/autodiff_diagnostics.h"

namespace argot::sema {
namespace {

using ast::ContainerDecl;
using ast::DeclKind;
using ast::FuncDecl;

struct Noted : Component {
    std::vector<ast::Decl*> declarations;
    Set<FuncDecl*> users;
    std::vector<std::pair<FuncDecl*, SourceLoc>> exclusions;
};

bool isDifferentiableAtAll(Context& context, FuncDecl& function) {
    return isDifferentiable(context, function, Mode::Forward) || isDifferentiable(context, function, Mode::Backward);
}

void checkUses(Context& context, FuncDecl& user) {
    if (!user.body || !user.body->root) return;
    forEachExpression(*user.body->root, [&](const Expr& call) {
        if (call.kind != ExprKind::Call) return;
        for (const DerivativeDecl* derivative = asDerivative(*call.term->decl); derivative;
             derivative = asDerivative(*derivative->primal))
            if (!isDifferentiable(context, *derivative->primal, derivative->mode, &user))
                context.report(call.loc, diag::notDifferentiable, derivative->primal->name, modeName(derivative->mode));
    });
}

void checkOperands(Context& context, FuncDecl& function) {
    for (const Operand& operand : signatureOf(context, function).operands) {
        const ast::VarDecl* parameter = operand.parameter;
        const bool isReference =
            parameter ? parameter->has(ast::ConstRef | ast::Ref) : function.attribute("constref"_n) != nullptr;
        if (operand.role == Operand::Value && isReference)
            context.report(parameter ? parameter->loc : function.loc, diag::differentiableReference,
                           parameter ? parameter->name : "this"_n);
    }
}

void checkFunction(Context& context, FuncDecl& function) {
    if (const ast::Attribute* trivial = function.attribute("TreatAsDifferentiable"_n)) {
        if (isRequirement(function) && !hasDefault(function))
            context.report(trivial->loc, diag::customOnRequirement, trivial->name);
        return;
    }
    if (!hasDifferentiableBody(function, Mode::Forward)) return;
    checkOperands(context, function);
    // A body that custom derivatives stand in for is never differentiated.
    const Term* itself = context.terms.reference(function, genericParametersOf(context, function));
    if (!function.body || !function.body->root || findCustom(context, itself, CustomKind::Substitute) ||
        findCustom(context, itself, CustomKind::Backward))
        return;
    const Mode mode = hasDifferentiableBody(function, Mode::Backward) ? Mode::Backward : Mode::Forward;
    if (mode == Mode::Forward && findCustom(context, itself, CustomKind::Forward)) return;
    checkLoopBounds(context, *function.body);
    checkLostDerivatives(context, *function.body, mode);
}

void checkDerivativeMember(Context& context, ast::VarDecl& field) {
    const ast::Attribute* named = field.attribute("DerivativeMember"_n);
    if (!named || (field.has(ast::Extern) && field.parent->kind == DeclKind::Extension)) return;
    const bool isField = needsObject(field) && field.parent->kind == DeclKind::Struct;
    const Type owner = isField ? selfTypeOf(context, *ownerOf(field)) : nullptr;
    if (owner && !differentialOf(context, owner)) return;
    if (owner && !differentialOf(context, field.type))
        context.report(field.loc, diag::invalidDerivativeMember);
    else if (!owner || !differentialFieldOf(context, owner, field.index))
        context.report(named->loc, diag::invalidDerivativeMember);
}

void checkDifferentialType(Context& context, ContainerDecl& source, Type self) {
    const Type differential = differentialOf(context, self);
    if (!differential || differential->isError() || !self->refersTo(DeclKind::Struct)) return;
    if (pointerDifferentialOf(context, self)) return context.report(source.loc, diag::valueAndPointer, self);
    if (const Type second = differentialOf(context, differential); second && second != differential)
        context.report(source.loc, diag::differentialNotItsOwn, differential);
    const Terms types = fieldTypesOf(context, self);
    for (const ast::VarDecl* field : self->container().fields)
        if (differentialOf(context, types[field->index]) && !field->attribute("no_diff"_n) &&
            !field->attribute("DerivativeMember"_n) && !differentialFieldOf(context, self, field->index))
            context.report(field->loc, diag::missingDifferentialField, differential, field->name);
}

void checkWitness(Context& context, Type self, Type interface, FuncDecl& requirement) {
    const bool isMarked = functionAttribute(requirement, "Differentiable"_n) ||
                          functionAttribute(requirement, "BackwardDifferentiable"_n) ||
                          functionAttribute(requirement, "ForwardDifferentiable"_n);
    if (!isMarked) return;
    const Term* witness =
        findWitness(context, context.terms.reference(requirement, memberArguments(context, interface, self)));
    const Body* body = witness && witness->decl->has(ast::Synthesized) ? witness->decl->as<FuncDecl>()->body : nullptr;
    const Expr* use = body ? body->root->value : nullptr;
    if (!use || use->kind != ExprKind::Call) return;
    auto& member = *use->term->decl->as<FuncDecl>();
    for (const Mode mode : {Mode::Forward, Mode::Backward})
        if (hasDifferentiableBody(requirement, mode) && !isDifferentiable(context, member, mode))
            return context.report(member.loc, diag::witnessNotDifferentiable, member.name, modeName(mode), interface);
}

void checkContainer(Context& context, ContainerDecl& container) {
    const Type self = selfTypeOf(context, container);
    for (const Type declared : container.interfaces)
        for (const Type interface : interfaceClosure(context, declared, self)) {
            if (isPreludeType(interface, "IDifferentiable"_n)) checkDifferentialType(context, container, self);
            for (ast::Decl* member : interface->container().members)
                if (auto* requirement = member->kind == DeclKind::Function ? member->as<FuncDecl>() : nullptr)
                    checkWitness(context, self, interface, *requirement);
        }
}

} // namespace

void noteDifferentiation(Context& context, ast::Decl& decl) {
    const bool conforms = (decl.kind == DeclKind::Struct || decl.kind == DeclKind::Extension) &&
                          !decl.as<ContainerDecl>()->interfaces.empty();
    const bool hasAttributes =
        !decl.attributes.empty() || (decl.kind == DeclKind::Accessor && !decl.parent->attributes.empty());
    if (!conforms && !hasAttributes) return;
    if (auto* function = decl.as<FuncDecl>()) resolveCustomDerivatives(context, *function);
    if (!decl.module->isPrelude) context.state<Noted>().declarations.push_back(&decl);
}

void noteDerivativeUse(Context& context, FuncDecl& function) {
    context.state<Noted>().users.insert(&function);
}

void noteNoDiff(Context& context, FuncDecl& function, SourceLoc loc) {
    context.state<Noted>().exclusions.emplace_back(&function, loc);
}

void validateDifferentiation(Context& context) {
    Noted& noted = context.state<Noted>();
    const std::vector<ast::Decl*> declarations = std::exchange(noted.declarations, {});
    for (size_t i = 0; i < declarations.size(); ++i) {
        prefetchFollowing(declarations, i);
        ast::Decl* decl = declarations[i];
        const EnterDeclaration entered(context, *decl);
        if (auto* function = decl->as<FuncDecl>())
            checkFunction(context, *function);
        else if (auto* variable = decl->as<ast::VarDecl>())
            checkDerivativeMember(context, *variable);
        else if (decl->kind == DeclKind::Struct || decl->kind == DeclKind::Extension)
            checkContainer(context, *decl->as<ContainerDecl>());
    }
    const Set<FuncDecl*> users = std::exchange(noted.users, {});
    for (size_t i = 0; i < users.size(); ++i) {
        prefetchFollowing(users.values(), i);
        checkUses(context, *users.values()[i]);
    }
    for (const auto& [function, loc] : std::exchange(noted.exclusions, {}))
        if (!isDifferentiableAtAll(context, *function)) context.report(loc, diag::needlessNoDiff);
}

} // namespace argot::sema
