// The parameters of a compiled shader, as a tree in which inputs find their places.
#pragma once

#include "job.h"

namespace argot::test {

struct Parameter {
    enum Kind {
        Scalar,
        Pointer,
        Struct,
        Array,    ///< Or a vector or a matrix. One child stands for every element.
        Block,    ///< Constants in a buffer of `size` bytes, or pushed if it has no descriptor. One child.
        Resource, ///< Its child, if any, is its counter.
        Constant, ///< A specialization constant, whose id is `offset`.
    };
    Kind kind = Struct;
    std::string name;
    /// From the start of its parent.
    uint32_t offset = 0;
    uint32_t size = 0;
    uint32_t stride = 0;
    uint32_t count = 0;
    std::optional<Descriptor> descriptor;
    /// Of a scalar, or of the elements of a buffer.
    std::string scalar;
    std::vector<Parameter> children;
};

struct Interface {
    std::string entryPoint;
    /// A struct. The members of a child without a name count as its own.
    Parameter parameters;
};

Interface readInterface(const std::vector<uint32_t>& spirv);

} // namespace argot::test
