// The programs that the benchmark compiles, generated at any size.
#pragma once

#include <filesystem>
#include <span>
#include <string>

namespace argot::bench {

enum class Language { Slang, Glsl };

/// A compute shader that passes a `float4 v` through numbered units. In the pieces, `@` is the number of a unit and `$`
/// that of the one before. The GLSL form differs only in the names of types and functions.
struct Workload {
    std::string_view name;
    bool hasGlslForm = false;
    std::string_view head;
    std::string_view unit;
    /// In `main`: once, for each unit, and once.
    std::string_view before;
    std::string_view use;
    std::string_view after;
    /// If set, each unit is a file of its own, which this line brings in.
    std::string_view reference;
    std::string_view flags;
    /// The peers lack the flags.
    bool isOursAlone = false;
    bool fails = false;
};

std::span<const Workload> workloads();

/// The file that `generate` writes.
std::filesystem::path mainFile(const std::filesystem::path& folder, Language language);
/// Writes a program of about so many lines.
void generate(const Workload& workload, Language language, size_t lines, const std::filesystem::path& folder);

} // namespace argot::bench
