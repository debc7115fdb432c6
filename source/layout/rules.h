// Sizes and alignments in memory, for `sizeof`, buffers and reflection alike.
#pragma once

#include <cstdint>

namespace argot::layout {

enum class Rules : uint8_t {
    Std140,
    Std430,
    Scalar, ///< Everything is aligned as its scalars are, and a struct has no padding at its end.
    C,      ///< As `Scalar`, but a struct's size is a multiple of its alignment.
    D3D,    ///< Direct3D constant buffers: nothing straddles a 16-byte register.
};

struct Extent {
    uint64_t size = 0;
    uint32_t alignment = 1;
};

constexpr uint64_t alignUp(uint64_t offset, uint64_t alignment) {
    return (offset + alignment - 1) / alignment * alignment;
}

Extent vectorExtent(Rules rules, uint32_t scalarSize, uint32_t count);
/// The distance between the elements of an array, or the vectors of a matrix.
uint64_t arrayStride(Rules rules, Extent element);
Extent arrayExtent(Rules rules, Extent element, uint64_t count);

/// Places the members of a struct one after another.
class StructBuilder {
public:
    explicit StructBuilder(Rules rules) : rules_(rules) {}
    /// Returns the offset of the member.
    uint64_t add(Extent member);
    void addAt(uint64_t offset, Extent member);
    Extent finish() const;

private:
    Rules rules_;
    Extent extent_;
};

} // namespace argot::layout
