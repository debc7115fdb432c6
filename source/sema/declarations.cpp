#include "sema/declarations.h"

#include "sema/bit_fields.h"
#include "sema/conformance.h"
#include "sema/constants.h"
#include "sema/conversions.h"
#include "sema/expressions.h"
#include "sema/glsl/dialect.h"
#include "sema/initializers.h"
#include "sema/linking.h"
#include "sema/mesh_parameters.h"
#include "sema/numeric.h"
#include "sema/scopes.h"
#include "sema/substitution.h"
#include "sema/synthesis.h"
#include "sema/validation/operands.h"
#include "support/numbered_map.h"

namespace argot::sema {
namespace {

using ast::CheckState;
using ast::Constraint;
using ast::ContainerDecl;
using ast::DeclKind;
using ast::FuncDecl;
using ast::VarDecl;

struct Signatures : Component {
    Map<const ast::Decl*, Terms> genericParameters;
    NumberedMap<Terms> fieldTypes;
};

void checkConstraint(const Site& site, Constraint& constraint) {
    Context& context = site.context;
    const Term* subject = checkTerm(site, *constraint.subjectSyntax);
    const Term* bound = constraint.boundSyntax ? checkTerm(site, *constraint.boundSyntax) : nullptr;
    if (subject->isError() || (bound && bound->isError())) return;
    if (constraint.kind == Constraint::Conforms && !isExistential(bound) && !bound->refersTo(DeclKind::Struct) &&
        !bound->isDependent)
        return context.report(constraint.boundSyntax->loc, diag::expectedInterface, bound);
    constraint.subject = subject;
    constraint.bound = bound;
    assume(context, *site.scope, constraint);
}

void checkGenerics(const Site& site, ast::Decl& decl) {
    Context& context = site.context;
    // The parameters are numbered before anything can mention them.
    auto index = static_cast<uint32_t>(genericParametersOf(context, *decl.parent).size());
    for (VarDecl* parameter : ownParameters(decl)) {
        parameter->index = index++;
        parameter->state = CheckState::Checked;
    }
    if (decl.kind == DeclKind::Interface) {
        auto& interface = static_cast<ContainerDecl&>(decl);
        interface.thisParameter = synthesize<VarDecl>(context, DeclKind::TypeParameter, "This"_n, decl);
        interface.thisParameter->index = index;
        assume(context, decl,
               {.subject = context.terms.parameter(*interface.thisParameter),
                .bound = context.terms.reference(decl, genericParametersOf(context, decl).first(index))});
    }
    if (!decl.generics) return;
    for (VarDecl* parameter : decl.generics->parameters)
        if (parameter->kind == DeclKind::ValueParameter)
            parameter->type = parameter->typeSyntax ? checkType(site, *parameter->typeSyntax) : context.terms.intType;
    // A constraint on `T.A` needs those on `T`, wherever they are written.
    for (const bool isDirect : {true, false})
        for (Constraint& constraint : decl.generics->constraints)
            if ((constraint.subjectSyntax->kind == ast::ExprKind::Name && constraint.kind == Constraint::Conforms) ==
                isDirect)
                checkConstraint(site, constraint);
    for (VarDecl* parameter : decl.generics->parameters)
        if (parameter->initializerSyntax) parameter->constant = checkTerm(site, *parameter->initializerSyntax);
}

void checkBase(const Site& site, ContainerDecl& container, ast::Expr& syntax) {
    Context& context = site.context;
    const Type base = checkType(site, syntax);
    if (base->is(TermKind::Reference) && !base->decl->module->isPrelude && base->decl->kind == container.kind)
        checkSignature(context, *base->decl);
    if (base->isError() ||
        (base->decl && base->decl->state == CheckState::Checking && base->decl->kind == container.kind))
        return;
    if (isExistential(base)) {
        container.interfaces.push(context.arena, base);
    } else if (container.kind == DeclKind::Enum && !container.type &&
               isWithin(numericSetOf(context, base), BoolElements | IntegerElements | ScalarShape)) {
        container.type = base;
    } else if (container.kind == DeclKind::Struct && base->refersTo(DeclKind::Struct) && container.fields.empty()) {
        container.fields.push(context.arena,
                              synthesize<VarDecl>(context, DeclKind::Variable, "__base"_n, container, base));
    } else {
        context.report(syntax.loc, diag::expectedInterface, base);
    }
}

void checkContainer(const Site& site, ContainerDecl& container) {
    Context& context = site.context;
    if (container.typeSyntax) container.type = checkType(site, *container.typeSyntax);
    for (ast::Expr* base : container.baseSyntax) checkBase(site, container, *base);
    if (container.kind == DeclKind::Enum && !container.type) container.type = context.terms.intType;
    uint32_t position = 0;
    for (ast::Decl* member : container.members) {
        auto* variable = member->as<VarDecl>();
        if (variable && variable->kind == DeclKind::EnumCase) variable->index = position++;
        if (!variable || !needsObject(*variable)) continue;
        // An extension may declare a field again, to give it an attribute.
        if (container.kind == DeclKind::Extension && variable->has(ast::Extern)) continue;
        if (container.kind != DeclKind::Struct) context.report(variable->loc, diag::misplacedDeclaration, "a field");
        if (isBitField(*variable)) {
            addBitField(site, container, *variable);
            continue;
        }
        variable->index = static_cast<uint32_t>(container.fields.size());
        container.fields.push(context.arena, variable);
    }
}

/// A parameter of interface or unsized array type makes the function generic, so that each call knows what it passes.
void makeGeneric(Context& context, FuncDecl& function, VarDecl& parameter) {
    if (!function.generics) function.generics = context.arena.make<ast::Generics>();
    const bool isSize = isUnsizedArray(parameter.type);
    auto* implicit = synthesize<VarDecl>(context, isSize ? DeclKind::ValueParameter : DeclKind::TypeParameter,
                                         parameter.name, function, isSize ? context.terms.intType : parameter.type);
    implicit->index = static_cast<uint32_t>(genericParametersOf(context, *function.parent).size() +
                                            function.generics->parameters.size());
    function.generics->parameters.push(context.arena, implicit);
    if (isSize) {
        parameter.type = context.terms.array(parameter.type->argument(0), context.terms.parameter(*implicit));
        return;
    }
    implicit->constant = parameter.type;
    const Constraint constraint{.subject = context.terms.parameter(*implicit), .bound = parameter.type};
    function.generics->constraints.push(context.arena, constraint);
    assume(context, function, constraint);
    parameter.type = constraint.subject;
}

void checkAccessor(const Site& site, FuncDecl& accessor) {
    Context& context = site.context;
    auto& owner = static_cast<FuncDecl&>(*accessor.parent);
    const Type type = typeOf(context, owner);
    const bool sets = accessor.name == "set"_n;
    VarDecl* written = accessor.parameters.empty() ? nullptr : accessor.parameters[0];
    if (written) checkSetterParameter(site, *written, type);
    accessor.type = sets ? context.terms.voidType : type;
    accessor.parameters = {};
    for (const VarDecl* shared : owner.parameters) {
        VarDecl* own = context.arena.make<VarDecl>(*shared);
        own->parent = &accessor;
        accessor.parameters.push(context.arena, own);
    }
    if (sets)
        accessor.parameters.push(context.arena,
                                 synthesize<VarDecl>(context, DeclKind::Parameter,
                                                     written && !written->name.empty() ? written->name : "newValue"_n,
                                                     accessor, type));
}

void checkFunction(const Site& site, FuncDecl& function) {
    Context& context = site.context;
    for (VarDecl* parameter : function.parameters) {
        parameter->type = checkType(site, *parameter->typeSyntax);
        parameter->state = CheckState::Checked;
        adjustMeshParameter(context, *parameter);
        if (parameter->type == context.terms.voidType)
            context.report(parameter->loc, diag::invalidVariableType, parameter->name, parameter->type);
        const bool keepsType = !parameter->has(ast::Out | ast::Ref) || function.module->isPrelude;
        if (((isExistential(parameter->type) && keepsType) || isUnsizedArray(parameter->type)) &&
            !function.has(ast::Synthesized))
            makeGeneric(context, function, *parameter);
    }
    if (function.throwsSyntax) function.thrownType = checkType(site, *function.throwsSyntax);
    if (function.thrownType == context.terms.voidType)
        function.thrownType =
            site.error(function.throwsSyntax->loc, diag::invalidVariableType, "an error", function.thrownType)->type;
    if (function.kind != DeclKind::Constructor) {
        function.type = function.typeSyntax ? checkType(site, *function.typeSyntax) : context.terms.voidType;
        if (isPreludeType(function.type, "Ref"_n)) {
            function.type = function.type->argument(0);
            function.modifiers |= ast::Ref;
        }
    } else if (ContainerDecl* owner = ownerOf(function)) {
        function.type = selfTypeOf(context, *owner);
    } else {
        function.type = site.error(function.loc, diag::misplacedDeclaration, "a constructor")->type;
    }
}

void checkEnumCase(Context& context, VarDecl& enumCase) {
    auto& enumeration = static_cast<ContainerDecl&>(*enumCase.parent);
    const Type integer = typeOf(context, enumeration);
    enumCase.type = selfTypeOf(context, enumeration);
    const Site site{context, &enumeration};
    const bool isFlags = enumeration.attribute("Flags"_n);
    const Term* value = context.terms.integer(isFlags ? 1 : 0);
    if (enumCase.initializerSyntax) {
        Expr* written = checkValue(site, *enumCase.initializerSyntax);
        value =
            requireConstant(site, written->type->refersTo(DeclKind::Enum) ? written : coerce(site, written, integer));
    } else if (enumCase.index != 0) {
        // Checked from the start of the run, so that a long enum needs no deep recursion.
        uint32_t first = enumCase.index - 1;
        while (first != 0 && enumeration.members[first]->state == CheckState::Unchecked) --first;
        for (; first < enumCase.index; ++first) checkSignature(context, *enumeration.members[first]);
        const Term* previous = enumeration.members[enumCase.index - 1]->as<VarDecl>()->constant;
        if (previous && !(isFlags && previous == context.terms.integer(0)))
            value = evaluate(context,
                             {.kind = TermKind::Operation,
                              .op = isFlags                               ? Operator::ShiftLeft
                                    : integer->isScalar(ScalarKind::Bool) ? Operator::BitXor
                                                                          : Operator::Add,
                              .scalar = integer->scalar},
                             {previous, context.terms.integer(1)});
        // A flag that is shifted out of its type starts again from the lowest bit.
        if (isFlags && value == context.terms.integer(0)) value = context.terms.integer(1);
    }
    enumCase.constant = value;
}

bool needsInitializerForType(Type declared) {
    return !declared || isUnsizedArray(declared);
}

void checkInitializer(const Site& site, VarDecl& variable, Type declared) {
    variable.initializerState = CheckState::Checking;
    Expr* value = checkOperand(site, *variable.initializerSyntax);
    if (declared && isUnsizedArray(declared)) declared = completeArrayType(site, declared, *value);
    variable.initializer = declared ? coerce(site, value, declared) : asValue(site, value);
    if (!variable.type) variable.type = declared ? declared : variable.initializer->type;
    variable.initializerState = CheckState::Checked;
}

void checkVariableType(const Site& site, VarDecl& variable) {
    const Type declared = variable.typeSyntax ? checkType(site, *variable.typeSyntax) : nullptr;
    if (variable.initializerSyntax && needsInitializerForType(declared))
        checkInitializer(site, variable, declared);
    else
        variable.type = declared ? declared : site.error(variable.loc, diag::missingInitializer, variable.name)->type;
    if (variable.type == site.terms().voidType && declared)
        variable.type = site.error(variable.loc, diag::invalidVariableType, variable.name, variable.type)->type;
}

} // namespace

void checkUnchecked(Context& context, ast::Decl& decl) {
    if (decl.kind == DeclKind::Parameter || decl.kind == DeclKind::ValueParameter)
        return checkHeader(context, *decl.parent);
    if (!decl.parent || decl.kind == DeclKind::Namespace) return;
    checkHeader(context, *decl.parent);
    if (decl.state == CheckState::Checked) return;
    const EnterDeclaration entered(context, decl);
    if (decl.state == CheckState::Checking) return context.report(decl.loc, diag::cyclicDeclaration, decl.name);
    decl.state = CheckState::Checking;
    const Site site{.context = context, .scope = &decl, .isHeader = true};
    // The `where` clauses of an associated type may name the members of its bounds.
    const bool constrainsLast = decl.kind == DeclKind::AssociatedType && ownParameters(decl).empty();
    if ((decl.generics && !constrainsLast) || decl.kind == DeclKind::Interface) checkGenerics(site, decl);
    if (auto* container = decl.as<ContainerDecl>())
        checkContainer(site, *container);
    else if (decl.kind == DeclKind::Accessor)
        checkAccessor(site, *decl.as<FuncDecl>());
    else if (auto* function = decl.as<FuncDecl>())
        checkFunction(site, *function);
    else if (decl.kind == DeclKind::EnumCase)
        checkEnumCase(context, *decl.as<VarDecl>());
    else if (auto* variable = decl.as<VarDecl>())
        checkVariableType(site, *variable);
    else if (decl.kind == DeclKind::Alias)
        decl.type = checkType(site, *decl.typeSyntax);
    if (decl.generics && constrainsLast) checkGenerics(site, decl);
    decl.state = CheckState::Checked;
}

void checkVariable(const Site& site, VarDecl& variable) {
    if (site.isGlsl()) return glsl::checkLocal(site, variable);
    if (!variable.type) checkVariableType(site, variable);
    variable.state = CheckState::Checked;
    if (variable.initializerSyntax && !variable.initializer) checkInitializer(site, variable, variable.type);
}

Expr* initializerOf(Context& context, VarDecl& variable) {
    if (!variable.initializerSyntax || variable.initializer || variable.kind == DeclKind::EnumCase)
        return variable.initializer;
    Type type = typeOf(context, variable);
    if (variable.initializer) return variable.initializer;
    const EnterDeclaration entered(context, variable);
    const Site site{context, &variable};
    if (variable.initializerState == CheckState::Checking)
        return site.error(variable.loc, diag::cyclicDeclaration, variable.name);
    if (type->is(TermKind::Parameter) && type->decl->has(ast::Synthesized) && type->decl->type) type = type->decl->type;
    checkInitializer(site, variable, type);
    return variable.initializer;
}

Terms genericParametersOf(Context& context, ast::Decl& decl) {
    if (!decl.parent) return {};
    checkHeader(context, decl);
    if (!decl.generics && decl.kind != DeclKind::Interface) return genericParametersOf(context, *decl.parent);
    auto& known = context.state<Signatures>().genericParameters;
    if (const auto found = known.find(&decl); found != known.end()) return found->second;
    TermList parameters(genericParametersOf(context, *decl.parent));
    for (VarDecl* parameter : ownParameters(decl)) parameters.push(context.terms.parameter(*parameter));
    if (decl.kind == DeclKind::Interface)
        parameters.push(context.terms.parameter(*decl.as<ContainerDecl>()->thisParameter));
    const Terms stored = context.arena.copy(parameters);
    // A function gains parameters until its signature is complete.
    if (decl.state == CheckState::Checked) known[&decl] = stored;
    return stored;
}

Type namedType(Context& context, ast::Decl& decl, Terms arguments) {
    switch (decl.kind) {
    case DeclKind::Struct:
        if (ast::Decl* exported = decl.has(ast::Extern) && !decl.has(ast::Export) ? findExport(context, decl) : nullptr)
            return namedType(context, *exported, arguments);
        if (decl.typeSyntax) return substitute(context, typeOf(context, decl), arguments);
        [[fallthrough]];
    case DeclKind::Enum:
    case DeclKind::Interface: return context.terms.reference(decl, arguments);
    case DeclKind::Alias: return substitute(context, typeOf(context, decl), arguments);
    case DeclKind::AssociatedType: return evaluate(context, {.kind = TermKind::Associated, .decl = &decl}, arguments);
    case DeclKind::TypeParameter: return substitute(context, context.terms.parameter(decl), arguments);
    default: return nullptr;
    }
}

Type selfTypeOf(Context& context, ContainerDecl& container) {
    if (container.kind == DeclKind::Extension) return typeOf(context, container);
    const Terms parameters = genericParametersOf(context, container);
    return container.kind == DeclKind::Interface ? parameters.back() : context.terms.reference(container, parameters);
}

ContainerDecl* ownerOf(const ast::Decl& member) {
    ast::Decl* parent = member.kind == DeclKind::Accessor ? member.parent->parent : member.parent;
    return parent && parent->kind > DeclKind::Namespace ? static_cast<ContainerDecl*>(parent) : nullptr;
}

bool needsObject(const ast::Decl& member) {
    if (member.kind == DeclKind::Accessor) return needsObject(*member.parent);
    const bool mayNeed = member.kind == DeclKind::Variable || member.kind == DeclKind::Function ||
                         member.kind == DeclKind::Property || member.kind == DeclKind::Subscript;
    return mayNeed && !member.has(ast::Static) && ownerOf(member);
}

bool mutatesObject(const FuncDecl& function) {
    return function.has(ast::Mutating) ||
           (function.kind == DeclKind::Accessor && function.name != "get"_n && !function.has(ast::NonMutating));
}

FuncDecl* findAccessor(const FuncDecl& owner, Name name) {
    for (FuncDecl* accessor : owner.accessors)
        if (accessor->name == name) return accessor;
    return nullptr;
}

Terms fieldTypesOf(Context& context, Type type) {
    if (type->is(TermKind::Pack)) return type->arguments;
    auto& known = context.state<Signatures>().fieldTypes;
    if (const Terms* found = known.find(type->number)) return *found;
    checkSignature(context, *type->decl);
    TermList types;
    for (VarDecl* field : type->container().fields)
        types.push(substitute(context, typeOf(context, *field), type->arguments));
    return known.at(type->number) = context.arena.copy(types);
}

Type baseStructOf(Context& context, Type type) {
    if (!type->refersTo(DeclKind::Struct) || type->container().baseSyntax.empty()) return nullptr;
    checkHeader(context, *type->decl);
    const List<VarDecl*>& fields = type->container().fields;
    return !fields.empty() && fields[0]->name == "__base"_n ? substitute(context, fields[0]->type, type->arguments)
                                                            : nullptr;
}

} // namespace argot::sema
