#include "sema/validation/diagnostics.h"
#include "sema/validation/validation.h"

namespace argot::sema {
namespace {

using ast::DeclKind;

void validateRequirement(Context& context, const ast::Decl& member) {
    if (member.has(ast::Override)) context.report(member.loc, diag::requirementOverrides);
    if (member.kind == DeclKind::Struct || member.kind == DeclKind::Enum)
        context.report(member.loc, diag::misplacedDeclaration, member.kind == DeclKind::Enum ? "an enum" : "a struct");
    if (member.kind == DeclKind::Variable && member.has(ast::Static)) {
        if (!member.has(ast::Const))
            context.report(member.loc, diag::valueRequirementNotConst);
        else if (member.as<ast::VarDecl>()->initializerSyntax)
            context.report(member.loc, diag::forbiddenInitializer, member.name, "a requirement");
    }
    const auto* function = member.as<ast::FuncDecl>();
    if (!function) return;
    if (member.kind == DeclKind::Constructor && function->bodyTokens)
        context.report(member.loc, diag::misplacedDeclaration, "a constructor with a body");
    for (const ast::FuncDecl* accessor : function->accessors)
        if (!accessor->bodyTokens != !function->accessors[0]->bodyTokens)
            context.report(accessor->loc, diag::partialDefault);
}

/// What the declaration is, if it cannot stand where it does.
const char* describeMisplaced(const ast::Decl& decl) {
    const ast::Decl& parent = *decl.parent;
    switch (decl.kind) {
    case DeclKind::Namespace: return isGlobal(decl) ? nullptr : "a namespace";
    case DeclKind::Extension: return isGlobal(decl) ? nullptr : "an extension";
    case DeclKind::Interface: return isGlobal(decl) || isLocal(decl) ? nullptr : "an interface";
    case DeclKind::AssociatedType: return parent.kind == DeclKind::Interface ? nullptr : "an associated type";
    case DeclKind::Subscript: return isGlobal(decl) ? "a subscript" : nullptr;
    case DeclKind::Constructor: {
        // Code that does not see the extension would initialize the struct's variables differently.
        const bool changesDefault = parent.kind == DeclKind::Extension && parent.type &&
                                    parent.type->refersTo(DeclKind::Struct) && !parent.type->decl->module->isPrelude &&
                                    decl.as<ast::FuncDecl>()->parameters.empty();
        return changesDefault ? "a constructor without parameters" : nullptr;
    }
    default: return nullptr;
    }
}

} // namespace

void validatePlacement(Context& context, ast::Decl& decl) {
    if (const char* what = describeMisplaced(decl)) context.report(decl.loc, diag::misplacedDeclaration, what);
    if (decl.kind == DeclKind::Extension && decl.type && decl.type->refersTo(DeclKind::Interface))
        context.report(decl.typeSyntax->loc, diag::extendsInterface, decl.type);
    if (decl.parent->kind == DeclKind::Interface) validateRequirement(context, decl);
    // These are not checked as declarations of their own.
    if (const auto* type = decl.as<ast::ContainerDecl>(); type && decl.kind != DeclKind::Namespace)
        for (const ast::Decl* member : type->members)
            if (member->kind < DeclKind::Using)
                context.report(member->loc, diag::misplacedDeclaration, "a reference to a module");
}

} // namespace argot::sema
