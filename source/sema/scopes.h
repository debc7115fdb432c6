// Which declarations each namespace and type holds.
#pragma once

#include "sema/context.h"

namespace argot::sema {

/// A member of a transparent declaration, seen from the scope around that declaration. Its kind is `Using`.
struct ForwardDecl : ast::Decl {
    ast::Decl* owner = nullptr;
};

/// Gives a declaration and all inside it their parents and module, and makes its members findable.
void attach(Context& context, ast::Decl& decl, ast::Decl& parent);
/// Attaches a declaration, and makes it findable in `parent`.
void declare(Context& context, ast::Decl& decl, ast::ContainerDecl& parent);
/// Declares the members of a container from position `first` on.
void declareMembers(Context& context, ast::ContainerDecl& container, size_t first = 0);
/// What stands for `member` beside the transparent `owner`.
ForwardDecl& makeForward(Context& context, ast::Decl& owner, const ast::Decl& member);

/// The latest declaration of a name in a type, or in a namespace across all modules, followed by `nextOverload`.
/// `libraries` are the parts of the prelude to load it from.
ast::Decl* findDeclared(Context& context, const ast::ContainerDecl& container, Name name, uint8_t libraries = 0);
/// A declaration of the prelude's global namespace that the compiler relies on.
ast::Decl& preludeDecl(Context& context, Name name);
inline bool isPreludeType(Type type, Name name) {
    return type->is(TermKind::Reference) && type->decl->name == name && type->decl->module->isPrelude;
}
inline bool isPointer(Type type) {
    return isPreludeType(type, "Ptr"_n);
}

/// Whether code in `module` can see anything of `other`.
bool sees(Context& context, const Module& module, const Module& other);
/// Whether a program declares an overload of any operator.
bool hasUserOperators(Context& context);

/// Whether any constructor outside the prelude converts implicitly.
bool hasUserConversions(Context& context);

inline bool isImplicitConstructor(const ast::Decl& decl) {
    return decl.attribute("__implicit_conversion"_n) || decl.attribute("implicit"_n);
}

/// The one declaration that stands for all those of a namespace.
inline const ast::ContainerDecl& identityOf(const ast::ContainerDecl& container) {
    return container.canonical ? *container.canonical : container;
}

} // namespace argot::sema
