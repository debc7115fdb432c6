// Values of interface type, as the checker sees them.
//
// Using a member of such a value opens it: its type becomes a type parameter that stands for whatever type the value
// has at run time. `a.Element` is thus not `b.Element`. Substitution turns an opened type back into its interface.
#pragma once

#include "sema/context.h"

namespace argot::sema {

/// The place of an opened type among generic parameters. Its declaration's `type` is the interface, and its
/// `initializer` is the value that was opened.
constexpr uint32_t openedIndex = ~0U;

inline bool isOpened(const Term* term) {
    return term->is(TermKind::Parameter) && static_cast<const ast::VarDecl*>(term->decl)->index == openedIndex;
}
/// Whether it is the generic parameter that a function has for a parameter of interface type. Its declaration
/// `isMutated` if the function gives that parameter a value of another type.
inline bool isImplicitParameter(const Term* term) {
    return term->is(TermKind::Parameter) && term->decl->kind == ast::DeclKind::TypeParameter &&
           term->decl->has(ast::Synthesized) && term->decl->type && !isOpened(term);
}
/// The `T` of `T.A.B`.
inline Type rootOf(Type type) {
    while (type->is(TermKind::Associated)) type = type->arguments.back();
    return type;
}
/// Whether a value's type is known only at run time: an interface, or an associated type of one.
inline bool isDynamic(Type type) {
    return isExistential(rootOf(type));
}

Expr* openExistential(const Site& site, Expr* value);
/// Prepares an argument for a generic function: one of interface type is opened if its parameter's type is inferred
/// and constrained. The first `explicitCount` generic parameters are not inferred.
Expr* openArgument(const Site& site, const ast::VarDecl& parameter, Expr* argument, size_t explicitCount);
/// Lets a parameter of interface type be passed on as `out` or `inout`.
Expr* widenArgument(const Site& site, const ast::VarDecl& parameter, Expr* argument);
/// A local of interface type that is only changed through its members keeps the type of its initial value.
void noteReassigned(Context& context, const ast::VarDecl& local);
bool isReassigned(Context& context, const ast::VarDecl& local);
/// Converts to an interface type, or to the type of a parameter that is declared as one; null if it cannot.
Expr* eraseType(const Site& site, Expr* value, Type to);

} // namespace argot::sema
