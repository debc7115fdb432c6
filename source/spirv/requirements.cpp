#include "spirv/requirements.h"

namespace argot::spirv {
namespace {

using ir::Inst;
using spv::Capability;
using spv::OperandKind;
using spv::StorageClass;

constexpr uint16_t narrow8 = ir::Has8BitInteger | ir::HasOtherFloat8;
constexpr uint16_t narrow16 = ir::Has16BitInteger | ir::HasHalf | ir::HasOtherFloat16;

bool isVendorNeutral(std::string_view name) {
    return name.find("KHR") != std::string_view::npos || name.find("EXT") != std::string_view::npos;
}

std::string_view nameOf(Capability capability) {
    return spv::findEntry(OperandKind::Capability, static_cast<uint32_t>(capability))->name();
}

/// The first that shaders may use, or the vendor-neutral twin of that.
Capability choose(std::span<const Capability> alternatives) {
    const Capability first = alternatives[alternatives.size() > 1 && alternatives[0] == Capability::Kernel ? 1 : 0];
    const std::string_view name = nameOf(first);
    for (const Capability other : alternatives)
        if (name.ends_with("NV") && isVendorNeutral(nameOf(other)) &&
            nameOf(other).starts_with(name.substr(0, name.size() - 2)))
            return other;
    return first;
}

} // namespace

Requirements::Requirements(const ir::Module& module)
    : extensions(module.extensions), version(module.version), module_(module) {
    require(Capability::Shader);
    for (const Capability capability : module.capabilities) require(capability);
    if (module.usesVulkanMemoryModel) require(Capability::VulkanMemoryModel);
}

void Requirements::require(Capability capability) {
    if (!capabilities.insert(capability).second) return;
    if (const spv::Entry* entry = spv::findEntry(OperandKind::Capability, static_cast<uint32_t>(capability)))
        requireExtension(*entry);
}

void Requirements::requireExtension(const spv::Entry& entry) {
    if (entry.version <= module_.version) return;
    if (entry.extensionCount == 0 && entry.version != spv::neverInCore) version = std::max(version, entry.version);
    size_t chosen = 0;
    for (size_t i = entry.extensionCount; i-- != 0;) {
        if (extensions.contains(entry.extension(i))) return;
        if (entry.extension(i).starts_with("SPV_KHR") ||
            (isVendorNeutral(entry.extension(i)) && !entry.extension(chosen).starts_with("SPV_KHR")))
            chosen = i;
    }
    if (entry.extensionCount != 0) extensions.insert(entry.extension(chosen));
}

void Requirements::require(const spv::Entry& entry) {
    if (entry.capabilityCount == 1) require(entry.capabilities()[0]);
    if (entry.capabilityCount > 1) choices_.insert(&entry);
    // An entry that a capability enables comes with that capability's extension.
    if (entry.capabilityCount == 0 || (entry.capabilityCount == 1 && entry.capabilities()[0] == Capability::Shader))
        requireExtension(entry);
}

void Requirements::addOperands(Op op, ir::Insts operands, size_t first) {
    const spv::Entry* entry = spv::findEntry(op);
    if (!entry) return;
    spv::OperandCursor cursor(*entry);
    for (size_t i = 0; i < first; ++i) cursor.next();
    for (const Inst* operand : operands) {
        const OperandKind kind = cursor.next().value_or(OperandKind::IdRef);
        if (operand->op == Op::Literal && (spv::isValueEnum(kind) || spv::isBitEnum(kind)))
            cursor.takeEnum(kind, static_cast<uint32_t>(operand->value),
                            [&](const spv::Entry& enumerant) { require(enumerant); });
        else if (kind == OperandKind::IdScope && module_.usesVulkanMemoryModel && operand->op == Op::Constant &&
                 operand->value == static_cast<uint32_t>(spv::Scope::Device))
            require(Capability::VulkanMemoryModelDeviceScope);
    }
}

void Requirements::add(const Inst& inst) {
    const auto code = static_cast<size_t>(inst.op);
    if (code >= opcodeLimit) return;
    if (!seenOpcodes_[code]) {
        seenOpcodes_[code] = true;
        if (const spv::Entry* entry = spv::findEntry(inst.op)) {
            require(*entry);
            hasEnumOperands_[code] =
                std::any_of(entry->operands().begin(), entry->operands().end(), [](const spv::OperandInfo& operand) {
                    return spv::isValueEnum(operand.kind) || spv::isBitEnum(operand.kind) ||
                           operand.kind == OperandKind::IdScope;
                });
        }
    }
    const bool isPlainAccess = (inst.op == Op::Load && inst.operandCount == 1) ||
                               (inst.op == Op::Store && inst.operandCount == 2) || inst.op == Op::Variable;
    if (hasEnumOperands_[code] && !isPlainAccess) addOperands(inst.op, inst.operands());
    if (inst.has(ir::Global) && !inst.type) return addType(inst);
    if (declared_) addNarrowUses(inst);
    if (inst.has(ir::NonUniform)) addNonUniform(inst);
    if (inst.op == Op::Variable && ir::pointeeOf(inst.type)->op == Op::TypeRuntimeArray)
        require(Capability::RuntimeDescriptorArray);
    if (inst.op < Op::AtomicLoad) return;
    if (inst.op <= Op::AtomicXor || inst.op == Op::AtomicFAddEXT || inst.op == Op::AtomicFMinEXT ||
        inst.op == Op::AtomicFMaxEXT)
        addAtomic(inst);
    const bool isGroupArithmetic = inst.op >= Op::GroupNonUniformIAdd && inst.op <= Op::GroupNonUniformLogicalXor;
    if (isGroupArithmetic && inst.operand(1)->value <= static_cast<uint32_t>(spv::GroupOperation::ExclusiveScan))
        require(Capability::GroupNonUniformArithmetic);
}

void Requirements::addType(const Inst& type) {
    declared_ |= type.flags & (narrow8 | narrow16);
    if (ir::isPointer(&type)) return addPointer(type);
    if (ir::isScalar(&type) && bitWidth(static_cast<ScalarKind>(type.value)) == 64)
        require(type.op == Op::TypeFloat ? Capability::Float64 : Capability::Int64);
    if (type.op == Op::TypeCooperativeMatrixKHR && type.has(ir::HasOtherFloat8 | ir::HasOtherFloat16))
        require(type.has(ir::HasOtherFloat8) ? Capability::Float8CooperativeMatrixEXT
                                             : Capability::BFloat16CooperativeMatrixKHR);
    if (ir::isCooperative(&type) || type.op == Op::TypeFunction) computed_ |= type.flags;
}

void Requirements::addPointer(const Inst& pointer) {
    const uint16_t narrow = ir::pointeeOf(&pointer)->flags & (narrow8 | narrow16);
    const auto requireStorage = [&](Capability for8, Capability for16) {
        if (narrow & narrow8) require(for8);
        if (narrow & narrow16) require(for16);
        stored_ |= narrow;
    };
    switch (ir::storageOf(&pointer)) {
    case StorageClass::StorageBuffer:
    case StorageClass::PhysicalStorageBuffer:
    case StorageClass::ShaderRecordBufferKHR:
        return requireStorage(Capability::StorageBuffer8BitAccess, Capability::StorageBuffer16BitAccess);
    case StorageClass::Uniform:
        addTypesBehindPointers(*ir::pointeeOf(&pointer));
        return requireStorage(Capability::UniformAndStorageBuffer8BitAccess,
                              Capability::UniformAndStorageBuffer16BitAccess);
    case StorageClass::PushConstant:
        addTypesBehindPointers(*ir::pointeeOf(&pointer));
        return requireStorage(Capability::StoragePushConstant8, Capability::StoragePushConstant16);
    case StorageClass::Input:
    case StorageClass::Output: return requireStorage(Capability::Int8, Capability::StorageInputOutput16);
    default: computed_ |= narrow; addTypesBehindPointers(*ir::pointeeOf(&pointer));
    }
}

/// The validator takes what a variable points to for part of the variable.
void Requirements::addTypesBehindPointers(const Inst& type) {
    if (!(module_.features & ir::PhysicalPointers) || !searchedTypes_.insert(&type).second) return;
    if (ir::isPhysicalPointer(&type)) computed_ |= ir::pointeeOf(&type)->flags;
    for (const Inst* part : type.operands())
        if (part->op != Op::Literal && !part->type) addTypesBehindPointers(*part);
}

/// The storage capabilities allow only loading, storing and converting scalars and vectors.
void Requirements::addNarrowUses(const Inst& inst) {
    const bool isMove = inst.op == Op::Load || inst.op == Op::Store || inst.op == Op::CopyObject ||
                        (inst.op >= Op::UConvert && inst.op <= Op::FConvert);
    const bool accumulates = inst.op == Op::CooperativeVectorOuterProductAccumulateNV ||
                             inst.op == Op::CooperativeVectorReduceSumAccumulateNV;
    const auto note = [&](const Inst* type) {
        // The validator looks through a physical pointer that is used for anything but an access.
        if (type && !isMove && inst.op != Op::AccessChain && !inst.has(ir::Global) && ir::isPointer(type) &&
            (ir::isPhysicalPointer(type) || accumulates))
            computed_ |= ir::pointeeOf(type)->flags;
        if (type && !(isMove && (ir::isScalar(type) || type->op == Op::TypeVector))) computed_ |= type->flags;
    };
    note(inst.type);
    for (const Inst* operand : inst.operands()) note(operand->type);
}

void Requirements::addAtomic(const Inst& inst) {
    Inst* type = inst.type ? inst.type : inst.operands().back()->type;
    const ScalarKind kind = ir::kindOf(type);
    const bool isImage = ir::storageOf(inst.operand(0)->type) == StorageClass::Image;
    if (isInteger(kind) && bitWidth(kind) == 64) require(Capability::Int64Atomics);
    if (isInteger(kind) && bitWidth(kind) == 64 && isImage) require(Capability::Int64ImageEXT);
    if (type->op == Op::TypeVector) return require(Capability::AtomicFloat16VectorNV);
    const auto byWidth = [&](Capability half, Capability single, Capability twice) {
        require(kind == ScalarKind::Half ? half : kind == ScalarKind::Float ? single : twice);
    };
    if (inst.op == Op::AtomicFAddEXT) {
        byWidth(Capability::AtomicFloat16AddEXT, Capability::AtomicFloat32AddEXT, Capability::AtomicFloat64AddEXT);
        extensions.insert("SPV_EXT_shader_atomic_float_add");
    } else if (inst.op == Op::AtomicFMinEXT || inst.op == Op::AtomicFMaxEXT) {
        byWidth(Capability::AtomicFloat16MinMaxEXT, Capability::AtomicFloat32MinMaxEXT,
                Capability::AtomicFloat64MinMaxEXT);
    }
}

void Requirements::addNonUniform(const Inst& inst) {
    require(Capability::ShaderNonUniform);
    const Inst* variable = inst.op == Op::AccessChain ? inst.operand(0) : nullptr;
    if (!variable || !variable->has(ir::Global) || !ir::isArray(ir::pointeeOf(variable->type))) return;
    const Inst* element = ir::pointeeOf(variable->type)->operand(0);
    if (ir::storageOf(inst.type) == StorageClass::StorageBuffer)
        return require(Capability::StorageBufferArrayNonUniformIndexing);
    if (ir::storageOf(inst.type) == StorageClass::Uniform)
        return require(Capability::UniformBufferArrayNonUniformIndexing);
    if (ir::storageOf(inst.type) != StorageClass::UniformConstant) return;
    if (element->op == Op::TypeSampledImage) element = element->operand(0);
    const auto dimension =
        element->op == Op::TypeImage ? static_cast<spv::Dim>(element->operand(1)->value) : spv::Dim::_2D;
    const bool isStorage = element->op == Op::TypeImage && element->operand(5)->value == 2;
    if (dimension == spv::Dim::SubpassData)
        require(Capability::InputAttachmentArrayNonUniformIndexing);
    else if (dimension == spv::Dim::Buffer)
        require(isStorage ? Capability::StorageTexelBufferArrayNonUniformIndexing
                          : Capability::UniformTexelBufferArrayNonUniformIndexing);
    else
        require(isStorage ? Capability::StorageImageArrayNonUniformIndexing
                          : Capability::SampledImageArrayNonUniformIndexing);
}

bool Requirements::has(Capability capability) const {
    const auto implies = [&](Capability declared, const auto& self) -> bool {
        const spv::Entry* entry = spv::findEntry(OperandKind::Capability, static_cast<uint32_t>(declared));
        return declared == capability ||
               (entry && std::any_of(entry->capabilities().begin(), entry->capabilities().end(),
                                     [&](Capability implied) { return self(implied, self); }));
    };
    return std::any_of(capabilities.begin(), capabilities.end(),
                       [&](Capability declared) { return implies(declared, implies); });
}

void Requirements::finish() {
    const uint16_t needed = declared_ & (computed_ | ~stored_);
    if (needed & ir::Has8BitInteger) require(Capability::Int8);
    if (needed & ir::Has16BitInteger) require(Capability::Int16);
    if (needed & ir::HasHalf) require(Capability::Float16);
    for (const spv::Entry* entry : choices_)
        if (std::none_of(entry->capabilities().begin(), entry->capabilities().end(),
                         [&](Capability capability) { return has(capability); }))
            require(choose(entry->capabilities()));
}

} // namespace argot::spirv
