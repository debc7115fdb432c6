// Which qualifiers a declaration may have, and their values.
#pragma once

#include "sema/glsl/shader.h"

namespace argot::sema::glsl {

/// What a qualifier stands on.
enum Subject : uint32_t {
    Local = 1U << 0, ///< Also a plain global, and the result of a function.
    Parameter = 1U << 1,
    StructMember = 1U << 2,
    Constant = 1U << 3,
    Opaque = 1U << 4,
    UniformBlock = 1U << 5,
    BufferBlock = 1U << 6,
    BlockMember = 1U << 7, ///< Of a uniform, buffer or shared block.
    SharedMemory = 1U << 8,
    Input = 1U << 9,
    Output = 1U << 10,
    Payload = 1U << 11,
    InputDefault = 1U << 12,
    OutputDefault = 1U << 13,
    BlockDefault = 1U << 14,
};

/// The storage qualifier of a declaration, or the empty name. That of a `const in` parameter is `in`.
Name storageOf(const ast::Decl& decl);

/// Reports qualifiers that are unknown, misplaced or repeated, and evaluates the values of layout qualifiers.
void checkQualifiers(Shader& shader, const ast::Decl& decl, Subject subject);

/// Reports the layout qualifiers of a declaration that GLSL does not have at all.
void checkLayoutNames(Context& context, const ast::Decl& decl);

/// The value of a layout qualifier that has been checked.
std::optional<uint32_t> layoutValue(const ast::Decl& decl, Name name);

/// Adds an attribute, which hides any of the same name.
void addAttribute(Context& context, ast::Decl& decl, const ast::Attribute& attribute);
void addAttribute(Context& context, ast::Decl& decl, Name name, Name text);
void setLayoutValue(Shader& shader, ast::Decl& decl, Name name, uint64_t value);

/// The first of these qualifiers that the declaration has, or else that the shader's defaults for `storage` have.
const ast::Attribute* findLayout(Shader& shader, const ast::Decl& decl, Name storage, View<Name> names);

/// The format that a layout qualifier such as `rgba8` names, or the empty string.
std::string_view imageFormatOf(const ast::Attribute& qualifier);

} // namespace argot::sema::glsl
