#pragma once

#include "support/platform.h"

#include <fstream>
#include <stdexcept>
#include <string>

namespace argot {

inline std::string readInput(const std::string& path) {
    std::optional<std::string> text = platform::readFile(path);
    if (!text) throw std::runtime_error("cannot read " + path);
    return *text;
}

/// Leaves an unchanged file alone, so that what includes it is not rebuilt.
inline void writeGenerated(const std::string& path, const std::string& text) {
    if (platform::readFile(path) == text) return;
    if (!(std::ofstream(path, std::ios::binary) << text << std::flush))
        throw std::runtime_error("cannot write " + path);
}

} // namespace argot
