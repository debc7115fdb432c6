// Copies a matrix from the memory that a load names to scratch memory.
#pragma once

#include "passes/emulate/addressing.h"
#include "passes/emulate/staging.h"

namespace argot::passes::emulate {

/// The copy is in two steps, so that the wait for memory can overlap the barrier between them.
class WindowFiller {
public:
    /// Starts to read. The window's minor axis is that of the source.
    WindowFiller(Emulator& emulator, const Addressing& source, const Window& window, Scope scope);
    /// Writes the window.
    void finish() const;

private:
    void forEachChunk(FunctionRef<void(Inst* slot, Position)> body) const;
    InstList readRun(Position position, uint32_t length) const;
    void fillByElements() const;

    Emulator& emulator_;
    const Addressing& source_;
    Window window_;
    Scope scope_;
    /// Whether the first step reads everything into `chunks_`.
    Condition isFetched_;
    Inst* chunks_ = nullptr;
};

/// Whether a load can give anything but zero or an undefined value for the elements that its view clips.
bool keepsClippedElements(const Emulator& emulator, const Operation& load);

} // namespace argot::passes::emulate
