#include "lower/constants.h"

#include "ir/opcodes.h"
#include "lower/types.h"
#include "sema/constants.h"
#include "sema/declarations.h"
#include "sema/linking.h"

namespace argot::lower {
namespace {

struct SpecializationConstants : Component {
    Map<const ast::Decl*, Inst*> declared;
};

Inst* operation(ir::Module& module, Op op, Inst* type, Insts operands) {
    if (contains(operands, nullptr) || op == Op::Nop) return nullptr;
    InstList all{module.literal(op)};
    all.append(operands);
    return module.intern(Op::SpecConstantOp, type, all);
}

Inst* declareConstant(Lowering& lowering, ast::VarDecl& variable) {
    auto& declared = lowering.state<SpecializationConstants>().declared;
    if (const auto found = declared.find(&variable); found != declared.end()) return found->second;
    const auto id = lowering.program.specializationIds.find(&variable);
    Inst* type = lowerType(lowering, variable.type);
    if (id == lowering.program.specializationIds.end() || !ir::isScalar(type))
        lowering.fail(variable.loc, diag::needsConstant, "the scalar '" + toText(variable.name) + "'");
    Inst* constant = lowering.module.create(Op::SpecConstant, type);
    constant->flags = ir::Global;
    constant->value =
        sema::defaultValueOf(lowering.context, lowering.context.terms.make(TermKind::Static, {}, &variable))->value;
    lowering.module.decorate(*constant, spv::Decoration::SpecId, {id->second});
    lowering.module.setName(*constant, variable.name);
    return declared[&variable] = constant;
}

Inst* convertConstant(ir::Module& module, Inst* value, Inst* type) {
    if (!value || value->type == type) return value;
    const ScalarKind from = ir::kindOf(value->type);
    const ScalarKind to = ir::kindOf(type);
    if (from == ScalarKind::Bool)
        return operation(module, Op::Select, type,
                         {value, module.constant(type, convertScalar(from, to, 1)), module.zero(type)});
    if (isFloat(from) || isFloat(to))
        return isFloat(from) && isFloat(to) ? operation(module, Op::FConvert, type, {value}) : nullptr;
    if (to == ScalarKind::Bool) return operation(module, Op::INotEqual, type, {value, module.zero(value->type)});
    if (bitWidth(from) == bitWidth(to)) return operation(module, Op::IAdd, type, {value, module.zero(type)});
    return convertConstant(module,
                           operation(module, isSigned(from) ? Op::SConvert : Op::UConvert,
                                     module.scalarType(integerKind(bitWidth(to), isSigned(from))), {value}),
                           type);
}

/// In the type that the term has of itself; `fallback` for a term that has none.
Inst* lowerScalar(Lowering& lowering, const Term& term, Inst* fallback) {
    ir::Module& module = lowering.module;
    const auto operand = [&](size_t index, Inst* type) { return tryLowerConstant(lowering, term[index], type); };
    switch (term.kind) {
    case TermKind::Integer:
    case TermKind::Float: return module.constant(fallback, wrapScalar(ir::kindOf(fallback), term.value));
    case TermKind::Static:
        if (!sema::isSpecializationConstant(*term.decl) && term.decl->has(ast::Extern)) {
            sema::reportUnlinked(lowering.context, lowering.loc, *term.decl);
            throw CompilationAborted{};
        }
        return declareConstant(lowering, *term.decl->as<ast::VarDecl>());
    case TermKind::Query: {
        Inst* matrix = term.query == sema::Query::CountOf ? lowerType(lowering, term[0]) : nullptr;
        if (!matrix || !ir::isCooperativeMatrix(matrix)) return nullptr;
        return operation(module,
                         matrix->op == Op::TypeCooperativeMatrixKHR ? Op::CooperativeMatrixLengthKHR
                                                                    : Op::CooperativeMatrixLengthNV,
                         module.uintType(), {matrix});
    }
    case TermKind::Conversion:
        return convertConstant(module, operand(0, module.scalarType(term.scalar)),
                               module.scalarType(static_cast<ScalarKind>(term.value)));
    case TermKind::Select:
        return operation(module, Op::Select, fallback,
                         {operand(0, module.boolType()), operand(1, fallback), operand(2, fallback)});
    case TermKind::Operation: {
        Inst* type = module.scalarType(term.scalar);
        if (isFloat(term.scalar) || term.op == Operator::Plus)
            return term.op == Operator::Plus ? operand(0, type) : nullptr;
        InstList operands;
        for (size_t i = 0; i < term.arguments.size(); ++i) operands.push(operand(i, type));
        return operation(module, ir::opcodeFor(term.op, term.scalar), isComparison(term.op) ? module.boolType() : type,
                         operands);
    }
    default: return nullptr;
    }
}

} // namespace

Inst* tryLowerConstant(Lowering& lowering, const Term* value, Inst* type) {
    const bool isAggregate = value->is(TermKind::Aggregate) || value->is(TermKind::Pack);
    if (ir::isScalar(type))
        return isAggregate ? tryLowerConstant(lowering, value->argument(0), type)
                           : convertConstant(lowering.module, lowerScalar(lowering, *value, type), type);
    if (!isAggregate || ir::partCount(type) != value->arguments.size()) return nullptr;
    InstList parts;
    for (const Term* part : value->arguments)
        parts.push(tryLowerConstant(lowering, part, ir::partOf(type, parts.size())));
    if (parts.empty() || contains(parts, nullptr)) return parts.empty() ? lowering.module.zero(type) : nullptr;
    return lowering.module.intern(std::all_of(parts.begin(), parts.end(), ir::isConstant) ? Op::ConstantComposite
                                                                                          : Op::SpecConstantComposite,
                                  type, parts);
}

Inst* lowerConstant(Lowering& lowering, const Term* value, Inst* type) {
    Inst* constant = tryLowerConstant(lowering, value, type);
    if (!constant) lowering.fail(lowering.loc, diag::needsConstant, "'" + toText(value) + "'");
    return constant;
}

Inst* lowerTypeOperand(Lowering& lowering, const Term* value) {
    Inst* operand = lowerScalar(lowering, *value, lowering.module.uintType());
    return operand && operand->type->op == Op::TypeInt && bitWidth(ir::kindOf(operand->type)) == 32
               ? operand
               : lowerConstant(lowering, value, lowering.module.uintType());
}

} // namespace argot::lower
