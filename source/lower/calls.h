// Calls. The prelude's functions are expanded in place; the user's become IR functions, one for each instance.
#pragma once

#include "lower/functions.h"

namespace argot::lower {

/// A `Call` or an `Accessor`.
Place lowerCall(Frame& frame, const Expr& call);
/// Calls a concrete function. `arguments` start with the object if it needs one, and are values unless the function
/// takes them by reference.
Place callFunction(Frame& frame, const Term* function, Places arguments);
/// Passes arguments as `function` takes them, to the IR function that `call` calls.
Place callThrough(Frame& frame, const Term* function, Places arguments, FunctionRef<Inst*(Insts, View<Passing>)> call);
/// The same for a function that is no requirement, whatever its derivatives are.
Place callResolved(Frame& frame, const Term* function, Places arguments);
/// Calls `get`, or `set` with `value`, of an `Accessor` place.
Place callAccessor(Frame& frame, const Place& place, Name accessor, Inst* value);
/// Lowers the body of a concrete function in place of a call.
Place expandFunction(Frame& frame, const Term* function, Places arguments);

} // namespace argot::lower
