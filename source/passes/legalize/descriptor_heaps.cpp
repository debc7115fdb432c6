// An array of descriptors that lies in a heap is an ordinary variable with the heap's built-in until here, so that no
// other pass needs to know untyped pointers.
//
//   before:  %p = AccessChain @blocks, %i, 0
//   after:   %d = UntypedAccessChainKHR descriptors[], @heap, %i
//            %b = BufferPointerEXT %d
//            %p = AccessChain %b, 0
#include "ir/rewriter.h"
#include "passes/passes.h"

namespace argot::passes {
namespace {

using spv::Decoration;
using spv::StorageClass;

class HeapRewriter {
public:
    explicit HeapRewriter(ir::Module& module) : module_(module) {}

    Inst* visit(ir::Rewriter& rewriter, Inst& inst) {
        if (inst.op == Op::ImageTexelPointer && inst.operand(0)->op == Op::UntypedAccessChainKHR) {
            InstList operands{inst.operand(0)->operand(0)->operand(0)};
            operands.append(inst.operands());
            return rewriter.add(Op::UntypedImageTexelPointerEXT, untypedPointer(StorageClass::Image), operands);
        }
        Inst* variable = inst.op == Op::AccessChain ? inst.operand(0) : nullptr;
        const Inst* builtIn = variable && ir::pointeeOf(variable->type)->op == Op::TypeRuntimeArray
                                  ? module_.findDecoration(*variable, Decoration::BuiltIn)
                                  : nullptr;
        if (!builtIn) return &inst;
        Inst* descriptor = rewriter.add(Op::UntypedAccessChainKHR, untypedPointer(StorageClass::UniformConstant),
                                        {descriptorsOf(*variable), heap(builtIn->operand(1)), inst.operand(1)});
        const StorageClass storage = ir::storageOf(variable->type);
        if (storage == StorageClass::UniformConstant) return descriptor;
        Inst* block =
            rewriter.add(Op::BufferPointerEXT, module_.pointerType(storage, ir::pointeeOf(variable->type)->operand(0)),
                         {descriptor});
        if (inst.operandCount == 2) return block;
        InstList operands{block};
        operands.append(inst.operands().subspan(2));
        return rewriter.add(Op::AccessChain, inst.type, operands);
    }

private:
    Inst* untypedPointer(StorageClass storage) {
        return module_.intern(Op::TypeUntypedPointerKHR, nullptr, {module_.literal(storage)});
    }

    Inst* createGlobal(Op op, Inst* type, Insts operands) {
        Inst* global = module_.create(op, type, operands);
        global->flags = ir::Global;
        return global;
    }

    Inst* heap(Inst* builtIn) {
        Inst*& variable = made_[builtIn];
        if (variable) return variable;
        variable = createGlobal(Op::UntypedVariableKHR, untypedPointer(StorageClass::UniformConstant),
                                {module_.literal(StorageClass::UniformConstant)});
        module_.decorate(*variable, Decoration::BuiltIn, {static_cast<uint32_t>(builtIn->value)});
        for (ir::EntryPoint& entryPoint : module_.entryPoints) entryPoint.interface.push(variable);
        return variable;
    }

    /// Without a stride of its own, the array is as dense as the device's descriptors allow.
    Inst* descriptorsOf(Inst& variable) {
        Inst*& array = made_[&variable];
        if (array) return array;
        const StorageClass storage = ir::storageOf(variable.type);
        Inst* descriptor = storage == StorageClass::UniformConstant
                               ? ir::pointeeOf(variable.type)->operand(0)
                               : module_.intern(Op::TypeBufferEXT, nullptr, {module_.literal(storage)});
        const Inst* written = module_.findDecoration(variable, Decoration::ArrayStride);
        // The address of an acceleration structure is plain data, with a literal stride.
        if (written && ir::isScalar(descriptor))
            return array = module_.arrayType(descriptor, nullptr, written->operand(1)->value);
        Inst* stride = written ? module_.uintConstant(static_cast<uint32_t>(written->operand(1)->value))
                               : module_.intern(Op::ConstantSizeOfEXT, module_.uintType(), {descriptor});
        array = createGlobal(Op::TypeRuntimeArray, nullptr, {descriptor});
        module_.annotate(*array, Op::DecorateId, {module_.literal(Decoration::ArrayStrideIdEXT), stride});
        return array;
    }

    ir::Module& module_;
    Map<const Inst*, Inst*> made_;
};

} // namespace

void addressDescriptorHeaps(ir::Module& module) {
    if (!module.capabilities.contains(spv::Capability::DescriptorHeapEXT)) return;
    HeapRewriter heaps(module);
    ir::rewrite(module, ir::AllFeatures,
                [&](ir::Rewriter& rewriter, Inst& inst) { return heaps.visit(rewriter, inst); });
}

} // namespace argot::passes
