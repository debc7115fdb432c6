// Link-time specialization: types and constants that one module leaves open, and that another module or the
// application supplies. All modules are loaded before any is checked, so a name simply means what it is linked to.
//
// A global generic parameter is an `extern` type or constant with the attribute `__global_generic`.
#pragma once

#include "sema/context.h"

namespace argot::sema {

/// The `export` that an `extern` declaration is linked to, or null.
ast::Decl* findExport(Context& context, const ast::Decl& decl);
/// Whether it is an `extern` type that nothing defines, of which only the interfaces are known.
inline bool isUnlinked(Type type) {
    return type->refersTo(ast::DeclKind::Struct) && type->decl->has(ast::Extern) && type->container().members.empty();
}
/// Reports that code is generated for an `extern` type or constant that nothing defines.
void reportUnlinked(Context& context, SourceLoc loc, const ast::Decl& decl);
/// Checks that an `extern` or `export` declaration agrees with what it is linked to.
void checkLinkage(Context& context, ast::Decl& decl);

/// Takes the values of global generic parameters, each written as `name=value` with names that `modules` see.
void bindGlobalGenerics(Context& context, View<Module*> modules, View<std::string> arguments);
/// The type that a text names in the first of the modules that has one; null if none has.
Type findTypeNamed(Context& context, View<Module*> modules, std::string_view text);

} // namespace argot::sema
