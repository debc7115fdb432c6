// The memory that a cooperative operation names, as bytes.
//
// These operations ignore the element type of the array that they are given. A buffer is therefore seen through aliased
// views, and a physical pointer is cast. Shared memory allows neither, so its own elements are split and joined.
#pragma once

#include "passes/emulate/code.h"

namespace argot::passes::emulate {

class Memory {
public:
    static constexpr uint32_t widestAccess = 16;

    /// Starts where a pointer to an array, or to one of its elements, points. `operands` begin with the memory
    /// operands that each access gets, if there are any.
    Memory(Code& code, Inst* pointer, Insts operands = {});
    /// A whole array in shared memory, which `path` leads to from a variable.
    Memory(Code& code, Insts path, Inst* element)
        : code_(&code), path_(path), element_(element), start_(code.number(0)) {}

    /// Reads a power of two of scalars. Their address must be a multiple of their size, or of 16.
    InstList load(Inst* scalar, Number offset, uint32_t count = 1) const;
    void store(Insts scalars, Number offset) const;
    /// Of a scalar or a vector. In shared memory it must be the element or its scalar.
    Inst* pointerTo(Inst* type, Number offset) const;

    /// The element type of the array.
    Inst* element() const { return element_; }
    bool isShared() const { return ir::storageOf(path_[0]->type) == spv::StorageClass::Workgroup; }
    bool isPhysical() const { return ir::isPhysicalPointer(path_[0]->type); }
    /// The pointer itself if it is physical, and otherwise the buffer's variable and any index of a descriptor.
    Insts path() const { return path_; }
    /// Where it starts in its buffer or array.
    Number start() const { return start_; }
    Condition isAligned(Number offset, uint32_t alignment) const;
    /// A narrower store reads and rewrites this many bytes, and so races with stores beside it.
    uint32_t narrowestStore() const { return isShared() ? sizeOf(ir::scalarOf(element_)) : 1; }

private:
    void findStart(Insts indices);
    Inst* read(Inst* type, Number offset) const;
    void write(Inst* value, Number offset) const;
    InstList withOperands(InstList operands, Inst* type) const;
    Inst* carrierOf(Inst* scalar, uint32_t count) const;

    Code* code_;
    InstList path_;
    Inst* element_;
    Number start_;
    uint16_t flags_ = 0;
    uint32_t mask_ = 0;
    Inst* scope_ = nullptr;
};

/// How many of `operands` are a mask of memory operands and what it announces.
size_t countMemoryOperands(Insts operands);
/// The byte offset that indices lead to within a laid-out type.
Number offsetWithin(Code& code, Inst* type, Insts indices);

} // namespace argot::passes::emulate
