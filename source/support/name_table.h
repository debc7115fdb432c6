#pragma once

#include "support/arena.h"
#include "support/hash_map.h"
#include "support/name.h"

namespace argot {

/// Owns the spelling of each name of a session.
class NameTable {
public:
    Name intern(std::string_view text) { return intern(text, keyOf(text)); }

    Name intern(std::string_view text, NameKey key) {
        bool collides = false;
        const auto matches = [&](const NameEntry& entry) {
            collides |= entry.text != text;
            return true;
        };
        const auto create = [&] { return arena_.make<NameEntry>(key, arena_.copyText(text), ++count_); };
        const NameEntry* entry = entries_.intern(mixHash(0, static_cast<uint64_t>(key)), matches, create);
        // Keys stand for spellings, so the later of two spellings with one hash takes the next key.
        return collides ? intern(text, NameKey{static_cast<uint64_t>(key) + 1}) : Name(entry);
    }

    /// A name that is only shown, and so needs no place in the table.
    Name label(std::string_view text) { return Name(arena_.make<NameEntry>(keyOf(text), arena_.copyText(text))); }

    /// The same for equal names, whether or not they were interned.
    uint32_t numberOf(Name name) { return (name.number() != 0 ? name : intern(name.text(), name.key())).number(); }

private:
    Arena arena_;
    InternTable<NameEntry> entries_;
    uint32_t count_ = 0;
};

} // namespace argot
