// Numbers as a test writes them and as buffers hold them.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace argot::test {

using Bytes = std::vector<uint8_t>;

/// Appends a literal in `size` bytes. One with a point or an exponent is a float of that size, and any other an
/// integer.
void appendNumber(Bytes& bytes, const std::string& literal, size_t size);

/// One value a line, after a line `type: float` or the like. Without a known scalar type, hexadecimal words.
std::string listBuffer(const Bytes& bytes, const std::string& scalar);

/// A line `x,y: r g b a` for each pixel of a square picture of floats.
std::string listPixels(const Bytes& bytes, size_t side);

} // namespace argot::test
