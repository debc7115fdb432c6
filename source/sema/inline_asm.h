#pragma once

#include "sema/context.h"

namespace argot::sema {

/// Checks a `spirv_asm` block against SPIR-V's grammar. Its value is that of the instruction that defines `result`.
Expr* checkInlineAsm(const Site& site, ast::Expr& block);

} // namespace argot::sema
