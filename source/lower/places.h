// Reading, writing and taking parts of places.
#pragma once

#include "lower/lowering.h"

namespace argot::lower {

/// A value of the place's logical type.
Inst* load(Frame& frame, const Place& place);
void store(Frame& frame, const Place& place, Inst* value);
/// Reads a place now. A pack stays a pack of places.
Place snapshot(Frame& frame, const Place& place);

Place fieldOf(Frame& frame, const Place& base, uint32_t index, Type type);
Place elementOf(Frame& frame, const Place& base, Inst* index, Type type);
/// What a buffer's pointer leads to.
Place contentsOf(Frame& frame, Inst* block, Type contents);
Place packOf(Frame& frame, Type type, Places elements);
/// The elements of a pack.
PlaceList partsOf(Frame& frame, const Place& pack);

/// The pointer that a place in memory starts from; null for any other place.
Inst* rootPointerOf(const Place& place);
/// Null if the place is not in memory. The pointee may be a laid-out type.
Inst* addressOf(Frame& frame, const Place& place);

} // namespace argot::lower
