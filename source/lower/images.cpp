#include "lower/images.h"

#include "ir/arithmetic.h"
#include "lower/places.h"
#include "lower/required_modes.h"
#include "lower/types.h"
#include "sema/textures.h"
#include "sema/type_layout.h"
#include "support/library_diagnostics.h"

namespace argot::lower {
namespace {

using sema::TextureInfo;

/// The prelude's `__With`: SPIR-V's image operands, then what chooses the opcode.
enum With : uint32_t {
    Bias = 0x1,
    Lod = 0x2,
    Grad = 0x4,
    Offset = 0x10,
    Offsets = 0x20,
    Sample = 0x40,
    ImageOperands = 0xFF,
    Compare = 0x100,
    Project = 0x200,
    Automatic = 0x400,
};

uint32_t countOf(const Inst* type) {
    return ir::partCount(type).value_or(1);
}

bool isZero(const Inst* value) {
    return ir::isConstant(value) && value->value == 0 && std::ranges::all_of(value->operands(), isZero);
}

ScalarKind texelKindOf(spv::ImageFormat format) {
    using enum spv::ImageFormat;
    if (format >= R64ui) return format == R64ui ? ScalarKind::UInt64 : ScalarKind::Int64;
    return format < Rgba32i ? ScalarKind::Float : format < Rgba32ui ? ScalarKind::Int32 : ScalarKind::UInt32;
}

Inst* pointerTo(Lowering& lowering, const TextureInfo& texture, spv::ImageFormat format) {
    ir::Module& module = lowering.module;
    const bool isSampled = texture.access == sema::TextureAccess::Read && texture.dimension != spv::Dim::SubpassData;
    Inst* sampled = ir::scalarOf(sampledType(module, lowerType(lowering, texture.element)));
    if (format != spv::ImageFormat::Unknown && texelKindOf(format) != ir::kindOf(sampled))
        lowering.fail(lowering.loc, diag::invalidStorage, "'" + toText(texture.element) + "'",
                      "an image of this format");
    // Vulkan has no rectangle textures: there, a sampler chooses unnormalized coordinates.
    const spv::Dim dimension = texture.dimension == spv::Dim::Rect ? spv::Dim::_2D : texture.dimension;
    Inst* image = module.intern(Op::TypeImage, nullptr,
                                {sampled, module.literal(dimension), module.literal(texture.isShadow),
                                 module.literal(texture.isArray), module.literal(texture.isMultisampled),
                                 module.literal(isSampled ? 1 : 2), module.literal(format)});
    // A typed buffer is never sampled, so Vulkan binds it without a sampler.
    const bool hasSampler = texture.isCombined && texture.dimension != spv::Dim::Buffer;
    return module.pointerType(spv::StorageClass::UniformConstant,
                              hasSampler ? module.intern(Op::TypeSampledImage, nullptr, {image}) : image);
}

spv::ImageFormat formatOf(Lowering& lowering, const TextureInfo& texture, const binding::Parameter* parameter) {
    for (const binding::Parameter* part = parameter; part; part = part->parent)
        if (const auto format = sema::writtenImageFormat(lowering.context, *part->decl)) return *format;
    const bool isGlsl = parameter && parameter->decl->module->dialect == Dialect::Glsl;
    return isGlsl || texture.format != spv::ImageFormat::Unknown
               ? texture.format
               : sema::inferredImageFormat(texture.element, parameter ? parameter->decl : nullptr);
}

/// How many components locate a texel, apart from a layer.
uint32_t axisCount(spv::Dim dimension) {
    if (dimension == spv::Dim::_1D || dimension == spv::Dim::Buffer) return 1;
    return dimension == spv::Dim::_3D || dimension == spv::Dim::Cube ? 3 : 2;
}

class Accessor {
public:
    Accessor(Frame& frame, ImageAccess access, Places arguments)
        : frame_(frame), builder_(frame.builder), module_(frame.module()), access_(access), rest_(arguments.subspan(2)),
          with_(static_cast<uint32_t>(arguments[0].value->value)), place_(arguments[1]),
          texture_(*sema::describeTexture(frame.context(), place_.type)) {}

