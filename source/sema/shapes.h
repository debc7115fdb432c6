// Operations on packs of integers that are the dimensions of a tensor:
//
//   __shapeConcat(A, B, axis)    adds the dimensions at `axis`; the others must be equal
//   __shapePermute(D, Order)     takes the dimensions at the positions `Order`
//   __shapeSwap(D, i, j)         exchanges two dimensions
//   __shapeReduce(D, axis)       makes one dimension 1
#pragma once

#include "sema/context.h"

namespace argot::sema {

/// Null while the operands are not known, and if they are not valid.
const Term* evaluateShape(Context& context, Query query, Terms operands);
/// Reports the first operation within a term that cannot be valid, and returns whether there is none.
bool checkShapes(Context& context, SourceLoc loc, const Term* term);

} // namespace argot::sema
