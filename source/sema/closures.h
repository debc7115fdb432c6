// Lambdas, and functions used as values. Each is a struct of its own with an `operator()`, and conforms to `IFunc`.
#pragma once

#include "sema/context.h"

namespace argot::sema {

inline bool isClosure(const ast::Decl& type) {
    return type.has(ast::Synthesized) && type.name == "lambda"_n;
}

/// Makes `function` the `operator()` of a new closure type in `scope`.
void beginClosure(Context& context, ast::Decl& scope, ast::FuncDecl& function);
/// Once the function's result type is known, gives the closure that holds `captures`.
Expr* finishClosure(const Site& site, ast::FuncDecl& function, Exprs captures);

/// A closure for a function that is neither overloaded nor in need of inference; null otherwise.
Expr* closureOfFunction(const Site& site, const Expr& overloads);
/// A closure for the overload that takes these types; null if there is none.
Expr* closureOfOverload(const Site& site, const Expr& overloads, Terms parameterTypes);

} // namespace argot::sema