    Inst* run(Type result) {
        if ((with_ & Automatic) && !hasDerivatives(frame_)) with_ |= Lod;
        InstList operands{image()};
        operands.push(coordinate());
        if (access_ == ImageAccess::Write) {
            Inst* texel = next();
            operands.push(resize(builder_, texel, sampledType(module_, texel->type)));
        } else if (access_ == ImageAccess::Gather || (with_ & Compare)) {
            operands.push(next());
        }
        addImageOperands(operands);
        if (access_ == ImageAccess::Write) return builder_.add(Op::ImageWrite, nullptr, operands), nullptr;

        Inst* type = lowerType(frame_.lowering, result);
        const bool isSparse = type->op == Op::TypeStruct;
        Inst* texel = isSparse ? type->operand(1) : type;
        Inst* raw = sampledType(module_, lowerType(frame_.lowering, texture_.element));
        if (access_ == ImageAccess::Sample && (with_ & Compare)) raw = ir::scalarOf(raw);
        Inst* value =
            builder_.add(opcode(isSparse), isSparse ? module_.tupleType({type->operand(0), raw}) : raw, operands);
        if (!isSparse) return resize(builder_, value, texel);
        return builder_.construct(type,
                                  {builder_.extract(value, 0), resize(builder_, builder_.extract(value, 1), texel)});
    }

private:
    Inst* next() { return load(frame_, std::exchange(rest_, rest_.subspan(1))[0]); }
    bool usesSampler() const { return access_ == ImageAccess::Sample || access_ == ImageAccess::Gather; }
    bool isSampled() const {
        return texture_.access == sema::TextureAccess::Read && texture_.dimension != spv::Dim::SubpassData;
    }

    Inst* image() {
        if (!usesSampler()) return loadImage(frame_, place_);
        Inst* image = builder_.load(load(frame_, place_));
        if (texture_.isCombined) return image;
        return builder_.add(Op::SampledImage, module_.intern(Op::TypeSampledImage, nullptr, {image->type}),
                            {image, builder_.load(next())});
    }

    /// The source may pack other things into it, but the divisor of a projection is always last.
    Inst* coordinate() {
        Inst* written = next();
        const uint32_t count = axisCount(texture_.dimension) + (texture_.isArray ? 1 : 0);
        const uint32_t given = countOf(written->type);
        const uint32_t needed = count + (with_ & Project ? 1 : 0);
        if (given <= needed) return written;
        Inst* type = module_.vectorType(ir::scalarOf(written->type), needed);
        if (!(with_ & Project)) return resize(builder_, written, type);
        InstList operands{written, written};
        for (uint32_t i = 0; i < needed; ++i) operands.push(module_.literal(i < count ? i : given - 1));
        return builder_.emit(Op::VectorShuffle, type, operands);
    }

    void addImageOperands(InstList& operands) {
        InstList values;
        // A fetch names a level only where there are any.
        const bool hasLevels = !texture_.isMultisampled && texture_.dimension != spv::Dim::Buffer;
        uint32_t mask = 0;
        for (uint32_t bit = 1; bit < ImageOperands; bit <<= 1) {
            if (!(with_ & bit)) continue;
            Inst* value =
                bit == Lod && (with_ & Automatic) ? module_.zero(module_.scalarType(ScalarKind::Float)) : next();
            if (bit == Lod && access_ == ImageAccess::Fetch && isSampled() && !hasLevels) continue;
            if (bit == Offset && isZero(value)) continue;
            if ((bit == Offset || bit == Offsets) && texture_.dimension == spv::Dim::Cube)
                frame_.lowering.report(builder_.loc, diag::invalidTextureUse, "a cube texture takes no offset");
            mask |= bit;
            values.push(value);
            if (bit == Grad) values.push(next());
        }
        if (mask != 0) operands.push(module_.literal(mask));
        operands.append(values);
    }

