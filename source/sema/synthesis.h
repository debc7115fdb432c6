// Builds the declarations that the compiler writes for the user.
#pragma once

#include "sema/context.h"
#include "support/function_ref.h"

namespace argot::sema {

/// A declaration that counts as checked. No lookup finds it until it is declared.
template <class T>
T* synthesize(Context& context, ast::DeclKind kind, Name name, ast::Decl& parent, Type type = nullptr) {
    T* decl = context.arena.make<T>();
    decl->kind = kind;
    decl->state = ast::CheckState::Checked;
    decl->modifiers = ast::Synthesized;
    decl->loc = parent.loc;
    decl->name = name;
    decl->parent = &parent;
    decl->module = parent.module;
    decl->type = type;
    return decl;
}

/// Gives `function` parameters like those of `model`, whose generic arguments are `arguments`.
void copyParameters(Context& context, ast::FuncDecl& function, const ast::FuncDecl& model, Terms arguments);

/// Gives a function the body `return build(site, this or null, parameters);`. Returns whether that checked.
/// A function without a result type takes that of the expression.
bool synthesizeBody(Context& context, ast::FuncDecl& function, FunctionRef<Expr*(const Site&, Expr*, Exprs)> build);

} // namespace argot::sema
