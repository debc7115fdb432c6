// Analyses of checked bodies. Each takes time linear in the body, and none looks into another body.
#pragma once

#include "sema/context.h"

namespace argot::sema {

/// Runs all of the following on a body that the user wrote in Slang.
void analyzeBody(Context& context, const Body& body);

/// Reports unreachable code, missing returns, and errors that leave a `defer`. Returns whether the function lacks a
/// result on every path.
bool checkControlFlow(Context& context, const Body& body);
/// Reports reads of variables that nothing before them can have written.
void checkInitialization(Context& context, const Body& body);
/// Reports the fields that a constructor neither names nor has an initial value for.
void checkConstructor(Context& context, const Body& body);
/// Reports expressions that are certainly, or probably, mistakes.
void checkExpressions(Context& context, const Body& body);
/// Reports uses of a `where optional` constraint outside a test for it.
void checkOptionalConstraints(Context& context, const Body& body);

} // namespace argot::sema
