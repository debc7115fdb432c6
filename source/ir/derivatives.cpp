#include "ir/derivatives.h"

#include "ir/arithmetic.h"

namespace argot::ir {
namespace {

Inst* computeTangentType(Module& module, Inst* type) {
    if (type->op == Op::TypeArray) {
        Inst* element = type->value == 0 ? tangentType(module, type->operand(0)) : nullptr;
        return element ? module.arrayType(element, type->operand(1)) : nullptr;
    }
    InstList members;
    bool hasTangent = false;
    for (uint32_t i = 0; i < type->operandCount; ++i) {
        Inst* member = partTangentType(module, type, i);
        hasTangent |= member != nullptr;
        members.push(member ? member : module.uintType());
    }
    return hasTangent ? module.tupleType(members) : nullptr;
}

Function& declareDerivative(Module& module, const Function& primal, const char* suffix, Inst* result, Insts types) {
    Function& derivative =
        *module.createFunction(module.workspace.names.label(toText(primal.name) + suffix), result, types);
    derivative.loc = primal.loc;
    derivative.mustInline = primal.mustInline;
    return derivative;
}

} // namespace

Derivatives& makeDifferentiable(Module& module, Function& function) {
    function.features |= Differentiation;
    module.features |= Differentiation;
    return *(function.derivatives = module.arena.make<Derivatives>());
}

Inst* tangentType(Module& module, Inst* type) {
    if (!type) return nullptr;
    if (type->op != Op::TypeStruct && type->op != Op::TypeArray)
        return scalarOf(type)->op == Op::TypeFloat && !isArray(type) && !isCooperativeMatrix(type) ? type : nullptr;
    if (const auto found = module.tangentTypes.find(type); found != module.tangentTypes.end()) return found->second;
    Inst* tangent = computeTangentType(module, type);
    return module.tangentTypes[type] = tangent;
}

Inst* partTangentType(Module& module, Inst* type, size_t index) {
    if (type->op == Op::TypeStruct) {
        const auto& structure = *static_cast<const Struct*>(type);
        if (structure.members[index].offset != Member::noOffset) return nullptr;
        if (structure.origin && !module.isDifferentiableMember(structure, index)) return nullptr;
    }
    return tangentType(module, partOf(type, index));
}

Inst* forwardResultType(Module& module, Inst* result) {
    Inst* tangent = tangentType(module, result);
    return tangent ? module.tupleType({result, tangent}) : result;
}

Inst* backwardResultType(Module& module, Insts parameterTypes) {
    Inst* tangent = tangentType(module, module.tupleType(parameterTypes));
    return tangent ? tangent : module.voidType();
}

Function& declareForward(Module& module, const Function& primal) {
    InstList types = parameterTypesOf(primal);
    for (const Phi* parameter : primal.body->parameters.values)
        if (Inst* tangent = tangentType(module, parameter->type)) types.push(tangent);
    return declareDerivative(module, primal, ".forward", forwardResultType(module, primal.type), types);
}

Function& declareBackward(Module& module, const Function& primal) {
    InstList types = parameterTypesOf(primal);
    Inst* result = backwardResultType(module, types);
    if (Inst* adjoint = tangentType(module, primal.type)) types.push(adjoint);
    return declareDerivative(module, primal, ".backward", result, types);
}

InstList parameterTypesOf(const Function& function) {
    InstList types;
    for (const Phi* parameter : function.body->parameters.values) types.push(parameter->type);
    return types;
}

void returnValue(Builder& builder, Inst* value) {
    if (builder.function->type->op == Op::TypeVoid)
        builder.add(Op::Return, nullptr);
    else
        builder.add(Op::ReturnValue, nullptr, {value ? value : builder.module.undefined(builder.function->type)});
}

Inst* zeroTangent(Builder& builder, Inst* tangentType) {
    if (!tangentType->has(HasCooperative)) return builder.module.zero(tangentType);
    if (isCooperative(tangentType)) return splat(builder, builder.module.zero(tangentType->operand(0)), tangentType);
    uint32_t index = 0;
    return mapParts(builder, tangentType, {},
                    [&](Insts) { return zeroTangent(builder, partOf(tangentType, index++)); });
}

Inst* addTangents(Builder& builder, Inst* first, Inst* second) {
    if (!first || !second) return first ? first : second;
    if (first->op == Op::ConstantNull || !tangentType(builder.module, first->type)) return second;
    if (second->op == Op::ConstantNull) return first;
    if (first->type->op != Op::TypeStruct && first->type->op != Op::TypeArray)
        return binary(builder, Operator::Add, first, second);
    return mapParts(builder, first->type, {first, second},
                    [&](Insts parts) { return addTangents(builder, parts[0], parts[1]); });
}

} // namespace argot::ir
