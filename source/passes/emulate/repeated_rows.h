// Finds the matrices in which each row is one value, repeated.
//
// Softmax keeps its maxima and sums in such matrices. Reading only their first column of tiles leaves the others dead,
// which frees registers and saves arithmetic.
#pragma once

#include "ir/module.h"

namespace argot::passes::emulate {

/// Adds the instructions and phis of a function that give such a matrix.
void findRepeatedRows(const ir::Function& function, Set<const ir::Inst*>& found);

/// Whether a function may depend on a parameter.
bool usesParameter(const ir::Function& function, size_t index);
/// Whether a function only returns one of its parameters.
bool returnsParameter(const ir::Function& function);

} // namespace argot::passes::emulate
