// Interface-typed values in memory, where they have the format of `sema::storedTypeOf`.
#pragma once

#include "lower/lowering.h"

namespace argot::lower {

/// The dynamic type, or the `Optional` of an interface, that an IR type was made from; otherwise null.
Type dynamicTypeOf(const Inst* type);
/// Between a value of such a type and the logical value of its stored type.
Inst* packUnion(Frame& frame, Type type, Inst* value);
Inst* unpackUnion(Frame& frame, Type type, Inst* stored);

/// Like `Relayout`, for a type that may contain unions.
Inst* fromMemory(Frame& frame, Inst* laidOut, Type type);
Inst* toMemory(Frame& frame, Inst* value, Type type, Inst* laidOut);

/// The value of an interface type whose variant has the id `id` and the first bytes of `bytes`.
Inst* createDynamicObject(Frame& frame, Type type, Inst* id, const Place& bytes);

} // namespace argot::lower
