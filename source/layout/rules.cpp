#include "layout/rules.h"

#include <algorithm>

namespace argot::layout {
namespace {

constexpr uint32_t registerSize = 16;

uint32_t aggregateAlignment(Rules rules, uint32_t alignment) {
    return rules == Rules::Std140 || rules == Rules::D3D ? std::max(alignment, registerSize) : alignment;
}

} // namespace

Extent vectorExtent(Rules rules, uint32_t scalarSize, uint32_t count) {
    const bool alignsWhole = rules == Rules::Std140 || rules == Rules::Std430;
    return {uint64_t{scalarSize} * count, alignsWhole ? scalarSize * (count == 3 ? 4 : count) : scalarSize};
}

uint64_t arrayStride(Rules rules, Extent element) {
    return alignUp(element.size, aggregateAlignment(rules, element.alignment));
}

Extent arrayExtent(Rules rules, Extent element, uint64_t count) {
    const uint64_t stride = arrayStride(rules, element);
    const bool padsLast = rules != Rules::D3D && rules != Rules::Scalar;
    const uint64_t size = count == 0 || padsLast ? stride * count : stride * (count - 1) + element.size;
    return {size, aggregateAlignment(rules, element.alignment)};
}

uint64_t StructBuilder::add(Extent member) {
    uint64_t offset = alignUp(extent_.size, member.alignment);
    if (rules_ == Rules::D3D && offset % registerSize + member.size > registerSize)
        offset = alignUp(offset, registerSize);
    addAt(offset, member);
    return offset;
}

void StructBuilder::addAt(uint64_t offset, Extent member) {
    extent_ = {std::max(extent_.size, offset + member.size), std::max(extent_.alignment, member.alignment)};
}

Extent StructBuilder::finish() const {
    if (extent_.size == 0) return extent_;
    const uint32_t alignment = aggregateAlignment(rules_, extent_.alignment);
    const bool padsEnd = rules_ != Rules::D3D && rules_ != Rules::Scalar;
    return {padsEnd ? alignUp(extent_.size, alignment) : extent_.size, alignment};
}

} // namespace argot::layout