    Op opcode(bool isSparse) const {
        const auto after = [](Op first, uint32_t steps) {
            return static_cast<Op>(static_cast<uint32_t>(first) + steps);
        };
        if (access_ == ImageAccess::Gather)
            return after(isSparse ? Op::ImageSparseGather : Op::ImageGather, with_ & Compare ? 1 : 0);
        if (access_ == ImageAccess::Fetch && isSampled()) return isSparse ? Op::ImageSparseFetch : Op::ImageFetch;
        if (access_ == ImageAccess::Fetch) return isSparse ? Op::ImageSparseRead : Op::ImageRead;
        return after(isSparse ? Op::ImageSparseSampleImplicitLod : Op::ImageSampleImplicitLod,
                     (with_ & (Lod | Grad) ? 1 : 0) + (with_ & Compare ? 2 : 0) + (with_ & Project ? 4 : 0));
    }

    Frame& frame_;
    ir::Builder& builder_;
    ir::Module& module_;
    ImageAccess access_;
    Places rest_;
    uint32_t with_;
    const Place& place_;
    TextureInfo texture_;
};

} // namespace

Inst* textureType(Lowering& lowering, Type texture) {
    const TextureInfo info = *sema::describeTexture(lowering.context, texture);
    return pointerTo(lowering, info, spv::ImageFormat::Unknown);
}

Inst* descriptorType(Lowering& lowering, Type resource, const binding::Parameter* parameter) {
    const std::optional<TextureInfo> texture = sema::describeTexture(lowering.context, resource);
    return texture && texture->access != sema::TextureAccess::Read
               ? pointerTo(lowering, *texture, formatOf(lowering, *texture, parameter))
               : lowerType(lowering, resource);
}

Inst* descriptorValue(Frame& frame, Inst* descriptor, Type resource) {
    if (sema::isBuffer(resource)) return descriptor;
    Inst* type = lowerType(frame.lowering, resource);
    return type == descriptor->type ? descriptor : frame.builder.add(Op::ImageCast, type, {descriptor});
}

Inst* accessImage(Frame& frame, ImageAccess access, Places arguments, Type result) {
    return Accessor(frame, access, arguments).run(result);
}

Inst* texelPointer(Frame& frame, Places arguments) {
    Inst* image = load(frame, arguments[0]);
    Inst* texel = ir::pointeeOf(image->type)->operand(0);
    Inst* sample = arguments.size() > 2 ? load(frame, arguments[2]) : frame.module().uintConstant(0);
    return frame.builder.add(Op::ImageTexelPointer, frame.module().pointerType(spv::StorageClass::Image, texel),
                             {image, load(frame, arguments[1]), sample});
}

Inst* loadImage(Frame& frame, const Place& texture) {
    Inst* image = frame.builder.load(load(frame, texture));
    return image->type->op == Op::TypeSampledImage ? frame.builder.add(Op::Image, image->type->operand(0), {image})
                                                   : image;
}

Inst* sampledType(ir::Module& module, Inst* texel) {
    const ScalarKind kind = ir::kindOf(texel);
    const ScalarKind sampled =
        isFloat(kind) ? ScalarKind::Float : integerKind(std::max<uint32_t>(bitWidth(kind), 32), isSigned(kind));
    return module.vectorType(module.scalarType(sampled), 4);
}

Inst* resize(ir::Builder& builder, Inst* value, Inst* type) {
    ir::Module& module = builder.module;
    const uint32_t given = countOf(value->type);
    const uint32_t needed = countOf(type);
    if (needed > given) {
        InstList parts{ir::convert(builder, value, module.withScalar(value->type, ir::kindOf(type)))};
        parts.resize(needed - given + 1, module.zero(ir::scalarOf(type)));
        return builder.construct(type, parts);
    }
    if (needed < given && needed == 1) {
        value = builder.extract(value, 0);
    } else if (needed < given) {
        InstList operands{value, value};
        for (uint32_t i = 0; i < needed; ++i) operands.push(module.literal(i));
        value = builder.emit(Op::VectorShuffle, module.withScalar(type, ir::kindOf(value->type)), operands);
    }
    return ir::convert(builder, value, type);
}

} // namespace argot::lower
