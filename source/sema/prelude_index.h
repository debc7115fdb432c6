// The prelude as it is embedded in the compiler: its text, and an index into it that is made at build time.
#pragma once

#include "support/hash_map.h"
#include "support/name.h"

#include <span>

namespace argot::sema {

/// `prelude/glsl` is seen by GLSL and by Slang that imports it; everything else in `prelude` is Slang's own.
enum class Library : uint8_t { Core, Glsl };
constexpr size_t libraryCount = 2;

enum class PreludeKey : uint8_t {
    Declaration, ///< By its namespace and its name.
    Member,      ///< An extension with a member of the name, or an interface with a default for it.
    Conformance, ///< An extension that adds the interface of the name, or one that inherits from it.
};

constexpr uint64_t preludeKey(Library library, PreludeKey kind, NameKey name, NameKey space = ""_n) {
    const uint64_t tag = static_cast<uint64_t>(library) * 4 + static_cast<uint64_t>(kind);
    return mixHash(mixHash(mixHash(1, tag), static_cast<uint64_t>(space)), static_cast<uint64_t>(name));
}

/// The text of one top-level declaration. That of a namespace is empty.
struct PreludeEntry {
    uint64_t key;
    uint32_t offset;
    uint32_t size;
    uint32_t space; ///< An index into `namespaces`.
};

struct PreludeFile {
    char path[56];
    uint32_t offset;
    uint32_t size;
};

struct PreludeNamespace {
    char name[32];
};

struct PreludeImage {
    const char* text;
    std::span<const PreludeFile> files;
    std::span<const PreludeNamespace> namespaces; ///< The first is the global one.
    std::span<const PreludeEntry> entries;        ///< Sorted by key.
};

PreludeImage preludeImage();

} // namespace argot::sema
