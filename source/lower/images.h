// The types of images, and the instructions that access them.
//
// A format belongs to a variable, not to the type that the source gives it. So values have the type without a format,
// and an `ImageCast` of the variable hides the difference until every use names its variable directly.
#pragma once

#include "lower/lowering.h"

namespace argot::lower {

/// The pointer to the descriptor of a `_Texture`.
Inst* textureType(Lowering& lowering, Type texture);
/// The type of the pointer to a resource that `parameter` declares, or that a heap holds if that is null.
Inst* descriptorType(Lowering& lowering, Type resource, const binding::Parameter* parameter);
/// A pointer of `descriptorType` as a value of the resource's type.
Inst* descriptorValue(Frame& frame, Inst* descriptor, Type resource);

enum class ImageAccess : uint8_t { Sample, Gather, Fetch, Write };
/// The arguments are those of `__sample` and its siblings in `prelude/graphics/texture_access.slang`.
Inst* accessImage(Frame& frame, ImageAccess access, Places arguments, Type result);
/// For atomics. The arguments are an image, a coordinate, and perhaps a sample.
Inst* texelPointer(Frame& frame, Places arguments);
/// The image itself, loaded and apart from any sampler.
Inst* loadImage(Frame& frame, const Place& texture);

/// The vector of four that SPIR-V's instructions give for a texel of this scalar or vector type.
Inst* sampledType(ir::Module& module, Inst* texel);
/// Converts a scalar or vector, and drops components or adds zeros.
Inst* resize(ir::Builder& builder, Inst* value, Inst* type);

} // namespace argot::lower
