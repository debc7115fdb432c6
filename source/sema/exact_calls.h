// Remembers which overload of the prelude takes some numeric types without a conversion. Nothing can beat such a match,
// so later calls with those types skip resolution.
#pragma once

#include "sema/context.h"

namespace argot::sema {

struct ExactCall {
    /// Null until a call has matched exactly.
    const ast::Decl* function = nullptr;
    Terms genericArguments;
};

/// Null unless the candidates and the types of the arguments alone decide the call.
ExactCall* exactCallOf(Context& context, const OverloadSet& overloads, Exprs arguments);

} // namespace argot::sema
