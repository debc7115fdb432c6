// Every call to the operating system.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

namespace argot::platform {

/// Memory for an arena. Large chunks ask for huge pages, because page faults dominate big compilations.
void* allocateChunk(size_t size);
void freeChunk(void* chunk);

/// The contents of a file, or nothing if it cannot be read.
std::optional<std::string> readFile(const std::string& path);

/// A shared library that stays loaded, or null.
void* openLibrary(const char* name);
void* findSymbol(void* library, const char* name);

} // namespace argot::platform
