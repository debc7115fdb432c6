// Replaces the cooperative types and operations that the target lacks. `distribution.h` says what a matrix becomes.
//
//   before:  %c = CooperativeMatrixMulAddKHR %a, %b, %c : matrix<float, Workgroup, 128, 128>
//   after:   loops over %c : matrix<float, Subgroup, 16, 16>[8], or over %c : float[64]
#include "passes/emulate/emulate.h"

#include "passes/emulate/repeated_rows.h"
#include "passes/emulate/retyping.h"
#include "passes/emulate/storage_floats.h"
#include "passes/emulate/transfers.h"

namespace argot::passes::emulate {
namespace {

/// Whether an instruction works the same on a value of any type.
bool onlyMoves(Op op) {
    switch (op) {
    case Op::Variable:
    case Op::Load:
    case Op::Store:
    case Op::CopyObject:
    case Op::CopyMemory:
    case Op::Select:
    case Op::FunctionCall:
    case Op::ReturnValue: return true;
    default: return ir::isConstruct(op) || ir::isJump(op);
    }
}

bool isPartAccess(Op op) {
    return op == Op::CompositeExtract || op == Op::CompositeInsert || op == Op::Index;
}

/// The type that decides what an operation means.
Inst* subjectOf(const Operation& operation) {
    if (isPartAccess(operation.op())) return operation.operandTypes[operation.op() == Op::CompositeInsert];
    if (operation.type && operation.type->has(ir::HasCooperative)) return operation.type;
    for (Inst* type : operation.operandTypes)
        if (type && type->has(ir::HasCooperative)) return type;
    return nullptr;
}

uint32_t featuresNeededBy(const Operation& operation) {
    switch (operation.op()) {
    case Op::CooperativeMatrixReduceNV: return Target::Reductions;
    case Op::CooperativeMatrixPerElementOpNV: return Target::PerElement;
    case Op::CooperativeVectorOuterProductAccumulateNV:
    case Op::CooperativeVectorReduceSumAccumulateNV: return Target::Training;
    case Op::CooperativeMatrixConvertNV:
    case Op::CooperativeMatrixTransposeNV: return Target::Conversions;
    default: break;
    }
    const bool changesUse = operation.op() >= Op::ConvertFToU && operation.op() <= Op::FConvert &&
                            operation.type->op == Op::TypeCooperativeMatrixKHR &&
                            operation.type->operand(4)->value != operation.operandTypes[0]->operand(4)->value;
    return changesUse ? Target::Conversions : 0U;
}

class Driver {
public:
    explicit Driver(Emulator& emulator)
        : emulator_(emulator), code_(emulator.code), retyper_(emulator), operations_(retyper_.operations()) {}

    bool hasWork() {
        return std::any_of(operations_.begin(), operations_.end(),
                           [&](const auto& entry) { return !isKept(entry.second); });
    }

    /// The vector form of a decode function is optional, so a target without it only loses the operand.
    void dropVectorDecoders() {
        for (const auto& [inst, operation] : operations_) {
            if (inst->op != Op::CooperativeMatrixLoadTensorNV || emulator_.target.has(Target::VectorDecoding)) continue;
            constexpr auto flag = static_cast<uint32_t>(spv::TensorAddressingOperands::DecodeVectorFunc);
            Inst*& mask = inst->operands()[TensorOperands(operation).maskIndex];
            if (mask->value & flag) --operation.inst->operandCount;
            mask = code_.module.literal(static_cast<uint32_t>(mask->value) & ~flag);
        }
    }

    void run() {
        const std::vector<ir::Function*> functions = code_.module.functions;
        Set<const Inst*> repeated;
        for (const ir::Function* function : functions) {
            findFusions(*function);
            findRepeatedRows(*function, repeated);
        }
        for (auto& [inst, operation] : operations_)
            for (size_t i = 0; i < std::min<size_t>(inst->operandCount, operation.repeatedRows.size()); ++i)
                operation.repeatedRows[i] = repeated.contains(inst->operand(i));
        retyper_.retypeModule();
        for (ir::Function* function : functions)
            ir::rewrite(code_.module, *function, [&](Rewriter& rewriter, Inst& inst) {
                if (inst.op == Op::Loop) loops_[&inst.block(0).parameters] = static_cast<ir::Construct*>(&inst);
                const Operation* operation = find(&inst);
                if (!operation) return &inst;
                code_.moveTo(rewriter);
                for (Inst*& operand : inst.operands()) operand = retyper_.retypeConstant(operand);
                return emulate(*operation);
            });
        emulator_.groups.finish();
        for (const auto& [kind, isKept] : retyper_.componentKinds())
            if (isStorageFloat(kind) && !isKept) replaceStorageFloat(code_, kind);
    }

private:
    Operation* find(const Inst* inst) {
        const auto found = operations_.find(inst);
        return found == operations_.end() ? nullptr : &found->second;
    }

