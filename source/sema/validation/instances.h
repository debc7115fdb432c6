// A constant such as `N / M` may be wrong for only some arguments of a generic. It then stays unevaluated.
#pragma once

#include "sema/context.h"

namespace argot::sema {

/// Reports a division by zero within a term, now and for each instance of the function that is being checked.
void checkDivisions(Context& context, SourceLoc loc, const Term* term);
/// Abandons the compilation if the arguments make one of those terms wrong.
void checkInstance(Context& context, const ast::FuncDecl& function, Terms arguments);

} // namespace argot::sema
