// What the arguments of the prelude's `_Texture` mean. Every texture, image, typed buffer, combined sampler and subpass
// input of both languages is an instance of that one struct.
#pragma once

#include "grammar/grammar.h"
#include "sema/context.h"

namespace argot::sema {

enum class TextureAccess : uint8_t { Read, ReadWrite, Write, RasterizerOrdered };

struct TextureInfo {
    Type element; ///< Of a texel: a scalar or a vector.
    spv::Dim dimension;
    bool isArray;
    bool isMultisampled;
    TextureAccess access;
    bool isShadow;
    bool isCombined;
    spv::ImageFormat format; ///< That the type itself states.
};

/// Nothing for any other type.
std::optional<TextureInfo> describeTexture(Context& context, Type type);

/// A format by its name in GLSL, such as `rgba8_snorm`.
std::optional<spv::ImageFormat> findImageFormat(std::string_view name);
/// The format that `[format("...")]`, `[vk::image_format("...")]` or a layout qualifier gives a variable or field.
std::optional<spv::ImageFormat> writtenImageFormat(Context& context, const ast::Decl& decl);
/// The format of a Slang image that states none, and that `decl` may declare: unknown for `float` and for three
/// components.
spv::ImageFormat inferredImageFormat(Type element, const ast::Decl* decl);

} // namespace argot::sema
