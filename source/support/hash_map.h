// Hash maps that iterate in insertion order, so that output never depends on addresses.
#pragma once

#include <ankerl/unordered_dense.h>

namespace argot {

template <class Key, class Value>
using Map = ankerl::unordered_dense::map<Key, Value>;
template <class Key>
using Set = ankerl::unordered_dense::set<Key>;

constexpr uint64_t mixHash(uint64_t hash, uint64_t value) {
    hash = (hash ^ value) * 0x9E3779B97F4A7C15ULL;
    return hash ^ (hash >> 29);
}

inline uint64_t mixHash(uint64_t hash, const void* pointer) {
    return mixHash(hash, reinterpret_cast<uintptr_t>(pointer));
}

/// The set behind hash-consing: it finds a node from a hash and a comparison, without building a key.
template <class Node>
class InternTable {
public:
    template <class Matches, class Create>
    Node* intern(uint64_t hash, Matches matches, Create create) {
        if (count_ * 2 >= slots_.size()) grow();
        const size_t mask = slots_.size() - 1;
        for (size_t index = hash & mask;; index = (index + 1) & mask) {
            Slot& slot = slots_[index];
            if (!slot.node) {
                ++count_;
                slot = {hash, create()};
                return slot.node;
            }
            if (slot.hash == hash && matches(*slot.node)) return slot.node;
        }
    }

    /// The same for a node that mentions an owner, which keeps its first few nodes in a chain through their `next`.
    /// Most owners have no more, and they are in the cache when a large table is not.
    template <class Matches, class Create>
    Node* internNear(Node** chain, uint64_t hash, Matches matches, Create create) {
        constexpr size_t chainLimit = 6;
        size_t length = 0;
        for (Node* node = chain ? *chain : nullptr; node; node = node->next, ++length)
            if (matches(*node)) return node;
        if (!chain || length == chainLimit) return intern(hash, matches, create);
        Node* node = create();
        node->next = *chain;
        return *chain = node;
    }

private:
    struct Slot {
        uint64_t hash = 0;
        Node* node = nullptr;
    };
    void grow() {
        std::vector<Slot> old(std::max<size_t>(slots_.size() * (slots_.size() < 4096 ? 4 : 2), 256));
        old.swap(slots_);
        const size_t mask = slots_.size() - 1;
        for (const Slot& slot : old) {
            if (!slot.node) continue;
            size_t index = slot.hash & mask;
            while (slots_[index].node) index = (index + 1) & mask;
            slots_[index] = slot;
        }
    }

    std::vector<Slot> slots_;
    size_t count_ = 0;
};

} // namespace argot
