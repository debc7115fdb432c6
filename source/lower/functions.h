// The IR functions of concrete checked functions.
#pragma once

#include "lower/lowering.h"

namespace argot::lower {

/// How one argument reaches a function.
struct Passing {
    Inst* type;
    bool isReference; ///< Whether `type` is a pointer to the argument.
};

/// Whether SPIR-V cannot call such a function, or its author asks that it be inlined.
bool mustInline(const ast::FuncDecl& decl, Inst* result, View<Passing> passing);

/// The one function for a reference and a way of passing its arguments. Its body is lowered later.
ir::Function& instanceOf(Lowering& lowering, const Term* function, View<Passing> passing,
                         bool isDifferentiated = false);

/// Makes later requests lower their functions afresh.
void forgetInstances(Lowering& lowering);

/// A function that SPIR-V can take as an operand and that calls `callable`, whose `operator()` is `call`. What the
/// callable has captured reaches it through a private variable.
ir::Function& callbackOf(Frame& frame, const Place& callable, const Term* call);

} // namespace argot::lower
