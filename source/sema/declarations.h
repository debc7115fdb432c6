// Checks what other code needs to know about a declaration, on demand and at most once.
#pragma once

#include "sema/context.h"

namespace argot::sema {

void checkUnchecked(Context& context, ast::Decl& decl);
/// Checks generic parameters, constraints, bases, and the types of a variable or function. Needing the signature of a
/// declaration while it is being checked is an error.
inline void checkSignature(Context& context, ast::Decl& decl) {
    if (decl.state != ast::CheckState::Checked) checkUnchecked(context, decl);
}
/// The same, but content with what is known so far: a type may name itself in its own header.
inline void checkHeader(Context& context, ast::Decl& decl) {
    if (decl.state == ast::CheckState::Unchecked) checkUnchecked(context, decl);
}

/// The type of a variable, the result of a function, the target of an alias, or the integer type of an enum.
inline Type typeOf(Context& context, ast::Decl& decl) {
    if (!decl.type) checkSignature(context, decl);
    return decl.type ? decl.type : context.terms.error;
}
/// The checked initial value of a global or field, or the default of a parameter; null if there is none.
Expr* initializerOf(Context& context, ast::VarDecl& variable);
/// Checks the type and the initializer of a local variable.
void checkVariable(const Site& site, ast::VarDecl& variable);

inline View<ast::VarDecl*> ownParameters(const ast::Decl& decl) {
    return decl.generics ? View<ast::VarDecl*>(decl.generics->parameters) : View<ast::VarDecl*>();
}
/// All the generic parameters in scope inside a declaration, as arguments that leave it generic.
Terms genericParametersOf(Context& context, ast::Decl& decl);
/// The type that a struct, enum, alias or associated type stands for; null for any other declaration.
Type namedType(Context& context, ast::Decl& decl, Terms arguments);
/// `This` inside a type, extension or interface.
Type selfTypeOf(Context& context, ast::ContainerDecl& container);

/// The type, extension or interface that a member or accessor belongs to, or null.
ast::ContainerDecl* ownerOf(const ast::Decl& member);
/// Whether using the member takes an object.
bool needsObject(const ast::Decl& member);
/// Whether a method or accessor may change its object.
bool mutatesObject(const ast::FuncDecl& function);
inline bool isRequirement(const ast::Decl& member) {
    return ownerOf(member) && ownerOf(member)->kind == ast::DeclKind::Interface;
}
ast::FuncDecl* findAccessor(const ast::FuncDecl& owner, Name name);

/// The types of the fields of a struct, or the elements of a pack.
Terms fieldTypesOf(Context& context, Type type);
Type baseStructOf(Context& context, Type type);

} // namespace argot::sema
