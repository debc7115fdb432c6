#pragma once

#include "support/workspace.h"
#include "syntax/token.h"

namespace argot {

/// The value of the macro-expanded expression of an `#if`, in which remaining names count as 0.
int64_t evaluateCondition(Workspace& workspace, const Token& directive, View<Token> tokens);

} // namespace argot
