// The descriptors that handles index.
#pragma once

#include "lower/lowering.h"

namespace argot::lower {

/// The resource for the two words of a handle. `binding` is that of its heap, unless the program asks for
/// `spvDescriptorHeapEXT`, whose heaps are built-in variables.
Inst* descriptorInHeap(Frame& frame, Type resource, uint32_t binding, Inst* handle);
/// In bytes, for the heaps of the extension. With 0, each type of descriptor has its own size.
void setHeapStrides(ir::Module& module, uint32_t resources, uint32_t samplers);

} // namespace argot::lower
