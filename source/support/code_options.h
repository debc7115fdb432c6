// Choices about the generated code that do not depend on the source language.
#pragma once

#include <cstdint>

namespace argot {

enum class Denormals : uint8_t { Any, Preserve, FlushToZero };

struct CodeOptions {
    /// 1 gives lines; 2 and 3 also give the source text, functions and variables.
    int debugLevel = 0;
    /// The language that debug information names.
    bool isGlsl = false;
    /// Forbids contracting any floating-point arithmetic.
    bool isPrecise = false;
    /// For floats of 16, 32 and 64 bits.
    Denormals denormals[3]{};
    /// Negates the y of the position that a shader writes.
    bool invertsY = false;
    /// Gives a fragment shader w, as in Direct3D, in place of 1/w.
    bool invertsW = false;
    /// Declares every global parameter, used or not.
    bool preservesParameters = false;
};

} // namespace argot
