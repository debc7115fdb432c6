#include "sema/constants.h"
#include "sema/declarations.h"
#include "sema/flow/traversal.h"
#include "sema/numeric.h"
#include "sema/scopes.h"
#include "sema/type_layout.h"
#include "sema/validation/diagnostics.h"
#include "sema/validation/structs.h"
#include "sema/validation/validation.h"

namespace argot::sema {
namespace {

using ast::VarDecl;

bool isStaticConst(const ast::Decl& variable) {
    return variable.has(ast::Static) && variable.has(ast::Const);
}

bool isPushConstant(const ast::Decl& variable) {
    return variable.attribute("push_constant"_n) || variable.attribute("vk_push_constant"_n);
}

struct Constants : Component {
    /// Whether each constant that has been reached is still being followed.
    Map<const ast::Decl*, bool> isOpen;
};

/// The constants in the initial value of one. Another instance of a generic one is another constant, and is left out.
void pushDependencies(Context& context, VarDecl& constant, SmallVector<VarDecl*>& pending) {
    const Expr* initializer = initializerOf(context, constant);
    if (!initializer) return;
    walk(*initializer, [&](const Expr& part) {
        if (part.kind != ExprKind::Global) return true;
        VarDecl& other = *part.term->decl->as<VarDecl>();
        if (other.has(ast::Static | ast::GroupShared) && !other.has(ast::Const) && isGlobal(constant))
            context.report(constant.loc, diag::staticConstNotConstant, constant.name, other.name);
        const Terms own = genericParametersOf(context, other);
        if (isStaticConst(other) && !other.module->isPrelude &&
            std::equal(own.begin(), own.end(), part.term->arguments.begin(), part.term->arguments.end()))
            pending.push(&other);
        return true;
    });
}

/// A depth-first search, in which null marks the end of the dependencies of the constant below it.
void checkDependencies(Context& context, VarDecl& start) {
    auto& isOpen = context.state<Constants>().isOpen;
    SmallVector<VarDecl*> pending{&start};
    while (!pending.empty()) {
        VarDecl* constant = pending.pop();
        if (!constant) {
            isOpen[pending.pop()] = false;
        } else if (const auto [entry, isNew] = isOpen.try_emplace(constant, true); isNew) {
            pending.append({constant, nullptr});
            pushDependencies(context, *constant, pending);
        } else if (entry->second) {
            context.report(constant->loc, diag::cyclicDeclaration, constant->name);
            constant->constant = context.terms.error;
        }
    }
}

void validateSpecializationConstant(Context& context, const VarDecl& variable) {
    if (variable.has(ast::Static))
        context.report(variable.loc, diag::misplacedModifier, "static", "a specialization constant");
    if (isPushConstant(variable))
        context.report(variable.loc, diag::conflictingModifiers, "push_constant", "constant_id");
    if (!underlyingType(context, variable.type)->is(TermKind::Scalar))
        context.report(variable.attributes[0].loc, diag::specializationConstantType, variable.type);
}

void validateStorage(Context& context, VarDecl& variable) {
    if (isSpecializationConstant(variable)) return validateSpecializationConstant(context, variable);
    if (variable.has(ast::GroupShared) && variable.initializerSyntax)
        return context.report(variable.loc, diag::forbiddenInitializer, variable.name, "groupshared");
    if (variable.has(ast::Static) && (isPushConstant(variable) || variable.attribute("__bits"_n)))
        return context.report(variable.loc, diag::misplacedModifier, "static",
                              isPushConstant(variable) ? "a push constant" : "a bit field");
    if (isLocal(variable) || isRequirement(variable)) return;
    if (isStaticConst(variable) && variable.initializerSyntax) return checkDependencies(context, variable);
    if (isStaticConst(variable) && !variable.has(ast::Extern) && isNumeric(context, variable.type))
        return context.report(variable.loc, diag::missingInitializer, variable.name);
    if (isGlobal(variable) && variable.initializerSyntax && !variable.has(ast::Static | ast::Extern | ast::Export) &&
        !isGlslLike(variable) && variable.has(ast::Const | ast::ConstExpr | ast::Uniform))
        context.report(variable.loc, diag::initializedShaderParameter, variable.name);
}

/// The rules for how the type is spelt.
void validateTypeSyntax(Context& context, const VarDecl& variable) {
    const ast::Expr& syntax = *variable.typeSyntax;
    const bool isTypeFirst = syntax.loc < variable.loc;
    if (syntax.kind == ast::ExprKind::PointerType && variable.has(ast::Const | ast::ConstExpr) && isTypeFirst)
        context.report(variable.loc, diag::constPointer);
    const Type type = variable.type;
    // The bare name of a variadic type would silently stand for the one without elements.
    if (syntax.kind == ast::ExprKind::Name && type->is(TermKind::Reference) && type->decl->name == syntax.name &&
        !ownParameters(*type->decl).empty() && ownParameters(*type->decl)[0]->has(ast::Pack) && !type->isDependent)
        context.report(syntax.loc, diag::missingGenericArguments, syntax.name);
}

/// Why a type has no value without arguments; null if it has one.
const char* describeMissingDefault(Context& context, Type type) {
    if (isResource(type)) return "a resource has no default";
    if (!type->refersTo(ast::DeclKind::Struct) || type->decl->module->isPrelude) return nullptr;
    const ast::Decl* constructor = findDeclared(context, type->container(), "__init"_n);
    if (!constructor) {
        const auto lacksValue = [&](VarDecl* field) {
            return !field->initializerSyntax && isResource(typeOf(context, *field));
        };
        return std::ranges::any_of(type->container().fields, lacksValue) ? "it holds a resource, which has no default"
                                                                         : nullptr;
    }
    for (; constructor; constructor = constructor->nextOverload) {
        if (constructor->kind != ast::DeclKind::Constructor) return nullptr;
        const List<VarDecl*>& parameters = constructor->as<ast::FuncDecl>()->parameters;
        if (parameters.empty() || parameters[0]->initializerSyntax ||
            (parameters[0]->type && isPack(parameters[0]->type)))
            return nullptr;
    }
    return "each of its constructors takes arguments";
}

void validateEmptyList(Context& context, const VarDecl& variable) {
    const ast::Expr& list = *variable.initializerSyntax;
    if (list.kind != ast::ExprKind::List || !list.operands.empty()) return;
    if (const char* reason = describeMissingDefault(context, variable.type))
        context.report(list.loc, diag::noDefaultValue, variable.type, reason);
}

void validateType(Context& context, const VarDecl& variable) {
    const Type type = variable.type;
    if (isGlobal(variable) && variable.modifiers == 0 && variable.attributes.empty() && !isGlslLike(variable) &&
        isNumeric(context, type))
        context.report(variable.loc, diag::globalUniformNotExpected, variable.name);
    if (type->kind < TermKind::Array) return;
    if ((type->is(TermKind::Array) && type->argument(0)->is(TermKind::Void)) ||
        (type->is(TermKind::Parameter) && isPack(type) && variable.typeSyntax &&
         variable.typeSyntax->kind == ast::ExprKind::Name))
        return context.report(variable.loc, diag::invalidVariableType, variable.name, type);
    if (isGlobal(variable) && type->is(TermKind::Reference) && type->decl->attribute("__class"_n)) {
        context.report(type->decl->loc, diag::classVariable, type);
        context.report(variable.loc, diag::seeDeclaration, variable.name);
    }
    const Contents contents = contentsOf(context, type);
    if (type->is(TermKind::Array) && contents.hasParameterBlock)
        context.report(variable.loc, diag::arrayOfParameterBlocks);
    const bool isStructured = isPreludeType(type, "StructuredBuffer"_n) || isPreludeType(type, "RWStructuredBuffer"_n);
    if (isGlobal(variable) && (isStructured || type->is(TermKind::Array)) &&
        contentsOf(context, type->argument(0)).isUnsized)
        context.report(variable.loc, diag::invalidVariableType, variable.name, type);
    if (contents.isUnsized && isLocal(variable) && !isUnsizedArray(type) && !variable.initializerSyntax)
        context.report(variable.loc, diag::unsizedVariable, type);
}

} // namespace

void validateVariable(Context& context, VarDecl& variable) {
    if (!variable.type || variable.type->isError()) return;
    if (variable.modifiers != 0 || !variable.attributes.empty()) validateStorage(context, variable);
    if (variable.typeSyntax) validateTypeSyntax(context, variable);
    if (variable.initializerSyntax) validateEmptyList(context, variable);
    validateType(context, variable);
}

} // namespace argot::sema
