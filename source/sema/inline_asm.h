#pragma once

#include "sema/context.h"

namespace argot::sema {

/// The `index` of `__truncate`, which converts its last operand and drops components or adds zeros.
constexpr uint32_t truncateOpcode = 0x10000;

/// Checks a `spirv_asm` block against SPIR-V's grammar. Its value is that of the instruction that defines `result`.
Expr* checkInlineAsm(const Site& site, ast::Expr& block);

} // namespace argot::sema
