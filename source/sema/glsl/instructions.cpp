#include "sema/glsl/instructions.h"

#include "grammar/grammar.h"
#include "sema/declarations.h"
#include "sema/expressions.h"
#include "sema/glsl/modes.h"
#include "sema/glsl/names.h"

namespace argot::sema::glsl {
namespace {

Expr* makeStep(const Site& site, SourceLoc loc, Op op, Type type, Exprs operands, uint64_t result) {
    Expr* step = site.make(ExprKind::AsmInstruction, loc, type ? type : site.terms().voidType, operands);
    step->index = static_cast<uint32_t>(op);
    step->value = result;
    return step;
}

} // namespace

Expr* makeOperand(const Site& site, AsmOperandKind kind, uint64_t value, Exprs operands, const Term* term) {
    Expr* operand = site.make(ExprKind::AsmOperand, {}, site.terms().voidType, operands, term);
    operand->index = static_cast<uint32_t>(kind);
    operand->value = value;
    return operand;
}

Expr* makeInstruction(const Site& site, SourceLoc loc, Op op, Type type, Exprs operands) {
    ExprList all;
    if (type) all.push(makeOperand(site, AsmOperandKind::Type, 0, {}, type));
    all.append(operands);
    Expr* step = makeStep(site, loc, op, type, all, type ? 1 : 0);
    Expr* block = site.make(ExprKind::Asm, loc, step->type, {step});
    block->value = step->value;
    return block;
}

Expr* makeIntrinsicCall(const Site& site, SourceLoc loc, Name name, Terms genericArguments, Type type,
                        Exprs arguments) {
    ast::Decl& function = libraryDecl(site.context, name);
    checkSignature(site.context, function);
    return site.make(ExprKind::Call, loc, type, arguments, site.terms().reference(function, genericArguments));
}

Expr* callWrittenInstruction(const Site& site, SourceLoc loc, const ast::FuncDecl& function, Exprs arguments) {
    const ast::Attribute* id = function.attribute("spirv_id"_n);
    const ast::Attribute* set = function.attribute("spirv_set"_n);
    if (!id || id->arguments.empty())
        return site.error(function.loc, diag::invalidQualifier, "spirv_instruction", "it needs an 'id'");
    applyModes(shaderOf(site), function);
    const uint64_t number = checkTerm(site, *id->arguments[0])->value;
    if (!(set && !set->arguments.empty()) && !spv::findEntry(static_cast<Op>(std::min<uint64_t>(number, 0xFFFF))))
        return site.error(loc, diag::notSupportedYet, "the opcode " + std::to_string(number));
    ExprList operands;
    if (set && !set->arguments.empty())
        operands = {makeOperand(site, AsmOperandKind::Result, 1), makeWord(site, number)};
    for (size_t i = 0; i < arguments.size(); ++i) {
        const ast::VarDecl& parameter = *function.parameters[i];
        operands.push(parameter.attribute("spirv_literal"_n)
                          ? makeOperand(site, AsmOperandKind::Word, 0, {arguments[i]})
                      : parameter.attribute("spirv_by_reference"_n) ? makeAddress(site, arguments[i])
                                                                    : arguments[i]);
    }
    const bool isExtended = set && !set->arguments.empty();
    Expr* block = makeInstruction(site, loc, isExtended ? Op::ExtInst : static_cast<Op>(number),
                                  function.type->is(TermKind::Void) && !isExtended ? nullptr : function.type, operands);
    block->index = 1;
    if (!isExtended) return block;
    Expr* name = makeOperand(site, AsmOperandKind::Text, 0, {checkValue(site, *set->arguments[0])});
    block->value = block->operands[0]->value = 2;
    block->operands =
        site.context.arena.copy(Exprs{makeStep(site, loc, Op::ExtInstImport, nullptr, {name}, 1), block->operands[0]});
    return block;
}

} // namespace argot::sema::glsl
