// Opcodes: SPIR-V's own, and ours for what it lacks.
#pragma once

#include <cstdint>

namespace argot {

enum class Op : uint16_t {
#include "generated/spirv_opcodes.inc"
    BeforeOwn = 0xF000,
#define ARGOT_OP(name, effect) name,
#include "grammar/own_opcodes.def"
#undef ARGOT_OP
};

constexpr bool isOwn(Op op) {
    return op > Op::BeforeOwn;
}

} // namespace argot
