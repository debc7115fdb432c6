#pragma once

#include <cstdint>

namespace argot {

enum class Dialect : uint8_t { Slang, Glsl };

/// The versions of Slang that `#language` and `-std` select.
enum class LanguageVersion : uint8_t { Legacy, Slang2025, Slang2026, Next };

} // namespace argot
