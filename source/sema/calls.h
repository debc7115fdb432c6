// Overload resolution, for calls, constructors, operators and subscripts.
#pragma once

#include "sema/context.h"

namespace argot::sema {

/// Calls the best candidate, or reports why each cannot be called.
Expr* resolveCall(const Site& site, SourceLoc loc, const OverloadSet& overloads, Exprs arguments);

struct ResolvedCall {
    Expr* call = nullptr; ///< Null if no candidate takes the arguments.
    uint32_t cost = 0;    ///< Of the conversions of the arguments.
};
ResolvedCall tryResolveCall(const Site& site, SourceLoc loc, const OverloadSet& overloads, Exprs arguments);

/// Whether writing through a property or subscript changes its object.
bool writesObject(const ast::FuncDecl& owner);
/// A declaration as a message shows it.
std::string describeSignature(Context& context, ast::Decl& decl);
std::string describeTypes(Exprs arguments);

} // namespace argot::sema
