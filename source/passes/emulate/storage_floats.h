// bfloat16 and the 8-bit floats as integers that hold their bits, for devices that lack the types.
#pragma once

#include "passes/emulate/code.h"

namespace argot::passes::emulate {

/// Gives a `float`.
Inst* decodeStorageFloat(Code& code, ScalarKind kind, Inst* bits);
/// Gives a `uint`.
Inst* encodeStorageFloat(Code& code, ScalarKind kind, Inst* value, bool saturates);
/// Removes one of these types from the whole module.
void replaceStorageFloat(Code& code, ScalarKind kind);

} // namespace argot::passes::emulate
