// Calls with generic arguments that are known only at run time.
//
// A dispatcher is an ordinary function that switches on a tag, and calls one instance for each variant. A requirement
// is generic in `This`, so calling a method of an interface-typed value is the same as passing it to a generic
// function.
#pragma once

#include "lower/lowering.h"

namespace argot::lower {

/// Changes a call so that parameters of interface type take the types that their arguments are known to have.
void bindInterfaceParameters(Frame& frame, const Term*& callee, std::span<Place> arguments);
/// Dispatches a call, or a getter, of the generic `callee`; nothing if there is no need.
std::optional<Place> lowerDynamicCall(Frame& frame, const Expr& call, const Term* callee, Places arguments);
/// Calls a requirement whose `This` is dynamic.
Place dispatchRequirement(Frame& frame, const Term* requirement, Places arguments);
/// Reads a required constant; nothing unless its `This` is dynamic.
std::optional<Place> lowerDynamicConstant(Frame& frame, const Expr& global);

/// `__ref` and `__constref` promise the very object, but dispatch works on a copy.
void checkDynamicReference(Frame& frame, const ast::VarDecl& parameter, const Place& argument);

/// Remembers the value that an opened type stands for, for the static members that are named through it.
void noteOpened(Frame& frame, Type opened, const Place& value);

} // namespace argot::lower