    bool containsEmulated(Inst* type) {
        if (!type || type->type) return false;
        if (ir::isPointer(type)) return !ir::isPhysicalPointer(type) && containsEmulated(ir::pointeeOf(type));
        const Insts parts = type->operands();
        return type->has(ir::HasCooperative) &&
               (retyper_.isEmulated(type) ||
                std::any_of(parts.begin(), parts.end(), [&](Inst* part) { return containsEmulated(part); }));
    }

    bool isKept(const Operation& operation) {
        code_.loc = operation.inst->loc;
        if (isMatrixProduct(operation.op())) return isNativeProduct(emulator_, operation);
        const bool isVectorProduct =
            operation.op() == Op::CooperativeVectorMatrixMulNV || operation.op() == Op::CooperativeVectorMatrixMulAddNV;
        if (isVectorProduct && !hasVectorProduct(emulator_, operation)) return false;
        const Insts types = operation.operandTypes;
        return emulator_.target.has(featuresNeededBy(operation)) && !containsEmulated(operation.type) &&
               std::none_of(types.begin(), types.end(), [&](Inst* type) { return containsEmulated(type); });
    }

    /// A product stages its factors in scratch memory, which is where a load or a conversion would have them on the way
    /// to their holders. It takes over those that only products use, and loads only if nothing may write in between.
    void findFusions(const ir::Function& function) {
        Map<const Inst*, uint32_t> otherUses;
        Map<const Inst*, uint32_t> factorUses;
        Map<const Inst*, uint32_t> epochs;
        uint32_t epoch = 0;
        std::vector<Operation*> products;
        ir::forEachInst(*function.body, [&](Inst& inst) {
            Operation* operation = find(&inst);
            const bool isProduct = operation && isMatrixProduct(inst.op) && !isKept(*operation);
            const bool isLocalStore =
                inst.op == Op::Store && ir::storageOf(inst.operand(0)->type) == spv::StorageClass::Function;
            if (ir::effectOf(inst) == ir::Effect::Writes && !isMatrixLoad(inst.op) && !isMatrixProduct(inst.op) &&
                !isLocalStore)
                ++epoch;
            if (isMatrixLoad(inst.op)) epochs[&inst] = epoch;
            if (isProduct) products.push_back(operation);
            for (uint32_t i = 0; operation && i < inst.operandCount; ++i) {
                const Inst* operand = inst.operand(i);
                const bool canFuse =
                    isProduct && i < 2 &&
                    (!isMatrixLoad(operand->op) || (epochs[operand] == epoch && factorUses[operand]++ == 0));
                if (!canFuse) ++otherUses[operand];
            }
        });
        for (Operation* product : products)
            for (size_t side = 0; side < 2; ++side) {
                Operation* source = find(product->operand(side));
                if (!source || otherUses.contains(source->inst) || isKept(*source)) continue;
                const bool isMove =
                    source->op() == Op::CooperativeMatrixConvertNV || source->op() == Op::CooperativeMatrixTransposeNV;
                // A conversion to tiles that stay with their subgroup is better done there.
                const bool staysInSubgroup = isMove && emulator_.distributions.of(source->type).keepsRowsTogether();
                source->isFused =
                    isMove ? !staysInSubgroup && ir::kindOf(source->type) == ir::kindOf(source->operandTypes[0])
                           : isMatrixLoad(source->op()) && !keepsClippedElements(emulator_, *source);
                if (source->isFused) product->fused[side] = source;
            }
    }

