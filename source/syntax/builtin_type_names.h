#pragma once

#include "support/scalar.h"

namespace argot {

/// A name such as `int`, `float3` or `half4x4`. Absent dimensions are 0.
struct NumericTypeName {
    ScalarKind scalar;
    uint32_t first = 0;
    uint32_t second = 0;
};

std::optional<NumericTypeName> parseNumericTypeName(std::string_view name);

} // namespace argot
