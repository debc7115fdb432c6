#include "passes/emulate/repeated_rows.h"

#include "ir/rewriter.h"

namespace argot::passes::emulate {
namespace {

using ir::Inst;

const ir::Function& functionAt(const Inst& inst, size_t operand) {
    return *static_cast<ir::Function*>(inst.operand(operand));
}

/// Whether equal arguments give equal results in every invocation: it may read only what all of them share.
bool isUniformFunction(const ir::Function& function) {
    bool isUniform = true;
    ir::forEachInst(*function.body, [&](const Inst& inst) {
        if (inst.op == Op::FunctionCall)
            isUniform = isUniform && isUniformFunction(functionAt(inst, 0));
        else if (!ir::isConstruct(inst.op) && !ir::isTerminator(inst.op))
            isUniform &= ir::effectOf(inst) == ir::Effect::Pure;
    });
    return isUniform;
}

bool isMatrix(const Inst* value) {
    return value->type && ir::isCooperativeMatrix(value->type) && value->op != Op::Function;
}

/// Whether it gives repeated rows if its matrix operands have them.
bool keepsRepeatedRows(const Inst& inst) {
    const ir::Insts operands = inst.operands();
    // A scalar that is not a constant may differ between invocations.
    const bool areScalarsShared = std::all_of(operands.begin(), operands.end(), [](const Inst* operand) {
        return isMatrix(operand) || operand->has(ir::Global);
    });
    if (inst.op == Op::CooperativeMatrixPerElementOpNV)
        return areScalarsShared && !usesParameter(functionAt(inst, 1), 1) && isUniformFunction(functionAt(inst, 1));
    return areScalarsShared && inst.op >= Op::ConvertFToU && inst.op <= Op::MatrixTimesScalar;
}

} // namespace

// Lowering wraps a callback in functions that only pass its parameters on, so these two look through calls.

bool usesParameter(const ir::Function& function, size_t index) {
    const Inst* parameter = function.body->parameters.values[index];
    bool isUsed = false;
    ir::forEachInst(*function.body, [&](const Inst& inst) {
        for (uint32_t i = 0; i < inst.operandCount && !isUsed; ++i)
            if (ir::resolve(inst.operand(i)) == parameter)
                isUsed = inst.op != Op::FunctionCall || usesParameter(functionAt(inst, 0), i - 1);
    });
    return isUsed;
}

bool returnsParameter(const ir::Function& function) {
    const Inst* first = function.body->first;
    const Inst* last = function.body->last;
    if (last->op != Op::ReturnValue) return false;
    const Inst* result = ir::resolve(last->operand(0));
    if (first == last) return result->op == Op::FunctionParameter;
    const auto isPassedOn = [&](const Inst* argument) {
        return argument->op == Op::FunctionParameter || argument->type != function.type;
    };
    return result == first && first->next == last && first->op == Op::FunctionCall &&
           returnsParameter(functionAt(*first, 0)) &&
           std::all_of(first->operands().begin() + 1, first->operands().end(), isPassedOn);
}

/// Assumes it of every candidate, so that it can hold around a loop, and then withdraws it along the uses.
void findRepeatedRows(const ir::Function& function, Set<const Inst*>& found) {
    Map<const Inst*, std::vector<const Inst*>> users;
    const auto dependOn = [&](const Inst* user, Inst* value) {
        found.insert(user);
        if (isMatrix(value = ir::resolve(value)) && !value->has(ir::Global)) users[value].push_back(user);
    };
    ir::forEachInst(*function.body, [&](Inst& inst) {
        if (ir::isJump(inst.op) || inst.op == Op::Loop)
            for (const ir::Phi* phi : ir::joinOf(inst).values)
                if (isMatrix(phi)) dependOn(phi, ir::passedValues(inst)[phi->index]);
        if (inst.op == Op::CooperativeMatrixReduceNV &&
            (inst.operand(1)->value & static_cast<uint32_t>(spv::CooperativeMatrixReduce::Row)))
            found.insert(&inst);
        else if (isMatrix(&inst) && keepsRepeatedRows(inst))
            for (Inst* operand : inst.operands()) dependOn(&inst, operand);
    });
    std::vector<const Inst*> withdrawn;
    for (const auto& [value, unused] : users)
        if (!found.contains(value)) withdrawn.push_back(value);
    for (size_t i = 0; i < withdrawn.size(); ++i)
        for (const Inst* user : users[withdrawn[i]])
            if (found.erase(user)) withdrawn.push_back(user);
}

} // namespace argot::passes::emulate
