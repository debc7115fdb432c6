#include "lower/descriptor_heaps.h"

#include "ir/rewriter.h"
#include "lower/images.h"

namespace argot::lower {
namespace {

struct Heaps : Component {
    /// By binding and type of pointer. Those of one binding alias each other.
    Map<std::pair<uint32_t, Inst*>, Inst*> variables;
};

/// By an option, or by `[require]` on an entry point.
bool isRequested(const Frame& frame, std::string_view capability) {
    const auto namesIt = [&](const ast::Expr* argument) { return argument->name.text() == capability; };
    for (const binding::EntryPoint& entryPoint : frame.lowering.program.entryPoints)
        for (const ast::Attribute& attribute : entryPoint.function->decl->attributes)
            if (attribute.name == "require"_n && std::ranges::any_of(attribute.arguments, namesIt)) return true;
    return contains(frame.context().workspace.capabilities.enabled, capability);
}

bool usesExtension(const Frame& frame) {
    return isRequested(frame, "spvDescriptorHeapEXT");
}

/// Whether the value is marked, or is made of or taken from one that is.
bool isNonUniform(const Inst* value) {
    const bool isRepacked = value->op == Op::CompositeExtract || value->op == Op::CompositeConstruct;
    return value->has(ir::NonUniform) || (isRepacked && isNonUniform(value->operand(0)));
}

Inst* elementOfHeap(Frame& frame, Inst* pointer, uint32_t binding, Inst* index) {
    ir::Module& module = frame.module();
    Inst*& heap = frame.lowering.state<Heaps>().variables[{binding, pointer}];
    if (!heap) {
        Inst* element = ir::pointeeOf(pointer);
        heap = module.createVariable(ir::storageOf(pointer), module.arrayType(element, nullptr), "descriptorHeap"_n);
        if (usesExtension(frame)) {
            module.capabilities.insert(spv::Capability::DescriptorHeapEXT);
            const auto which =
                element->op == Op::TypeSampler ? spv::BuiltIn::SamplerHeapEXT : spv::BuiltIn::ResourceHeapEXT;
            module.decorate(*heap, spv::Decoration::BuiltIn, {static_cast<uint32_t>(which)});
        } else {
            module.decorate(*heap, spv::Decoration::DescriptorSet, {frame.lowering.program.bindlessSet});
            module.decorate(*heap, spv::Decoration::Binding, {binding});
        }
    }
    Inst* descriptor = frame.builder.accessChain(heap, {index});
    if (isNonUniform(index)) descriptor->flags |= ir::NonUniform;
    return descriptor;
}

} // namespace

Inst* descriptorInHeap(Frame& frame, Type resource, uint32_t binding, Inst* handle) {
    ir::Module& module = frame.module();
    ir::Builder& builder = frame.builder;
    Inst* pointer = descriptorType(frame.lowering, resource, nullptr);
    if (!ir::isPointer(pointer))
        frame.lowering.fail(builder.loc, diag::invalidStorage, "'" + toText(resource) + "'", "a descriptor heap");
    if (isRequested(frame, "spvBindlessTextureNV"))
        frame.lowering.fail(builder.loc, diag::notSupportedYet, "a handle under 'spvBindlessTextureNV'");
    const Inst* descriptor = ir::pointeeOf(pointer);
    const auto part = [&](Inst* type, uint32_t word) {
        return elementOfHeap(frame, module.pointerType(spv::StorageClass::UniformConstant, type), binding,
                             builder.extract(handle, word));
    };
    // The handle is the address of an acceleration structure, or the extension's heap holds that.
    if (descriptor->op == Op::TypeAccelerationStructureKHR)
        return builder.add(
            Op::ConvertUToAccelerationStructureKHR, pointer,
            {usesExtension(frame) ? builder.load(part(module.scalarType(ScalarKind::UInt64), 0)) : handle});
    if (descriptor->op != Op::TypeSampledImage || !usesExtension(frame))
        return descriptorValue(frame, elementOfHeap(frame, pointer, binding, builder.extract(handle, 0)), resource);
    return builder.add(Op::CombinedSampler, pointer,
                       {part(descriptor->operand(0), 0), part(module.intern(Op::TypeSampler, nullptr, {}), 1)});
}

void setHeapStrides(ir::Module& module, uint32_t resources, uint32_t samplers) {
    if (!module.capabilities.contains(spv::Capability::DescriptorHeapEXT)) return;
    ir::forEachInst(module, [&](const Inst& inst) {
        Inst* heap = inst.op == Op::AccessChain ? inst.operand(0) : nullptr;
        if (!heap || ir::pointeeOf(heap->type)->op != Op::TypeRuntimeArray ||
            !module.findDecoration(*heap, spv::Decoration::BuiltIn) ||
            module.findDecoration(*heap, spv::Decoration::ArrayStride))
            return;
        const Op element = ir::pointeeOf(heap->type)->operand(0)->op;
        uint32_t stride = element == Op::TypeSampler ? samplers : resources;
        if (stride == 0 && element == Op::TypeInt) stride = sizeof(uint64_t);
        if (stride != 0) module.decorate(*heap, spv::Decoration::ArrayStride, {stride});
    });
}

} // namespace argot::lower
