#pragma once

#include <string>
#include <string_view>

namespace argot::tools {

/// Replaces a file as a whole or not at all; "-" is standard output. Returns why it could not, or the empty string.
std::string writeOutput(const std::string& path, std::string_view contents);

/// Whether standard error is a terminal that wants colour.
bool usesColor();

} // namespace argot::tools
