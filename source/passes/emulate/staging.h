// Moves matrices between their holders and scratch memory, a strip at a time if they exceed the budget.
#pragma once

#include "passes/emulate/emulator.h"

namespace argot::passes::emulate {

/// Some of the rows or columns of a matrix.
struct Strip {
    size_t axis;
    Number first;
    Number length;
    /// Whether it is the only strip, and whether the last one ends where the matrix does.
    Condition isWhole, isEven;

    static Strip whole(Number length) {
        Code& code = *length.code;
        return {0, code.number(0), length, code.condition(true), code.condition(true)};
    }
    Strip along(size_t other) const { return {other, first, length, isWhole, isEven}; }
    Condition contains(Position position) const { return isWhole || position[axis] - first < length; }
};

/// Cuts `size` into equal strips, each a multiple of `granule` long, with at most `room` bytes if that can be.
void forEachStrip(size_t axis, Number size, Number granule, Number bytesPerLine, Number room,
                  FunctionRef<void(const Strip&)> body);

/// A strip in scratch memory. Positions are those of the whole matrix.
struct Window {
    Memory memory;
    Inst* element;
    Strip strip;
    Position extent;
    /// The axis along which neighbours in memory lie: 1 if it is row-major.
    size_t minor;
    Number start;
    /// Bytes from one line to the next. With 0, every line is the same.
    Number pitch;

    Number offsetOf(Position position) const;
    Window transposed() const {
        return {memory, element, strip.along(1 - strip.axis), {extent[1], extent[0]}, 1 - minor, start, pitch};
    }
    /// Reads a power of two of neighbours along an axis, from a multiple of that.
    InstList read(Position position, size_t axis, uint32_t count) const;
    void write(Position position, Insts alongMinor) const { memory.store(alongMinor, offsetOf(position)); }
    Inst* readTile(Inst* type, Position position) const;
    void writeTile(Inst* tile, Position position) const;
};

/// Lays the windows of one operation out in scratch memory.
class Stage {
public:
    /// Shifts each line to other banks than the one before.
    static constexpr uint32_t linePadding = 16;

    Stage(Emulator& emulator, Scope scope) : groups_(emulator.groups), scope_(scope), used_(emulator.code.number(0)) {}

    Window allocate(Inst* element, Position size, const Strip& strip, size_t minor);
    /// One line that stands for each row, or for each column if `axis` is 0.
    Window allocateRepeated(Inst* element, Number length, size_t axis);
    Number room() const { return max(groups_.budget(scope_), used_) - used_; }
    /// Runs `body` on each strip of a matrix. Their windows share one place, after those allocated so far.
    void forEachWindow(const Distribution& matrix, size_t axis, Number granule, size_t minor,
                       FunctionRef<void(const Window&)> body) const;
    void barrier() const { groups_.barrier(scope_); }

private:
    Groups& groups_;
    Scope scope_;
    Number used_;
};

/// Writes what a window covers of a matrix. The window of a plain matrix must be row-major.
void put(Emulator& emulator, const Matrix& matrix, const Window& window);
void get(Emulator& emulator, const Matrix& matrix, const Window& window);
/// The same matrix, or its transpose, in another distribution.
Matrix redistribute(Emulator& emulator, const Matrix& matrix, const Distribution& distribution,
                    bool transposes = false);
/// Visits the elements that this invocation holds, without padding, each with the indices that lead to it in the value.
void forEachElement(Emulator& emulator, const Distribution& distribution, bool needsPositions,
                    FunctionRef<void(Insts, Position)> body);

} // namespace argot::passes::emulate
