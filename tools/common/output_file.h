#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace argot::tools {

/// Replaces a file as a whole or not at all; "-" is standard output. Returns why it could not, or the empty string.
std::string writeOutput(const std::string& path, std::string_view contents);

using WritePiece = std::function<void(std::string_view)>;
using Producer = std::function<void(const WritePiece&)>;
/// The same for contents that are handed over in pieces.
std::string writeOutput(const std::string& path, const Producer& produce);

/// Whether standard error is a terminal that wants colour.
bool usesColor();

} // namespace argot::tools
