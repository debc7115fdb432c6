// Operations that treat the elements of a matrix one by one become loops over what each holder has.
//
//   before:  %c = FAdd %a, %b
//   after:   for each i { %c[i] = FAdd %a[i], %b[i] }
#include "ir/opcodes.h"
#include "passes/emulate/repeated_rows.h"
#include "passes/emulate/staging.h"

namespace argot::passes::emulate {
namespace {

/// The indices that lead to element `index` of an invocation within the value.
InstList pathTo(Code& code, const Distribution& distribution, Inst* index) {
    if (distribution.form != Distribution::Tiled) return {index};
    const Number length = code.fromInteger(ir::lengthOf(code, distribution.part));
    const Number number = code.fromInteger(index);
    return {(number / length).value, (number % length).value};
}

/// The part of an operand to read for one of the result.
Number partToRead(const Operation& operation, size_t operand, const Distribution& distribution, Number part) {
    if (!operation.hasRepeatedRows(operand) || distribution.form == Distribution::Native) return part;
    const Number perRow = distribution.axes[1].held * (distribution.form == Distribution::Plain ? runLength : 1);
    // A holder whose first column is padding has no other that counts.
    return part - part % perRow;
}

/// Whether one instruction on each pair of parts converts between the two.
bool lineUp(const Distribution& a, const Distribution& b) {
    if (a.form != b.form) return false;
    return a.form == Distribution::Plain ||
           (a.axes[0].tile.value == b.axes[0].tile.value && a.axes[1].tile.value == b.axes[1].tile.value &&
            a.part->operands().back()->value == b.part->operands().back()->value);
}

Inst* emulateConversion(Emulator& emulator, const Operation& operation, const Distribution& to) {
    Code& code = emulator.code;
    const Matrix source = emulator.operand(operation, 0);
    const bool transposes = operation.op() == Op::CooperativeMatrixTransposeNV;
    if (source.distribution.element == to.element)
        return code.valueOf(redistribute(emulator, source, to, transposes).variable);
    Distributions& distributions = emulator.distributions;
    const Matrix from = redistribute(emulator, source,
                                     distributions.plain(source.distribution.element, to.scope, to.size()), transposes);
    const Matrix converted = distributions.create(distributions.plain(to));
    code.unrolled(converted.distribution.partCount(), [&](Number i) {
        Inst* value = code.load(from.part(i));
        value = transposes ? ir::convert(code, value, to.element)
                           : code.addLike(*operation.inst, operation.op(), to.element, {value});
        code.store(converted.part(i), value);
    });
    return code.valueOf(redistribute(emulator, converted, to).variable);
}

} // namespace

Inst* splatMatrix(Emulator& emulator, const Distribution& distribution, Inst* scalar) {
    Code& code = emulator.code;
    if (distribution.form == Distribution::Plain && scalar == code.module.zero(scalar->type))
        return code.module.zero(distribution.type());
    if (distribution.form == Distribution::Native || distribution.partCount().known())
        return ir::splat(code, scalar, distribution.type());
    const Matrix result = emulator.distributions.create(distribution);
    Inst* part = ir::splat(code, scalar, distribution.part);
    code.unrolled(distribution.partCount(), [&](Number i) { code.store(result.part(i), part); });
    return code.valueOf(result.variable);
}

Inst* emulateLength(Emulator& emulator, Inst* type) {
    const Distribution distribution = emulator.distributions.of(type);
    if (distribution.form == Distribution::Plain) return distribution.partCount().value;
    return (emulator.code.fromInteger(ir::lengthOf(emulator.code, distribution.part)) * distribution.partCount()).value;
}

Inst* emulateAccessChain(Emulator& emulator, const Operation& operation) {
    InstList operands(operation.inst->operands());
    Inst* container = ir::pointeeOf(operation.operandTypes[0]);
    for (size_t i = 1; i + 1 < operands.size(); ++i) container = ir::partOf(container, operands[i]->value);
    if (!ir::isCooperativeMatrix(container) || emulator.distributions.isNative(container)) return operation.inst;
    Inst* index = operands.pop();
    operands.append(pathTo(emulator.code, emulator.distributions.of(container), index));
    emulator.code.module.setOperands(*operation.inst, operands);
    return operation.inst;
}

Inst* emulateElementAccess(Emulator& emulator, const Operation& operation) {
    Code& code = emulator.code;
    const bool writes = operation.op() == Op::CompositeInsert;
    const size_t whole = writes ? 1 : 0;
    Inst* index = operation.operand(whole + 1);
    if (index->op == Op::Literal) index = code.module.uintConstant(static_cast<uint32_t>(index->value));
    Inst* variable = writes ? code.spill(operation.operand(whole)) : code.homeOf(operation.operand(whole));
    Inst* element =
        code.accessChain(variable, pathTo(code, emulator.distributions.of(operation.operandTypes[whole]), index));
    if (!writes) return code.load(element);
    code.store(element, operation.operand(0));
    return code.valueOf(variable);
}

Inst* emulateElementwise(Emulator& emulator, const Operation& operation) {
    Code& code = emulator.code;
    const Distribution to = emulator.distributions.of(operation.type);
    const bool isMove =
        operation.op() == Op::CooperativeMatrixTransposeNV || operation.op() == Op::CooperativeMatrixConvertNV;
    if (isMove ||
        (operation.operandTypes.size() == 1 && !lineUp(emulator.distributions.of(operation.operandTypes[0]), to)))
        return emulateConversion(emulator, operation, to);
    InstList homes;
    for (Inst* type : operation.operandTypes)
        homes.push(type && ir::isCooperativeMatrix(type) ? code.homeOf(operation.operand(homes.size())) : nullptr);
    const Matrix result = emulator.distributions.create(to);
    const bool scalesScalars = operation.op() == Op::MatrixTimesScalar && to.form == Distribution::Plain;
    const Op op = scalesScalars ? ir::opcodeFor(Operator::Multiply, ir::kindOf(to.element)) : operation.op();
    code.unrolled(to.partCount(), [&](Number i) {
        InstList operands(operation.inst->operands());
        for (size_t j = 0; j < homes.size(); ++j)
            if (homes[j]) operands[j] = code.load(code.at(homes[j], partToRead(operation, j, to, i)));
        Inst* part = code.addLike(*operation.inst, op, to.part, operands);
        code.store(result.part(i), part);
    });
    return code.valueOf(result.variable);
}

Inst* emulatePerElement(Emulator& emulator, const Operation& operation) {
    Code& code = emulator.code;
    auto& function = *static_cast<ir::Function*>(operation.operand(1));
    const Distribution distribution = emulator.distributions.of(operation.type);
    // A tile of another element type may order its elements otherwise, so such matrices meet in the plain form.
    bool areAlike = true;
    for (Inst* type : operation.operandTypes) areAlike &= !ir::isCooperativeMatrix(type) || type == operation.type;
    InstList arguments{nullptr, nullptr};
    for (size_t i = 0; i < operation.operandTypes.size(); ++i) {
        if (i == 1) continue;
        if (!ir::isCooperativeMatrix(operation.operandTypes[i])) {
            arguments.push(operation.operand(i));
            continue;
        }
        const Matrix matrix = emulator.operand(operation, i);
        arguments.push(
            areAlike ? matrix.variable
                     : redistribute(emulator, matrix, emulator.distributions.plain(matrix.distribution)).variable);
    }
    const Matrix result =
        emulator.distributions.create(areAlike ? distribution : emulator.distributions.plain(distribution));
    code.store(result.variable, areAlike ? operation.operand(0) : code.load(arguments[2]));
    forEachElement(emulator, result.distribution, usesParameter(function, 0) || usesParameter(function, 1),
                   [&](Insts path, Position position) {
                       InstList values{position[0].value, position[1].value};
                       for (size_t i = 2; i < arguments.size(); ++i) {
                           const size_t operand = i == 2 ? 0 : i - 1;
                           if (!ir::isCooperativeMatrix(operation.operandTypes[operand])) {
                               values.push(arguments[i]);
                               continue;
                           }
                           InstList source(path);
                           source[0] =
                               partToRead(operation, operand, result.distribution, code.fromInteger(path[0])).value;
                           values.push(code.load(code.accessChain(arguments[i], source)));
                       }
                       Inst* value = code.callConverting(function, values);
                       code.store(code.accessChain(result.variable, path), value);
                   });
    return code.valueOf(areAlike ? result.variable : redistribute(emulator, result, distribution).variable);
}

} // namespace argot::passes::emulate
