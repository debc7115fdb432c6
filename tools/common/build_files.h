// The files through which build systems talk to a compiler.
#pragma once

#include <argot/argot.hpp>

#include <string_view>

namespace argot::tools {

/// Replaces each `@FILE` with the words of that file, which may be quoted and may name further files. Throws
/// `std::runtime_error` for a file that cannot be read.
std::vector<std::string> expandResponseFiles(std::span<const std::string> arguments);

/// A Makefile rule without a recipe.
std::string depfileText(const std::string& target, std::span<const std::string> files);

/// Output as a C array `name` and its size `name_sizeInBytes`.
struct Embedding {
    /// none, default, text, binary-text, u8, u16, u32 or u64.
    std::string style = "none";
    std::string name = "data";

    /// For any style but none. Throws `std::runtime_error` for an unknown one, and for a name that C does not allow.
    std::string apply(std::string_view contents, bool isText) const;
    /// The path, with ".h" added unless it already names C or C++ source.
    std::string outputPath(const std::string& path) const;
};

/// A line for each message: code, kind, file, line, column, end line, end column and text, separated by tabs.
std::string formatForMachines(std::span<const Message> messages);

} // namespace argot::tools
