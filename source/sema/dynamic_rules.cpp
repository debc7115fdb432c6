#include "sema/dynamic_rules.h"

#include "sema/conformance.h"
#include "sema/conformers.h"
#include "sema/declarations.h"
#include "sema/dynamic_diagnostics.h"
#include "sema/scopes.h"
#include "sema/type_layout.h"

namespace argot::sema {
namespace {

using ast::ContainerDecl;
using ast::DeclKind;

bool isDyn(Type interface) {
    return interface->decl && interface->decl->attribute("dyn"_n);
}

bool restrictsDyn(const Context& context, const ast::Decl& decl) {
    return decl.module->version >= LanguageVersion::Slang2026 && !context.options.unrestrictedDyn;
}

/// Why a `dyn` interface cannot have the member; null if it can.
const char* findDynProblem(const ast::Decl& member) {
    if (member.kind == DeclKind::AssociatedType) return "it cannot have an associated type";
    if (!member.as<ast::FuncDecl>()) return nullptr;
    if (!ownParameters(member).empty() && !ownParameters(member)[0]->has(ast::Synthesized))
        return "its methods cannot be generic";
    if (member.has(ast::Mutating)) return "its methods cannot be [mutating]";
    return member.attribute("Differentiable"_n) ? "its methods cannot be [Differentiable]" : nullptr;
}

void checkDynInterface(Context& context, ContainerDecl& interface) {
    const auto report = [&](SourceLoc loc, const char* problem) {
        context.report(loc, diag::invalidDynInterface, interface.name, problem);
    };
    if (!ownParameters(interface).empty()) report(interface.loc, "it cannot be generic");
    if (!std::all_of(interface.interfaces.begin(), interface.interfaces.end(), isDyn))
        report(interface.loc, "it can inherit only from 'dyn' interfaces");
    for (const ast::Decl* member : interface.members)
        if (const char* problem = findDynProblem(*member)) report(member->loc, problem);
}

void checkDynConformer(Context& context, ContainerDecl& conformer, Type interface) {
    if (restrictsDyn(context, conformer) &&
        (conformer.kind == DeclKind::Extension || !ownParameters(conformer).empty()))
        context.report(conformer.loc, diag::invalidDynInterface, interface,
                       conformer.kind == DeclKind::Extension ? "an extension cannot conform to it"
                                                             : "a generic type cannot conform to it");
    for (ast::VarDecl* field : conformer.fields)
        if (const Type part = findOpaquePart(context, typeOf(context, *field)))
            context.report(field->loc, diag::conformerNotPlain, conformer.name, part, interface);
}

bool isGuid(std::string_view text) {
    const auto digits = std::count_if(text.begin(), text.end(), [](unsigned char c) { return std::isxdigit(c) != 0; });
    return digits == 32 && digits + std::count(text.begin(), text.end(), '-') == std::ssize(text);
}

void checkComInterface(Context& context, ContainerDecl& interface, const ast::Attribute& attribute) {
    if (attribute.arguments.size() != 1 || !isGuid(attribute.arguments[0]->name.text()))
        context.report(attribute.loc, diag::invalidComInterface, "needs a GUID of 32 hexadecimal digits");
    for (const ast::Decl* member : interface.members)
        if (member->kind == DeclKind::AssociatedType)
            context.report(member->loc, diag::invalidComInterface, "cannot have an associated type");
}

/// An array or field that is left out of an initializer list gets a default, unless its struct says how.
Type findDefaultedInterface(Context& context, Type type) {
    type = withoutArrays(type);
    if (isExistential(type)) return type;
    if (!type->refersTo(DeclKind::Struct) || type->decl->module->isPrelude ||
        findDeclared(context, type->container(), "__init"_n))
        return nullptr;
    const DepthGuard guard = context.nest(type->decl->loc);
    const Terms fields = fieldTypesOf(context, type);
    for (size_t i = 0; i < fields.size(); ++i)
        if (const Type part =
                type->container().fields[i]->initializerSyntax ? nullptr : findDefaultedInterface(context, fields[i]))
            return part;
    return nullptr;
}

} // namespace

void checkDynamicRules(Context& context, ast::Decl& decl) {
    const ast::Attribute* dyn = decl.attribute("dyn"_n);
    if (dyn && decl.kind != DeclKind::Interface && !decl.as<ast::VarDecl>())
        context.report(dyn->loc, diag::misplacedDyn);
    auto* container = decl.as<ContainerDecl>();
    if (!container || decl.kind == DeclKind::AssociatedType) return;
    const ast::Attribute* com = decl.attribute("COM"_n);
    if (decl.kind == DeclKind::Interface && dyn && restrictsDyn(context, decl)) checkDynInterface(context, *container);
    if (decl.kind == DeclKind::Interface && com) checkComInterface(context, *container, *com);
    for (const Type base : container->interfaces) {
        if (isDyn(base)) checkDynConformer(context, *container, base);
        if (decl.kind == DeclKind::Interface && !com && base->decl && base->decl->attribute("COM"_n))
            context.report(decl.loc, diag::invalidComInterface, "can be the base only of another COM interface");
    }
}

void checkDefaultable(const Site& site, SourceLoc loc, Type type) {
    if (site.module().version < LanguageVersion::Slang2026) {
        if (isExistential(type)) site.context.report(loc, diag::deprecatedDefaultInterface, type);
    } else if (const Type interface = findDefaultedInterface(site.context, type)) {
        site.context.report(loc, diag::defaultInterfaceValue, interface);
    }
}

void checkTypeTestOperands(const Site& site, SourceLoc loc, Type subject, Type wanted) {
    const auto isFixed = [](Type type) { return !type->isDependent && !type->decl->has(ast::Extern); };
    if (subject->refersTo(DeclKind::Struct) && wanted->refersTo(DeclKind::Struct) && isFixed(subject) &&
        isFixed(wanted) && !conforms(site.context, subject, wanted) && !conforms(site.context, wanted, subject))
        site.context.report(loc, diag::unrelatedTypeTest, subject, wanted);
}

Type findInterfacePart(Context& context, Type type) {
    type = withoutArrays(type);
    if (isExistential(type)) return type;
    if (!type->is(TermKind::Pack) && (!type->refersTo(DeclKind::Struct) || isResource(type))) return nullptr;
    const DepthGuard guard = context.nest(type->decl ? type->decl->loc : SourceLoc{});
    for (const Type field : fieldTypesOf(context, type))
        if (const Type part = findInterfacePart(context, field)) return part;
    return nullptr;
}

} // namespace argot::sema