    /// An array stays in registers only if the loop that indexes it is unrolled.
    void unrollLoopOf(Inst* index) {
        while (index->op == Op::Bitcast) index = index->operand(0);
        const auto found = index->op == Op::Phi ? loops_.find(static_cast<ir::Phi*>(index)->join) : loops_.end();
        if (found != loops_.end() && found->second->control == 0)
            found->second->control = static_cast<uint32_t>(spv::LoopControl::Unroll);
    }

    Inst* emulate(const Operation& operation) {
        Inst& inst = *operation.inst;
        const bool isDebugNote = inst.op == Op::ExtInst && inst.type->op == Op::TypeVoid;
        if (onlyMoves(inst.op) || isDebugNote || isKept(operation)) return &inst;
        if (operation.isFused) return code_.module.undefined(inst.type);
        if (inst.op == Op::AccessChain) {
            if (ir::isScalar(ir::pointeeOf(inst.type))) unrollLoopOf(inst.operands().back());
            return emulateAccessChain(emulator_, operation);
        }
        Inst* subject = subjectOf(operation);
        if (subject && ir::isCooperativeMatrix(subject)) return emulateMatrixOperation(operation);
        if (subject && subject->op == Op::TypeCooperativeVectorNV) return emulateVectorOperation(code_, operation);
        if (subject && isTensorType(subject)) return emulateTensorOperation(code_, operation);
        return &inst;
    }

    Inst* emulateMatrixOperation(const Operation& operation) {
        const Op op = operation.op();
        if (isMatrixLoad(op)) return emulateLoad(emulator_, operation);
        if (isMatrixProduct(op)) return emulateProduct(emulator_, operation);
        if (isPartAccess(op)) return emulateElementAccess(emulator_, operation);
        if (isMatrixStore(op)) {
            emulateStore(emulator_, operation);
            return nullptr;
        }
        switch (op) {
        case Op::CooperativeMatrixLengthKHR:
        case Op::CooperativeMatrixLengthNV:
            return ir::convert(code_, emulateLength(emulator_, operation.operand(0)), operation.type);
        case Op::CompositeConstruct:
        case Op::CompositeConstructReplicateEXT:
            return splatMatrix(emulator_, emulator_.distributions.of(operation.type), operation.operand(0));
        case Op::CooperativeMatrixReduceNV: return emulateReduction(emulator_, operation);
        case Op::CooperativeMatrixPerElementOpNV: return emulatePerElement(emulator_, operation);
        default: break;
        }
        const bool isElementwise =
            op <= Op::Not || op == Op::CooperativeMatrixConvertNV || op == Op::CooperativeMatrixTransposeNV;
        if (!isElementwise || !ir::isCooperativeMatrix(operation.type))
            code_.fail(diag::notSupportedYet, "emulating " + std::string(spv::nameOf(op)) + " on a cooperative matrix");
        return emulateElementwise(emulator_, operation);
    }

    Emulator& emulator_;
    Code& code_;
    Retyper retyper_;
    Map<const Inst*, Operation>& operations_;
    Map<const ir::Join*, ir::Construct*> loops_;
};

/// What the module still needs of these, the emitter infers.
void forgetDeclaredRequirements(ir::Module& module) {
    const auto isCooperative = [](std::string_view name) {
        return name.find("ooperative") != std::string_view::npos ||
               name.find("TensorAddressing") != std::string_view::npos || name == "SPV_NV_tensor_addressing";
    };
    for (const spv::Capability capability : std::vector(module.capabilities.values()))
        if (const spv::Entry* entry = spv::findEntry(spv::OperandKind::Capability, static_cast<uint32_t>(capability));
            entry && isCooperative(entry->name()))
            module.capabilities.erase(capability);
    for (const std::string_view extension : std::vector(module.extensions.values()))
        if (isCooperative(extension)) module.extensions.erase(extension);
}

} // namespace

void emulateCooperativeTypes(ir::Module& module, const Target& target, ir::Instantiator& instantiator) {
    if (target.has(Target::All) && !target.isDevice) return;
    Emulator emulator(module, target, instantiator);
    forgetDeclaredRequirements(module);
    Driver survey(emulator);
    survey.dropVectorDecoders();
    if (!survey.hasWork()) return;
    // With matrices as values, a product sees where its factors come from.
    runOnAll(module, optimize);
    Driver(emulator).run();
    declareBufferViews(module);
    runOnAll(module, removeDeadCode);
}

} // namespace argot::passes::emulate
