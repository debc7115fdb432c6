// Builds checked expressions that no source spells: single SPIR-V instructions, and calls of the prelude's intrinsics.
#pragma once

#include "grammar/grammar.h"
#include "sema/context.h"

namespace argot::sema::glsl {

/// `type` is null for an instruction without a result.
Expr* makeInstruction(const Site& site, SourceLoc loc, Op op, Type type, Exprs operands);
Expr* makeOperand(const Site& site, AsmOperandKind kind, uint64_t value, Exprs operands = {},
                  const Term* term = nullptr);
inline Expr* makeWord(const Site& site, uint64_t word) {
    return makeOperand(site, AsmOperandKind::Word, word);
}
inline Expr* makeAddress(const Site& site, Expr* place) {
    return makeOperand(site, AsmOperandKind::Address, 0, {place});
}

/// The arguments already have the types of the parameters.
Expr* makeIntrinsicCall(const Site& site, SourceLoc loc, Name name, Terms genericArguments, Type type, Exprs arguments);

inline Expr* makeOperation(const Site& site, ExprKind kind, SourceLoc loc, Operator op, Type type, Exprs operands) {
    Expr* operation = site.make(kind, loc, type, operands);
    operation->op = op;
    return operation;
}

/// A call of a function declared with `spirv_instruction`.
Expr* callWrittenInstruction(const Site& site, SourceLoc loc, const ast::FuncDecl& function, Exprs arguments);

} // namespace argot::sema::glsl
