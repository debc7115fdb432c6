// Which types have derivatives, and the types of those.
#pragma once

#include "sema/context.h"

namespace argot::sema {

/// Null unless the type is `IDifferentiable`.
Type differentialOf(Context& context, Type type);
/// Null unless the type is `IDifferentiablePtrType`.
Type pointerDifferentialOf(Context& context, Type type);
/// `type.Differential`, for a type that will conform once its generic parameters are known.
Type assumedDifferentialOf(Context& context, Type type);

/// The field of its differential that holds the derivative of a field of a struct, or of an element of a pack.
std::optional<uint32_t> differentialFieldOf(Context& context, Type type, size_t field);
/// Whether a field keeps the derivative of what is stored in it.
bool carriesDerivative(Context& context, Type type, size_t field);

/// The member `Differential` of a type that conforms without declaring one.
std::optional<Candidate> implicitDifferential(Context& context, Type type);

} // namespace argot::sema
