#include "sema/declarations.h"
#include "sema/members.h"
#include "sema/validation/diagnostics.h"
#include "sema/validation/validation.h"

#include <bit>

namespace argot::sema {
namespace {

using ast::DeclKind;

constexpr uint32_t accessModifiers = ast::Public | ast::Private | ast::Internal;

/// Of the lowest modifier of a set.
const char* keywordOf(uint32_t modifiers) {
    switch (1U << std::countr_zero(modifiers)) {
    case ast::Static: return "static";
    case ast::GroupShared: return "groupshared";
    case ast::Uniform: return "uniform";
    case ast::Out: return "out";
    case ast::Ref: return "__ref";
    case ast::ConstRef: return "__constref";
    case ast::Public: return "public";
    case ast::Private: return "private";
    case ast::Internal: return "internal";
    case ast::Override: return "override";
    case ast::Mutating: return "mutating";
    default: return "nonmutating";
    }
}

void forbid(Context& context, const ast::Decl& decl, uint32_t modifiers, const char* what) {
    if (decl.has(modifiers))
        context.report(decl.loc, diag::misplacedModifier, keywordOf(decl.modifiers & modifiers), what);
}

void allowOne(Context& context, const ast::Decl& decl, uint32_t group) {
    const uint32_t present = decl.modifiers & group;
    if (const uint32_t others = present & (present - 1))
        context.report(decl.loc, diag::conflictingModifiers, keywordOf(others), keywordOf(present));
}

/// The declaration that limits how visible a member may be: its type, or the type that its extension extends.
const ast::Decl* limitingType(const ast::Decl& member) {
    const ast::Decl* owner = ownerOf(member);
    if (owner && owner->kind == DeclKind::Extension)
        return owner->type && owner->type->is(TermKind::Reference) ? owner->type->decl : nullptr;
    return owner;
}

void requirePublicType(Context& context, const ast::Decl& decl, Type type) {
    const auto isHidden = [](const Term* part) {
        return part->is(TermKind::Reference) && !part->decl->module->isPrelude && !isPublic(*part->decl);
    };
    if (const Term* hidden = type ? findPart(type, isHidden) : nullptr)
        context.report(decl.loc, diag::exposesHiddenType, decl.name, hidden);
}

} // namespace

void validateModifiers(Context& context, ast::Decl& decl) {
    allowOne(context, decl, accessModifiers);
    allowOne(context, decl, ast::Mutating | ast::NonMutating);
    allowOne(context, decl, ast::Out | ast::Ref | ast::ConstRef);
    allowOne(context, decl, ast::Static | ast::Uniform);
    if (decl.kind == DeclKind::Parameter) return forbid(context, decl, accessModifiers | ast::Override, "a parameter");
    if (decl.kind == DeclKind::Variable && isLocal(decl))
        return forbid(context, decl, ast::Uniform | ast::Out | (decl.has(ast::Static) ? 0U : ast::GroupShared),
                      "a local variable");
    if (decl.kind == DeclKind::Variable && needsObject(decl))
        return forbid(context, decl, ast::Out | ast::Ref | ast::ConstRef, "a field");
    if (decl.kind == DeclKind::Function && isGlobal(decl))
        forbid(context, decl, ast::Override | ast::GroupShared, "a function that is not a member");
    if (decl.has(ast::Private) && (isGlobal(decl) || decl.parent->kind == DeclKind::Interface))
        context.report(decl.loc, diag::invalidPrivate, decl.name);
}

void validateVisibility(Context& context, ast::Decl& decl) {
    if (decl.kind == DeclKind::Namespace || decl.kind == DeclKind::Extension || !isPublic(decl)) return;
    if (const ast::Decl* type = limitingType(decl); type && !isPublic(*type)) {
        if (decl.has(ast::Public)) context.report(decl.loc, diag::moreVisibleThanParent, decl.name, type->name);
        return;
    }
    if (!decl.has(ast::Public) || decl.as<ast::ContainerDecl>()) return;
    requirePublicType(context, decl, decl.type);
    if (const auto* function = decl.as<ast::FuncDecl>())
        for (const ast::VarDecl* parameter : function->parameters) requirePublicType(context, decl, parameter->type);
}

} // namespace argot::sema
