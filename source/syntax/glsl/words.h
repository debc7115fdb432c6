// The words that GLSL reserves: type names, qualifiers, and those kept for the future.
#pragma once

#include "support/name.h"
#include "syntax/builtin_type_names.h"

namespace argot {

/// A name such as `uint`, `f16vec3` or `dmat2x4`. A matrix has `first` columns of `second` components.
std::optional<NumericTypeName> parseGlslTypeName(std::string_view name);

/// Whether the word is a type that takes arguments between angle brackets.
bool isGlslGenericType(Name word);

enum class GlslQualifier : uint8_t { None, Storage, Interpolation, Auxiliary, Memory, Precision, Other };

GlslQualifier classifyGlslQualifier(Name word);

/// Whether no program may contain the word.
bool isGlslReservedWord(Name word);

} // namespace argot
