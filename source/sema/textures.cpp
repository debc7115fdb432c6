#include "sema/textures.h"

#include "support/library_diagnostics.h"

namespace argot::sema {
namespace {

/// In the order of SPIR-V's enumerants.
constexpr char formatNames[][16] = {
    "unknown",        "rgba32f",    "rgba16f",    "r32f",      "rgba8",    "rgba8_snorm", "rg32f",    "rg16f",
    "r11f_g11f_b10f", "r16f",       "rgba16",     "rgb10_a2",  "rg16",     "rg8",         "r16",      "r8",
    "rgba16_snorm",   "rg16_snorm", "rg8_snorm",  "r16_snorm", "r8_snorm", "rgba32i",     "rgba16i",  "rgba8i",
    "r32i",           "rg32i",      "rg16i",      "rg8i",      "r16i",     "r8i",         "rgba32ui", "rgba16ui",
    "rgba8ui",        "r32ui",      "rgb10_a2ui", "rg32ui",    "rg16ui",   "rg8ui",       "r16ui",    "r8ui",
    "r64ui",          "r64i"};

spv::Dim dimensionOf(Type shape) {
    switch (shape->decl ? shape->decl->name : Name()) {
    case "__Shape1D"_n: return spv::Dim::_1D;
    case "__Shape3D"_n: return spv::Dim::_3D;
    case "__ShapeCube"_n: return spv::Dim::Cube;
    case "__ShapeRect"_n: return spv::Dim::Rect;
    case "__ShapeBuffer"_n: return spv::Dim::Buffer;
    case "__ShapeSubpass"_n: return spv::Dim::SubpassData;
    default: return spv::Dim::_2D;
    }
}

/// `[vk::image_format]` also takes HLSL's spellings.
std::optional<spv::ImageFormat> findAttributeFormat(std::string name) {
    if (name == "r11g11b10f") return spv::ImageFormat::R11fG11fB10f;
    if (name == "bgra8") return spv::ImageFormat::Unknown;
    if (name.starts_with("rgb10a2")) name.insert(5, "_");
    if (name.ends_with("snorm") && !name.ends_with("_snorm")) name.insert(name.size() - 5, "_");
    return findImageFormat(name);
}

/// The `unorm` or `snorm` in a type as it is written, which the type itself does not keep.
Name rangeOf(const ast::Expr& type) {
    if (type.kind == ast::ExprKind::Keyword && (type.name == "unorm"_n || type.name == "snorm"_n)) return type.name;
    for (const ast::Expr* operand : type.operands)
        if (const Name range = rangeOf(*operand); !range.empty()) return range;
    return {};
}

} // namespace

std::optional<TextureInfo> describeTexture(Context& /*context*/, Type type) {
    if (!type->refersTo(ast::DeclKind::Struct) || !type->decl->attribute("__texture"_n)) return std::nullopt;
    const auto number = [&](size_t index) { return type->argument(index)->value; };
    return TextureInfo{.element = type->argument(0),
                       .dimension = dimensionOf(type->argument(1)),
                       .isArray = number(2) != 0,
                       .isMultisampled = number(3) != 0,
                       .access = static_cast<TextureAccess>(number(5)),
                       .isShadow = number(6) != 0,
                       .isCombined = number(7) != 0,
                       .format = static_cast<spv::ImageFormat>(number(8) < std::size(formatNames) ? number(8) : 0)};
}

std::optional<spv::ImageFormat> findImageFormat(std::string_view name) {
    const auto* found = std::find(std::begin(formatNames), std::end(formatNames), name);
    if (found == std::end(formatNames)) return std::nullopt;
    return static_cast<spv::ImageFormat>(found - std::begin(formatNames));
}

std::optional<spv::ImageFormat> writtenImageFormat(Context& context, const ast::Decl& decl) {
    constexpr std::string_view layout = "layout_";
    for (const ast::Attribute& attribute : decl.attributes) {
        if (attribute.name.text().starts_with(layout))
            if (const auto format = findImageFormat(attribute.name.text().substr(layout.size()))) return format;
        if (attribute.name != "format"_n && attribute.name != "vk_image_format"_n) continue;
        const std::string name = attribute.arguments.empty() ? "" : toText(attribute.arguments[0]->name);
        if (const auto format = findAttributeFormat(name)) return format;
        context.report(attribute.loc, diag::unknownImageFormat, name);
    }
    return std::nullopt;
}

spv::ImageFormat inferredImageFormat(Type element, const ast::Decl* decl) {
    const bool isVector = element->is(TermKind::Vector);
    const uint64_t count = isVector ? element->argument(1)->value : 1;
    const ScalarKind kind = (isVector ? element->argument(0) : element)->scalar;
    const std::string channels = std::string("rgba").substr(0, count);
    if (const Name range = decl && decl->typeSyntax ? rangeOf(*decl->typeSyntax) : Name(); !range.empty())
        return findImageFormat(channels + (range == "snorm"_n ? "8_snorm" : "8")).value_or(spv::ImageFormat::Unknown);
    if (count == 3 || (isFloat(kind) && kind != ScalarKind::Half)) return spv::ImageFormat::Unknown;
    const std::string name = channels + std::to_string(bitWidth(kind)) +
                             (isFloat(kind)    ? "f"
                              : isSigned(kind) ? "i"
                                               : "ui");
    return findImageFormat(name).value_or(spv::ImageFormat::Unknown);
}

} // namespace argot::sema
