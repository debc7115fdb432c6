#pragma once

#include "sema/context.h"
#include "syntax/parser.h"

namespace argot::sema {

/// Parses and checks the body of a function on first use. Null for a function without one.
const Body* bodyOf(Context& context, ast::FuncDecl& function);
/// Checks the body at which `parser` stands, for a dialect that checks in source order.
void checkBody(Context& context, ast::FuncDecl& function, Parser& parser);

} // namespace argot::sema
