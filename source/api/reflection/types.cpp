#include "api/reflection/types.h"

#include "sema/attributes.h"
#include "sema/constants.h"
#include "sema/declarations.h"
#include "sema/expressions.h"
#include "sema/lookup.h"
#include "sema/numeric.h"
#include "sema/scopes.h"
#include "sema/textures.h"
#include "sema/type_layout.h"

namespace argot::reflection {
namespace {

using sema::TermKind;
using Kind = Type::Kind;

Type::Shape shapeOf(spv::Dim dimension) {
    switch (dimension) {
    case spv::Dim::_1D: return Type::Shape::Texture1D;
    case spv::Dim::_3D: return Type::Shape::Texture3D;
    case spv::Dim::Cube: return Type::Shape::TextureCube;
    case spv::Dim::Buffer: return Type::Shape::TextureBuffer;
    case spv::Dim::SubpassData: return Type::Shape::SubpassInput;
    default: return Type::Shape::Texture2D;
    }
}

void outlineTexture(Type& described, const sema::TextureInfo& texture) {
    using enum Type::Access;
    constexpr Type::Access accesses[] = {Read, ReadWrite, Write, RasterOrdered};
    described.kind = Kind::Resource;
    described.shape = shapeOf(texture.dimension);
    described.access = accesses[static_cast<size_t>(texture.access)];
    described.isArrayed = texture.isArray;
    described.isMultisampled = texture.isMultisampled;
    described.isCombined = texture.isCombined;
}

void outlineBuffer(Type& described, const ast::Decl& decl) {
    const std::string_view name = decl.name.text();
    const ast::Attribute* buffer = decl.attribute("__buffer"_n);
    if (buffer && buffer->arguments[0]->name == "Uniform"_n) {
        described.kind = decl.name == "ParameterBlock"_n ? Kind::ParameterBlock : Kind::ConstantBuffer;
        return;
    }
    described.kind = Kind::Resource;
    described.shape = decl.attribute("__untyped"_n) ? Type::Shape::ByteAddressBuffer : Type::Shape::StructuredBuffer;
    if (name.starts_with("Append"))
        described.access = Type::Access::Append;
    else if (name.starts_with("Consume"))
        described.access = Type::Access::Consume;
    else if (name.starts_with("RasterizerOrdered"))
        described.access = Type::Access::RasterOrdered;
    else if (!decl.as<ast::ContainerDecl>()->fields[0]->has(ast::Const))
        described.access = Type::Access::ReadWrite;
}

void outlineNamed(sema::Context& context, Type& described, sema::Type type) {
    const ast::Decl& decl = *type->decl;
    const std::string_view name = decl.name.text();
    if (const std::optional<sema::TextureInfo> texture = sema::describeTexture(context, type)) {
        outlineTexture(described, *texture);
    } else if (sema::isBuffer(type) || (decl.module->isPrelude && name.ends_with("StructuredBuffer"))) {
        sema::fieldTypesOf(context, type); // Lists the fields, if nothing has yet.
        outlineBuffer(described, decl);
    } else if (sema::isResource(type)) {
        described.kind = name.starts_with("Sampler") ? Kind::SamplerState : Kind::Resource;
        if (name.ends_with("AccelerationStructure")) described.shape = Type::Shape::AccelerationStructure;
    } else if (decl.attribute("__stage_handle"_n)) {
        described.kind = name.ends_with("Stream") ? Kind::OutputStream : Kind::None;
    } else if (sema::isPointer(type)) {
        described.kind = Kind::Pointer;
        described.name = toText(type->argument(0));
    } else {
        described.kind = decl.kind == ast::DeclKind::Interface  ? Kind::Interface
                         : decl.attribute("__global_generic"_n) ? Kind::GenericTypeParameter
                                                                : Kind::Struct;
        described.name = name;
        described.attributes = attributesOf(context, *type->decl);
    }
}

Attribute::Argument argumentOf(sema::Context& context, ast::Decl& scope, ast::Expr& syntax) {
    using Argument = Attribute::Argument;
    if (syntax.kind == ast::ExprKind::String) return {.kind = Argument::Kind::String, .text = toText(syntax.name)};
    const sema::Trial trial(context);
    const sema::Term* value = sema::constantOf(context, *sema::checkValue({context, &scope}, syntax));
    if (value && value->is(TermKind::Float)) return {.kind = Argument::Kind::Float, .real = asDouble(value->value)};
    return {.integer = value ? static_cast<int64_t>(value->value) : 0};
}

} // namespace

sema::Type apparentType(sema::Context& context, sema::Type type) {
    if (sema::isPreludeType(type, "Atomic"_n) || sema::isPreludeType(type, "DescriptorHandle"_n))
        return apparentType(context, sema::fieldTypesOf(context, type)[0]);
    return sema::underlyingType(context, type);
}

Type outlineOf(sema::Context& context, sema::Type type) {
    Type described{.fullName = toText(type)};
    switch (type->kind) {
    case TermKind::Scalar: described.kind = Kind::Scalar; break;
    case TermKind::Vector:
        described.kind = Kind::Vector;
        described.elementCount = type->argument(1)->value;
        break;
    case TermKind::Matrix:
        described.kind = Kind::Matrix;
        described.rowCount = static_cast<uint32_t>(type->argument(1)->value);
        described.columnCount = static_cast<uint32_t>(type->argument(2)->value);
        described.isColumnMajor = sema::layoutOf(context, type, layout::Rules::Scalar).isColumnMajor;
        break;
    case TermKind::Array:
        described.kind = Kind::Array;
        described.elementCount = sema::defaultCountOf(context, type);
        break;
    case TermKind::Pack: described.kind = Kind::Struct; break;
    case TermKind::Conjunction: described.kind = Kind::Interface; break;
    case TermKind::Reference: outlineNamed(context, described, type); break;
    default: break;
    }
    const sema::Type scalar = sema::isVectorOrMatrix(type) ? type->argument(0) : type;
    if (scalar->is(TermKind::Scalar)) described.scalar = static_cast<Type::Scalar>(scalar->scalar);
    return described;
}

std::optional<Binding> bytesOf(sema::Context& context, sema::Type type, layout::Rules rules, uint64_t offset) {
    const sema::TypeLayout& layout = sema::layoutOf(context, type, rules);
    if (sema::isUnsizedArray(type) && !layout.isOnlyResources) return Binding{Category::Uniform, offset, unbounded};
    return layout.extent.size == 0 ? std::nullopt
                                   : std::optional(Binding{Category::Uniform, offset, layout.extent.size});
}

void addExtent(sema::Context& context, Type& described, sema::Type type, layout::Rules rules) {
    const std::optional<Binding> bytes = bytesOf(context, type, rules, 0);
    if (!bytes) return;
    const sema::TypeLayout& layout = sema::layoutOf(context, type, rules);
    described.sizes.push_back(*bytes);
    described.alignment = layout.extent.alignment;
    described.stride = described.kind == Kind::Vector ? layout.extent.size / described.elementCount : layout.stride;
}

Type describeData(sema::Context& context, sema::Type type, std::optional<layout::Rules> rules) {
    type = apparentType(context, type);
    Type described = outlineOf(context, type);
    if (rules) addExtent(context, described, type, *rules);
    if (described.kind == Kind::Array || sema::isVectorOrMatrix(type))
        described.members.push_back(
            {.type = describeData(context, type->argument(0), described.kind == Kind::Array ? rules : std::nullopt)});
    if (described.kind != Kind::Struct) return described;
    const DepthGuard guard = context.nest(type->decl ? type->decl->loc : SourceLoc{});
    const sema::Terms fields = sema::fieldTypesOf(context, type);
    uint64_t genericCount = 0;
    for (size_t i = 0; i < fields.size(); ++i) {
        Variable field = type->decl ? variableFor(context, *type->container().fields[i]) : Variable{"_" + toText(i)};
        field.type = describeData(context, fields[i], rules);
        if (const std::optional<Binding> bytes =
                rules ? bytesOf(context, fields[i], *rules, sema::layoutOf(context, type, *rules).fieldOffsets[i])
                      : std::nullopt)
            field.bindings.push_back(*bytes);
        if (field.type.kind == Kind::GenericTypeParameter)
            field.bindings.push_back({Category::Generic, genericCount++});
        described.members.push_back(std::move(field));
    }
    return described;
}

Variable variableFor(sema::Context& context, ast::Decl& decl) {
    Variable variable{.name = toText(decl.name), .attributes = attributesOf(context, decl)};
    for (const ast::Attribute& attribute : decl.attributes)
        if ((attribute.name == "format"_n || attribute.name == "vk_image_format"_n) && !attribute.arguments.empty())
            variable.format = attribute.arguments[0]->name.text();
    return variable;
}

std::vector<Attribute> attributesOf(sema::Context& context, ast::Decl& decl) {
    std::vector<Attribute> attributes;
    for (const ast::Attribute& attribute : decl.module->isPrelude ? View<ast::Attribute>() : decl.attributes) {
        sema::Candidates found;
        sema::lookupName({context, decl.parent}, context.workspace.names.intern(toText(attribute.name) + "Attribute"),
                         found);
        if (found.empty() || found[0].decl->kind != ast::DeclKind::Struct) continue;
        Attribute& described = attributes.emplace_back(Attribute{toText(attribute.name)});
        for (ast::Expr* argument : attribute.arguments)
            described.arguments.push_back(argumentOf(context, *decl.parent, *argument));
    }
    return attributes;
}

const Type* Type::element() const {
    return kind == Kind::Struct || members.empty() ? nullptr : &members[0].type;
}

uint64_t Type::size(Category category) const {
    const auto found =
        std::find_if(sizes.begin(), sizes.end(), [&](const Binding& each) { return each.category == category; });
    return found == sizes.end() ? 0 : found->count;
}

const Binding* Variable::find(Category category) const {
    const auto found =
        std::find_if(bindings.begin(), bindings.end(), [&](const Binding& each) { return each.category == category; });
    return found == bindings.end() ? nullptr : &*found;
}

} // namespace argot::reflection
