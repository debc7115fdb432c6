// Once every use of an image names its variable, the instructions take on the variable's format, its `NonUniform` and
// its coherence, offsets that turned out constant say so, and the capabilities that depend on all that are declared.
// Acceleration structures are resolved in the same way.
//
//   before:  %c = ImageCast @counts : ptr<image<Unknown>>
//            %i = Load %c : image<Unknown>
//   after:   %i = Load @counts : image<R32ui>
#include "passes/passes.h"
#include "support/library_diagnostics.h"

namespace argot::passes {
namespace {

using spv::Capability;
using spv::Dim;
using spv::ImageOperands;

constexpr uint32_t bit(ImageOperands operand) {
    return static_cast<uint32_t>(operand);
}

/// The operands of `OpTypeImage`.
struct ImageType {
    explicit ImageType(const Inst* type) {
        if (type->op == Op::TypeSampledImage) type = type->operand(0);
        texel = ir::kindOf(type->operand(0));
        dimension = static_cast<Dim>(type->operand(1)->value);
        isArray = type->operand(3)->value != 0;
        isMultisampled = type->operand(4)->value != 0;
        isStorage = type->operand(5)->value == 2 && dimension != Dim::SubpassData;
        hasFormat = type->operand(6)->value != 0;
    }

    ScalarKind texel;
    Dim dimension;
    bool isArray, isMultisampled, isStorage, hasFormat;
};

bool isImage(const Inst* type) {
    // Inline SPIR-V may put anything in a sampled image.
    return (type->op == Op::TypeSampledImage ? type->operand(0) : type)->op == Op::TypeImage;
}

bool isGather(Op op) {
    return op == Op::ImageGather || op == Op::ImageDrefGather || op == Op::ImageSparseGather ||
           op == Op::ImageSparseDrefGather;
}

/// Where the mask of image operands stands, or would; 0 if the instruction takes none.
uint32_t maskIndexOf(Op op) {
    const bool isAccess = (op >= Op::ImageSampleImplicitLod && op <= Op::ImageWrite) ||
                          (op >= Op::ImageSparseSampleImplicitLod && op <= Op::ImageSparseDrefGather) ||
                          op == Op::ImageSparseRead;
    return isAccess ? static_cast<uint32_t>(spv::findEntry(op)->operands().size()) - 1 : 0;
}

class ImageLegalizer {
public:
    explicit ImageLegalizer(ir::Module& module)
        : module_(module), usesMemoryModel_(module.usesVulkanMemoryModel || (module.features & ir::Cooperative) ||
                                            module.capabilities.contains(Capability::VulkanMemoryModel)) {}

    Inst* visit(Rewriter& rewriter, Inst& inst) {
        switch (inst.op) {
        case Op::ImageCast: return inst.operand(0);
        case Op::Load: return visitLoad(rewriter, inst);
        case Op::SampledImage: retype(inst, sampledImageOf(inst.operand(0))); break;
        case Op::Image: retype(inst, inst.operand(0)->type->operand(0)); break;
        case Op::TraceRayKHR:
        case Op::TraceRayMotionNV: requireRayFlags(*inst.operand(1)); break;
        case Op::RayQueryInitializeKHR:
        case Op::HitObjectTraceRayEXT:
        case Op::HitObjectTraceRayNV: requireRayFlags(*inst.operand(2)); break;
        case Op::ImageTexelPointer: visitTexelPointer(inst); break;
        default:
            if (const uint32_t maskIndex = maskIndexOf(inst.op)) visitAccess(inst, maskIndex);
        }
        return &inst;
    }

private:
    void require(Capability capability, bool isNeeded = true) {
        if (isNeeded) module_.capabilities.insert(capability);
    }
    Inst* sampledImageOf(const Inst* image) { return module_.intern(Op::TypeSampledImage, nullptr, {image->type}); }

    static void retype(Inst& inst, Inst* type) {
        inst.type = type;
        for (const Inst* operand : inst.operands()) inst.flags |= operand->flags & ir::NonUniform;
    }

    void requireShape(const ImageType& image) {
        require(Capability::Image1D, image.isStorage && image.dimension == Dim::_1D);
        require(Capability::ImageBuffer, image.isStorage && image.dimension == Dim::Buffer);
        require(image.isStorage ? Capability::ImageCubeArray : Capability::SampledCubeArray,
                image.isArray && image.dimension == Dim::Cube);
        require(Capability::StorageImageMultisample, image.isStorage && image.isMultisampled);
        require(Capability::ImageMSArray, image.isStorage && image.isMultisampled && image.isArray);
        require(Capability::Int64ImageEXT, bitWidth(image.texel) == 64);
    }

    void requireRayFlags(const Inst& flags) {
        using enum spv::RayFlags;
        const auto has = [&](spv::RayFlags flag) {
            return flags.op == Op::Constant && (flags.value & static_cast<uint32_t>(flag));
        };
        require(Capability::RayTraversalPrimitiveCullingKHR, has(SkipTrianglesKHR) || has(SkipAABBsKHR));
        require(Capability::RayTracingOpacityMicromapEXT, has(ForceOpacityMicromap2StateEXT));
    }

