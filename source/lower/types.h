// The IR types of concrete checked types.
//
// A value has its logical type. In a buffer or behind a pointer it has a laid-out type, which carries offsets and
// strides, holds bools as integers, and lacks the fields that are resources. A resource is a pointer to its descriptor.
#pragma once

#include "lower/lowering.h"

namespace argot::lower {

Inst* lowerType(Lowering& lowering, Type type);
Inst* laidOutType(Lowering& lowering, Type type, layout::Rules rules);
/// The struct that a buffer's variable points to: the contents if they are a struct, and otherwise a wrapper.
Inst* blockType(Lowering& lowering, Type contents, layout::Rules rules);
bool isWrappedInBlock(Type contents);
/// Only a member of a struct can say how a matrix lies in memory, or be an unsized array.
bool isWrappedBehindPointer(Type pointee);

spv::StorageClass storageClassOf(binding::Memory memory);
/// Whether a constant buffer holds resources, in which case its value is that of its contents.
bool isResourceGroup(Lowering& lowering, Type buffer);

} // namespace argot::lower
