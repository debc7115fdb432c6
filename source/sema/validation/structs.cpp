#include "sema/validation/structs.h"

#include "sema/declarations.h"
#include "sema/expressions.h"
#include "sema/scopes.h"
#include "sema/type_layout.h"
#include "sema/validation/diagnostics.h"
#include "sema/validation/validation.h"

namespace argot::sema {
namespace {

using ast::DeclKind;

/// Deeper than this, a type that keeps growing is left for lowering to report if it is used.
constexpr uint32_t depthLimit = 256;

struct Structs : Component {
    /// Nothing while the fields are being visited.
    Map<Type, std::optional<Contents>> known;
    /// The generic structs being visited, whose other instances are not entered.
    SmallVector<const ast::Decl*> open;
};

bool isOpen(Context& context, Type type) {
    const auto& known = context.state<Structs>().known;
    const auto found = known.find(type);
    return found != known.end() && !found->second;
}

/// Whether the field leads back to a struct that is being visited.
bool closesCycle(Context& context, Type owner, const ast::VarDecl& field, Type type) {
    Type held = withoutArrays(type);
    const bool isInBuffer = isBuffer(held) && !held->arguments.empty();
    if (isInBuffer || isPreludeType(held, "Optional"_n)) held = withoutArrays(held->argument(0));
    if (!held->refersTo(DeclKind::Struct) || owner->decl->module->isPrelude || !isOpen(context, held)) return false;
    if (isInBuffer)
        context.report(field.loc, diag::recursiveBuffer, held);
    else
        context.report(owner->decl->loc, diag::containsItself, owner, field.name);
    return true;
}

Contents contentsOfFields(Context& context, Type type) {
    Contents contents;
    const Terms types = fieldTypesOf(context, type);
    for (size_t i = 0; i < types.size(); ++i) {
        if (closesCycle(context, type, *type->container().fields[i], types[i])) continue;
        const Contents field = contentsOf(context, types[i]);
        contents.hasParameterBlock |= field.hasParameterBlock;
        contents.isUnsized |= field.isUnsized;
    }
    return contents;
}

} // namespace

Contents contentsOf(Context& context, Type type) {
    if (type->is(TermKind::Array)) {
        const Type element = withoutArrays(type);
        Contents contents = contentsOf(context, element);
        contents.isUnsized |= isUnsizedArray(type) && !element->isDependent &&
                              (element->kind < TermKind::Array || (element->decl && !element->decl->module->isPrelude));
        return contents;
    }
    if (isPreludeType(type, "ParameterBlock"_n)) return {.hasParameterBlock = true};
    if (!type->refersTo(DeclKind::Struct) || type->decl->module->isPrelude) return {};
    Structs& structs = context.state<Structs>();
    if (structs.open.size() > depthLimit || contains(structs.open, type->decl)) return {};
    if (const auto [entry, isNew] = structs.known.try_emplace(type); !isNew) return entry->second.value_or(Contents{});
    structs.open.push(type->decl);
    const Contents contents = contentsOfFields(context, type);
    structs.open.pop();
    structs.known[type] = contents;
    return contents;
}

void validateStruct(Context& context, ast::ContainerDecl& type) {
    if (type.typeSyntax) return;
    const Type self = selfTypeOf(context, type);
    const Type base = baseStructOf(context, self);
    if (base)
        context.report(type.loc,
                       type.module->version >= LanguageVersion::Slang2026 ? diag::structInheritance
                                                                          : diag::inheritanceUnstable,
                       base);
    if (base && !type.interfaces.empty() &&
        isExistential(checkType({.context = context, .scope = &type, .isHeader = true}, *type.baseSyntax[0])))
        context.report(type.loc, diag::baseStructNotFirst, base);
    if (!contentsOf(context, self).isUnsized) return;
    for (ast::VarDecl* field : type.fields) {
        if (!contentsOf(context, typeOf(context, *field)).isUnsized) continue;
        if (type.name.text().starts_with("SLANG_ParameterGroup_"))
            context.report(field->loc, diag::unsizedInConstantBuffer, field->type);
        else if (field != type.fields.back())
            context.report(field->loc, diag::unsizedMemberNotLast, field->name);
    }
}

} // namespace argot::sema