    Inst* visitLoad(Rewriter& rewriter, Inst& load) {
        Inst* pointer = load.operand(0);
        if (ir::storageOf(pointer->type) != spv::StorageClass::UniformConstant) return &load;
        if (pointer->op == Op::ConvertUToAccelerationStructureKHR)
            return rewriter.add(pointer->op, load.type, pointer->operands());
        if (pointer->op == Op::CombinedSampler) {
            InstList parts;
            for (Inst* part : pointer->operands()) parts.push(visitLoad(rewriter, *rewriter.load(part)));
            // A typed buffer has no use for a sampler.
            if (load.type->op == Op::TypeImage) return parts[0];
            Inst* combined = rewriter.add(Op::SampledImage, load.type, parts);
            retype(*combined, sampledImageOf(parts[0]));
            return combined;
        }
        retype(load, ir::pointeeOf(pointer->type));
        if (isImage(load.type)) requireShape(ImageType(load.type));
        return &load;
    }

    void visitTexelPointer(Inst& pointer) {
        retype(pointer, pointer.type);
        const Inst* type = ir::pointeeOf(pointer.operand(0)->type);
        requireShape(ImageType(type));
        using enum spv::ImageFormat;
        if (!contains(View<spv::ImageFormat>{R32i, R32ui, R32f, R64i, R64ui},
                      static_cast<spv::ImageFormat>(type->operand(6)->value)))
            module_.workspace.diagnostics.report(
                pointer.loc, diag::invalidTextureUse,
                "an atomic operation needs an image of the format r32i, r32ui, r32f, r64i or r64ui");
    }

    void visitAccess(Inst& access, uint32_t maskIndex) {
        Inst* source = access.operand(0);
        if (!source->type || !isImage(source->type) || access.operandCount < maskIndex) return;
        const ImageType image(source->type);
        const bool writes = access.op == Op::ImageWrite;
        require(writes ? Capability::StorageImageWriteWithoutFormat : Capability::StorageImageReadWithoutFormat,
                image.isStorage && !image.hasFormat);
        if (image.isStorage && source->op == Op::Load) checkQualifiers(access, *ir::rootOf(source->operand(0)), writes);
        InstList operands(access.operands());
        uint32_t mask = operands.size() > maskIndex ? static_cast<uint32_t>(operands[maskIndex]->value) : 0;
        if (mask & (bit(ImageOperands::Offset) | bit(ImageOperands::ConstOffsets)))
            mask = visitOffset(access, mask, maskIndex);
        require(Capability::ImageReadWriteLodAMD, image.isStorage && (mask & bit(ImageOperands::Lod)));
        if (isGather(access.op) && (mask & (bit(ImageOperands::Bias) | bit(ImageOperands::Lod))))
            require(Capability::ImageGatherBiasLodAMD);
        if ((access.op == Op::ImageGather || access.op == Op::ImageSparseGather) && !access.operand(2)->has(ir::Global))
            module_.workspace.diagnostics.report(access.loc, diag::needsConstant, "the component to gather");
        operands.resize(std::max<size_t>(operands.size(), maskIndex + 1));
        if (usesMemoryModel_ && image.isStorage && source->op == Op::Load &&
            mask < bit(ImageOperands::MakeTexelAvailable) && ir::rootOf(source->operand(0))->has(ir::Coherent)) {
            mask |= bit(writes ? ImageOperands::MakeTexelAvailable : ImageOperands::MakeTexelVisible) |
                    bit(ImageOperands::NonPrivateTexel);
            operands.push(module_.uintConstant(static_cast<uint32_t>(spv::Scope::QueueFamily)));
        }
        operands[maskIndex] = module_.literal(mask);
        if (mask != 0) module_.setOperands(access, operands);
    }

    void checkQualifiers(const Inst& access, const Inst& variable, bool writes) {
        if (module_.findDecoration(variable, writes ? spv::Decoration::NonWritable : spv::Decoration::NonReadable))
            module_.workspace.diagnostics.report(access.loc, diag::invalidTextureUse,
                                                 writes ? "this image is 'readonly', so it cannot be written"
                                                        : "this image is 'writeonly', so it cannot be read");
    }

    /// Gives the new mask.
    uint32_t visitOffset(const Inst& access, uint32_t mask, uint32_t maskIndex) {
        const uint32_t before = (mask & bit(ImageOperands::Bias) ? 1 : 0) + (mask & bit(ImageOperands::Lod) ? 1 : 0) +
                                (mask & bit(ImageOperands::Grad) ? 2 : 0);
        const Inst* offset = access.operand(std::min(maskIndex + 1 + before, access.operandCount - 1));
        const bool isConstant = ir::isConstant(offset) || ir::isSpecializable(offset);
        if (mask & bit(ImageOperands::ConstOffsets)) {
            if (!isConstant)
                module_.workspace.diagnostics.report(access.loc, diag::needsConstant, "the array of offsets");
            return mask;
        }
        return isConstant ? mask - bit(ImageOperands::Offset) + bit(ImageOperands::ConstOffset) : mask;
    }

    ir::Module& module_;
    bool usesMemoryModel_;
};

} // namespace

void legalizeImages(ir::Module& module) {
    ImageLegalizer legalizer(module);
    ir::rewrite(module, ir::AllFeatures,
                [&](Rewriter& rewriter, Inst& inst) { return legalizer.visit(rewriter, inst); });
}

} // namespace argot::passes
