// The rules that a declaration must keep although nothing needs them to make sense of it. They apply to what users
// write in Slang, and run once its signature is checked.
#pragma once

#include "sema/context.h"

namespace argot::sema {

inline bool isValidated(const ast::Decl& decl) {
    return !decl.module->isPrelude && decl.module->dialect == Dialect::Slang;
}

/// Applies all of the following to one declaration, without its members.
void validateDeclaration(Context& context, ast::Decl& decl);

/// Where each kind of declaration may stand.
void validatePlacement(Context& context, ast::Decl& decl);
void validateModifiers(Context& context, ast::Decl& decl);
void validateVisibility(Context& context, ast::Decl& decl);
void validateGenerics(Context& context, ast::Decl& decl);
/// Compares a function with earlier declarations that have the same parameters.
void validateOverload(Context& context, ast::FuncDecl& function);
/// The type and the initial value of a global, field or local.
void validateVariable(Context& context, ast::VarDecl& variable);
/// The base and the fields of a struct.
void validateStruct(Context& context, ast::ContainerDecl& type);

inline bool isLocal(const ast::Decl& decl) {
    return decl.kind != ast::DeclKind::Parameter && decl.kind != ast::DeclKind::Accessor &&
           decl.parent->as<ast::FuncDecl>();
}
/// Whether it stands in Slang that also takes GLSL's declarations, and GLSL's meaning of some modifiers.
inline bool isGlslLike(const ast::Decl& decl) {
    return (decl.module->libraries >> static_cast<unsigned>(Library::Glsl) & 1) != 0;
}
inline bool isGlobal(const ast::Decl& decl) {
    return decl.parent->kind == ast::DeclKind::Namespace;
}

/// The first part of a term, itself included, for which `matches` holds; or null.
template <class Matches>
const Term* findPart(const Term* term, Matches matches) {
    // A term shares its parts, so it may be far larger than its text.
    Set<const Term*> seen;
    TermList pending{term};
    while (!pending.empty()) {
        const Term* part = pending.pop();
        if (matches(part)) return part;
        for (const Term* argument : part->arguments)
            if (argument->arguments.size() < 2 || seen.insert(argument).second) pending.push(argument);
    }
    return nullptr;
}

} // namespace argot::sema
