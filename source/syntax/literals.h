// The values of number, character and string tokens.
#pragma once

#include "support/scalar.h"
#include "support/workspace.h"
#include "syntax/dialect.h"
#include "syntax/token.h"

namespace argot {

struct ScalarLiteral {
    ScalarKind kind = ScalarKind::Int32;
    uint64_t value = 0;
    bool hasSuffix = false;
};

/// Reports a malformed number, and gives 0 for it.
ScalarLiteral parseNumber(Workspace& workspace, const Token& token, Dialect dialect);
/// The text between the quotes of a string or character token, with escapes replaced.
std::string parseQuoted(const Token& token, Diagnostics* diagnostics = nullptr);
/// The code point of a character token.
uint32_t parseCharacter(const Token& token, Diagnostics& diagnostics);

} // namespace argot
