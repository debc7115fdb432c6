// The cooperative features that a module may keep. Emulation removes the others.
#pragma once

#include "support/scalar.h"

#include <map>
#include <string>
#include <vector>

namespace argot::passes::emulate {

/// A matrix product that the hardware computes.
struct Shape {
    uint32_t m, n, k;
    ScalarKind a, b, c, result;
    bool saturates = false;
    bool isFlexible = false;    ///< Multiples of the sizes work too.
    uint32_t workgroupSize = 0; ///< 0 for subgroup scope.
};

/// A product of a cooperative vector that the hardware computes.
struct VectorProduct {
    ScalarKind input, inputInterpretation, matrix, bias, result;
    bool transposes = false;
};

struct Target {
    enum Feature : uint32_t {
        Matrices = 1U << 0,
        NvMatrices = 1U << 1,
        WorkgroupScope = 1U << 2,
        FlexibleSizes = 1U << 3,
        Reductions = 1U << 4,
        Conversions = 1U << 5,
        PerElement = 1U << 6,
        Tensors = 1U << 7,
        Decoding = 1U << 8,
        VectorDecoding = 1U << 9,
        Vectors = 1U << 10,
        Training = 1U << 11,
        Matrices2 = WorkgroupScope | FlexibleSizes | Reductions | Conversions | PerElement | Tensors | Decoding |
                    VectorDecoding,
        All = Matrices | NvMatrices | Matrices2 | Vectors | Training,
    };

    uint32_t features = All;
    /// Whether this describes a real device, whose limits are then enforced.
    bool isDevice = false;
    // Each of these is 0 if it is not known.
    uint32_t subgroupSize = 0;
    uint32_t scratchSize = 0;
    uint32_t maxSharedMemory = 0;
    std::vector<Shape> shapes;
    /// If there are none, every product is taken to work.
    std::vector<VectorProduct> vectorProducts;
    /// The text of a value for the ID of a specialization constant.
    std::map<uint32_t, std::string> specializations;

    bool has(uint32_t allOf) const { return (features & allOf) == allOf; }
};

} // namespace argot::passes::emulate
