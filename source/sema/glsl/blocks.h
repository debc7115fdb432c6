// Interface blocks and buffer references.
//
// A uniform or buffer block is a variable of one of the prelude's buffer types, and a reference is a `Ptr`. The order
// of a matrix in memory is part of the type of its field, but not of the type of an expression.
#pragma once

#include "sema/glsl/shader.h"

namespace argot::sema::glsl {

void declareBlock(Shader& shader, ast::ContainerDecl& block, ast::VarDecl& instance, ast::Expr& element);

/// The type of a field as expressions see it.
Type visibleType(Context& context, Type field);

/// The distance between the blocks that a buffer reference steps through.
uint64_t referenceStride(Context& context, Type reference);

} // namespace argot::sema::glsl
