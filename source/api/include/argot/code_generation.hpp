// Options about bindings and about the code that is generated. docs/bindings.md and docs/stages.md are the manual.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace argot {

struct CodeGeneration {
    enum class Denormals : uint8_t { Any, Preserve, FlushToZero };

    /// Adds to the bindings that are inferred for one class of Direct3D registers.
    struct Shift {
        char registerClass = 'b'; ///< 'b', 's', 't' or 'u'
        uint32_t amount = 0;
        std::optional<uint32_t> space; ///< By default, all.
    };
    struct Slot {
        uint32_t set = 0;
        uint32_t binding = 0;
    };

    std::vector<Shift> shifts;
    /// Of the buffer that holds the global uniforms.
    std::optional<Slot> globalsSlot;
    /// The descriptor heaps take the first unused set from this one on.
    uint32_t bindlessSet = 0;

    /// 1 gives lines; 2 and 3 also give the source text, functions and variables.
    int debugLevel = 0;
    /// Forbids contracting floating-point arithmetic.
    bool precise = false;
    Denormals denormals16 = Denormals::Any;
    Denormals denormals32 = Denormals::Any;
    Denormals denormals64 = Denormals::Any;
    /// Negates the y of the position that a shader writes.
    bool invertY = false;
    /// Gives a fragment shader w in its position, as Direct3D does, in place of 1/w.
    bool direct3DPositionW = false;
    /// Declares every global parameter, used or not.
    bool preserveParameters = false;
};

} // namespace argot
