// Bodies and their control flow.
#pragma once

#include "lower/lowering.h"

namespace argot::lower {

/// Lowers the body of the function that `frame.builder` is in, whose parameters are already in `frame.locals`.
void lowerFunctionBody(Frame& frame, const sema::Body& body);
/// Lowers a body in place of a call. An accessor's or a witness's result may be a place that is not read yet.
Place lowerInlineBody(Frame& frame, const sema::Body& body);

/// Gives a local its first value, in a variable only if it changes later. A null value leaves it undefined.
void bindLocal(Frame& frame, const ast::VarDecl& local, Type type, Inst* value);

/// What a function returns in the IR: its result or, if it throws, whether it failed, its result and its error.
Inst* returnedType(Lowering& lowering, const Term* function);
Inst* lowerTry(Frame& frame, const Expr& attempt);

} // namespace argot::lower
