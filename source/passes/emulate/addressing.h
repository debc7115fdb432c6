// Where in memory a load or a store has each element of its matrix.
#pragma once

#include "passes/emulate/emulator.h"

namespace argot::passes::emulate {

/// The operands that follow the memory operands of a tensor load or store.
struct TensorOperands {
    explicit TensorOperands(const Operation& operation);

    size_t maskIndex;
    Inst* view = nullptr;
    const Inst* viewType = nullptr;
    ir::Function* decode = nullptr;
};

class Addressing {
public:
    Addressing(Emulator& emulator, const Operation& operation, const Distribution& matrix);

    const Memory& memory() const { return memory_; }
    Inst* element() const { return element_; }
    Position size() const { return size_; }
    /// The axis along which neighbours in memory are likely to lie.
    size_t minor() const { return minor_; }
    /// Whether the matrix is whole lines along that axis, each at a multiple of 16 bytes.
    Condition isDense() const { return isDense_; }
    Number denseOffsetOf(Position position) const {
        return first_ + position[1 - minor_] * pitch_ + position[minor_] * sizeOf(element_);
    }

    bool decodes() const { return tensor_ && tensor_->decode; }
    Condition isUnclipped(Position position) const;
    /// A clipped element reads as zero.
    Inst* read(Position position) const;
    /// Runs `body` with the offset of an element, unless a store leaves it out.
    void locateForStore(Position position, FunctionRef<void(Number)> body) const;

private:
    void describeStrides(const Operation& operation);
    void describeTensor(const Operation& operation);
    Number stridedOffsetOf(Position position) const;
    /// Gives a `__TensorElement`.
    Inst* locate(Position position, Number clampMode) const;
    Inst* readInside(Inst* location) const;

    Emulator& emulator_;
    Code& code_;
    Memory memory_;
    Inst* element_;
    Position size_;
    size_t minor_ = 1;
    Condition isDense_;
    Number first_, pitch_;
    Condition isColumnMajor_;

    std::optional<TensorOperands> tensor_;
    Inst* layout_ = nullptr;
    uint32_t rank_ = 0;
    Number clampMode_;
};

/// Calls a decode function with a pointer to one of the blocks that start at `memory`. In decoding.cpp.
Inst* callDecoder(Emulator& emulator, ir::Function& decode, const Memory& memory, Number block, Insts coordinates);

} // namespace argot::passes::emulate
