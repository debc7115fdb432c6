#include "passes/emulate/retyping.h"

#include "passes/emulate/addressing.h"

namespace argot::passes::emulate {
namespace {

bool isInvolved(const Inst* type) {
    return type && (ir::isPointer(type) ? ir::pointeeOf(type) : type)->has(ir::HasCooperative);
}

/// The type of a value, or a type itself.
Inst* typeOfOperand(Inst* operand) {
    return operand->type ? operand->type : operand->has(ir::HasCooperative) ? operand : nullptr;
}

bool isLength(Op op) {
    return op == Op::CooperativeMatrixLengthKHR || op == Op::CooperativeMatrixLengthNV;
}

} // namespace

Retyper::Retyper(Emulator& emulator)
    : emulator_(emulator), code_(emulator.code), keepsTensors_(emulator.target.has(Target::Tensors)) {
    ir::forEachInst(code_.module, [&](Inst& inst) {
        ir::resolveOperands(inst);
        InstList types;
        for (Inst* operand : inst.operands()) types.push(typeOfOperand(operand));
        if (isInvolved(inst.type) || std::any_of(types.begin(), types.end(), isInvolved))
            operations_[&inst] = {&inst, inst.type, code_.module.arena.copy(Insts(types))};
    });
    // A native tensor layout is opaque, so one access that the target lacks decides for all.
    for (const auto& [inst, operation] : operations_) {
        code_.loc = inst->loc;
        emulator.clips |= inst->op == Op::TensorViewSetClipNV;
        if (keepsTensors_ &&
            (inst->op == Op::CooperativeMatrixLoadTensorNV || inst->op == Op::CooperativeMatrixStoreTensorNV))
            keepsTensors_ = emulator.distributions.isNative(operation.operandTypes[1]) &&
                            (!TensorOperands(operation).decode || emulator.target.has(Target::Decoding));
    }
}

bool Retyper::isEmulated(Inst* type) {
    if (ir::isCooperativeMatrix(type)) return !emulator_.distributions.isNative(type);
    return type->op == Op::TypeCooperativeVectorNV ? !emulator_.target.has(Target::Vectors)
                                                   : isTensorType(type) && !keepsTensors_;
}

Inst* Retyper::retypeParts(Inst* type) {
    InstList parts;
    for (Inst* part : type->operands()) parts.push(part->type ? part : retype(part));
    if (std::equal(parts.begin(), parts.end(), type->operands().begin())) return type;
    if (type->op != Op::TypeStruct) return code_.module.intern(type->op, nullptr, parts, type->value);
    const auto& original = *static_cast<ir::Struct*>(type);
    ir::Struct* copy = code_.module.declareStruct(original.name);
    code_.module.defineStruct(*copy, parts, View<ir::Member>(original.members));
    return copy;
}

Inst* Retyper::retype(Inst* type) {
    if (!isInvolved(type)) return type;
    if (const auto found = types_.find(type); found != types_.end()) return found->second;
    Inst* result = !isEmulated(type)               ? retypeParts(type)
                   : ir::isCooperativeMatrix(type) ? emulator_.distributions.of(type).type()
                   : isTensorType(type)            ? tensorStruct(code_, type)
                                                   : code_.module.arrayType(type->operand(0), type->operand(1));
    if (ir::isCooperative(type)) componentKinds_[ir::kindOf(type)] |= result->has(ir::HasCooperative);
    return types_[type] = result;
}

Inst* Retyper::retypeConstant(Inst* value) {
    if (!value->has(ir::Global) || value->op == Op::Variable || value->op == Op::Function) return value;
    Inst* type = retype(value->type);
    if (type == value->type) return value;
    if (value->op == Op::Undef) return code_.module.undefined(type);
    if (value->op == Op::ConstantNull) return code_.module.zero(type);
    if (ir::isCooperativeMatrix(value->type))
        return splatMatrix(emulator_, emulator_.distributions.of(value->type), value->operand(0));
    InstList parts;
    for (Inst* part : value->operands()) parts.push(retypeConstant(part));
    if (value->op == Op::ConstantCompositeReplicateEXT || value->op == Op::SpecConstantCompositeReplicateEXT)
        return ir::splat(code_, parts[0], type);
    return code_.construct(type, parts);
}

/// The length of a matrix may be a specialization constant, anywhere within a type or a constant.
void Retyper::retypeLengths(Inst* global) {
    if (!global || !global->has(ir::Global) || global->op == Op::Function || !visitedGlobals_.insert(global).second)
        return;
    retypeLengths(global->type);
    for (Inst* operand : global->operands()) retypeLengths(operand);
    if (global->op != Op::SpecConstantOp || !isLength(static_cast<Op>(global->operand(0)->value)) ||
        !isEmulated(global->operand(1)))
        return;
    ir::Module& module = code_.module;
    const Distribution distribution = emulator_.distributions.of(global->operand(1));
    Inst* perPart = distribution.form == Distribution::Plain
                        ? module.uintConstant(1)
                        : module.intern(Op::SpecConstantOp, module.uintType(), {global->operand(0), distribution.part});
    module.setOperands(*global, {module.literal(Op::IMul), perPart, distribution.partCount().value});
}

void Retyper::retypeJoin(const ir::Join& join) {
    for (ir::Phi* phi : join.values) phi->type = retype(phi->type);
}

/// An initializer need not be a constant any more, so each entry point begins by storing it.
void Retyper::retypeVariables() {
    std::vector<std::pair<Inst*, Inst*>> initial;
    for (Inst* variable : variables_) {
        Inst* type = retype(variable->type);
        if (type != variable->type && variable->operandCount == 2)
            initial.emplace_back(variable, variable->operand(--variable->operandCount));
        variable->type = type;
    }
    for (const ir::EntryPoint& entryPoint : code_.module.entryPoints) {
        if (initial.empty()) return;
        const Inst* first = entryPoint.function->body->first;
        ir::rewrite(code_.module, *entryPoint.function, [&](Rewriter& rewriter, Inst& inst) {
            code_.moveTo(rewriter);
            for (size_t i = 0; i < initial.size() && &inst == first; ++i)
                code_.store(initial[i].first, retypeConstant(initial[i].second));
            return &inst;
        });
    }
}

void Retyper::retypeModule() {
    for (ir::Function* function : std::vector(code_.module.functions)) {
        ir::forEachInst(*function->body, [&](Inst& inst) {
            code_.loc = inst.loc;
            retypeLengths(inst.type);
            inst.type = retype(inst.type);
            for (Inst* operand : inst.operands()) {
                retypeLengths(operand);
                if (operand->op == Op::Variable && operand->has(ir::Global)) variables_.insert(operand);
                if (operand->op == Op::Block) retypeJoin(static_cast<ir::Block*>(operand)->parameters);
            }
            if (ir::isConstruct(inst.op)) retypeJoin(static_cast<ir::Construct&>(inst).results);
        });
        code_.loc = function->loc;
        function->type = retype(function->type);
        retypeJoin(function->body->parameters);
    }
    retypeVariables();
}

} // namespace argot::passes::emulate
