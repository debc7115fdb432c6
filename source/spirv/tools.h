// The bridge to SPIRV-Tools. Its library is loaded on first use, because loading it takes longer than a compilation.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

namespace argot::spirv {

/// Why a module is invalid for Vulkan, or the empty string. Nothing if the library cannot be loaded.
std::optional<std::string> validate(std::span<const uint32_t> words);
/// Nothing if the library cannot be loaded or the words cannot be read.
std::optional<std::string> disassemble(std::span<const uint32_t> words);

} // namespace argot::spirv
