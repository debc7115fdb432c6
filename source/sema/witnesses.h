// What satisfies the requirements of an interface.
//
// A witness is a synthesized function with the requirement's own signature that uses the member of the same name as
// source code would. One rule thus covers exact matches, default arguments, generic methods and fields for properties.
#pragma once

#include "sema/context.h"

namespace argot::sema {

/// Reports each requirement that a type or extension leaves unsatisfied.
void checkConformances(Context& context, ast::ContainerDecl& container);

/// The function to call for a reference to a required function or accessor of a concrete type: a witness, or the
/// requirement itself if its default applies. Null if the type does not satisfy it.
const Term* findWitness(Context& context, const Term* requirement);

} // namespace argot::sema
