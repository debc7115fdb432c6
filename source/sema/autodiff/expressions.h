// `fwd_diff(f)`, `bwd_diff(f)` and `no_diff f(x)`.
#pragma once

#include "sema/autodiff/signatures.h"

namespace argot::sema {

/// The overload set of the derivatives of what `call` names.
Expr* checkDerivative(const Site& site, ast::Expr& call, Mode mode);
/// `f.fwd_diff` or `f.bwd_diff`; null for any other member.
Expr* accessDerivative(const Site& site, SourceLoc loc, const Expr& base, Name name);
/// The overload set that an operand of `fwd_diff` names, which may be an accessor or the `operator()` of a value.
Expr* checkFunctionName(const Site& site, ast::Expr& syntax);
OverloadSet derivativesOf(const Site& site, const OverloadSet& primals, Mode mode);

Expr* checkNoDiff(const Site& site, ast::Expr& syntax);
bool isUnderNoDiff(Context& context, const Expr& expression);

/// Checks the count of a loop's `[MaxIters]` while the locals that it may name are in scope.
void checkMaxIters(const Site& site, View<ast::Attribute> attributes);

} // namespace argot::sema
