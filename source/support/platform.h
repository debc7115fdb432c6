// Every call to the operating system.
#pragma once

#include "support/function_ref.h"

#include <cstddef>
#include <optional>
#include <string>

namespace argot::platform {

constexpr size_t hugePage = size_t{2} << 20;

/// Memory for an arena. Large chunks ask for huge pages, as page faults dominate big compilations.
void* allocateChunk(size_t size);
void freeChunk(void* chunk, size_t size);

/// Calls `work` on this thread but on a far deeper stack, so that the limits on nesting hold whichever thread compiles.
/// What it throws is thrown again here.
void runOnDeepStack(FunctionRef<void()> work);

/// The contents of a file, or nothing if it cannot be read.
std::optional<std::string> readFile(const std::string& path);

/// A shared library that stays loaded, or null.
void* openLibrary(const char* name);
void* findSymbol(void* library, const char* name);

} // namespace argot::platform
